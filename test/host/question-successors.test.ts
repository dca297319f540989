// What replaced a choice or a record must be found with it, and lead where the present is asked for.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

describe('a replaced choice', () => {
  const chosen = chat('chosen', 150, ['need a mail relay', 'Going with Postfix for the mail relay.'])
  const replaced = (reply) => chat('replaced', 60, ['ok, enough', reply])

  const SURE = 'We replaced Postfix with Haraka as the mail relay.'
  const placesFor = async (later, question) => (await questionRig([chosen, later]).ask(question)).places

  it.each(['What did we decide about the mail relay?', 'Which mail relay do we use?'])(
    'comes second for: %s',
    async (question) => expect(await placesFor(replaced(SURE), question)).toEqual(['replaced', 'chosen']),
  )

  it.each([
    'What did we originally decide about the mail relay?',
    'What did we first decide about the mail relay?',
    'Why did we decide on that mail relay?',
  ])('stays first for: %s', async (question) => expect((await placesFor(replaced(SURE), question))[0]).toBe('chosen'))

  it('stays first if the replacement may be of another use', async () => {
    const other = chat('other', 60, [
      'Restart the mail relay',
      'OK.',
      'Alerts are slow',
      'I replaced Postfix with Haraka.',
    ])
    expect(await placesFor(other, 'Which mail relay do we use?')).toEqual(['chosen', 'other'])
  })
})

describe('a superseded record', () => {
  const record = (title, status, decision) => `# ${title}\n\nStatus: ${status}\n\n## Decision\n\n${decision}\n`
  const files = (status) => ({
    'docs/adr/0001-disk.md': record('Keep scans on disk', status, 'Scans are kept on the NFS disk.'),
    'docs/adr/0002-bucket.md': record('Use a bucket', 'Superseded by ADR-0004', 'They go to MinIO.'),
    'docs/adr/0003-fonts.md': record('Fonts', 'Accepted', 'Use Inter.'),
    'docs/adr/0004-cloud.md': record('Use the cloud', 'Accepted', 'They go to Backblaze.'),
    'docs/adr/0004-appendix.md': '# Appendix\n\nPrices.',
    'docs/adr/0005-tape.md': record('Use tape', 'Rejected', 'They go to tape.'),
    'other/adr/0009-logo.md': record('Logo', 'Accepted', 'A heron.'),
  })

  it.each(['Superseded by ADR 2', 'superseded by [0002](0002-bucket.md)', '已被 ADR-0002 取代'])(
    'brings the last of its successors: %s',
    async (status) => {
      const { places, text } = await questionRig([], { files: files(status) }).ask('Are we still on NFS?')
      expect(places).toEqual(['docs/adr/0001-disk.md', 'docs/adr/0004-cloud.md'])
      expect(text).toMatch(/line 5: “Decision.*They go to Backblaze.” · why: replaces 0001-disk.md/)
    },
  )

  it.each([
    ['Superseded', 'Are we still on NFS?'],
    ['Superseded by ADR 9', 'Are we still on NFS?'],
    ['Accepted by 3 reviewers', 'Are we still on NFS?'],
    ['Superseded by RFC 3', 'Are we still on NFS?'],
    ['Superseded by ADR 5', 'Are we still on NFS?'],
    ['Deprecated by 03/2026', 'Are we still on NFS?'],
    ['Superseded by ADR 4', '"NFS disk"'],
    ['Superseded by 3 later records', 'Are we still on NFS?'],
    ['Superseded by ADR 4', 'Are we still on NFS? -backblaze'],
  ])('brings none for %j and %j', async (status, question) =>
    expect((await questionRig([], { files: files(status) }).ask(question)).places).toEqual(['docs/adr/0001-disk.md']),
  )
})

it.each(['latest meeting notes', 'notes from the last meeting', 'most recent meeting notes'])(
  'gives the newest minutes for: %s',
  async (question) => {
    const files = {
      'meetings/2026-03-17.md': '# Team sync\n\nThe meeting set the prices, and the next meeting.',
      'meetings/2026-11-08.md': '# Team sync\n\nThe Pro plan goes up, and the app waits until the spring.',
    }
    expect((await questionRig([], { files }).ask(question)).places[0]).toBe('meetings/2026-11-08.md')
  },
)

it("does not take an old release for this week's because its file was saved then", async () => {
  const files = { 'CHANGELOG.md': '# Changelog\n\n## 1.5.0 - 2026-11-05\n\n- Invoices\n' }
  const { value } = await questionRig([chat('icon', 2, ['Add a favicon', 'Added.'])], { files }).ask(
    'What changed this week?',
  )
  expect(value.results.filter(({ inNamedPeriod }) => inNamedPeriod).map(({ evidence }) => evidence.kind)).toEqual([
    'conversation',
  ])
})

it.each([
  ['Which tasks are in progress?', 'Sync orders'],
  ['现在有哪些进行中的任务', 'Sync orders'],
  ["Which tasks haven't been started?", 'Draw the page'],
])('puts the tasks of the named state first: %s', async (question, first) => {
  const states = [
    ['Sync orders', 'in-progress'],
    ['Draw the page', 'pending'],
  ] as const
  // The other task is the newer one.
  const sessions = states.map((task) => chat(task[0], task[0] === first ? 9 : 1, ['Go', 'OK.'], { tasks: [task] }))
  expect((await questionRig(sessions).ask(question)).value.results[0].evidence.task.text).toBe(first)
})

it('takes 决策记录 for the kind of thing that is wanted', async () =>
  expect((await questionRig([chat('a', 3, ['数据库使用 MySQL', '好。'])]).ask('数据库的决策记录')).value).toMatchObject(
    {
      mode: 'all',
      results: [{ evidence: { session: { id: 'a' } } }],
    },
  ))
