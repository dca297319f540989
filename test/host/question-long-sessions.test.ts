// Sessions of many turns with long replies, in which every word of a project turns up somewhere.
import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../src/core/limits.ts'
import { chat, questionRig } from '../support/question-rig.ts'
import { padding } from '../support/text-rigs.ts'

const PADDING = padding(14)
const chores = (count) => Array.from({ length: count }, (_, at) => [`Rename helper ${at}`, 'Renamed.']).flat()
const LONG_CHORES = ['Sort imports', PADDING, 'Sort keys', PADDING, 'Sort flags', PADDING]
const ask = (question, lines) => questionRig([chat('long', 5, lines)]).ask(question)
const evidenceOf = async (question, lines) => (await ask(question, lines)).value.results[0].evidence
const turnsOf = (quotes) => [...new Set(quotes.map(({ place }) => place.turn))]

const routine = Array.from({ length: 8 }, () => ['Run the checkout tests', 'The checkout tests pass.']).flat()

it('starts from the turn that has the word which is rare in its session', async () => {
  const lines = ['Hello', 'Hi.', ...routine, 'The tests are flaky', 'Two workers share one port.', ...routine]
  const others = Array.from({ length: 20 }, (_, at) => chat(`s${at}`, 9, [`Flaky tests in checkout ${at}`]))
  const { lines: answer } = await questionRig([chat('long', 5, lines), ...others]).ask('checkout tests flaky', {
    limit: 30,
  })
  expect(answer.find((line) => line.includes('. long'))).toMatch(/^[^“]*turn 10 user/)
})

describe('a long reply', () => {
  const reply = `The pool had a single connection. ${PADDING}Next we could tune the export timeout. ${PADDING}`

  it('is quoted from its opening as well as at its keywords', async () => {
    const { text } = await ask('why the export timeout?', ['It hangs, look into it', reply])
    expect(text).toContain('“The pool had a single connection.')
    expect(text).toContain('tune the export timeout')
  })

  it('is quoted in one piece if its keywords come just after its opening', async () => {
    const { quotes } = await evidenceOf('export timeout', [
      'Look',
      `${PADDING.slice(0, 600)}. The export timeout is 5 s. ${PADDING}`,
    ])
    expect(quotes[1].snippet.text).toMatch(/^The remaining.*The export timeout is 5 s/)
    expect(quotes[1].place.start).toBe(606)
  })

  it('is quoted once where its decision is picked before its opening', async () => {
    const reply = `${'The proxy wins over the application. '.repeat(10)}We decided to set it to thirty seconds.`
    const lines = ['What should the webhook timeout be?', 'Ten seconds.', 'no, make it 30', reply]
    const { quotes } = await evidenceOf('webhook timeout', lines)
    expect(quotes.map(({ snippet }) => snippet.text)).toEqual(lines)
  })

  it('leads from its opening to a keyword there', async () => {
    const { quotes } = await evidenceOf('export timeout', [
      'Look',
      `On the export. ${PADDING}The export timeout is 5 s.`,
    ])
    expect(quotes.slice(1).map(({ place }) => place.start)).toEqual([7, PADDING.length + 19])
  })

  it('is quoted once if its keywords are in its opening, and leads to them', async () => {
    const { quotes } = await evidenceOf('export timeout', ['Look', `Sure. The export timeout is 5 s. ${PADDING}`])
    expect(quotes.filter(({ snippet }) => snippet.marks.length > 0).map(({ place }) => place.start)).toEqual([10])
  })
})

describe('a later turn', () => {
  const opening = ['The invoice export has duplicate rows', 'I fixed the duplicate rows in the invoice export: a join.']
  const standing = async (question, lines) => (await ask(question, lines)).value.results[0].standing

  it('is not the ending because it shares some words by chance', async () => {
    const other = ['Style the invoice page, with taller rows, bigger type and a logo', `I fixed the logo. ${PADDING}`]
    const { quotes } = await evidenceOf('how did we fix duplicate rows in the export?', [
      ...opening,
      ...other,
      ...LONG_CHORES,
    ])
    expect(turnsOf(quotes)).toEqual([1])
  })

  it('may be the ending on two words if few turns are long', async () => {
    const sequel = [
      'Finance says that join dropped legitimate identical invoice lines from their report',
      `Root cause: payments. ${PADDING}`,
    ]
    const { quotes } = await evidenceOf('how did we fix duplicate rows in the export?', [
      ...opening,
      ...chores(2),
      ...sequel,
    ])
    expect(turnsOf(quotes)).toEqual([1, 4])
  })

  it.each([
    ['something else', `We decided on a blue logo. ${PADDING} The retry button is gone. ${PADDING} A limit.`, 'chat'],
    ['the subject', `${PADDING} We decided to drop the retry limit. ${PADDING}`, 'conclusion'],
  ])('is a conclusion only if it decides on the subject: %s', async (_, reply, expected) => {
    const asked = ['Is the retry limit a good retry limit?', 'The retry limit is 3. A retry limit of 5 would do.']
    const lines = [...asked, ...chores(14), 'Tidy up', reply, ...LONG_CHORES]
    expect(await standing('what did we decide about the retry limit?', lines)).toBe(expected)
  })

  it('is no fix for saying "with root cause" in a stack trace', async () => {
    const lines = ['The hotel query throws, with root cause SQLException', 'The column is hotel_id.']
    const { value } = await ask('hotel query', lines)
    const plain = await ask('hotel query', ['The hotel query throws SQLException', lines[1]])
    expect(value.results[0].factors.completeness).toBe(plain.value.results[0].factors.completeness)
  })
})

it.each([
  [
    'a passing mention follows the decision',
    'what did we decide about the retry limit?',
    `What should the retry limit be? | We decided on a retry limit of 3. … | no, make it 5 | Done. | ~ | Add a test for the retry limit | Added a retry limit test.`,
    'make it 5',
  ],
  [
    'a request takes up its words and gets a long reply',
    'which logging library did we decide on?',
    'Which logging library? | We decided on winston as the logging library, with the JSON transport. | ~ | Winston JSON transport is too slow under load, use pino instead | Switched to pino. …',
    'Switched to pino',
  ],
  [
    'the reply to an objection comes to its point late',
    'what is the cookie lifetime?',
    'Set the cookie lifetime to a day | The cookie lifetime is 24 hours. | no, make it shorter | … The cookie lifetime is now 2 hours.',
    'now 2 hours',
  ],
  [
    'a long turn tells a later state',
    'what is the status of the billing migration?',
    'Start the billing migration | The billing migration is blocked. | ~ | Sum up the week for my manager | … Billing: the migration is complete. …',
    'migration is complete',
  ],
  [
    "a decision runs past the reply's opening",
    'what did we decide about the queue?',
    `Which queue? | ${PADDING.slice(0, 440)}. We decided, after comparing throughput, operating cost and what the platform team already runs in production today, on NATS. …`,
    'on NATS',
  ],
])('quotes the last word where %s', async (_, question, script, answer) => {
  const lines = script.split(' | ').flatMap((line) => (line === '~' ? LONG_CHORES : line.replaceAll('…', PADDING)))
  expect((await evidenceOf(question, lines)).quotes.map(({ snippet }) => snippet.text).join()).toContain(answer)
})

describe('other passages', () => {
  const limit = (count) => [`Rate limit of ${count} please`, `The rate limit is ${count}.`, ...chores(1)]
  const lines = [100, 200, 300, 400, 600].flatMap(limit)

  it('are the next best turn and the latest that matches well', async () => {
    const { value, text } = await ask('what is the rate limit?', lines)
    expect(turnsOf(value.results[0].evidence.otherPassages)).toEqual([3, 9])
    expect(text).toContain('also turn 9 assistant: “The rate limit is 600.”')
  })

  it('show a keyword that no other quote has', async () => {
    const { text } = await ask('why were the checkout tests flaky?', [...routine, 'Why so flaky?', 'A shared port.'])
    expect(text).toContain('also turn 9 assistant: “A shared port.”')
  })

  it('come with the objection that took them back', async () => {
    const moved = ['Move the admin port to 9090', 'The admin port is 9090.', 'no, revert it', 'Reverted.']
    const { text } = await ask('admin port', ['Which admin port?', 'The admin port is 8080.', ...chores(14), ...moved])
    expect(text).toMatch(/also turn 16 assistant: “The admin port is 9090.” · also turn 17 user: “no, revert it”/)
  })

  it('are neither weak matches nor quoted already', async () => {
    const { otherPassages } = await evidenceOf('rate limit header', [
      ...['Name the rate limit header', 'The rate limit header is X-Quota.', ...chores(2)],
      ...['Make the page header bold', 'Done.'],
    ])
    expect(otherPassages).toEqual([])
  })
})

it.each(['go with drizzle', 'drizzle please', "I prefer drizzle, it's lighter", '用 drizzle 吧'])(
  'quotes %j, which turns a recommendation down',
  async (pick) => {
    const lines = ['Which ORM, prisma or drizzle?', 'Drizzle is lighter, but I recommend Prisma.', pick, 'Added.']
    expect((await ask('which ORM did we decide on?', lines)).text).toContain(`turn 2 user: “${pick}”`)
  },
)

it('shortens the last results before it drops any, and says so', async () => {
  const sessions = Array.from({ length: 18 }, (_, at) =>
    chat(`s${at}`, at + 1, [
      ...[`Webhook ${at} is rejected`, `Look at the header. ${PADDING}The webhook is rejected for it. ${PADDING}`],
      ...['Still rejected', `Root cause: a second parser. ${PADDING}`],
      ...['No, revert it', `Reverted number ${at}.`],
    ]),
  )
  const { text, lines } = await questionRig(sessions).ask('how did we fix the rejected webhook?', { limit: 18 })
  const results = lines.filter((line) => /^\d+\. /.test(line))
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(LIMITS.answerBytes)
  expect(results).toHaveLength(18)
  expect(results[0]).not.toContain('left out for room')
  expect(results[17]).toMatch(
    /Webhook \d+ is rejected.*Root cause.*revert it.*Reverted number.* quotes? left out for room/,
  )
})

it('cuts the last results to one quote before it drops any, or what a guess found', async () => {
  const steps = (at) => `第${at}组检查了用户账号页面的布局和样式，调整了边距与颜色。`.repeat(30)
  const sessions = Array.from({ length: 10 }, (_, at) =>
    chat(
      `s${at}`,
      at + 1,
      [1, 2, 3].flatMap((turn) => [steps(at + 10 * turn), `${steps(at)}决定改用新的用户账号布局。`]),
    ),
  )
  const pool = chat('pool', 40, ['What broke?', 'The pool was destroyed and recreated.'])
  const { text, lines } = await questionRig([...sessions, pool]).ask('用户账号为什么没了？', {
    guesses: ['destroyed and recreated'],
  })
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(LIMITS.answerBytes)
  expect(lines[10].match(/“/g)).toHaveLength(1)
  expect(lines[10]).toContain('quotes left out for room')
  expect(lines[11]).toMatch(/^11\. pool .*destroyed and recreated/)
})

describe('a later decision', () => {
  const earlier = chat('earlier', 30, ['Which queue for the mail jobs?', 'We decided on Redis as the mail queue.'])
  const pointer = async (lines) => {
    const { value, places } = await questionRig([earlier, chat('later', 2, lines)]).ask(
      'what did we decide about the mail queue?',
    )
    expect(places).toContain('later')
    return value.results[places.indexOf('earlier')].laterDecision
  }
  const elsewhere = ['Fix the mail footer', PADDING.repeat(7), ...chores(3)]

  it('is found in a long session', async () =>
    expect(await pointer([...elsewhere, 'The mail queue drops jobs', 'We decided on SQS.'])).toBeDefined())

  it('is found there after the options were compared', async () => {
    const options = ['The mail queue drops jobs. Options?', 'SQS or NATS.', 'What does SQS cost?', 'Little.']
    expect(await pointer([...elsewhere, ...options, 'And NATS?', 'More.', "OK, we'll use SQS.", 'Done.'])).toBeDefined()
  })

  it('is none if a long session only has the keywords far apart', async () => {
    const lines = [
      'Which queue for the video queue?',
      'We decided on SQS as its queue.',
      ...chores(3),
      'Tidy up',
      `${PADDING.repeat(7)} Mail me.`,
      'And the logo',
      'The mail has it.',
    ]
    expect(await pointer(lines)).toBeUndefined()
  })

  it('is none if a long session has the keywords in one reply, and then decides on something else', async () => {
    const tour = `The mail has a footer. ${PADDING}Thumbnails wait in a queue. ${PADDING}`
    const lines = ['Give me a tour', tour, 'Which font, then?', 'We decided on Inter.', 'Tidy up', PADDING.repeat(7)]
    expect(await pointer(lines)).toBeUndefined()
  })

  it("is not git's line in a pasted log", async () =>
    expect(await pointer(["mail queue job log: Switched to a new branch 'main'", 'It timed out.'])).toBeUndefined())
})

describe('a reply in another turn', () => {
  const textWith = async (...lines) => {
    const first = ['Add note buttons', 'The note buttons are edit and pin.']
    return (await ask('note buttons', [...first, ...chores(14), ...lines, 'Reordered the note buttons.'])).text
  }

  it('comes with its short request', async () =>
    expect(await textWith('Share goes before edit')).toMatch(
      /also turn 16 user: “Share goes before edit” · also turn 16 assistant/,
    ))

  it('comes without one that may be a password', async () => {
    const text = await textWith('Deploy it', 'I need the deploy key for that.', 'opensesame')
    expect(text).toContain('Reordered the note buttons')
    expect(text).not.toContain('opensesame')
  })
})
