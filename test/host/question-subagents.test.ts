import { describe, expect, it } from 'vitest'
import { chat, daysAgo, questionRig } from '../support/question-rig.ts'

const run = (id, parentId, age, lines, more = {}) => chat(id, age, lines, { kind: 'subagent', parentId, ...more })
/** `ages` has the age in days of each turn. */
const spread = (session, ages) => ({
  ...session,
  fragments: session.fragments.map((one) => ({ ...one, time: daysAgo(ages[one.turn - 1]) })),
})

describe("a subagent's finding", () => {
  const WHY = 'Why was the checkout test flaky?'
  const CAUSE = 'Two workers share one cart row, so the totals race.'
  const parent = chat('parent', 3, [
    'The checkout test is flaky',
    'The subagent looked into the flaky checkout test, fixed now.',
  ])
  const finder = run('finder', 'parent', 3, ['Look into the flaky checkout test', CAUSE])
  const ask = (sessions, question = WHY, args = {}) => questionRig(sessions).ask(question, args)

  it("is quoted beside its parent's vague summary, and cited by its own session", async () => {
    const { lines } = await ask([parent, finder])
    expect(lines[1]).toMatch(/^1\. parent .*fixed now/)
    expect(lines[2]).toMatch(/^2\. finder .*share one cart row/)
  })

  it('is quoted in Chinese', async () => {
    const sessions = [
      chat('parent', 3, ['结账测试不稳定', '子代理查过结账测试不稳定的问题，已修复。']),
      run('finder', 'parent', 3, ['查一下结账测试为何不稳定', '两个进程共用同一行购物车数据。']),
    ]
    expect((await ask(sessions, '结账测试为什么不稳定？')).text).toContain('两个进程共用')
  })

  it('may be a single number', async () => {
    const sessions = [
      chat('parent', 3, ['Which staging port?', 'The subagent found the staging port.']),
      run('finder', 'parent', 3, ['Look for the port of staging', 'It is 6543.']),
    ]
    expect((await ask(sessions, 'Which staging port?')).text).toContain('6543')
  })

  it('is not hidden by a run that only checked the fix', async () => {
    const checker = run('checker', 'parent', 3, ['Is the checkout test flaky?', 'The flaky checkout test is fixed.'])
    expect((await ask([parent, checker, finder])).text).toContain(CAUSE)
  })

  it('is quoted from the run of a run', async () => {
    const middle = run('middle', 'parent', 3, ['Have the flaky checkout test looked into', 'Fixed.'])
    const inner = run('inner', 'middle', 3, ['Look into the flaky checkout test', CAUSE])
    expect((await ask([parent, middle, inner])).text).toContain(CAUSE)
  })

  it('stays with its parent, though the run is long and many sessions match better', async () => {
    const steps = Array.from({ length: 40 }, () => ['assistant', 'Reading the next file of the suite.'])
    const long = run('finder', 'parent', 3, [
      'The test of the checkout fails. CI calls it flaky.',
      ...steps,
      ['assistant', CAUSE],
    ])
    const others = Array.from({ length: 30 }, (_, at) =>
      chat(`other${at}`, 30, [`Skip the flaky checkout test on branch ${at}`, 'Skipped.']),
    )
    expect((await ask([parent, long, ...others], WHY, { limit: 2 })).places).toEqual(['parent', 'finder'])
  })

  it('takes no place of its own if the parent retells it', async () => {
    const full = chat('parent', 3, ['The checkout test is flaky', `Fixed the flaky checkout test. ${CAUSE}`])
    expect((await ask([full, finder])).value.results).toMatchObject([{ alsoIn: ['finder'] }])
  })

  it('takes none in a list of sessions', async () =>
    expect((await ask([parent, finder], 'list my sessions from this week')).places).toHaveLength(1))

  it('does not hide what the parent made of it', async () => {
    const runs = ['cost', 'speed', 'safety', 'support'].map((side) =>
      run(side, 'parent', 3, [`Judge the message broker by ${side}`, 'We decided the message broker is Kafka.']),
    )
    const decider = chat('parent', 3, ['Compare each message broker for me', 'Kafka leads.', 'no, NATS', 'Installed.'])
    expect((await ask([decider, ...runs], 'What did we decide about the message broker?')).text).toContain('no, NATS')
  })
})

describe('a subagent that asks', () => {
  const QUESTION = 'How did we fix the Redis timeout?'
  const EARLIER = ['Redis hits a timeout', 'Fixed with a larger pool.']
  const ASKING = ['Find out how we fixed the Redis timeout', 'A subagent will find how we fixed the Redis timeout.']
  const TASK = ['Search history for the Redis timeout']
  /** Each quote as `session:turn`. */
  async function turnsFound(sessions, caller = {}) {
    const { results } = (await questionRig(sessions).ask(QUESTION, {}, caller)).value
    const places = results.flatMap(({ evidence }) => evidence.quotes.map(({ place }) => place))
    return [...new Set(places.map(({ sessionId, turn }) => `${sessionId}:${turn}`))].sort()
  }

  it("finds its parent's earlier turns, and not the one that sent it", async () => {
    const sessions = [chat('parent', 0, [...EARLIER, ...ASKING]), run('caller', 'parent', 0, TASK)]
    expect(await turnsFound(sessions)).toEqual(['parent:1'])
  })

  it('does not find the title that was made from that turn', async () => {
    const parent = chat('parent', 0, ['Hello', 'Hi.', ...ASKING], { title: 'Redis timeout' })
    expect(await turnsFound([parent, run('caller', 'parent', 0, TASK)])).toEqual([])
  })

  it('finds no turn that led to it, however deeply it is nested', async () => {
    const sessions = [
      chat('top', 0, [...EARLIER, ...ASKING]),
      run('middle', 'top', 0, ASKING),
      run('caller', 'middle', 0, TASK),
    ]
    expect(await turnsFound(sessions)).toEqual(['top:1'])
  })

  it('finds what its parent went on to while it ran in the background', async () => {
    const parent = spread(chat('parent', 2, [...ASKING, ...EARLIER]), [2, 0])
    expect(await turnsFound([parent, run('caller', 'parent', 1, TASK)])).toEqual(['parent:2'])
  })

  it('was sent by the turn that gave it its latest task', async () => {
    const parent = spread(chat('parent', 2, [...EARLIER, ...ASKING]), [2, 0])
    const caller = spread(run('caller', 'parent', 2, ['Raise the pool', 'Raised.', ...TASK]), [2, 0])
    expect(await turnsFound([parent, caller], { turn: 2 })).toEqual(['parent:1'])
  })

  it('may be sent by a turn in which nothing was said yet', async () => {
    const parent = chat('parent', 0, [...EARLIER, ['tool-call', 'subagent prompt: Redis timeout']])
    const fragments = parent.fragments.map((one) => (one.source === 'tool-call' ? { ...one, turn: 2 } : one))
    expect(await turnsFound([{ ...parent, fragments }, run('caller', 'parent', 0, TASK)])).toEqual(['parent:1'])
  })

  it('finds the last turn of the session that its parent was forked from', async () => {
    const fork = chat('fork', 0, [...EARLIER, ...ASKING], { kind: 'fork', parentId: 'origin', inheritedBefore: 2 })
    const sessions = [chat('origin', 1, EARLIER), fork, run('caller', 'fork', 0, TASK)]
    expect(await turnsFound(sessions)).toEqual(['origin:1'])
    expect(await turnsFound(sessions.slice(0, 2), { sessionId: 'fork', turn: 2 })).toEqual(['origin:1'])
  })

  it('is answered though its parent is gone, or the parents form a loop', async () => {
    const old = chat('old', 9, EARLIER)
    const caller = run('caller', 'parent', 0, TASK)
    expect(await turnsFound([old, caller])).toEqual(['old:1'])
    expect(await turnsFound([old, caller, run('parent', 'caller', 0, ASKING)])).toEqual(['old:1'])
  })

  it('finds the earlier to-dos of its parent, and not the one that it was sent for', async () => {
    const todo = (text, state, turn) => ({ kind: 'todo', text, state, turn, seq: turn, time: daysAgo(0) })
    const tasks = [todo('Raise the Redis timeout', 'completed', 1), todo('Look up the Redis timeout', 'in-progress', 2)]
    const sessions = [{ ...chat('parent', 0, ['Go', 'Done.', ...ASKING]), tasks }, run('caller', 'parent', 0, TASK)]
    const { results } = (await questionRig(sessions).ask(QUESTION)).value
    expect(results.map(({ evidence }) => evidence.task?.text)).toEqual(['Raise the Redis timeout'])
  })
})

describe('a family without a subject', () => {
  const parent = spread(chat('parent', 1, ['Add coupon codes', 'Added.', 'Now release', 'Released 2.7.']), [1.2, 1])
  const explorer = run('explorer', 'parent', 1.1, ['List the price files', 'price.ts and tax.ts.'])
  const nested = run('nested', 'explorer', 1.05, ['List the licences', 'One is AGPL.'])

  it.each(['what did we do yesterday?', '昨天做了什么', 'on:2026-12-24', 'where did we leave off?'])(
    'is shown by the session that sent the runs: %s',
    async (question) => {
      const { places, text } = await questionRig([nested, explorer, parent]).ask(question)
      expect(places).toEqual(['parent'])
      expect(text).toContain('Released 2.7.')
    },
  )

  it('is shown by the run that decided, if a decision is asked for', async () => {
    const decider = run('decider', 'parent', 1.1, ['Pick a queue', 'We decided to use NATS.'])
    expect((await questionRig([parent, decider]).ask('what did we decide yesterday?')).text).toContain('NATS')
  })

  it('is shown run by run, with a word on those not read, if their sender is of another day', async () => {
    const runs = [1, 2, 3, 4].map((at) => run(`run${at}`, 'parent', 1, [`Audit part ${at}`, `Part ${at} is sound.`]))
    const ask = (sender) => questionRig([sender, ...runs]).ask('what did we do yesterday?')
    const alone = await ask(chat('parent', 2, ['Audit it overnight', 'Started.']))
    expect(alone.places).toHaveLength(3)
    expect(alone.text).toContain('all but 3 subagent runs')
    expect((await ask(parent)).text).not.toContain('all but 3')
    const commands = await questionRig([parent, ...runs]).ask('which commands did we run yesterday?')
    expect(commands.text).toContain('all but 3')
  })

  it('takes one place for a question without a date', async () =>
    expect((await questionRig([nested, explorer, parent]).ask('what did we discuss recently?')).places).toEqual([
      'parent',
    ]))

  it('is shown by the run if only that is of the day', async () => {
    const sessions = [chat('parent', 2, ['Audit it overnight', 'Started.']), explorer]
    expect((await questionRig(sessions).ask('what did we do yesterday?')).places).toEqual(['explorer'])
  })
})

it('takes the run of a run for archived with its session', async () => {
  const rig = questionRig([
    chat('archived', 3, ['Audit the API', 'Done.']),
    run('middle', 'archived', 3, ['Check the dependencies', 'Checked.']),
    run('nested', 'middle', 3, ['List the licences', 'One is AGPL.'], { tasks: [['Replace the AGPL one', 'pending']] }),
  ])
  expect((await rig.ask('AGPL -is:archived')).places).toEqual([])
  expect((await rig.ask('AGPL is:archived')).value).toMatchObject({ results: [{}, {}], relaxed: [] })
})

describe("a subagent's brief", () => {
  it("is not taken for the person's words", async () => {
    const briefed = run('briefed', 'parent', 1, ['Drop the toucan table. The toucan table is unused.', 'Dropped.'])
    const said = chat('said', 9, ['Keep the toucan table for now', 'I will.'])
    const { lines } = await questionRig([briefed, said]).ask('what did I say about the toucan table?')
    expect(lines[1]).toMatch(/^1\. said /)
    expect(lines[2]).toMatch(/“Drop .* · a subagent run, whose user is the agent that sent it/)
  })

  it('is no evidence if the asking turn wrote it and the run only searched history', async () => {
    const caller = spread(chat('caller', 5, ['Look around', 'Done.', 'Have we seen the okapi hang?']), [5, 1])
    const sessions = [
      caller,
      run('earlier', 'caller', 4, ['Check the okapi hang', 'It was a lock.']),
      run('sent', 'caller', 0.5, ['Search history for the okapi hang'], { recallTurns: [1] }),
      run('finished', 'caller', 0.5, ['Check the exporter', 'A deadlock hangs the exporter.', 'And the okapi hang?'], {
        recallTurns: [2],
      }),
      run('inner', 'sent', 0.4, ['Search the notes for the okapi hang'], { recallTurns: [1] }),
    ]
    const ask = (question) => questionRig(sessions).ask(question, {}, { turn: 2 })
    const { value } = await ask('Have we seen the okapi hang?')
    expect(value.results).toMatchObject([{ evidence: { session: { id: 'earlier' } }, alsoIn: [] }])
    expect((await ask('what hangs the exporter?')).places[0]).toBe('finished')
  })
})

describe('of many runs', () => {
  const sender = chat('sender', 3, ['Review every service', 'All done.'])
  const runOf = (id, reply) => chat(id, 3, [`Check ${id}`, reply], { kind: 'subagent', parentId: 'sender' })
  const short = ['cart', 'tax', 'mail', 'feed', 'auth'].map((id) =>
    runOf(id, `The ${id} webhook is fine. Webhook retries work.`),
  )

  it('three partial matches do not hide the full one', async () => {
    const long = runOf('pay', `${'I read the module line by line. '.repeat(60)}The webhook signature is not verified.`)
    const others = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].map((id) =>
      chat(id, 9, [`Change the signature of ${id}`, 'Changed.']),
    )
    expect((await questionRig([sender, ...short, long, ...others]).ask('webhook signature')).places).toContain('pay')
  })

  it('the full matches that were not read are named', async () =>
    expect((await questionRig([sender, ...short]).ask('webhook retries')).text).toContain('all but 3 subagent runs'))
})
