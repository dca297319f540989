// A plan for a day and a report on it are written on other days.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const NOVEMBER_3 = 52
const DECEMBER_14 = 11
const others = [
  chat('near', NOVEMBER_3 - 1, ['Rename the button', 'Done.']),
  chat('plans', 3, ['Plan the cleanup', 'It is planned and scheduled. 已安排。']),
]
const report = (day, age = 5) => chat('report', age, ['Write the report', `On ${day} the primary ran out of disk.`])
const placesFor = async (sessions, question, args) => (await questionRig(sessions).ask(question, args)).places

describe('a text that names the day', () => {
  const SPELLINGS = ['November 3', 'Nov. 3rd', '3 Nov', 'the 3rd of November', '2026-11-03', '2026/11/3', '11月3号']

  it.each(SPELLINGS)('is found where it writes %s', async (day) => {
    for (const question of ['What happened on November 3?', '11月3日发生了什么', 'what happened on 2026-11-03?'])
      expect((await placesFor([...others, report(day)], question)).slice(0, 2)).toEqual(['report', 'near'])
  })

  it.each(['November 30', '13 November', '2023-11-03', '11/03'])('is not one that writes %s', async (day) => {
    const { value } = await questionRig([report(day)]).ask('What happened on November 3?')
    expect(value.results.map(({ namesDay }) => namesDay)).toEqual([undefined])
    expect(value.relaxed).toEqual([{ step: 'dates', dropped: ['November 3'] }])
  })

  it.each([
    ['1月3日发生了什么', '11月3日'],
    ['what happened on May 3?', 'step 3 may be why'],
    ['what happened on November 3, 2024?', 'November 3'],
  ])('is not, for %s, one that writes %s', async (question, day) => {
    const { value } = await questionRig([report(day)]).ask(question)
    expect(value.results.map(({ namesDay }) => namesDay)).toEqual([undefined])
  })

  it('comes after the sessions of that day, marked and explained', async () => {
    const sessions = [...others, report('Nov 3'), chat('then', NOVEMBER_3, ['Restart the primary', 'Restarted.'])]
    const { places, value, lines, first } = await questionRig(sessions).ask('What did we do on November 3?')
    expect(places).toEqual(['then', 'report'])
    expect(first).not.toContain('dropped')
    expect(lines[2]).toContain('names the date')
    const { text, marks } = value.results[1].evidence.quotes.at(-1).snippet
    expect(marks.map(({ start, end }) => text.slice(start, end))).toEqual(['Nov 3'])
    expect(value.results[1].inNamedPeriod).toBe(false)
  })

  it('comes before many that only share the subject, and hides none of them', async () => {
    const alike = Array.from({ length: 40 }, (_, at) => chat(`disk${at}`, at, [`Disk ${at}: disk full`, 'Disk freed.']))
    const places = await placesFor([...alike, report('2026-11-03')], 'why was the disk full on November 3?')
    expect(places[0]).toBe('report')
    expect(places).toHaveLength(10)
  })

  it('may be a document, by its text or its name', async () => {
    const files = {
      'docs/incidents.md': '# Incidents\n\nNothing in spring.\n\nOn 3 November the primary ran out of disk.\n',
      'notes/2026-11-03.md': 'Talked about backups.\n',
      'README.md': '# Shop\n',
    }
    const { places } = await questionRig(others, { files }).ask('What happened on November 3?')
    expect(places.slice(0, 2).toSorted()).toEqual(['docs/incidents.md', 'notes/2026-11-03.md'])
  })

  it('comes after the sessions of that day, though it is a document', async () => {
    const files = { 'docs/api.md': '# API\n\n`{"created": "2026-11-03"}`\n' }
    const rig = questionRig([chat('then', NOVEMBER_3, ['Restart the primary', 'Restarted.'])], { files })
    expect((await rig.ask('what did we do on November 3?')).places).toEqual(['then', 'docs/api.md'])
  })

  it('is not favoured once the chip of the date is removed', () => {
    const plan = (removedChips) => planOf('disk on November 3', { removedChips }).query.namedDays
    expect([plan([]).length, plan(['date:November 3']).length]).toEqual([1, 0])
  })
})

describe('a day as the subject', () => {
  const sessions = [
    ...others,
    chat('release', 60, ['When do we ship?', 'We agreed to release on Dec 14.']),
    chat('then', DECEMBER_14, ['Fix the footer', 'Done.']),
    chat('certificate', 90, ['When does the certificate expire?', 'On January 15.']),
  ]

  it.each([
    ['Which session mentions 14 December?', 'release'],
    ['what did we decide about December 14?', 'release'],
    ['1月15日有什么安排？', 'certificate'],
    ['哪个会话提到了12月14号', 'release'],
    ['what is due on January 15?', 'certificate'],
    ['anything on 2027-01-15?', 'certificate'],
  ])('is a keyword in: %s', async (question, place) => {
    const { places, value, text } = await questionRig(sessions).ask(question)
    expect(places).toEqual([place])
    expect(value.chips.filter(({ kind }) => kind === 'date')).toEqual([])
    expect(text).not.toContain('after:')
  })

  it('is so in the variants too', async () => {
    const variants = ['what is planned for January 15?']
    expect(await placesFor(sessions, '1月15日有什么安排？', { variants })).toEqual(['certificate'])
  })

  it.each(['What was planned for December 14?', '12月14日有什么安排？', 'what did we talk about Dec 14'])(
    'is a date too where it has just passed: %s',
    async (question) => expect(await placesFor(sessions, question)).toEqual(['then', 'release']),
  )

  it('finds a task that names it', async () => {
    const tasks = [['Renew the domain by 2027-01-15', 'pending']]
    const { lines } = await questionRig([chat('chores', 9, ['List it', 'Listed.'], { tasks })]).ask(
      "what's due on Jan 15?",
    )
    expect(lines[1]).toContain('Renew the domain')
  })

  it.each(['what did we plan on December 14?', 'what did we talk about on December 14?', '12月14日做了什么'])(
    'is not read into: %s',
    (question) => expect(planOf(question).namedDates).toHaveLength(1),
  )

  it('does not hide that the plan has changed', async () => {
    const launch = [
      chat('set', 30, ['When is the launch?', 'We decided the launch is on 2027-01-15.']),
      chat('moved', 2, ['The vendor is late', 'We agreed to move the launch to February 1.']),
    ]
    expect((await placesFor(launch, 'is the launch still on 2027-01-15?')).toSorted()).toEqual(['moved', 'set'])
  })
})

it.each([
  [
    'How many signups did we get in November?',
    'There were 4,200 signups in November.',
    'We had 3,100 signups in October.',
    22,
    52,
  ],
  ['What was revenue in Q3?', 'Revenue in Q3 was 1.2M.', 'Revenue in Q2 was 0.9M.', 78, 170],
  ['11月的账单哪里不对？', '11月的账单不对。', '10月的账单不对。', 22, 45],
  ['1月的账单哪里不对？', '1月的账单不对。', '11月的账单不对。', 325, 340],
])(
  'puts a later report on a period before an earlier one that was made in it: %s',
  async (question, later, within, ...ages) => {
    const sessions = [chat('later', ages[0], [later, 'OK']), chat('within', ages[1], [within, 'OK'])]
    const { places, lines } = await questionRig(sessions).ask(question)
    expect(places).toEqual(['later', 'within'])
    expect(lines[1]).toContain('names the date')
  },
)

it('keeps a recap of a month to the sessions of that month', async () => {
  const sessions = [chat('later', 3, ['Signups in November', 'OK']), chat('within', 40, ['Fix the footer', 'OK'])]
  expect((await questionRig(sessions).ask('What did we do in November?')).places).toEqual(['within'])
})

it("does not favour a report on last year's month", async () => {
  const sessions = [chat('old', 380, ['We had 100 signups in November.']), chat('within', 40, ['We have 420 signups.'])]
  expect((await questionRig(sessions).ask('How many signups in November?')).places).toEqual(['within'])
})

it('gives each time of a repeated chore, if that is asked', async () => {
  const rig = questionRig([3, 95, 185].map((age) => chat(`s${age}`, age, ['Rotate the API keys', 'Rotated.'])))
  const { lines } = await rig.ask('When did we rotate the API keys?')
  expect(lines[1]).toMatch(/^1\. s3 · 2026-12-22 .* the same on 2026-09-21, 2026-06-23/)
  expect((await rig.ask('How did we rotate the API keys?')).text).not.toContain('2026-09-21')
})

describe('a date that comes again soon', () => {
  it.each([
    ['1月8日要交什么', '1月8日'],
    ['What do we need to hand in on January 8?', 'january 8'],
  ])('is the coming one in %j', (question, keyword) => {
    const { namedDates, keywords } = planOf(question)
    expect(namedDates).toEqual([])
    expect(keywords).toContain(keyword)
  })

  it.each(['1月8日交了什么', '1月8日要求改了什么', '1月8日要的是什么', '11月8日要交什么'])(
    'is past in %j',
    (question) => expect(planOf(question).namedDates).toHaveLength(1),
  )
})
