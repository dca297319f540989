import { describe, expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at))

describe('sessions that only lasted through the named days', () => {
  const spanning = many(20, (at) =>
    resumed(chat(`old${at}`, 30 + at, [`Work on page ${at}`, 'Reworked.', `Tweak page ${at}`, 'Tweaked.']), 2, 1),
  )

  it('do not hide the one of that day', async () => {
    const day = chat('day', 15, ['Set up the staging server', 'It is up.'])
    expect((await questionRig([...spanning, day]).ask('What did we do on 10 December?')).places).toEqual(['day'])
  })

  it('do not shorten the list of a week', async () => {
    const week = many(8, (at) => chat(`week${at}`, 7 + (at % 4), [`Build form ${at}`, `Built form ${at}.`]))
    expect((await questionRig([...spanning, ...week]).ask('What did we do last week?')).places).toHaveLength(8)
  })
})

describe('a title', () => {
  const lines = [
    'The Redis timeout is back',
    'Fixed it by raising the pool size.',
    'Make the footer grey',
    'It is grey.',
  ]
  const titled = resumed(chat('titled', 20, lines, { title: 'Redis timeout' }), 2, 1)

  it.each(['How did we fix the Redis timeout yesterday?', 'Redis timeout on:yesterday'])(
    "does not put a later day's other work ahead of the answer to %j",
    async (question) => {
      const real = chat('real', 1, [
        'Checkout is slow',
        'I read the logs of the service. It was a Redis timeout, fixed with a retry.',
      ])
      expect((await questionRig([titled, real]).ask(question)).places).toEqual(['real', 'titled'])
    },
  )

  it('still ties a later day to the work whose status is asked', async () => {
    const { value } = await questionRig([titled]).ask('What was the status of the Redis timeout yesterday?')
    expect(value.results[0].inNamedPeriod).toBe(true)
  })

  it('is not what the person said', async () => {
    const session = chat('a', 1, ['Look at the cache', 'Its TTL is 60.'], { title: 'Cache TTL' })
    expect((await questionRig([session]).ask('cache TTL from:user')).first).toContain('dropped the filters')
  })
})

it('takes a reply after midnight to be of its request’s day', async () => {
  const session = resumed(chat('night', 2, ['Why does the import hang?', 'The import hangs on a lock.']), 1, 1)
  const { value, text } = await questionRig([session]).ask('Why did the import hang on 23 December?')
  expect(text).toContain('on a lock')
  expect(value.ofOtherDates).toBeUndefined()
})

describe('sessions that open alike', () => {
  const opening = ['Is the staging deploy green?', 'The staging deploy is green.']

  it('are each in a recap', async () => {
    const sessions = ['coupons', 'refunds', 'fonts'].map((work, at) =>
      chat(work, at + 1, [...opening, `Add ${work}`, 'Added.']),
    )
    expect((await questionRig(sessions).ask('What did we do this week?')).places).toHaveLength(3)
  })

  it('give a status by the latest of them', async () => {
    const sessions = [
      chat('old', 9, opening, { title: 'Staging deploy' }),
      chat('new', 1, [...opening, 'odd', 'It is red now.']),
    ]
    const { value, places } = await questionRig(sessions).ask('What is the status of the staging deploy?')
    expect([places, value.results[0].alsoIn]).toEqual([['new'], ['old']])
  })
})

describe('the first and the last talk of a subject', () => {
  const between = many(24, (at) =>
    chat(`k${at}`, 5 + 4 * at, [`Publish event ${at} to Kafka`, `Kafka has event ${at}.`]),
  )
  const inPassing = (id, age) =>
    chat(id, age, ['What are the options for order events?', `Kafka would fit, or a polled table (${id}).`])

  it.each([
    ['When did we first discuss Kafka?', 'first'],
    ['When did we last talk about Kafka?', 'last'],
    ['第一次讨论 Kafka 是什么时候？', 'first'],
    ['上次聊到 Kafka 是什么时候？', 'last'],
  ])('come first for %j, however short they are', async (question, id) =>
    expect(
      (await questionRig([inPassing('first', 200), ...between, inPassing('last', 1)]).ask(question)).places[0],
    ).toBe(id),
  )
})
