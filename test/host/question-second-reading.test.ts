// Words that may be a date or a subject, and which of the two history makes of them.
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { chat, CLOCK, questionRig } from '../support/question-rig.ts'

const release = (id: string, age: number) => chat(id, age, [`Cut the release ${id}, 发布新版本`, 'It is tagged.'])
const RELEASES = [
  release('a', 1),
  release('b', 4),
  release('c', 16),
  release('d', 84),
  release('e', 190),
  release('f', 340),
]

describe('on Friday 25 December 2026', () => {
  it.each([
    ['the Monday release', 'b', 'Monday = 2026-12-21'],
    ['What did we ship in the Monday release?', 'b', 'Monday = 2026-12-21'],
    ['周一那次发布', 'b', '周一 = 2026-12-21'],
    ['release on 12/9', 'c', '12/9 = 2026-12-09'],
    ['the 9/12 release', 'c', '9/12 = 2026-12-09'],
    ['12/9发布新版本', 'c', '12/9 = 2026-12-09'],
    ['9号发布的新版本', 'c', '9号 = 2026-12-09'],
    ['12/9 的发布', 'c', '12/9 = 2026-12-09'],
    ['9号那天的发布', 'c', '9号那天 = 2026-12-09'],
    ['国庆的发布', 'd', '国庆 = 2026-10-01 to 2026-10-07'],
    ['the release from June', 'e', 'June = 2026-06-01 to 2026-06-30'],
    ['Q2 release', 'e', 'Q2 = 2026-04-01 to 2026-06-30'],
    ['年初的发布', 'f', '年初 = 2026-01-01 to 2026-02-28'],
  ])('%j names a date, since no text has it and those days have the rest', async (question, expected, date) => {
    const { places, first } = await questionRig(RELEASES).ask(question)
    expect(places[0]).toBe(expected)
    expect(first).toContain(date)
    expect(places.length).toBeGreaterThan(1)
  })

  it('reads a translation the same way', async () => {
    const sessions = [1, 4].map((age) => chat(`${age}`, age, [`Roll back job ${age}`, 'Done.']))
    const { places } = await questionRig(sessions).ask('周一的回退', { variants: ['the Monday roll back'] })
    expect(places[0]).toBe('4')
  })

  it.each([
    ['the Monday release', []],
    ['What did we ship in the Monday release?', []],
    ['周一的上线', ['the Monday release']],
  ])('%j stays a subject where a text calls something so', async (question, variants) => {
    const named = chat('named', 50, ['Automate the Monday release', 'Added a job.'])
    const { places, value } = await questionRig([...RELEASES, named]).ask(question, { variants })
    expect(places[0]).toBe('named')
    expect(value.chips.map(({ kind }) => kind)).not.toContain('date')
  })

  it('is not put off by a text that has the word beside another subject', async () => {
    const { places } = await questionRig([...RELEASES, chat('x', 2, ['I am off on Monday', 'Noted.'])]).ask(
      'the Monday release',
    )
    expect(places[0]).toBe('b')
  })

  it.each([
    ['the Tuesday release', 'tuesday'],
    ['the Cyber Monday release', 'monday'],
    ['12.9 的发布', '12.9'],
    ['12.9 日期解析的发布', '12.9'],
    ['the release for Monday', 'monday'],
    ['Why did we move the release to Monday?', 'monday'],
    ['Who got the release from June?', 'june'],
  ])('%j says that nothing has %j', async (question, word) => {
    const { value } = await questionRig(RELEASES).ask(question)
    expect(value.absentKeywords).toContain(word)
  })

  it('takes no quarter of last year that comes again soon, and no fraction', async () => {
    const clock = { ...CLOCK, now: Date.UTC(2027, 2, 1) }
    const rig = questionRig([...RELEASES, release('g', -9)])
    expect((await rig.ask('Q2 release', {}, { clock })).value.absentKeywords).toEqual(['q2'])
    expect((await rig.ask('1/3 的发布', {}, { clock })).value.absentKeywords).toEqual(['1/3'])
  })

  it('keeps the subject where other days have more of the rest', async () => {
    const notes = chat('notes', 30, ['Write the release notes', 'Done.'])
    const { places, value } = await questionRig([...RELEASES, notes]).ask('the Monday release notes')
    expect(places[0]).toBe('notes')
    expect(value.absentKeywords).toEqual(['monday'])
  })

  it('shows the date as a chip that can be removed', async () => {
    vi.setSystemTime(CLOCK.now)
    onTestFinished(() => void vi.useRealTimers())
    const { endpoint } = questionRig(RELEASES)
    const chipsWithout = async (...removedChips) => {
      const request = { question: 'the Monday release', removedChips, timeZone: 'UTC', limit: 10 }
      return (await endpoint.serve(request, new AbortController().signal)).chips.filter(
        ({ kind }) => kind !== 'variant',
      )
    }
    expect((await chipsWithout()).map(({ id }) => id)).toEqual(['keyword:release', 'date:Monday'])
    expect((await chipsWithout('date:Monday')).map(({ id }) => id)).toEqual(['keyword:release'])
  })

  it('asks another plugin once', async () => {
    const rig = questionRig(RELEASES)
    const search = vi.fn(() => [])
    rig.api.registerSource({ name: 'wiki', search })
    const { places, value } = await rig.ask('the Monday release')
    expect([places[0], value.partial]).toEqual(['b', false])
    expect(search).toHaveBeenCalledOnce()
  })
})
