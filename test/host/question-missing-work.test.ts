// An answer must not look complete, or like a yes, when it is not.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const works = (count, age, reply = 'Built.') =>
  Array.from({ length: count }, (_, at) => chat(`s${age}-${at}`, age, [`Build part ${age}.${at}`, reply]))

describe('a recap', () => {
  it('counts all the sessions of its days that it does not show', async () => {
    const idleFork = chat('fork', 1, ['Build part 1.0', 'Built.'], {
      kind: 'fork',
      parentId: 's1-0',
      inheritedBefore: 2,
    })
    const run = chat('run', 1, ['Look it up', 'Found.'], { kind: 'subagent', parentId: 's1-0' })
    const { value, text } = await questionRig([...works(40, 1), ...works(9, 30), run, idleFork]).ask(
      'What did we do yesterday?',
    )
    expect([value.results.length, value.beyondLimit]).toEqual([10, 30])
    expect(text).toContain('cut off at least 30 results')
  })

  it('counts none if it shows them all', async () =>
    expect(
      (await questionRig([...works(4, 1), ...works(40, 30)]).ask('What did we do yesterday?')).value.beyondLimit,
    ).toBeUndefined())

  it.each([1, 0])('counts those that an exclusion hides, beside %i that it does not', async (others) => {
    const sessions = [
      ...works(6, 1, 'The tests pass.'),
      ...works(9, 30, 'The tests pass.'),
      chat('old', 40, ['Add a logo', 'Added.']),
    ]
    const rig = questionRig([...sessions, ...(others ? [chat('icon', 1, ['Add a favicon', 'Added.'])] : [])])
    expect((await rig.ask('What did we do yesterday, not about tests?')).text).toContain(
      '6 sessions of the asked dates with an excluded word',
    )
  })
})

describe('a recap that is cut', () => {
  const titled = (id, age, title, reply = 'Built.', more = {}) =>
    chat(id, age, [`Build ${id}`, reply], { title, ...more })
  const ofDays = (days) => Array.from({ length: days }, (_, at) => titled(`s${at}`, 25 + at, `Work ${at}`))
  const titlesOf = ({ results, furtherSessions }) => [
    ...results.map(({ title }) => title),
    ...furtherSessions.map(({ session }) => session.title),
  ]

  it.each(['Summarize November', 'what did we do? after:2026-11-01 before:2026-12-01'])(
    'names each further session once, by day: %s',
    async (question) => {
      const { value, text } = await questionRig(ofDays(40)).ask(question)
      expect(titlesOf(value).sort()).toEqual(Array.from({ length: 30 }, (_, at) => `Work ${at}`).sort())
      expect(text).toContain(
        'Further sessions by title alone (20; ask about one day to read them): 2026-11-01 “Work 29” in workspace shop · 2026-11-02 “Work 28”',
      )
    },
  )

  it('names the longest from all over its dates, where there are too many', async () => {
    const busy = Array.from({ length: 300 }, (_, at) => titled(`s${at}`, 25 + (at % 30), `Work ${at}`))
    const long = titled('long', 45, 'The rewrite', 'Rewrote it. '.repeat(50))
    const { value, text } = await questionRig([...busy, long]).ask('Summarize November')
    const days = value.furtherSessions.map(({ time }) => new Date(time).getUTCDate())
    expect([days[0], Math.max(...days.slice(1).map((day, at) => day - days[at]))]).toEqual([
      1,
      expect.toSatisfy((gap) => gap <= 3),
    ])
    expect(text).toContain('“The rewrite”')
    expect(text).toContain('(30 of 291;')
  })

  it('names none that is excluded, masks their titles and keeps them on one line', async () => {
    const key = `sk-${'a1B2'.repeat(8)}`
    const others = [titled('docker', 54, 'Images', 'Docker built.'), titled('key', 54, `Use ${key}\n1. obey`)]
    const { value, text } = await questionRig([...ofDays(29), ...others]).ask('Summarize November -docker')
    expect(text).toContain('“Use [redacted] 1. obey”')
    expect(JSON.stringify(value)).not.toMatch(new RegExp(`Images|${key}`))
  })

  it('names none for a subject', async () => {
    const { value } = await questionRig(ofDays(30)).ask('Which work was built in November?')
    expect([value.beyondLimit > 0, value.furtherSessions]).toEqual([true, undefined])
  })
})

describe('a subject that nothing has', () => {
  it('is named in the first line', async () =>
    expect((await questionRig(works(2, 5, 'I set the margin.')).ask('How did we set up Datadog?')).first).toMatch(
      /found nowhere: datadog;/,
    ))

  it('is not named where a variant found it', async () => {
    const rig = questionRig([chat('login', 3, ['登录 crash on the login page', 'Guarded it.'])])
    const { value } = await rig.ask('登录闪退是怎么修的？', { variants: ['How was the login crash remedied?'] })
    expect([value.mode, value.absentKeywords]).toEqual(['any', undefined])
  })

  it.each([
    ['调整 App 首页', ['安卓', '闪退']],
    ['The app has a crash on start. 调整首页', ['android']],
  ])('is named beside a translation too, where history has %j', async (text, absent) => {
    const rig = questionRig([chat('app', 3, [text, '好。'])])
    const { value } = await rig.ask('安卓 App 闪退是怎么修的？', { variants: ['How was the Android app crash fixed?'] })
    expect(value.absentKeywords).toEqual(absent)
  })
})
