// Long texts with every keyword, which rank behind many short ones with one.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'
import { padding, RIGS, sessionsOf } from '../support/text-rigs.ts'

const QUESTION = 'how do webhook retries work?'
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at))

const short = ['webhook', 'retries'].flatMap((word) =>
  many(20, (at) => [`${word}${at}`, `Check ${word} ${at} at https://example.com/a. Checked ${word} ${at}.`]),
)
const long = (count) =>
  many(count, (at) => [`long${at}`, `Plan webhook ${at}.\n\n${padding(840)}\n\nAdd ${at} retries.`])
const copies = (count, lines = 840) =>
  many(count, (at) => [`copy${at}`, `Plan the webhook now.\n\n${padding(lines)}\n\nAdd retries.`])
const longest = ['longest', `Another webhook at https://example.com/b.\n\n${padding(1260)}\n\nFive retries.`]

const fullMatches = ({ results, beyondLimit = 0 }) =>
  results.filter(({ matched }) => matched.length === 2).length + beyondLimit

describe.each(Object.keys(RIGS))('long %ss', (kind) => {
  const ask = (texts, args) => RIGS[kind]([...texts, ...short]).ask(QUESTION, args)

  it.each([1, 4, 12])('are all shown, or said to be cut off: %i', async (count) =>
    expect(fullMatches((await ask(long(count))).value)).toBe(Math.min(count, 11)),
  )

  it.each([2, 10])('have one of %i places, so that the answer does not deny them', async (limit) => {
    const { places, first, value } = await ask(long(3), { limit })
    expect(places.map((place) => place.startsWith('long'))).toEqual(many(limit, (at) => at === limit - 1))
    expect(first).not.toMatch(/\bOR\b|dropped/)
    expect(value.beyondLimit).toBe(2)
  })

  it('leave the only place to the best result', async () => {
    const { places, value } = await ask(long(1), { limit: 1 })
    expect(places).toEqual([expect.not.stringContaining('long')])
    expect(value.beyondLimit).toBe(1)
  })

  it('are read behind copies of another', async () =>
    expect(fullMatches((await ask([...copies(15), longest])).value)).toBe(2))

  it('are said to be unread behind hundreds of copies', async () => {
    const { text } = await ask([...copies(410, 60), longest])
    expect(text).toMatch(/all but the best \d+ \w+, which are much alike/)
  })
})

describe('a long session is read behind', () => {
  it('others that a filter turns down', async () => {
    const { places, first } = await RIGS.session([...long(15), longest, ...short]).ask(`${QUESTION} has:link`)
    expect(places).toContain('longest')
    expect(first).not.toContain('dropped')
  })

  it('the subagent runs of another', async () => {
    const runs = sessionsOf(long(15), { kind: 'subagent', parentId: 'parent' })
    const rig = questionRig([chat('parent', 5, ['Go']), ...runs, ...sessionsOf([longest, ...short])])
    expect(fullMatches((await rig.ask(QUESTION)).value)).toBe(2)
  })
})

it('takes no place from a later decision', async () => {
  const sessions = [
    chat('earlier', 30, ['When is the code freeze?', 'We decided on a code freeze on 3 May.']),
    chat('later', 2, ['The code freeze is too soon', 'We decided on a code freeze on 9 May.']),
    ...sessionsOf([['long', `Code.\n\n${padding(840)}\n\nA freeze.\n\n${padding(840)}\n\nA date.`], ...short]),
    ...sessionsOf(many(12, (at) => [`date${at}`, `Format date ${at}`])),
  ]
  const { places, value } = await questionRig(sessions).ask('what did we decide about the code freeze date?', {
    limit: 2,
  })
  expect(places.toSorted()).toEqual(['earlier', 'later'])
  expect(value.beyondLimit).toBe(1)
})

it('takes no place from a later decision where none is asked for', async () => {
  const sessions = [
    chat('earlier', 30, ['Webhook retry?', 'We decided on a webhook retry after 5 s.']),
    chat('later', 2, ['The webhook retry is too soon', 'We decided on a webhook retry after 30 s.']),
    ...sessionsOf([['long', `Webhook.\n\n${padding(840)}\n\nA retry.\n\n${padding(840)}\n\nA delay.`]]),
    ...sessionsOf(many(30, (at) => [`delay${at}`, `Format delay ${at}`])),
  ]
  const { places, value } = await questionRig(sessions).ask('what is the webhook retry delay?', { limit: 2 })
  expect(places.toSorted()).toEqual(['earlier', 'later'])
  expect(value.beyondLimit).toBe(1)
})

it('says that reading stopped when it then drops the filter', async () => {
  const unlinked = many(410, (at) => [`long${at}`, `Plan webhook ${at}.\n\n${padding(60)}\n\nAdd ${at} retries.`])
  const { first, text } = await RIGS.session([...unlinked, longest, ...short]).ask(`${QUESTION} has:link`)
  expect(first).toContain('has:link')
  expect(text).toContain('all but the best 400 sessions, for these filters')
})

it('takes no place from a newer session on what the best result is about', async () => {
  const sessions = [
    chat('earlier', 30, ['Webhook retry?', 'The webhook retry is broken. Each webhook retry fails.']),
    chat('later', 2, ['Look at the webhook retry again', 'The webhook retry is fixed and deployed.']),
    chat('long', 90, [`Webhook.\n\n${padding(840)}\n\nA retry.\n\n${padding(840)}\n\nA worker.`]),
    ...sessionsOf(many(30, (at) => [`worker${at}`, `Start worker ${at}`])),
  ]
  const { places, value } = await questionRig(sessions).ask('how does the webhook retry worker work?', { limit: 2 })
  expect(places).toEqual(['earlier', 'later'])
  expect(value.beyondLimit).toBe(1)
})
