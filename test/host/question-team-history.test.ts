// What a team asks of its meetings, records and plans.
import { describe, expect, it } from 'vitest'
import { conclusionsIn } from '../../src/core/questions/reading/cues.ts'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe('meeting notes', () => {
  const notes = '# Weekly sync\n\nAttendees: Marta, Diego\n\nDecision: we buy a pager.\n\n- [ ] Diego: set up paging\n'
  const files = { 'meetings/sync.md': notes, 'adr/1.md': '# Queue\n\nDate: 2023-01-05', 'README.md': '# Shop' }

  it('are quoted for what a person is to do, and for the attendees if nothing else names them', async () => {
    const rig = questionRig([], { files })
    expect((await rig.ask('what does Diego still need to do?')).lines[1]).toContain('Diego: set up paging')
    expect((await rig.ask('what is left for Marta?')).lines[1]).toContain('Attendees: Marta')
  })

  it('answer what was decided on their day, unlike other files', async () => {
    const places = async (question) => (await questionRig([], { files }).ask(question)).places
    expect(await places('what did we decide in the last 2 days?')).toEqual(['meetings/sync.md'])
    expect(await places('what did we decide in 2019?')).toEqual([])
    expect(await places('what did we do in the last 2 days?')).toEqual([])
  })
})

it.each(['show me ADR 3', 'ADR-3', 'ADR 0003'])('finds a decision record by its number: %s', async (question) => {
  const files = { 'adr/0003-login.md': '# Login', 'adr/0030-queue.md': '# ADR 0030: Queues' }
  const { places, value } = await questionRig([], { files }).ask(question)
  expect([places[0], value.mode]).toEqual(['adr/0003-login.md', 'all'])
})

it.each([
  ['what did we decide about SMS?', 'SMS reminders'],
  ['which SMS provider did we decide on?', 'SMS'],
])('takes a switch from one thing to another for a later decision: %s', async (question, switched) => {
  const { value, places } = await questionRig([
    chat('first', 90, ['Which SMS provider should we take?', 'We decided on Twilio for SMS.']),
    chat('later', 30, ['The SMS bill is too high.', `Switched ${switched} from Twilio to Vonage.`]),
  ]).ask(question)
  expect(value.results[places.indexOf('first')].laterDecision).toBe(places.indexOf('later') + 1)
})

it('knows a task again without its note on what it waits for', async () => {
  const open = ['Fix contrast (waiting on Yuki)', 'Style (in progress column)'].map((text) => [text, 'pending'])
  const done = ['Fix contrast', 'Style (done column)'].map((text) => [text, 'completed'])
  const rig = questionRig([chat('a', 9, ['go'], { tasks: open }), chat('b', 2, ['go on'], { tasks: done })])
  const { results } = (await rig.ask('what is left to do?')).value
  expect(results.flatMap(({ evidence }) => (evidence.kind === 'task' ? evidence.snippet.text : []))).toEqual([
    'Style (in progress column)',
  ])
})

it.each([
  ["what's in progress right now?", [], 'status'],
  ["what's blocked?", ['blocked'], 'status'],
  ['any important decisions recently?', [], 'decision'],
  ['最近有什么重要决定？', [], 'decision'],
  ['这个函数主要做什么', ['函数'], 'factual'],
  ['when was the last-modified header added?', ['last', 'modified', 'header', 'added'], 'temporal'],
  ['周会的待办有哪些？', ['周会'], 'status'],
])('reads %s', (question, keywords, type) => expect(planOf(question)).toMatchObject({ keywords, query: { type } }))

it.each(['what was the last thing we worked on?', 'when was the last deploy?'])(
  'gives the latest for: %s',
  async (question) => {
    const rig = questionRig([
      chat('old', 60, ['Work on the deploy', 'The last try worked.']),
      chat('new', 1, ['Deploy it', 'It is live.']),
    ])
    expect((await rig.ask(question)).places[0]).toBe('new')
  },
)

it.each([
  ["what's due in January?", [], ['due', 'january']],
  ['who is on call over Thanksgiving?', [], ['call', 'thanksgiving']],
  ['who is on call on Monday?', ['Monday'], ['call']],
  ["what's due in December?", ['December'], ['due']],
  ['what was due in January?', ['January'], ['due']],
  ['are we still launching in January?', [], ['launching', 'january']],
  ['when is the launch in February?', [], ['launch', 'february']],
  ['is the move still planned for January?', [], ['move', 'planned', 'january']],
  ['are we missing any orders in March?', ['March'], ['missing', 'orders']],
  ['when is the launch in November?', ['November'], ['launch']],
  ['are we still using the font we picked in January?', ['January'], ['font']],
  ["what's due this week?", ['this week'], ['due']],
])('takes a month or a holiday that lies ahead for a keyword: %s', (question, namedDates, keywords) =>
  expect(planOf(question)).toMatchObject({ namedDates, keywords }),
)

describe('the day on which something is to be done', () => {
  const rig = () =>
    questionRig([
      chat('earlier', 9, ['Plan the import', 'Planned.'], { tasks: [['Write the importer', 'pending']] }),
      chat('today', 0, ['Rename the button', 'Renamed.']),
    ])

  it.each([
    'what do I still need to do today?',
    'what should we finish this week?',
    'what should I do next?',
    '今天还要做什么？',
    '接下来该做什么',
    '下一步做什么',
  ])('does not hide the open tasks of earlier days: %s', async (question) =>
    expect((await rig().ask(question)).text).toContain('Write the importer'),
  )

  it.each([
    'what did I need today?',
    'what did Ana say I should fix today?',
    'what should I do on Monday?',
    'should I revert the commit we merged today?',
    'do I need the logs from today?',
    "what should I know about today's outage?",
    '今天要的数据是什么',
    '今天做了什么',
  ])('is told from the day on which it was said: %s', (question) => expect(planOf(question).namedDates).toHaveLength(1))
})

it.each(['I switched the SMS port from 5432 to 5433.', 'The SMS pod switched its state from Running to Failed.'])(
  'takes no routine switch for a decision: %s',
  (text) => expect(conclusionsIn(text)).toEqual([]),
)

it.each(['which tasks are assigned to me?', '分配给我的任务有哪些？'])(
  'lists the open tasks for %s',
  async (question) => {
    const working = chat('working', 2, ['Go on', 'Yes.'], { tasks: [['Rotate the keys', 'pending']] })
    const { value } = await questionRig([working, chat('other', 1, ['Hello', 'Hi.'])]).ask(question)
    expect(value).toMatchObject({ type: 'status', connectors: { tracker: { text: '', assignee_any: 'me' } } })
    expect(value.results[0].evidence.task.text).toBe('Rotate the keys')
  },
)

it.each([
  ['who is in charge of billing?', ['billing']],
  ['who should I ask about billing?', ['billing']],
  ["who's the point of contact for billing?", ['billing']],
  ['支付回调的问题该找谁', ['支付', '回调']],
])('asks for an owner, and for no word of the asking, in %s', (question, keywords) =>
  expect(planOf(question)).toMatchObject({ keywords, query: { type: 'person', seeks: 'owner' } }),
)
