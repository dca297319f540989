// A later session that replaces what was chosen, and has no word of the question.
import { expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const QUESTION = 'what did we decide about the job queue?'
const decision = chat('chose', 60, ['Which job queue?', 'We decided to use BullMQ for the job queue.'])
const replacing = (reply, info = {}, age = 10) => chat('later', age, ['It keeps losing work', reply], info)
const ask = (sessions, question = QUESTION, args = {}) => questionRig([decision, ...sessions]).ask(question, args)

it.each([
  'I replaced BullMQ with RabbitMQ.',
  'Switched from BullMQ to RabbitMQ.',
  'We agreed to replace BullMQ with RabbitMQ.',
  '已经把 BullMQ 换成 RabbitMQ。',
  'BullMQ has been replaced by RabbitMQ.',
  'Agreed, we will use RabbitMQ instead of BullMQ.',
  'We decided to drop BullMQ and use RabbitMQ.',
  'Migrated the worker to RabbitMQ and removed the bullmq dependency.',
])('follows the decision with the session that says %j', async (reply) => {
  const { places, lines } = await ask([replacing(reply)])
  expect(places).toEqual(['chose', 'later'])
  expect(lines[2]).toContain(`“It keeps losing work” · turn 1 assistant: “${reply}” · why: replaces bullmq`)
})

it.each(['Switch from BullMQ to SQS.', 'Let’s replace BullMQ with SQS', 'BullMQ 太慢了，不用了，换成 SQS'])(
  'follows it with the session in which the person says %j',
  async (order) => {
    const { places, value } = await ask([chat('later', 10, [order, 'Done. Remove Redis too?'])])
    expect([places, value.results[1].replaces]).toEqual([['chose', 'later'], 'bullmq'])
  },
)

it.each([
  ['only advises it', replacing('Switch from BullMQ to SQS.')],
  ['asks about it', chat('later', 9, ['Switch from BullMQ to SQS?', 'It has no priorities.'])],
  ['forbids it', chat('later', 9, ["Don't switch from BullMQ to SQS.", 'Done.'])],
  ['leaves the order unanswered', chat('later', 9, ['Switch from BullMQ to SQS.'])],
  ['is a trial by a subagent', chat('later', 9, ['Replace BullMQ with SQS.', 'Done.'], { kind: 'subagent' })],
  ['declines the order', chat('later', 9, ['Switch from BullMQ to SQS.', 'I cannot, since it has no priorities.'])],
  ['only names the choice', replacing('I changed the BullMQ retries.')],
  ['denies it', replacing('I have not replaced BullMQ with RabbitMQ.')],
  ['replaces it for another purpose', replacing('I replaced BullMQ with cron for the nightly report.')],
  ['replaces it in tests', replacing('I replaced BullMQ with a stub in the unit tests.')],
  ['decides against it', replacing('We agreed not to replace BullMQ with SQS.')],
  ['supposes it', replacing('If we replaced BullMQ with SQS, it would cost more.')],
  ['moves something else', replacing('I moved the reminders from BullMQ to Postgres.')],
  ['moves something else, in Chinese', replacing('已把提醒功能从 BullMQ 改为 Postgres。')],
  ['opens with another purpose', replacing('For the reports, I replaced BullMQ with cron.')],
  ['takes a variant of it', replacing('I replaced BullMQ with bullmq-pro.')],
  ['narrows it afterwards', replacing('已把 BullMQ 换成 Postgres，只改了提醒。')],
  ['upgrades it', replacing('I migrated from BullMQ 4 to BullMQ 5.')],
  ['tells of others', replacing('Acme migrated from BullMQ to Kafka.')],
  ['takes it back', chat('later', 9, ['Go', 'I replaced BullMQ with RabbitMQ.', 'No, revert that', 'Reverted.'])],
  ['came before', replacing('I replaced BullMQ with RabbitMQ.', {}, 90)],
  ['is of another project', replacing('I replaced BullMQ with RabbitMQ.', { cwd: '/projects/blog' })],
  ['only recalls it', replacing('We switched from BullMQ to RabbitMQ.', { recallTurns: [1] })],
])('adds no session that %s', async (_, session) => {
  expect((await ask([session])).places).toEqual(['chose'])
})

it.each([
  ['only weighs it', replacing('Using SQS instead of BullMQ saves money, but loses delayed jobs.')],
  ['advises against the order', chat('later', 9, ['Switch from BullMQ to SQS.', 'That would lose delayed jobs.'])],
])('shows a session that %s as a follow-up, and no replacement', async (_, session) => {
  const { replaces, followsUp } = (await ask([session])).value.results[1]
  expect([replaces, followsUp.rank]).toEqual([undefined, 1])
})

it.each([
  ['Migrated the worker to pg-boss and removed the bullmq dependency.', 'later'],
  ['I replaced BullMQ with pg-boss.', 'later'],
  ['Moved the retries to config and removed the bullmq mock.', 'chose'],
])('for "are we still using it?" after %j, puts first %j', async (reply, first) => {
  expect((await ask([replacing(reply)], 'Are we still using BullMQ?')).places[0]).toBe(first)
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

it('keeps the quotes by which the replacing session matched', async () => {
  const lines = ['Where does the job queue run?', 'The job queue runs on SQS.', 'Unrelated: add a logo', 'Added.']
  const { text } = await ask([chat('later', 9, [...lines, 'Unrelated: tidy up', 'I replaced BullMQ with cron.'])])
  expect(text).toMatch(/runs on SQS.*also turn 3 assistant: “I replaced BullMQ with cron/)
})

it.each(['I switched back from RabbitMQ to BullMQ.', 'Reverted to BullMQ.', '已换回 BullMQ。'])(
  'shows no replacement after %j',
  async (reply) => {
    const replaced = ['Go', 'I replaced BullMQ with RabbitMQ.']
    const undone = ['It got worse', reply]
    expect((await ask([chat('b', 9, replaced), chat('c', 2, undone)])).places).toEqual(['chose'])
    expect((await ask([chat('b', 9, [...replaced, 'Add a logo', 'Added.', ...undone])])).places).toEqual(['chose'])
  },
)

it.each([0, 1])('goes by when it was said, though session %i was resumed for other work', async (which) => {
  const earlier = ['I replaced BullMQ with SQS.', 'We went back to BullMQ.'].map((reply, at) => {
    const session = chat(`earlier${at}`, 40 - at, ['Well?', reply, 'Enlarge the logo', 'Done.'])
    return at === which ? resumed(session, 2, 1) : session
  })
  expect((await ask([...earlier, replacing('I replaced BullMQ with RabbitMQ.')])).places).toEqual(['chose', 'later'])
})

it.each(['单例', '多实例', '单机', '分布式', '连接池', '集群', '主从'])(
  'is not replaced by being run as %s',
  async (way) => expect((await ask([replacing(`已把 BullMQ 换成${way}。`)])).places).toEqual(['chose']),
)

it('is replaced by a product with a Chinese name', async () =>
  expect((await ask([replacing('已把 BullMQ 换成阿里云。')])).value.results[1].replaces).toBe('bullmq'))

it('has one way of running replaced by another', async () => {
  const sessions = [chat('chose', 60, ['调度器怎么部署？', '调度器我们决定用单机。']), replacing('已把单机换成集群。')]
  expect((await questionRig(sessions).ask('调度器最后决定用什么？')).value.results[1].replaces).toBe('单机')
})
