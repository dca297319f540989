import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const tasks = [
  ['Feed the otter', 'pending'],
  ['Wash the ibis', 'completed'],
  ['Shear the yak', 'dropped'],
]
const sessions = [
  chat('today', 0.1, ['Tune the heron', 'Tuned.']),
  chat('yesterday', 1, ['Paint the fence', 'Painted.']),
  chat('chores', 20, ['Start on the chores', 'Started.'], { tasks }),
  chat('decoy', 40, ['Print a short list of sessions in a table', '列出任务和会话，用表格回答。']),
]
const ask = (question, args) => questionRig(sessions).ask(question, args)
const tasksIn = ({ value }) => value.results.flatMap(({ evidence }) => evidence.task?.text ?? [])
const keywordsOf = (question) => planOf(question).keywords.join(' ')

describe('an order or a heading without a subject', () => {
  it.each([
    'list open tasks',
    'Give me a list of the pending todos',
    'could you print all incomplete to-dos, please?',
    'show the todo list',
    'Remaining work items',
    'top 3 open tasks',
    "Which tasks haven't been started?",
    'tasks not started',
    "Tell me what's not done",
    '列出未完成的任务',
    '列一下所有没完成的任务',
    '把待办列出来',
    '给我看看待办',
    '剩余任务',
  ])('lists the open tasks: %s', async (question) => {
    const answer = await ask(question)
    expect([answer.places[0], tasksIn(answer)]).toEqual(['chores', ['Feed the otter']])
    expect(answer.value.connectors.tracker).toEqual({ text: '', completed: false })
  })

  it.each([
    ['list completed tasks', 'Wash the ibis'],
    ['What have I already ticked off?', 'Wash the ibis'],
    ['列出已完成的任务', 'Wash the ibis'],
    ['哪些待办已经做完了？', 'Wash the ibis'],
    ['list cancelled tasks', 'Shear the yak'],
    ['列出取消的任务', 'Shear the yak'],
  ])('lists the closed ones: %s', async (question, task) => expect(tasksIn(await ask(question))).toEqual([task]))

  it.each([
    "list yesterday's sessions",
    'chats from yesterday',
    'list yesterdays chats',
    'list what we did yesterday',
    'sum up yesterday',
    'list sessions on:yesterday',
    '列出昨天做的事',
    '昨天下午的会话',
    '请回顾一下周四的对话',
    '昨日工作小结',
  ])('recaps those days: %s', async (question) => expect((await ask(question)).places).toEqual(['yesterday']))

  it.each(['list recent sessions', 'Latest conversations', 'show the last 5 chats', '列出最近的会话', '最新对话'])(
    'lists the last sessions: %s',
    async (question) => expect((await ask(question)).places).toEqual(['today', 'yesterday', 'chores', 'decoy']),
  )

  it.each(['sessions from the last 3 hours', '最近3小时的会话'])('takes hours for their day: %s', async (question) =>
    expect((await ask(question)).places).toEqual(['today']),
  )

  it.each([
    ['list the files we changed yesterday', 'which files did we change yesterday?'],
    ['show me the commands you ran today', 'which commands did you run today?'],
    ['list the bugs we fixed this week', 'which bugs did we fix this week?'],
  ])('reads %j as %j', (order, question) => {
    const [ordered, asked] = [order, question].map((text) => planOf(text))
    expect([ordered.keywords, ordered.query.seeks]).toEqual([[], asked.query.seeks])
  })

  it('is not narrowed by a variant that is such an order too', async () =>
    expect(tasksIn(await ask('还剩什么没做？', { variants: ['print open tasks in a table'] }))).toEqual([
      'Feed the otter',
    ]))

  it.each([
    ['session list', 'session list'],
    ['任务列表', '任务 列表'],
    ['open sessions', 'open sessions'],
    ['is the task list done?', 'task list'],
    ['任务列表做完了吗', '任务 列表'],
    ['what did we do on sessions yesterday?', 'sessions'],
    ['how do we list completed tasks?', 'list completed tasks'],
    ['print the invoice', 'print invoice'],
    ['A task was canceled.', 'task canceled'],
    ['GET /sessions', 'get sessions'],
    ['fetch tasks', 'fetch tasks'],
    ['list items', 'list items'],
    ['files I uploaded are missing', 'files uploaded missing'],
    ['任务取消了', '任务 取消'],
    ['取消任务', '取消 任务'],
    ['什么是会话', '会话'],
    ['what have we abandoned?', 'abandoned'],
    ['what did we do to the chat last week?', 'chat'],
    ['how do we count sessions from the last 24 hours?', 'count sessions 24 hours'],
    ['显示用户的聊天记录', '显示 用户 聊天 记录'],
  ])('is no reading for %j', (question, keywords) => expect(keywordsOf(question)).toBe(keywords))
})

describe('an order with a subject', () => {
  it.each([
    'bring up the sessions about kafka',
    'search my history for kafka',
    'go through our past chats and find kafka',
    'retrieve what we said on kafka',
    'compile a list of decisions on kafka',
    'can you list the open tasks for kafka?',
    'look up kafka in my notes',
    '列一下关于 kafka 的讨论',
    '把提到 kafka 的会话都列出来',
    '在历史对话里搜索 kafka',
    '帮我找找 kafka 相关的记录，谢谢',
  ])('is searched by that alone: %s', (question) => expect(keywordsOf(question)).toBe('kafka'))

  it.each([
    ['fetch sessions for a user', 'fetch sessions user'],
    ['review of the print view', 'review print view'],
    ['fetch all sessions for a user', 'fetch sessions user'],
    ['看板的待办有哪些', '看板'],
    ['查查询语句', '查询 语句'],
    ['what did I write in my notes?', 'notes'],
    ['找出口 IP', '出口 ip'],
    ['查询下单接口', '查询 下单 接口'],
  ])('keeps a verb that orders nothing from history: %s', (question, keywords) =>
    expect(keywordsOf(question)).toBe(keywords),
  )
})

describe('a remark on how to answer', () => {
  it.each([
    'What did we decide on kafka? Keep it short.',
    'what did we decide on kafka, briefly?',
    'Answer in English: what did we decide on kafka?',
    'In a table, what did we decide on kafka? Cite your sources. Thanks!',
    'Look up our decision on kafka and cite the source.',
    'Briefly recap the kafka decision',
    'use search_history to find what we decided on kafka',
    'kafka 怎么定的？简短回答',
    '中文回答，kafka 是怎么定的',
    '用表格整理一下 kafka 的结论，并注明出处。',
  ])('is no part of the question: %s', (question) => {
    const { keywords, query } = planOf(question)
    expect([keywords, query.type, query.isRemark]).toEqual([['kafka'], 'decision', false])
  })

  it.each([
    'What did we do yesterday? A table would be great.',
    "In Chinese, summarize yesterday's sessions.",
    'I need to write my standup, what did I do yesterday?',
    '昨天做了什么，每条标一下出处',
    '要写周报了，帮我看看昨天都干了什么',
  ])('does not empty a recap: %s', async (question) => expect((await ask(question)).places).toEqual(['yesterday']))

  it.each([
    'What did we do yesterday? Skip anything about the fence.',
    '昨天做了什么，不要 fence 相关的',
    'What did we do? Just list today.',
  ])('takes no exclusion or date with it: %s', async (question) =>
    expect((await ask(question)).places).not.toContain('yesterday'),
  )

  it.each([
    ['I was busy printing. What did we do yesterday?', 'What did we do yesterday?'],
    ['刚休假回来，列出未完成的任务', '列出未完成的任务'],
  ])('that is not known leaves the list as a suggestion: %s', async (question, suggestion) => {
    const { value, text } = await ask(question)
    expect(value.suggestions[0]).toBe(suggestion)
    expect(text).toMatch(new RegExp(`(?:ask only|these queries): ${suggestion}`))
  })

  it('is no exclusion', () =>
    expect(planOf('what did we decide on emails, but not plain text').without).toEqual(['plain text']))

  it('is left out of the sub-queries', async () =>
    expect((await ask('What did we decide on kafka? Keep it short.')).value.connectors).toMatchObject({
      chat: 'kafka',
      wiki: { query: 'What did we decide on kafka?' },
    }))

  it.each([
    ['editor, plain text', 'editor plain text'],
    ['How do we sort comments? Newest first?', 'sort comments newest first'],
    ['In Chinese, why does the label wrap?', 'chinese label wrap'],
    ['how do we store JSON in a table?', 'store json table'],
    ['How did we fix it yesterday? The table was empty.', 'table empty'],
    ['What is left to do? Only on the table view.', 'table view'],
    ['where did I say "first, keep it short"', 'first keep short'],
    ['昨天 消息队列', '消息 队列'],
    ['Last week, we discussed table partitioning', 'table partitioning'],
    ['What did we do yesterday? Give me the docker command.', 'docker command'],
    ['In a markdown table, how do we escape a pipe?', 'markdown table escape pipe'],
    ['why do we send both HTML and plain text', 'html plain text'],
    ['In a table, how do we freeze a row?', 'table freeze row'],
    ['密码存储 纯文本', '密码 存储 纯文本'],
    ['when did I tell you: answer in English', 'answer english'],
    ["who said 'first, keep it short'", 'first keep short'],
    ['Keep it short.', 'keep short'],
  ])('is not seen in %j', (question, keywords) => expect(keywordsOf(question)).toBe(keywords))
})

it.each([
  ['what are the most important open tasks?', 'What is left to do?'],
  ['which open tasks are urgent?', 'What is left to do?'],
  ['还有哪些紧急的待办没完成', '还有哪些待办？'],
])('offers the whole list where no open task has the keyword: %s', async (question, whole) => {
  expect((await ask(question)).value.suggestions[0]).toBe(whole)
  expect(tasksIn(await ask(whole))).toEqual(['Feed the otter'])
})
