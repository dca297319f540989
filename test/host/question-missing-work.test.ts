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
