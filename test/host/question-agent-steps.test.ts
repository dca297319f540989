// A turn in which the agent works has many messages, and its finding is seldom in the last.
import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const QUESTION = 'Why was the avatar upload failing?'
const REQUEST = 'The avatar upload is failing'
const FINDING = 'There it is: the bucket has no policy for POST, so the browser is turned away before it sends a byte.'
const ENDING = 'The policy is in place and deployed. '.repeat(8).trim()
const filler = (words) => `Still reading the handlers, ${'and more of them, '.repeat(words)}to see what they do.`

const worked = (steps, id = 'worked') =>
  chat(id, 3, [REQUEST, ...[...steps, ENDING].map((text) => ['assistant', text])])

async function interimOf(steps, question = QUESTION) {
  const { value } = await questionRig([worked(steps)]).ask(question)
  return value.results[0].evidence.interim?.map(({ snippet }) => snippet.text)
}

it('quotes a finding between the request and the last reply', async () => {
  const { text } = await questionRig([worked(['Let me look.', FINDING, 'Deploying.'])]).ask(QUESTION)
  expect(text).toContain(
    `user: “${REQUEST}” · turn 1 assistant, mid-turn: “${FINDING}” · turn 1 assistant: “${ENDING}”`,
  )
  expect(text).not.toMatch(/Let me look|Deploying/)
})

it("shows it in the panel's preview, in its place", async () => {
  const request = { question: QUESTION, removedChips: [], timeZone: 'UTC', limit: 10 }
  const { rows } = await questionRig([worked([FINDING])]).endpoint.serve(request, new AbortController().signal)
  expect(rows[0].passages.map(({ snippet }) => snippet.text)).toEqual([REQUEST, FINDING, ENDING])
  expect(rows[0].passages.map(({ isInterim }) => isInterim)).toEqual([undefined, true, undefined])
})

it('takes the two longest, in order', async () =>
  expect(await interimOf([filler(4), filler(2), FINDING, filler(6)])).toEqual([filler(4), filler(6)]))

it('does not repeat a message that is quoted for its keywords', async () => {
  const { text } = await questionRig([worked([`The avatar upload was failing. ${FINDING}`])]).ask(QUESTION)
  expect(text.split(FINDING)).toHaveLength(2)
})

it.each([
  'I got in by Hunter2x9!',
  'The .env has the database password, which is sunshine.',
  'Connecting with the credentials you gave me (deploy / opensesame).',
  'I will sign in as admin / Summer!Winter.',
  'The staging PIN is 48291736.',
  'I found the admin login: user admin with correcthorse.',
  '后台的口令就写在便签上，芝麻开门。',
])('passes over a message that may hold a password: %s', async (words) =>
  expect(await interimOf([`${filler(4)} ${words}`, FINDING])).toEqual([FINDING]),
)

it.each(['No, I was wrong. It is CORS.', '不对，是跨域。'])('quotes %s and not the guess before it', async (words) =>
  expect(await interimOf([filler(6), words, FINDING])).toEqual([words, FINDING]),
)

it('leaves a recap to its outline', async () =>
  expect(await interimOf([FINDING], 'What did we do this week?')).toBeUndefined())

it('shows them for the first three results', async () => {
  const sessions = ['a', 'b', 'c', 'd'].map((id) =>
    chat(id, 3, [`${REQUEST} on site ${id}${id}`, ['assistant', FINDING], ['assistant', ENDING]]),
  )
  const { lines } = await questionRig(sessions).ask(QUESTION)
  const results = lines.filter((line) => /^\d\. /.test(line))
  expect(results.map((line) => line.includes(FINDING))).toEqual([true, true, true, false])
})
