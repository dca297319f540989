// The caller's guesses find work that was spoken of in other words. A wrong one must claim nothing.
import { expect, it } from 'vitest'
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

it('finds the work beside a mention of it, and says by which words', async () => {
  expect((await ask([work, notes], CHARGES)).places).toEqual(['notes'])
  const { places, value, text } = await ask([work, notes], CHARGES, 'idempotency key double click')
  expect(places.toSorted()).toEqual(['notes', 'work'])
  expect(value.results[places.indexOf('work')]).toMatchObject({ matched: [], guessed: ['idempotency', 'key'] })
  expect(text).toMatch(/cart id.*why: of the guesses has idempotency, key/)
})

it('needs two words of a longer guess', async () =>
  expect((await ask([work], CHARGES, 'key rotation schedule')).places).toEqual([]))

it('still says that nothing has the keywords', async () => {
  const { places, first, text } = await ask([work], 'Did we ever discuss Kafka?', 'idempotency key')
  expect(places).toEqual(['work'])
  expect(first).toContain('OR')
  expect(text).toContain('Nothing searched has "kafka"')
})

it('makes no later decision', async () => {
  const chose = chat('chose', 90, ['Which ORM, Prisma or Drizzle?', 'We decided on Drizzle as our ORM.'])
  const other = chat('other', 9, ['Prisma Studio or TablePlus?', 'We decided on TablePlus rather than Prisma Studio.'])
  const { places, value } = await ask([chose, other], 'Which ORM do we use?', 'Prisma', 'TypeORM')
  expect([places[0], value.results[0].laterDecision]).toEqual(['chose', undefined])
})

it.each(['How did we fix the memory leak last week?', 'memory leak after:2026-12-15'])(
  'does not keep the date of %j from being dropped',
  async (question) => {
    const leak = chat('leak', 20, ['The worker keeps growing', 'I fixed a memory leak in its cache.'])
    const build = chat('build', 8, ['The build dies of a full heap', 'I turned off source maps.'])
    expect((await ask([leak, build], question, 'full heap')).places).toContain('leak')
  },
)

it.each(['What are my open tasks?', 'What did we do yesterday?'])('does not narrow %j', async (question) => {
  const sessions = [work, chat('list', 1, ['Plan', 'Listed.'], { tasks: [['Add a date filter', 'pending']] })]
  expect((await ask(sessions, question, 'idempotency key')).text).toBe((await ask(sessions, question)).text)
})

it.each([`${CHARGES} -cart`, 'How did we fix the "duplicate charges"?', `${CHARGES} after:2026-12-01`])(
  'keeps to %j',
  async (question) => expect((await ask([work, notes], question, 'idempotency key')).places).toEqual(['notes']),
)

it('reads a guess as plain words, and without its secrets', async () => {
  const { value } = await ask([work], CHARGES, 'idempotency key after:never -cart password=Heron7x9q')
  expect(value.results[0].guessed).toEqual(['idempotency', 'key', 'cart'])
  expect(JSON.stringify(value)).not.toMatch(/heron/i)
})
