// The agent can answer from the first result without reading its session.
import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'
import { padding } from '../support/text-rigs.ts'

const QUESTION = 'Why were the thumbnails blurry?'
const DETAIL = 'The quality flag was 40, so I had to pin v2.3.1.'
const reply = (middle, after = 14) =>
  `The thumbnails were blurry for a reason. ${padding(14)}${middle} ${padding(after)}`
const session = (id, age, text) => chat(id, age, [`Blurry thumbnails in ${id}`, text])
const ask = (...sessions) => questionRig(sessions).ask(QUESTION)

it('has its reply whole and once, and the other results only their quotes', async () => {
  const { lines, value } = await ask(session('a', 1, reply(DETAIL)), session('b', 9, reply(DETAIL)))
  expect(lines[1]).toContain(`turn 1 assistant: “${reply(DETAIL).trim()}”`)
  expect(lines[1].match(/for a reason/g)).toHaveLength(1)
  expect(lines[2]).not.toContain(DETAIL)
  expect(value.results.map(({ evidence }) => evidence.fullReplies?.length)).toEqual([1, undefined])
})

it('has the start and the end of a very long one, in 4,000 bytes more', async () => {
  for (const filler of [padding(120), '这一步比较了新旧两张表。'.repeat(400)]) {
    const { lines, value } = await ask(session('a', 1, `${reply('', 0)}${filler}${DETAIL}`))
    expect(lines[1]).toMatch(/for a reason.*…” · turn 1 assistant: “….*quality flag was 40/)
    expect(Buffer.byteLength(value.results[0].evidence.fullReplies[0].snippet.text)).toBeLessThanOrEqual(4_003)
  }
})

it('loses and repeats nothing of one that is a little too long', async () => {
  const steps = Array.from({ length: 125 }, (_, at) => `Row ${1000 + at} was compared by hand.`).join(' ')
  const text = `${DETAIL} That, and nothing else at all, is the one reason that the thumbnails were blurry. ${steps}`
  const { lines } = await ask(session('a', 1, text))
  expect(text.length).toBeGreaterThan(4_000)
  expect(lines[1]).toContain(DETAIL)
  expect(lines[1].match(/\b1\d{3}\b/g)).toEqual(steps.match(/\d+/g))
})

it('adds nothing to a reply that is quoted whole', async () =>
  expect((await ask(session('a', 1, DETAIL))).value.results[0].evidence.fullReplies).toBeUndefined())

it.each(['Use Xk9mPq2vL7 there.', 'Sign in as admin, with sunflower for now.'])(
  'stays cut where it has %j',
  async (line) => {
    const { value } = await ask(session('a', 1, reply(line)))
    expect(value.results).toHaveLength(1)
    expect(JSON.stringify(value)).not.toMatch(/Xk9m|sunflower/)
  },
)

it('is not sent to the panel, which opens the conversation', async () => {
  const request = { question: QUESTION, removedChips: [], timeZone: 'UTC', limit: 5 }
  const answer = await questionRig([session('a', 1, reply(DETAIL))]).endpoint.serve(
    request,
    new AbortController().signal,
  )
  expect(answer.results).toHaveLength(1)
  expect(JSON.stringify(answer)).not.toContain('quality flag')
})
