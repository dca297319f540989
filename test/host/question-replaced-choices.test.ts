// A later session that replaces what was chosen, and has no word of the question.
import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const QUESTION = 'what did we decide about the job queue?'
const decision = chat('chose', 60, ['Which job queue?', 'We decided to use BullMQ for the job queue.'])
const replacing = (reply, info = {}, age = 10) => chat('later', age, ['It keeps losing work', reply], info)
const ask = (sessions, question = QUESTION, args = {}) => questionRig([decision, ...sessions]).ask(question, args)

it.each([
  'I replaced BullMQ with RabbitMQ.',
  'Switched from BullMQ to RabbitMQ in the worker.',
  'We agreed to replace BullMQ with RabbitMQ.',
  '已经把 BullMQ 换成 RabbitMQ。',
])('follows the decision with the session that says %j', async (reply) => {
  const { places, lines } = await ask([replacing(reply)])
  expect(places).toEqual(['chose', 'later'])
  expect(lines[2]).toContain(`“It keeps losing work” · turn 1 assistant: “${reply}” · why: replaces bullmq`)
})

it.each([
  ['only names the choice', replacing('I changed the BullMQ retries.')],
  ['denies it', replacing('I have not replaced BullMQ with RabbitMQ.')],
  ['replaces it for another purpose', replacing('I replaced BullMQ with cron for the nightly report.')],
  ['replaces it in tests', replacing('I replaced BullMQ with a stub in the unit tests.')],
  ['came before', replacing('I replaced BullMQ with RabbitMQ.', {}, 90)],
  ['is of another project', replacing('I replaced BullMQ with RabbitMQ.', { cwd: '/projects/blog' })],
  ['only recalls it', replacing('We switched from BullMQ to RabbitMQ.', { recallTurns: [1] })],
])('adds no session that %s', async (_, session) => {
  expect((await ask([session])).places).toEqual(['chose'])
})

it.each(['-rabbitmq', 'from:user', 'before:30d', '-is:fork'])('keeps to %s', async (operator) => {
  const { places } = await ask(
    [replacing('I replaced BullMQ with RabbitMQ.', { kind: 'fork' })],
    `${QUESTION} ${operator}`,
  )
  expect(places).toEqual(['chose'])
})

it('gives the last of several successors', async () => {
  const third = chat('last', 2, ['Too heavy', 'I replaced RabbitMQ with NATS.'])
  expect((await ask([replacing('I replaced BullMQ with RabbitMQ.'), third])).places).toEqual(['chose', 'last'])
})

it('is not cut off by mentions of the subject', async () => {
  const mentions = ['depth', 'age', 'rate'].map((word) =>
    chat(word, 5, [`Chart the job queue ${word}`, `${word} done`]),
  )
  const { places } = await ask([replacing('I replaced BullMQ with RabbitMQ.'), ...mentions], QUESTION, { limit: 2 })
  expect(places).toEqual(['chose', 'later'])
})

it('lists a session once, as it was found, if it names the subject too', async () => {
  const { value } = await ask([replacing('We agreed, and replaced BullMQ with RabbitMQ as the job queue.')])
  expect(value.results.map(({ matched }) => matched)).toEqual([
    ['job', 'queue'],
    ['job', 'queue'],
  ])
})
