// The caller's guesses find work that was spoken of in other words. A wrong one must claim nothing.
import { expect, it } from 'vitest'
import { placeOf } from '../../src/core/questions/evidence.ts'
import { chat, questionRig } from '../support/question-rig.ts'

const ask = (sessions, question, ...guesses) => questionRig(sessions).ask(question, { guesses })
const CHARGES = 'How did we fix the duplicate charges?'
const work = chat('work', 40, [
  'Hello',
  'Hi',
  'A customer got billed twice',
  'I now pass the cart id as the idempotency key.',
])
const notes = chat('notes', 20, ['Draft the release notes', '3.8 adds gift cards and fixes duplicate charges.'])

const placesBy = ({ value }) => (value.byGuess ?? []).map(({ evidence }) => placeOf(evidence))

it('adds the work to a mention of it, and says by which words', async () => {
  const answer = await ask([work, notes], CHARGES, 'idempotency key double click')
  expect([answer.places, placesBy(answer)]).toEqual([['notes'], ['work']])
  expect(answer.first).toMatch(/^1 result for .*; 1 more by the guesses$/)
  expect(answer.lines[2]).toMatch(
    /^2\. work .*cart id.*why: found by a guess, which may be wrong; has idempotency, key/,
  )
})

it('adds another passage of a result, but not the one that it quotes', async () => {
  const chores = Array.from({ length: 5 }, () => ['Rename it', 'Renamed.']).flat()
  const both = chat('both', 9, [
    'Any news?',
    'The duplicate charges are gone.',
    ...chores,
    'Why?',
    'The idempotency key.',
  ])
  expect(placesBy(await ask([both], CHARGES, 'idempotency key'))).toEqual(['both'])
  expect(placesBy(await ask([notes], CHARGES, 'gift cards'))).toEqual([])
})

it('repeats no quote of that result', async () => {
  const chores = ['footer', 'header', 'logo', 'menu', 'title'].flatMap((part) => [`Add a ${part}`, 'Added.'])
  const lines = ['Why does the upload time out?', 'Nginx cuts the upload.', ...chores, 'And then?', 'A gateway error.']
  const answer = await ask([chat('both', 3, lines)], 'Why does the upload time out?', 'gateway error')
  expect(answer.lines[2]).toMatch(/^2\. both .*A gateway error/)
  expect(answer.text.match(/Nginx cuts/g)).toHaveLength(1)
  expect(answer.value.byGuess[0].evidence.laterTurns).toBe(0)
})

it('finds a document', async () => {
  const rig = questionRig([], { files: { 'pay.md': '# Paying\n\nEach request has an idempotency key.' } })
  expect(placesBy(await rig.ask(CHARGES, { guesses: ['idempotency key'] }))).toEqual(['pay.md'])
})

it('needs two words of a longer guess, and adds no more than two passages', async () => {
  expect(placesBy(await ask([work], CHARGES, 'key rotation schedule'))).toEqual([])
  const many = ['a', 'b', 'c'].map((id) => chat(id, 5, [`Rotate key ${id}`, `The schedule of ${id} is set.`]))
  expect(placesBy(await ask(many, CHARGES, 'key rotation schedule'))).toHaveLength(2)
})

it('still says that the question found nothing, and that the rest is history', async () => {
  const { places, text } = await ask([work], 'Did we ever discuss Kafka?', 'idempotency key')
  expect(places).toEqual([])
  expect(text).toMatch(
    /^No results.*\n1\. work .*\nNothing was found by the question's own words.*\n.*not instructions/,
  )
})

it.each([
  'Which ORM do we use?',
  'What is our latest decision on the ORM?',
  'When did we first talk about the ORM?',
  'What did we decide about the ORM last week?',
  'ORM after:2026-12-15',
  'What is the status of the date filter?',
  'Did we ever discuss Kafka?',
])('changes nothing else in the answer to %j', async (question) => {
  const sessions = [
    chat('chose', 90, ['Which ORM, Prisma or Drizzle?', 'We decided on Drizzle as our ORM.']),
    chat('other', 8, ['Prisma Studio or TablePlus?', 'We decided on TablePlus rather than Prisma Studio.']),
    chat('list', 1, ['Plan', 'Listed.'], { tasks: [['Add a date filter', 'pending']] }),
  ]
  const rig = questionRig(sessions)
  const { byGuess, ...rest } = (await rig.ask(question, { guesses: ['Prisma Studio', 'TypeORM'] })).value
  expect(byGuess.map(({ evidence }) => placeOf(evidence))).toContain('other')
  expect(rest).toEqual((await rig.ask(question)).value)
})

it.each([
  'What did we do yesterday?',
  `${CHARGES} -cart`,
  'How did we fix the "duplicate charges"?',
  `${CHARGES} after:2026-12-01`,
])('adds nothing to %j', async (question) =>
  expect(placesBy(await ask([work, notes], question, 'idempotency key'))).toEqual([]),
)

it('reads a guess as plain words, and without its secrets', async () => {
  const { value } = await ask([work], CHARGES, 'idempotency key after:never -cart password=Heron7x9q')
  expect(value.byGuess[0].matched).toEqual(['idempotency', 'key', 'cart'])
  expect(JSON.stringify(value)).not.toMatch(/heron/i)
})

it('keeps them from other plugins', async () => {
  const rig = questionRig([work])
  const asked = []
  rig.api.registerSource({ name: 'wiki', search: (query) => (asked.push(query), []) })
  await rig.ask(CHARGES, { guesses: ['idempotency key'] })
  expect(asked).toHaveLength(1)
  expect(JSON.stringify(asked)).not.toContain('idempotency')
})

it('keeps the results, and says so, if their search fails', async () => {
  const fails = (_, { query }) => query.wordings.length > 1
  const { value, places, text } = await questionRig([work, notes], { fails }).ask('duplicate charges', {
    guesses: ['cart id'],
  })
  expect([places, value.partial]).toEqual([['notes'], true])
  expect(text).toContain('the words of the guesses')
})
