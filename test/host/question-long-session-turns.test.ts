// Which turns of a session that ran for weeks are quoted, where its subject comes up again and again.
import { describe, expect, it } from 'vitest'
import { chat, daysAgo, questionRig, resumed } from '../support/question-rig.ts'

const DAYS = 20
const TURNS_A_DAY = 10

/** 200 turns of chores over 20 days up to yesterday, but for the `planted` ones, by their number. */
function longChat(planted, info = {}) {
  const turns = Array.from(
    { length: DAYS * TURNS_A_DAY },
    (_, at) => planted[at + 1] ?? [`Rename helper ${at}`, 'Renamed.'],
  )
  const session = chat('long', DAYS, turns.flat(), info)
  const timeOf = (turn) => daysAgo(DAYS - Math.floor((turn - 1) / TURNS_A_DAY)) + turn
  const fragments = session.fragments.map((one) => ({ ...one, time: timeOf(one.turn) }))
  return { ...session, fragments, info: { ...session.info, updatedAt: fragments.at(-1).time } }
}

const every = (step, lines) =>
  Object.fromEntries(Array.from({ length: 200 / step }, (_, at) => [(at + 1) * step, lines]))
const turnsOf = (quotes) => [...new Set(quotes.map(({ place }) => place.turn))]

async function ask(question, planted, info) {
  const { value, text, first } = await questionRig([longChat(planted, info)]).ask(question)
  const { evidence, time } = value.results[0]
  const day = Math.round((daysAgo(0) - time) / 86_400_000)
  return { text, first, day, quoted: turnsOf(evidence.quotes), also: turnsOf(evidence.otherPassages) }
}

describe('a deed that only calls show', () => {
  const push = ['Ship it', ['tool-call', 'bash\ncommand: git push origin main'], 'Done.']

  it.each([
    ['when did we last push?', 195],
    ['when did we first push?', 5],
    ['did we push 10 days ago?', 105],
  ])('is found among twenty alike: %s', async (question, turn) => {
    const planted = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [10 * at + 5, push]))
    expect((await ask(question, planted)).quoted).toEqual([turn])
  })

  it.each(['when did we last push?', 'did we push yesterday?', '昨天 push 了吗？'])(
    'is found though an old message of its session names it: %s',
    async (question) => {
      const answer = await ask(question, { 3: ['Push it', 'Pushed to main.'], 195: push })
      expect(answer).toMatchObject({ quoted: [195], day: 1 })
      expect(answer.first).not.toContain('dropped')
    },
  )

  it.each([
    'edit\nfile_path: a.ts\nnew_string: errors.push(e)',
    'bash\ncommand: cd src && grep -rn push .\ndescription: Find each push',
    'bash\ncommand: git commit -m "Prepare the push"',
  ])('is not %j', async (call) => {
    const planted = { 3: ['Push it', 'Pushed to main.'], 195: ['Go on', ['tool-call', call], 'Done.'] }
    for (const question of ['when did we last push?', 'did we push yesterday?'])
      expect((await ask(question, planted)).quoted).toEqual([3])
  })

  it('is the command that is asked for, though messages have each of its words', async () => {
    const { quoted } = await ask('which command did we run for the orders backfill?', {
      10: ['We may need a backfill one day', 'Noted.'],
      30: ['Is the orders table large?', 'The orders table has 2M rows.'],
      100: ['Fill in the totals', ['tool-call', 'bash\ncommand: node backfill.js --table orders'], 'Done.'],
    })
    expect(quoted).toEqual([100])
  })
})

it('says that tool text was passed over for a name that the messages have', async () => {
  const output = { 100: ['Show the env', ['tool-result', 'MAX_POOL_SIZE=64'], 'Here.'] }
  const said = { 12: ['What is MAX_POOL_SIZE for?', 'It caps the connections.'] }
  expect((await ask('MAX_POOL_SIZE', { ...said, ...output })).text).toContain('which from:tool searches')
  expect((await ask('MAX_POOL_SIZE from:tool', { ...said, ...output })).quoted).toEqual([100])
  expect((await ask('MAX_POOL_SIZE', said)).text).not.toContain('from:tool')
})

describe('the first or the last time', () => {
  const deploys = {
    20: ['Deploy to production', 'Deployed v1 to production.'],
    60: ['Deploy to production, the production deploy is overdue', 'The production deploy is through.'],
    150: ['Ship it', 'Deployed v3 to production.'],
  }

  it.each([
    ['when did we last deploy to production?', 150, 6],
    ['when did we first deploy to production?', 20, 19],
  ])('starts and dates the result: %s', async (question, turn, day) => {
    const answer = await ask(question, deploys)
    expect(answer).toMatchObject({ quoted: [turn], day })
    expect(answer.first).toContain('for deploy, production (')
  })

  it.each([
    ['when did we last deploy to production?', 'I have not deployed it to production.', 'Deployed v2 to production.'],
    ['when did we first deploy to production?', 'We will deploy to production later.', 'Deployed v2 to production.'],
    ['when did we last deploy to production?', 'I wrote a guide to the production deploy.', 'Deployed to production.'],
    ['上次发布到生产环境是什么时候？', '还没有发布到生产环境。', 'v2 已发布到生产环境。'],
  ])('is no plan, denial or mention: %s %s', async (question, mention, deed) => {
    const { quoted } = await ask(question, { 20: ['Hm', mention], 60: ['Go', deed], 150: ['Hm', mention] })
    expect(quoted).toEqual([60])
  })

  it('is any mention where talk is asked for', async () => {
    const planted = { ...deploys, 180: ['Is a production deploy due?', 'Not yet.'] }
    expect((await ask('when did we last talk about the production deploy?', planted)).quoted).toEqual([180])
  })

  it('is no turn that only searched history', async () => {
    const recall = { 190: ['Did we deploy to production?', 'We deployed to production twice.'] }
    const { quoted } = await ask(
      'when did we last deploy to production?',
      { ...deploys, ...recall },
      { recallTurns: [190] },
    )
    expect(quoted).toEqual([150])
  })

  it('is the last fix, and no later mention, where a fix is asked for', async () => {
    const { quoted } = await ask('how did we fix the login 502 last time?', {
      10: ['Login returns 502', 'Fixed the login 502 by raising the buffer.'],
      80: ['Login returns 502 again', 'The login 502 was an expired cert. Fixed by renewing it.'],
      150: ['Add an alert for login 502', 'Added an alert on the login 502 rate.'],
    })
    expect(quoted).toEqual([80])
  })

  it('does not take "see" for a keyword', async () => {
    const { first } = await ask('when did we last see ECONNRESET?', { 9: ['Why ECONNRESET?', 'Keep-alive.'] })
    expect(first).toMatch(/^1 result for econnreset \([^)]*\)$/)
  })
})

describe('a value that changed', () => {
  const mention = ['Document the session timeout', 'Added a line on the session timeout.']
  const timeouts = {
    ...every(20, mention),
    12: ['Set the session timeout to 30 minutes', 'The session timeout is now 30 minutes.'],
    50: ['Change the session timeout to 15 minutes', 'The session timeout is now 15 minutes.'],
    110: ['Make the session timeout 45 minutes', 'Done, 45 minutes.'],
  }

  it.each(['what is the session timeout?', 'what did we decide about the session timeout?'])(
    'is quoted as it was last set, though later turns mention it: %s',
    async (question) => expect((await ask(question, timeouts)).also).toContain(110),
  )

  it('names the matching turns that are not quoted', async () => {
    const { text } = await ask('what is the session timeout?', timeouts)
    expect(text).toContain(' · see also turns 100, 120, 140, 160, 180 and 4 earlier · ')
  })
})

it.each([
  [
    'what did we decide about the test runner?',
    'We decided to use Jest as the test runner.',
    'I replaced Jest with Vitest.',
  ],
  ['which logger do we use?', 'We decided on winston as the logger.', 'Switched from winston to pino.'],
  ['消息队列最后决定用什么？', '决定了：消息队列用 Kafka。', '好的，已经把 Kafka 换成 NATS。'],
])('quotes what replaced a choice without naming the subject: %s', async (question, decision, replacement) => {
  const other = ['Tidy up', 'I replaced lodash with plain loops.']
  const { also, text } = await ask(question, { 5: ['?', decision], 90: ['It is slow', replacement], 150: other })
  expect(also).toEqual([90])
  expect(text).toContain(replacement)
})

it('follows a choice through its successors', async () => {
  const { also } = await ask('what did we decide about the test runner?', {
    5: ['Pick one', 'We decided to use Mocha as the test runner.'],
    60: ['Too slow', 'I replaced Mocha with Jest.'],
    120: ['Still slow', 'I replaced Jest with Vitest.'],
  })
  expect(also).toEqual([120])
})

it('takes no verb for the tool that is named after it', async () => {
  const { quoted, day } = await ask('what is the status of the CSV importer?', {
    15: ['Start on the CSV importer', 'The CSV importer parses files; validation is still to do.'],
    135: ['Finish the importer', 'The importer is done and merged.'],
    190: ['Lint complains', 'Two unused imports and a missing dependency.'],
  })
  expect({ last: quoted.at(-1), day }).toEqual({ last: 135, day: 7 })
})

it('finds who last took a thing over, among its many mentions', async () => {
  const { quoted, also } = await ask('谁负责消息队列？', {
    ...every(20, ['给消息队列加个积压监控', '已在面板上加了消息队列积压的指标。']),
    4: ['消息队列用什么？', '决定了：消息队列用 Kafka。'],
    33: ['消息队列以后由张伟负责', '好的。'],
    133: ['消息队列从今天起就交给新来的同事李娜了', '好的。'],
  })
  expect([...quoted, ...also]).toContain(133)
  expect(quoted).not.toContain(4)
})

it.each([
  'The billing service gives each tenant its own schema.',
  'The billing service is responsible for invoices.',
  'The billing service folder is owned by root.',
])('takes %j for no owner', async (other) => {
  const planted = { 20: ['Who has it?', 'Priya maintains the billing service.'], 90: ['Explain', other] }
  expect((await ask('who owns the billing service?', planted)).quoted).toEqual([20])
})

it('shows the last day of work, and not one of thanks', async () => {
  const session = resumed(chat('a', 9, ['Build the checkout', 'Built.', 'thanks!', 'You are welcome!']), 2, 3)
  expect((await questionRig([session]).ask('what did we work on recently?')).text).toContain('Build the checkout')
})

it.each(['what did we discuss recently?', '最近讨论了什么？', 'what have we been working on?'])(
  'shows its end for %s',
  async (question) => {
    const { day, quoted } = await ask(question, { 7: ['Let us discuss logos, as we did recently', 'Fine.'] })
    expect({ day, last: quoted.at(-1) }).toEqual({ day: 1, last: 200 })
  },
)

it('outlines the last turns where work was left, and not the longest', async () => {
  const { also } = await ask(
    'where did we leave off?',
    every(10, ['Explain the build', 'It has many steps. '.repeat(9)]),
  )
  expect(also).toEqual(Array.from({ length: 12 }, (_, at) => 188 + at))
})

it('finds the first thing that was asked in the asking session', async () => {
  const rig = questionRig([longChat({ 1: ['Build a shop', 'OK.'] })])
  const { lines } = await rig.ask(
    'what was the first thing I asked in this session?',
    {},
    { sessionId: 'long', turn: 201 },
  )
  expect(lines[1]).toMatch(/^1\. long[^“]*“Build a shop”/)
})

it('ranks an answer in a long session above mentions in short ones', async () => {
  const mentions = ['README', 'changelog', 'runbook'].map((file) =>
    chat(file, 9, [`Add the webhook signature check to the ${file}`, 'Added, with a note that it can fail.']),
  )
  const chores = Array.from({ length: 20 }, (_, at) => chat(`s${at}`, 9, [`Rename helper ${at}`, 'Renamed.']))
  const answer = ['Why does the webhook signature check fail?', 'The webhook signature check failed on a parsed body.']
  const rig = questionRig([longChat({ 77: answer }), ...mentions, ...chores])
  expect((await rig.ask('why did the webhook signature check fail?')).places[0]).toBe('long')
})

it('keeps to the turn that answers, though the next one has the same words', async () => {
  const planted = {
    6: ['What is the session timeout?', 'The session timeout is 30 minutes.'],
    7: ['Add a comment about the session timeout', 'Added the session timeout comment.'],
  }
  expect((await ask('what is the session timeout?', planted)).quoted[0]).toBe(6)
})
