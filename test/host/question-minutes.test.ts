// The notes of meetings, and other files that list work.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const minutes = (day, ...sections) => [`# Team meeting ${day}`, 'Attendees: Priya, Marco.', ...sections].join('\n\n')
const EARLIER = 'docs/meetings/2026-12-14.md'
const LATER = 'docs/meetings/2026-12-21.md'
const files = {
  [EARLIER]: minutes(
    '2026-12-14',
    '## Notes',
    'We decided to move the launch to February 15.',
    '## Action items',
    '- [x] Priya: tell sales',
  ),
  [LATER]: minutes(
    '2026-12-21',
    '## Notes',
    'We decided to drop IE11.',
    '## Action items',
    '- [ ] Marco: update the banner',
  ),
}
const ask = (question, sessions = []) => questionRig(sessions, { files }).ask(question)

describe('minutes that name a deadline, and were changed since', () => {
  it('are of their own week', async () =>
    expect((await ask('what did we decide last week?')).places).toEqual([EARLIER]))

  it('are not those of the last meeting', async () =>
    expect((await ask('what did we decide in the last meeting?')).places).toEqual([LATER, EARLIER]))
})

describe('action items', () => {
  it.each(['what are the open action items?', 'what is left to do?', '有哪些待办'])(
    'that are open answer: %s',
    async (question) => {
      const { places, lines } = await ask(question)
      expect(places).toEqual([LATER])
      expect(lines[1]).toContain('[ ] Marco: update the banner')
    },
  )

  it('come after recorded to-dos', async () => {
    const session = chat('a', 30, ['Go', 'ok'], { tasks: [['Add refunds', 'pending']] })
    expect((await ask('list open tasks', [session])).places).toEqual(['a', LATER])
  })

  it('are not of other days, and not finished work', async () => {
    expect((await ask('what is left to do from March?')).places).toEqual([])
    expect((await ask('which tasks are done?')).places).toEqual([])
  })
})

describe('a quote goes past the list of who took part', () => {
  const notes =
    '# 周会纪要 2026-12-18\n\n参会人：李娜、张伟\n\n## 结论\n\n秒杀活动推迟。\n\n## 待办\n\n- [ ] 张伟：压测接口\n'
  it.each([
    ['上次会议讲了什么', '秒杀活动推迟'],
    ['张伟在做什么', '压测接口'],
    ['上次会议是谁参加的', '李娜、张伟'],
  ])('%s', async (question, answer) =>
    expect((await questionRig([], { files: { 'docs/会议/2026-12-18.md': notes } }).ask(question)).lines[1]).toContain(
      answer,
    ),
  )
})

it.each(['How do I rotate keys?', '<b>Rotate keys</b>'])(
  'quotes what is folded under the summary %s',
  async (summary) => {
    const readme = `# Acme\n\n${'Acme bills. '.repeat(40)}\n\n<details>\n<summary>${summary}</summary>\n\nRun \`acme kr\` and restart.\n\n</details>\n`
    const { lines } = await questionRig([], { files: { 'README.md': readme } }).ask('how do I rotate keys?')
    expect(lines[1]).toContain('Run acme kr and restart.')
  },
)

it.each([
  '## Action items\n\nNone.',
  '## Action items\n\n- [x] Tell sales about\n  the launch\n  - by mail',
  '## Action items\n\n- ✅ Tell sales',
  '## Todos\n\n- GET /todos returns all',
])('finds no open work in %j', async (text) =>
  expect((await questionRig([], { files: { 'a.md': `# A\n\n${text}` } }).ask('what is left to do?')).places).toEqual(
    [],
  ),
)

it('takes "get it done" for an open action item', async () => {
  const files = { 'a.md': '# A\n\n## Action items\n\n- Ana: get the migration done by Friday' }
  expect((await questionRig([], { files }).ask('what is left to do?')).places).toEqual(['a.md'])
})

it('takes no record for minutes by the word alone', async () => {
  const record =
    '# Expire sessions after 15 minutes\n\nDate: 2026-03-01\n\nWe decided on 15. On 2026-12-20 it became 60.'
  const { value } = await questionRig([], { files: { 'adr/3.md': record } }).ask('when do sessions expire?')
  expect(value.results.map(({ evidence }) => evidence.decidedAt)).toEqual([undefined])
})
