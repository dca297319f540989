// DSH's turns are not always one request and its reply.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

/** Each line is `[turn, source, text]`. */
function session(lines, id = 'a', age = 2) {
  const made = chat(
    id,
    age,
    lines.map(([, source, text]) => [source, text]),
  )
  return { ...made, fragments: made.fragments.map((one, at) => ({ ...one, turn: lines[at][0] })) }
}
const lineOf = async (question, ...sessions) => (await questionRig(sessions).ask(question)).lines[1]

describe('a question that was stopped', () => {
  const QUESTION = 'Is the backup bucket encrypted?'
  const stopped = (next) =>
    session([
      [1, 'user', QUESTION],
      [2, 'user', next],
      [2, 'assistant', 'Yes, it is.'],
    ])

  it('is not given the answer to another', async () =>
    expect(await lineOf(QUESTION, stopped('Is the staging build green?'))).toMatch(
      /encrypted\?” · then turn 2 user: “Is the staging/,
    ))

  it.each([
    'continue',
    'Can you check the console first?',
    'Is it on by default?',
    'Can you try again?',
    'Is that bucket encrypted or not?',
  ])('takes the one after %j', async (next) => {
    const [{ evidence }] = (await questionRig([stopped(next)]).ask(QUESTION)).value.results
    expect(evidence.quotes.at(-1).snippet.text).toBe('Yes, it is.')
  })

  it('ranks below a session that has the answer', async () => {
    const answered = chat('answered', 30, ['Turn on encryption', 'Since today the backup bucket is encrypted.'])
    expect((await questionRig([session([[1, 'user', QUESTION]]), answered]).ask(QUESTION)).places[0]).toBe('answered')
  })
})

describe('a message that the person puts in while the agent works', () => {
  it('does not displace the answer', async () => {
    const steered = session([
      [1, 'user', 'Why is the thumbnail worker slow?'],
      [1, 'assistant', 'It decodes each image twice.'],
      [1, 'user', 'Also bump the version'],
      [1, 'assistant', 'I bumped it to 2.4.1.'],
    ])
    expect(await lineOf('Why was the thumbnail worker slow?', steered)).toContain('decodes each image twice')
  })

  it('is shown, since it may be a correction', async () => {
    const steered = session([
      [1, 'user', 'Set up a logging library'],
      [1, 'assistant', 'We decided on winston as the logging library.'],
      [1, 'user', 'use pino'],
      [1, 'assistant', 'All set.'],
    ])
    expect(await lineOf('Which logging library did we choose?', steered)).toMatch(/winston.*use pino.*All set/)
  })

  it('brings no announcement with it, nor a value that was overruled', async () => {
    const lines = ['What should the session timeout be?', 'On it.', '30 minutes', 'OK.', 'no, make it 60', 'It is 60.']
    const steered = session(lines.map((text, at) => [1, at % 2 ? 'assistant' : 'user', text]))
    expect(await lineOf('What is the session timeout?', steered)).not.toMatch(/On it|30 minutes/)
  })
})

it('shows the report of work that ran in the background, and what was said to it', async () => {
  const background = session([
    [1, 'user', 'Run the checkout load test'],
    [1, 'assistant', 'It is running, and I will report.'],
    [2, 'assistant', 'It finished: 840 ms.'],
    [3, 'user', 'way over budget'],
    [3, 'assistant', 'A cache brings it to 200 ms.'],
  ])
  expect(await lineOf('What did the checkout load test show?', background)).toMatch(/840 ms.*200 ms/)
})

it.each([
  ['2a It stopped at the login. Please send the password.', '2u Winter2026!x'],
  ['2a Please send the password.', '2u Winter2026!x', '2a Logged in with Winter2026!x, and it passed.'],
  [
    '1a It needs a password. Can you send it?',
    '1a Meanwhile the public pages run.',
    '1u Winter2026!x',
    '1a It passed.',
  ],
  ['1a Please send the password.', '1u Winter2026!x', '1a Thanks.', '1u typo: Winter2027!x', '1a It passed.'],
  ['1u log in with admin / Winter2026!x', '1a It passed.'],
  ['2a It printed the login link with Zq8rT2vXw9Lm4KpB7nYc3HdF'],
])('shows no secret that is put in or reported: %s', async (...rest) => {
  const lines = ['1u Run the staging smoke test', '1a It is running.', ...rest]
  const smoke = session(lines.map((line) => [Number(line[0]), line[1] === 'u' ? 'user' : 'assistant', line.slice(3)]))
  const { text } = await questionRig([smoke]).ask('What did the staging smoke test show?')
  expect(text).toContain('Run the staging smoke test')
  expect(text).not.toMatch(/Winter|Zq8r/)
})

describe('what the person says through a tool', () => {
  it('is quoted where they send a plan back', async () => {
    const planned = chat('a', 2, [
      'Plan the job queue',
      ['assistant', "I've decided to use Kafka for the job queue."],
      ['tool-call', 'exit_plan_mode\nplan: # Job queue on Kafka'],
      ['tool-result', 'Error: The user chose to keep planning; their feedback: Too heavy, use SQS'],
      'Implemented as planned.',
    ])
    expect(await lineOf('What did we decide about the job queue?', planned)).toContain('Too heavy, use SQS')
  })

  const review = (plan, feedback) => [
    ['tool-call', `exit_plan_mode\nplan: ${plan}`],
    ['tool-result', `Error: The user chose to keep planning; their feedback: ${feedback}`],
  ]
  const form = (...pairs) => [
    ['tool-call', `ask_user_question\n${pairs.map(([question]) => `question: ${question}`).join('\n')}`],
    ['tool-result', JSON.stringify({ answers: pairs.map(([, answer], id) => ({ id: `${id}`, selected: [answer] })) })],
  ]

  it('keeps a choice beside the feedback on a plan', async () => {
    const steps = [...form(['Which job queue backend?', 'SQS']), ...review('# Job queue', 'add a rollback step')]
    const planned = chat('a', 2, ['Plan the job queue', ...steps, 'Implemented as planned.'])
    expect(await lineOf('What did we decide about the job queue?', planned)).toMatch(/SQS.*rollback step/)
  })

  it.each([
    ['feedback on a plan', review('# Export\nRead the orders database', 'add tests too')],
    ['leave to go on', form(['Migrate the orders database now?', 'Yes'], ['Take a backup?', 'Back up first'])],
  ])('decides nothing by %s', async (_, steps) => {
    const earlier = chat('earlier', 30, ['Which one?', 'We decided to use MySQL as the orders database.'])
    const later = chat('later', 2, ['Plan a CSV export', ...steps, 'It reads the orders database in pages.'])
    expect((await questionRig([earlier, later]).ask('Which orders database do we use now?')).text).not.toContain(
      'later decision',
    )
  })

  it.each(['What did we decide about the email provider?', 'Which email provider do we use now?'])(
    'decides, though the form also asks for a yes: %s',
    async (question) => {
      const earlier = chat('earlier', 30, ['Which email provider?', 'We decided to use Mailgun as the email provider.'])
      const later = chat('later', 2, [
        'Rework the email provider',
        ['tool-call', 'ask_user_question\nquestion: Which email provider?\nquestion: Add tests too?'],
        ['tool-result', '{"answers":[{"id":"a","selected":["Postmark"]},{"id":"b","selected":["Yes"]}]}'],
        'I rewrote the client for the service that you picked, and updated the template. '.repeat(3),
      ])
      const { text } = await questionRig([earlier, later]).ask(question)
      expect(text).toContain('Postmark')
      expect(text).toMatch(/Mailgun.*is a later decision/)
    },
  )
})
