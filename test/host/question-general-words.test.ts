// A word that only says what kind of thing is wanted must neither hide the answer nor pass for its subject.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe('a fault', () => {
  const history = [
    chat('export', 20, ['The large export fails with 502', 'Streamed the rows.']),
    chat('colour', 2, ['Make the export button green', 'Done.']),
    chat('lint', 9, ['Fix the lint error', 'That error is fixed, and so is the problem with quotes.']),
    chat('导出', 20, ['大文件导出失败，返回 502', '改成流式了。']),
    chat('颜色', 2, ['导出按钮改成绿色', '改好了。']),
    chat('跨域', 9, ['跨域报错', '报错解决了。']),
  ]

  it.each([
    ['How did we fix the export error?', 'export'],
    ['How did we fix the export bug?', 'export'],
    ['What was the problem with exports?', 'export'],
    ['导出报错怎么解决的', '导出'],
  ])('is found by its subject, and the answer says what it lacks: %s', async (question, first) => {
    const { places, value } = await questionRig(history).ask(question)
    expect([places[0], value.mode]).toEqual([first, 'any'])
  })

  it('is first where it has the very word', async () => {
    const rig = questionRig([
      chat('bug', 70, ['There is a bug in checkout: coupons are ignored', 'Fixed the checkout bug.']),
      chat('message', 2, ['Show a message in checkout when payment fails', 'Checkout now shows one if it fails.']),
    ])
    expect((await rig.ask('Is the checkout bug fixed?')).places[0]).toBe('bug')
  })

  it.each(['the export error page', 'error', '导出错误码'])('is not meant in: %s', (question) =>
    expect(planOf(question).query.terms.filter(({ isAnyFault }) => isAnyFault)).toEqual([]),
  )

  it('is still found beside a word that nothing has', async () =>
    expect((await questionRig(history).ask('that weird error')).places).toEqual(['lint']))
})

describe("some days' work", () => {
  const history = [
    chat('icon', 1, ['Add a favicon', 'Added.']),
    chat('owners', 9, ['Note the ownership of billing, before the release', 'Noted.']),
  ]

  it.each([
    ['What did we ship yesterday?', []],
    ['What did we ship yesterday?', ['what did we release yesterday', '昨天上线了什么']],
    ['Which features did we add yesterday?', []],
    ["Recap yesterday's session", []],
    ["Thursday's conversation", []],
    ['昨天完成了哪些功能', []],
    ['昨天改了哪些代码', []],
  ])('is listed for %j with %j', async (question, variants) =>
    expect((await questionRig(history).ask(question, { variants })).places).toEqual(['icon']),
  )

  it('keeps a subject beside such a verb', () =>
    expect(planOf('What did we build the image with yesterday?').keywords).toEqual(['build', 'image']))

  it('is suggested where its subject finds nothing', async () => {
    const rig = questionRig(history)
    const { value } = await rig.ask('weekly report for this week')
    expect(value.suggestions.at(-1)).toBe('What did we do? after:2026-12-21 before:2026-12-28')
    expect((await rig.ask(value.suggestions.at(-1))).places).toEqual(['icon'])
  })
})

it.each(['Any updates?', 'Give me a status update', '项目现在什么状态', '汇报一下进度', '遗留问题有哪些'])(
  'gives the open tasks for: %s',
  async (question) => {
    const { value } = await questionRig([chat('a', 1, ['Go', 'OK.'], { tasks: [['Add tax', 'pending']] })]).ask(
      question,
    )
    expect(value.results[0].evidence.task.text).toBe('Add tax')
  },
)

it.each([
  ['What are the key decisions so far?', []],
  ['目前有哪些关键决定', []],
  ['API key decisions', ['api', 'key']],
  ['What was the first paint?', ['first', 'paint']],
  ['Do we have a summary of last week?', ['summary']],
  ['What was the first name field for?', ['first', 'name', 'field']],
  ['搜索改版的进展', ['搜索', '改版']],
  ['搜索支付的进展', ['支付']],
  ['when was the first paint regression fixed?', ['first', 'paint', 'regression']],
  ['Summary of September', ['summary']],
  ['Summary of Q1', ['summary', 'q1']],
  ['chat last week', ['chat']],
])('finds in %j the keywords %j', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

it.each(['When was the first release?', 'What was the earliest release?'])(
  'favours the oldest: %s',
  async (question) => {
    const rig = questionRig([
      chat('old', 200, ['Cut release 1.0', 'Tagged.']),
      chat('new', 2, ['Cut release 1.9', 'Tagged.']),
    ])
    expect((await rig.ask(question)).places).toEqual(['old', 'new'])
  },
)

it.each(['What is this project about?', 'What does this repo do?', '这个项目是做什么的'])(
  'gives the README for: %s',
  async (question) => {
    const files = { 'README.md': '# Larder\n\nTracks what is in the pantry.', 'docs/setup.md': 'Clone this project.' }
    const { places, text } = await questionRig([], { files }).ask(question)
    expect([places[0], text.includes('Tracks what is in the pantry')]).toEqual(['README.md', true])
  },
)

it('gives what else describes the project, where there is no README', async () => {
  const files = { 'docs/overview.md': 'This project tracks the pantry.' }
  expect((await questionRig([], { files }).ask('What is this project about?')).places).toEqual(['docs/overview.md'])
})

it.each([
  ['What is assigned to Noor?', 'notes/weekly.md'],
  ['What did Noor write?', 'docs/setup.md'],
])('tells an author from an assignee: %s', async (question, first) => {
  const files = {
    'docs/setup.md': '# Setup\n\nAuthor: Noor Aziz\n\nAsk for a VPN account.',
    'notes/weekly.md': '# Weekly meeting\n\nAction: Noor to draft the pricing page.',
  }
  expect((await questionRig([], { files }).ask(question)).places[0]).toBe(first)
})

it('finds a name in code by its words', async () => {
  const rig = questionRig([
    chat('slow', 9, ['findOrderById is slow', 'Indexed.']),
    chat('other', 2, ['Cancel an order', 'Done.']),
  ])
  expect((await rig.ask('find order by id')).places[0]).toBe('slow')
})
