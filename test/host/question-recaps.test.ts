// What was done in a period or in the asking session is in all of its turns, and in none of the question's words.
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { chat, daysAgo, planOf, questionRig, resumed } from '../support/question-rig.ts'

const WORK = [
  'Pull main',
  'Pulled.',
  'Guest checkout, please',
  'Guests can pay.',
  'Export orders as CSV',
  'See /admin.',
]

describe('a recap of a period', () => {
  const sessions = [
    resumed(chat('long', 40, ['Old matter', 'Settled long ago.', ...WORK, 'thanks, bye', 'Bye!']), 2, 1),
    ...[1, 2, 3, 4].map((at) =>
      chat(`short${at}`, 1, [`Begin ${at}`, 'Begun.', `Separately, chore ${at}`, `Did chore ${at}.`]),
    ),
  ]

  it.each([
    'what did I do yesterday?',
    'what did I do yesterday after 3pm?',
    'what did I do yesterday, for my standup?',
    'give me a summary of this week',
    'write my weekly report for this week',
    'what bugs did we fix this week?',
    'which projects did I work on this week?',
    'what did we do from Monday to Thursday?',
    'what did we do on Wednesday and Thursday?',
    '总结本周的工作',
    '汇总本周工作',
    '站会要用，昨天我做了什么',
    '昨天三点以后做了什么',
    '这周修了哪些 bug',
    '周一到周四做了什么',
  ])('has every exchange of that time for: %s', async (question) => {
    const { text } = await questionRig(sessions).ask(question)
    for (const said of [...WORK, 'Did chore 1.', 'Did chore 4.']) expect(text).toContain(said)
    expect(text).not.toMatch(/Old matter|Bye!/)
  })

  it.each([
    ['what did we do from Monday to Wednesday last week?', '2026-12-14', '2026-12-17'],
    ['what did we do from Friday to Monday?', '2026-12-18', '2026-12-22'],
    ['what did we do last week?', '2026-12-14', '2026-12-21'],
    ['what did we do in the last week?', '2026-12-19', '2026-12-26'],
    ['what did we do over the last month?', '2026-11-26', '2026-12-26'],
  ])('has the days of: %s', (question, since, until) =>
    expect(planOf(question).query.namedPeriods).toEqual([{ since: Date.parse(since), until: Date.parse(until) }]),
  )

  it('starts with the session that names the kind of work', async () => {
    const newer = Array.from({ length: 20 }, (_, at) => chat(`n${at}`, 0, [`Part ${at}`, 'Added.']))
    const bug = chat('bug', 3, ['There is a bug in the cart total', 'That bug is gone.'])
    expect((await questionRig([...newer, bug]).ask('which bugs did we fix this week?')).places[0]).toBe('bug')
  })

  it.each([
    ['ok, thanks', 'All 14 tables are migrated.', true],
    ['hi', 'Hi! The build fails, since the lockfile is stale.', true],
    ['ok', 'The welcome email is now sent.', true],
    ['好的', '已推送到 main，随时可以部署。', true],
    ['thanks', 'You are welcome! Let me know if you need more.', false],
    ['thanks', "You're welcome! Happy coding! 😊", false],
    ['thanks', "You're welcome! Note that the migration is not applied.", true],
    ['好的', '不客气，我已经把改动推送到主分支。', true],
    ['谢谢', '不客气！有问题随时说。', false],
    ['你好', '你好！有什么可以帮你的吗？', false],
  ])('keeps %j and %j only if the reply has news', async (request, reply, isKept) => {
    const session = chat('a', 1, ['Plan it', 'Three steps.', 'Separately, a feed', 'Added.', request, reply])
    expect((await questionRig([session]).ask('where did we leave off?')).text.includes(reply)).toBe(isKept)
  })

  it('shortens its first outline too before it drops a session', async () => {
    const turns = (id) =>
      Array.from({ length: 13 }, (_, at) => [`另外，第 ${id}${at} 件事`, `回复${id}。`.repeat(110)]).flat()
    const { lines } = await questionRig([...'abcdefghij'].map((id) => chat(id, 1, turns(id)))).ask('昨天做了什么')
    expect(lines[10]).toMatch(/^10\. /)
  })

  it.each(['what did we do last week on Monday and Tuesday?', 'what did we do on Monday and Tuesday last week?'])(
    'has both days in the named week for: %s',
    (question) =>
      expect(planOf(question).query.namedPeriods.map(({ since }) => new Date(since).getUTCDate())).toEqual([14, 15]),
  )

  it('gives the time of each request', async () =>
    expect((await questionRig(sessions).ask('what did I do yesterday?')).text).toContain(
      'also 2026-12-24 12:00 turn 4 user',
    ))

  it('keeps to the turns that say most, of very many', async () => {
    const turns = Array.from({ length: 40 }, (_, at) => [
      `Separately, step ${at}`,
      at === 30 ? 'Rewrote the whole parser.' : 'Done.',
    ])
    const { value, text } = await questionRig([chat('a', 1, turns.flat())]).ask('what did I do yesterday?')
    expect(value.results[0].evidence.otherPassages).toHaveLength(24)
    expect(text).toContain('Rewrote the whole parser.')
    expect(text).toContain('passes over 18 turns')
  })

  it('gives up the replies for room before the requests, and says so', async () => {
    const turns = (id) =>
      Array.from({ length: 12 }, (_, at) => [`Separately, step ${id}${at}`, `Reply ${id}. `.repeat(30)]).flat()
    const { lines } = await questionRig([...'abcdefgh'].map((id) => chat(id, 1, turns(id)))).ask(
      'what did I do yesterday?',
    )
    expect(lines[8]).toMatch(/^8\. .*\d+ quotes left out for room.*step h11/)
  })

  it('lists each changed file once', async () => {
    const edits = [...'aaabcde'].map((name) => [
      'tool-call',
      `edit\nfile_path: src/${name}.ts\nold_string: x\nnew_string: y`,
    ])
    const { text } = await questionRig([chat('a', 1, ['Go', ...edits, 'Done.'])]).ask(
      'which files did we change yesterday?',
    )
    expect(text.match(/(?<=src\/)\w/g).join('')).toBe('abcde')
  })

  it.each([
    ['what was in the report yesterday?', 'report'],
    ['what happened yesterday at 3am?', '3am'],
    ['what did we decide about Monday to Friday?', 'friday'],
    ['why does the job run from Monday to Friday?', 'friday'],
    ['what did we move from Monday to Friday?', 'friday'],
  ])('is not what is asked in: %s', (question, keyword) => expect(planOf(question).keywords).toContain(keyword))
})

describe('the asking session', () => {
  const rig = () =>
    questionRig([
      chat('other', 0, ['Export the session log', 'We decided on CSV.']),
      chat('caller', 1, [...WORK, 'Ask']),
    ])
  const ask = (question) => rig().ask(question, {}, { turn: 4 })

  it.each([
    'what did I ask you earlier in this session?',
    'summarize this conversation so far',
    'what did I ask you at the start of this conversation?',
    'what was my first message in this chat?',
    'what was my last question?',
    'what did you just do?',
    'what did I ask you earlier?',
    'what was my original request?',
    '我一开始让你做什么',
    '总结一下当前对话',
    '这个会话一开始我说了什么',
  ])('comes first, with all its turns, for: %s', async (question) => {
    const { places, lines } = await ask(question)
    expect(places[0]).toBe('caller')
    for (const said of WORK) expect(lines[1]).toContain(said)
  })

  it.each([
    ['In this session, what port did I mention?', 'port'],
    ['what was the port in this session?', 'port'],
    ['which port is used in this conversation?', 'port'],
    ['这个会话里提到的端口是多少', '端口'],
    ['这次对话中，端口是多少', '端口'],
  ])('is where to look, and no keyword, in: %s', (question, keyword) => {
    const { keywords, query } = planOf(question)
    expect([keywords, query.isOfThisSession]).toEqual([[keyword], true])
  })

  it('comes first on a subject too', async () =>
    expect((await ask('what did we decide about the CSV export in this session?')).places).toEqual(['caller', 'other']))

  it.each([
    ['why does this session expire?', 'session'],
    ['what is stored in this session?', 'session'],
    ['how did we get the user of the current session?', 'session'],
    ['在当前会话中禁用外键检查', '会话'],
    ['有权限访问啥', '访问'],
    ['how do I retry my original request?', 'request'],
    ['why was the cookie missing in this session?', 'session'],
    ['这个对话中断了怎么办', '中断'],
  ])('is not what is asked in: %s', (question, keyword) => {
    const { keywords, query } = planOf(question)
    expect([keywords.includes(keyword), query.isOfThisSession]).toEqual([true, false])
  })
})

it('searches tool calls where only the prose of other days has the words', async () => {
  const pushed = chat('pushed', 1, ['Open a PR', ['tool-call', 'bash\ncommand: git push origin cart'], 'Opened.'])
  const rule = chat('rule', 40, ['Never push to main', 'Understood.'])
  const { value } = await questionRig([rule, pushed]).ask('did we push yesterday?')
  expect(value.results[0]).toMatchObject({ time: daysAgo(1), inNamedPeriod: true })
})

it('does not let tool output of the named day hide what was decided on another', async () => {
  const stray = chat('stray', 1, ['Fix the footer', ['tool-result', '"redis": "^4"'], 'Done.'])
  const decided = chat('decided', 2, ['Eviction?', 'We decided on allkeys-lru for redis.'])
  expect((await questionRig([stray, decided]).ask('what did we decide about redis yesterday?')).places).toEqual([
    'decided',
  ])
})

it('finds what was just decided in the session before', async () => {
  const sessions = [
    chat('before', 0.05, ['How many retries?', 'We decided on 3 retries.']),
    chat('caller', 0, ['Read the client', 'Looking at retries now.', 'Go on']),
  ]
  const { places } = await questionRig(sessions).ask('what did we just decide about retries?', {}, { turn: 2 })
  expect(places[0]).toBe('before')
})

it.each(['which docs were updated yesterday?', 'what docs changed this week?', '昨天更新了哪些文档？'])(
  'lists the files of that date for %j',
  async (question) => {
    const rig = questionRig([chat('stock', 1, ['Update the stock, 更新库存', 'Changed.'])], {
      files: { 'refunds.md': 'Thirty days.', 'old.md': 'We updated and changed it, 更新了。' },
    })
    for (const [name, age] of Object.entries({ 'refunds.md': 1, 'old.md': 90 }))
      utimesSync(join(rig.workspace, name), new Date(daysAgo(age)), new Date(daysAgo(age)))
    expect((await rig.ask(question)).places).toEqual(['refunds.md', 'stock'])
  },
)

describe('a session of greetings alone', () => {
  const greeting = chat('greeting', 0, ['hi', 'Hello! What would you like to do?'])

  it.each([
    ['where did we leave off?', 1],
    ['what did we do today?', 0.1],
  ])('comes after work for: %s', async (question, age) =>
    expect((await questionRig([greeting, chat('work', age, WORK)]).ask(question)).places).toEqual(['work', 'greeting']),
  )

  it('is still the answer for a day that has nothing else', async () => {
    const { places, value } = await questionRig([greeting, chat('work', 1, WORK)]).ask('what did we do today?')
    expect([places, value.relaxed]).toEqual([['greeting'], []])
  })
})

describe('a day on which the agent only ran tools', () => {
  const lines = ['Port the tests', 'Working.', ['tool-call', 'bash\ncommand: pnpm vitest run'], 'Done?', 'All ported.']
  const sessions = [resumed(resumed(chat('goal', 4, lines), 2, 3), 3, 2), chat('other', 3, ['Fix the typo', 'Fixed.'])]

  it.each(['what did we do on Tuesday?', 'which commands did we run on Tuesday?', 'on:2026-12-22', '周二做了什么'])(
    'is shown by its calls for: %s',
    async (question) => {
      const { text, value } = await questionRig(sessions).ask(question)
      expect(text).toContain('pnpm vitest run')
      expect(text).not.toContain('All ported')
      expect(value.relaxed).toEqual([])
    },
  )

  it('is not shown by them for the words of one speaker', async () =>
    expect((await questionRig(sessions).ask('on:2026-12-22 from:user')).places).toEqual(['other']))
})

describe('a list that is asked for in other words', () => {
  const tasks = [
    ['Slim the Docker image', 'pending'],
    ['Add VAT', 'pending'],
    ['Pin Node', 'completed'],
  ]
  const sessions = [chat('docker', 7, ['Docker is slow', 'Cached.'], { tasks }), chat('tax', 6, WORK)]

  it.each([
    'what did we do last week other than Docker?',
    'besides Docker, what else did we do last week?',
    '除了 Docker，上周还做了什么？',
    'what problems did we run into last week?',
    'which issues did we have last week?',
    'what went wrong last week?',
    '上周遇到了哪些问题',
  ])('has all sessions of the period: %s', async (question) =>
    expect((await questionRig(sessions).ask(question)).places.toSorted()).toEqual(['docker', 'tax']),
  )

  it.each([
    ['what is left to do apart from Docker?', 'pending: “Add VAT”'],
    ['除了 Docker 还有什么待办', 'pending: “Add VAT”'],
    ['有哪些正在进行的任务？', 'pending: “Add VAT”'],
    ['现在手头有哪些任务？', 'pending: “Add VAT”'],
    ['tasks completed last week', 'completed: “Pin Node”'],
  ])('has the tasks: %s', async (question, task) =>
    expect((await questionRig(sessions).ask(question)).text).toContain(task),
  )

  it.each([
    ['what did we try yesterday besides Redis?', ['redis']],
    ['what is left to try apart from Redis?', ['redis']],
    ['what did we do yesterday about timeouts besides Redis?', ['timeouts', 'redis']],
    ['除了 Redis 还试过什么', ['redis']],
    ['删除了 Redis', ['删除', 'redis']],
    ['what went wrong with Redis yesterday?', ['wrong', 'redis']],
  ])('is not asked for by: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))
})

it('takes a session in which data was stored for the subject, and not for the asking one', async () => {
  const { places, first } = await questionRig([
    chat('web', 9, ['What data is stored in the session?', 'The data stored in the session is the cart id.']),
    chat('caller', 0, ['Fetch the test data', 'I stored it under fixtures.', 'What data was stored in this session?']),
  ]).ask('What data was stored in this session?', {}, { turn: 2 })
  expect(first).toContain('for data, stored, session')
  expect(places[0]).toBe('web')
})

it.each(['which changes were kept in this session?', 'what files have you stored in this session?'])(
  'still takes %j to be of the asking session',
  (question) => expect(planOf(question).query.isOfThisSession).toBe(true),
)
