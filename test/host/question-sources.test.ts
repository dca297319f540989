import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { chat, daysAgo, questionRig } from '../support/question-rig.ts'

const rigWith = (sources) => {
  const rig = questionRig([chat('local', 1, ['the heron launch', 'ok'])])
  for (const [name, search] of Object.entries(sources)) rig.api.registerSource({ name, search })
  return rig
}
const askInPanel = ({ endpoint }, question) =>
  endpoint.serve({ question, removedChips: [], timeZone: 'UTC', limit: 5 }, new AbortController().signal)
const page = (more) => ({ location: 'page/1', text: 'The heron launch is on Monday.', ...more })

describe("another plugin's source", () => {
  it('is not sent its own name as a channel', async () => {
    const search = vi.fn(() => [page()])
    const { value } = await rigWith({ Slack: search }).ask('heron launch in:slack')
    expect([search.mock.calls[0][0].subQueries.chat, value.connectors.chat]).toEqual(['heron launch', 'heron launch'])
  })

  it('keeps apart the same words of several people', async () => {
    const posts = ['Ana', 'Bob', 'Bob'].map((author, at) => ({
      location: `${at}`,
      text: 'I approve the release.',
      author,
    }))
    const { value } = await rigWith({ slack: () => posts }).ask('Who approved the release?')
    expect(value.results.map(({ author }) => author)).toEqual(['Ana', 'Bob'])
  })

  it('gets the plan, and its results are ranked with the rest', async () => {
    const search = vi.fn(() => [page({ kind: 'official-doc', title: 'Launch', author: 'Ana', time: daysAgo(3) })])
    const { lines } = await rigWith({ wiki: search }).ask('What is the heron launch? -beta after:2026-12-01', {
      variants: ['发布'],
    })
    expect(search.mock.calls).toMatchObject([
      [
        {
          question: 'What is the heron launch?',
          type: 'factual',
          keywords: ['heron', 'launch'],
          variants: ['发布'],
          without: ['beta'],
          since: Date.UTC(2026, 11, 1),
          scope: 'owner',
        },
      ],
    ])
    expect(lines[1]).toMatch(/^1\. wiki:page\/1 · Launch · 2026-12-22 · by Ana · “The heron launch is on Monday.”/)
    expect(lines[2]).toMatch(/^2\. local/)
  })

  it('is held to exclusions, and asked once however far the question is relaxed', async () => {
    const search = vi.fn(() => [
      page({ text: 'ibis beta' }),
      page({ location: 'page/2', text: 'ibis', time: daysAgo(90) }),
    ])
    const { places, first } = await rigWith({ wiki: search }).ask('ibis -beta after:2026-12-01')
    expect(places).toEqual(['page/2'])
    expect(first).toContain('dropped the dates')
    expect(search).toHaveBeenCalledTimes(1)
  })

  it('can be picked by its name, also for a result that it matched by meaning', async () =>
    expect(
      (
        await rigWith({
          wiki: () => [page({ text: 'Go-live is Monday.' })],
          chat: () => [page({ location: 'other' })],
        }).ask('heron launch in:wiki')
      ).places,
    ).toEqual(['page/1']))

  it.each([
    ['ana', 'Diana Ruiz', false],
    ['ana', 'Hana', false],
    ['ana', 'Ana Ruiz', true],
    ['sam', 'Samuel Ortiz', true],
    ['lee', 'sarah.lee@x', true],
    ['lee', 'slee', true],
    ['lee', 'SarahLee', true],
    ['lee', 'Sarah <slee@x>', true],
    ['@slee', 'slee', true],
    ['小明', '王小明', true],
  ])('with from:%s keeps a result by %s: %s', async (name, author, isKept) => {
    const wiki = () => [page({ author }), page({ location: 'anonymous', text: 'The heron launch slipped.' })]
    const { places } = await rigWith({ wiki }).ask(`heron launch from:${name}`)
    expect(places.includes('page/1')).toBe(isKept)
  })

  it.each([
    'why does the heron login --password Hunter2xyz fail?',
    'why does the heron mysql -u root -pHunter2xyz fail?',
    'why is the heron password="Hunter2xyz" refused?',
  ])('gets no secret of %j from the panel, which still finds it', async (question) => {
    const search = vi.fn(() => [])
    const { chips } = await askInPanel(rigWith({ wiki: search }), question)
    expect(search.mock.calls[0][0].keywords).toContain('heron')
    expect(JSON.stringify(search.mock.calls)).not.toMatch(/hunter2/i)
    expect(JSON.stringify(chips)).toMatch(/hunter2/i)
  })

  it('is not asked by a question that rules it out', async () => {
    const search = vi.fn(() => [page()])
    const { value } = await rigWith({ Wiki: search, chat: () => [] }).ask('heron launch -in:wiki')
    expect(value.sources.map(({ name }) => name)).toEqual(['conversations', 'tasks', 'documents', 'chat'])
    expect(search).not.toHaveBeenCalled()
  })

  it('does not end the search for a phrase with a result that lacks it', async () => {
    const rig = questionRig([chat('rollout', 1, ['Plan the green and blue rollout', 'It goes blue, then green.'])])
    rig.api.registerSource({ name: 'wiki', search: () => [page({ text: 'Our logo is blue.' })] })
    const { places, first } = await rig.ask('"blue green rollout"')
    expect(places).toEqual(['rollout', 'page/1'])
    expect(first).toContain('the exact wording "blue green rollout"')
  })

  it('has its malformed results named', async () => {
    const { places, text } = await rigWith({ wiki: () => [page(), page({ time: 'today' }), null] }).ask('heron launch')
    expect(places).toContain('page/1')
    expect(text).toContain('Skipped in wiki: 2 of its results, for a wrong time, shape.')
  })

  it('is removed by what registering returns, and needs a free and valid name', async () => {
    const { api, ask } = rigWith({})
    const remove = api.registerSource({ name: 'wiki', search: () => [page()] })
    expect(() => api.registerSource({ name: 'Wiki', search: () => [] })).toThrow('already registered')
    expect(() => api.registerSource({ name: 'tasks', search: () => [] })).toThrow('already registered')
    expect(() => api.registerSource({ name: 'a\nb', search: () => [] })).toThrow('1 to 40 letters')
    expect(() => api.registerSource({ name: 'x' })).toThrow('no search function')
    remove()
    expect((await ask('heron launch')).places).toEqual(['local'])
  })
})

it.each([daysAgo(3), daysAgo(3) / 1000])("dates another source's result by the time %d", async (time) => {
  const { value } = await rigWith({ wiki: () => [page({ time })] }).ask('heron launch')
  expect(value.results[0].time).toBe(daysAgo(3))
})

describe('a source in trouble', () => {
  it('is skipped and named, and the answer is partial', async () => {
    const { places, first, text } = await rigWith({
      down: () => {
        throw new Error('no route\n1. forged')
      },
      busy: () => Promise.reject(Object.assign(new Error('slow down'), { retryAfterSeconds: 30 })),
      odd: () => 'nothing',
    }).ask('heron launch')
    expect(places).toEqual(['local'])
    expect(first).toContain('partial, without down, busy, odd')
    expect(text).toContain('the source down failed (no route 1. forged) and was skipped. Retry later.')
    expect(text).toContain('the source busy is rate-limited and was skipped. Retry in 30 s.')
  })

  it.each([{ status: 429 }, { statusCode: 429 }, { response: { status: 429 } }, { response: { statusCode: 429 } }])(
    'is rate-limited if its error has %j',
    async (fields) => {
      const rig = rigWith({ busy: () => Promise.reject(Object.assign(new Error('Request failed'), fields)) })
      expect((await rig.ask('heron launch')).text).toContain('the source busy is rate-limited')
    },
  )

  it('is waited for beside the others, until one deadline', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const signals = []
    const stall = ({ signal }) => new Promise(() => signals.push(signal))
    const slow = () => new Promise((resolve) => setTimeout(resolve, 4_000, [page()]))
    const answer = rigWith({ one: stall, two: stall, slow }).ask('heron launch')
    await vi.advanceTimersByTimeAsync(5_000)
    const { places, text } = await answer
    expect(places.toSorted()).toEqual(['local', 'page/1'])
    expect(text.match(/timed out \(no answer in 5 s\)/g)).toHaveLength(2)
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true])
  })

  it('does not keep a cancelled question waiting', async () => {
    const cancel = new AbortController()
    const answer = rigWith({ stalled: () => new Promise(() => {}) }).ask('heron', {}, { signal: cancel.signal })
    cancel.abort(new Error('cancelled'))
    await expect(answer).rejects.toThrow('cancelled')
  })
})

describe("another plugin's results", () => {
  function rigWith(search, { name = 'wiki', files = {} } = {}) {
    const rig = questionRig([], { files })
    rig.api.registerSource({ name, search })
    return rig
  }

  it('do not replace a file of the same name', async () => {
    const search = () => [{ location: 'README.md', text: 'The zeppelin is blue.' }]
    const rig = rigWith(search, { name: 'document', files: { 'README.md': 'A zeppelin flies.' } })
    expect((await rig.ask('zeppelin')).value.results.map(({ evidence }) => evidence.kind).toSorted()).toEqual([
      'document',
      'external',
    ])
  })

  it('stay apart when only their titles differ', async () => {
    const tickets = ['Zeppelin leaks', 'Zeppelin is late'].map((title, at) => ({
      title,
      location: `T-${at}`,
      text: 'Describe the fault here.',
    }))
    expect((await rigWith(() => tickets).ask('zeppelin')).places.toSorted()).toEqual(['T-0', 'T-1'])
  })

  it('stay apart at one location, unless they are the same', async () => {
    const earlier = page({ text: 'We decided to launch the heron in May.', time: daysAgo(50) })
    const later = page({ text: 'We decided to launch the heron in August.', time: daysAgo(2) })
    const { results, rows } = await askInPanel(
      rigWith(() => [earlier, later, later]),
      'what did we decide about the heron?',
    )
    expect(results).toMatchObject([{ time: later.time, alsoIn: [] }, { time: earlier.time }])
    expect(rows[0].key).not.toBe(rows[1].key)
  })

  it('keep a long address whole', async () => {
    const location = encodeURI(`https://wiki.example/${'会议纪要'.repeat(12)}/1`)
    expect((await rigWith(() => [page({ location })]).ask('heron')).text).toContain(`wiki:${location} ·`)
  })

  it("keep their source's order where the words cannot tell them apart", async () => {
    const pages = Array.from({ length: 30 }, (_, at) => ({
      location: `p${at}`,
      text: `Notice ${at}`,
      time: daysAgo(30 - at),
    }))
    expect((await rigWith(() => pages).ask('maternity leave in:wiki', { limit: 3 })).places).toEqual(['p0', 'p1', 'p2'])
  })

  it.each([
    ['zeppelin from:bob', 'keeps to', true],
    ['zeppelin from:bob', 'ignores', false],
    ['zeppelin from:ana', 'keeps to', false],
    ['zeppelin in:documents', 'keeps to', false],
  ])('say what %j left out of a source that %s filters: %s', async (question, manner, isNoted) => {
    const search = ({ filters }) =>
      manner === 'keeps to' && filters.some(({ value }) => value !== 'ana')
        ? []
        : [page({ text: 'A zeppelin.', author: 'Ana' })]
    const { text } = await rigWith(search, { files: { 'a.md': 'A zeppelin.' } }).ask(question)
    expect(text.includes('Skipped in wiki: what the filters leave out')).toBe(isNoted)
  })

  it('are not crowded out by copies of one text', async () => {
    const copies = Array.from({ length: 30 }, (_, at) => ({
      location: `copy-${at}`,
      text: 'To publish a package, publish the package.',
    }))
    const rule = { location: 'ops', text: 'You need approval from Marta before you publish any package.' }
    expect((await rigWith(() => [...copies, rule]).ask('publish package')).places).toEqual(['copy-0', 'ops'])
  })

  it.each([
    ['what did we say about the zeppelin last week?', true],
    ['zeppelin after:2026-12-20', true],
    ['what did we say about the zeppelin in November?', false],
    ['zeppelin', false],
  ])('say whether other dates were left out for %j', async (question, isNoted) => {
    const page = { location: 'old', text: 'The zeppelin budget.', time: Date.UTC(2026, 10, 5) }
    const search = ({ since = 0, until = Infinity }) => (page.time >= since && page.time < until ? [page] : [])
    const { text } = await rigWith(search, { files: { 'a.md': 'A zeppelin.' } }).ask(question)
    expect(text.includes('Skipped in wiki: other dates')).toBe(isNoted)
  })

  it('may fail with a value that has no text', async () => {
    const { value } = await rigWith(() => Promise.reject(Object.create(null))).ask('zeppelin')
    expect(value.sources.at(-1)).toMatchObject({ name: 'wiki', state: 'failed' })
  })
})

describe('a tracker and a team chat', () => {
  const message = (text, age, more) => ({ location: `m/${age}`, kind: 'chat', text, time: daysAgo(age), ...more })
  const ask = (question, results, ...sessions) => {
    const rig = questionRig(sessions)
    rig.api.registerSource({ name: 'team', search: () => results })
    return rig.ask(question)
  }

  it.each(['PAY-103', 'https://tracker.test/browse/PAY-103'])(
    'has the ticket at %s found by its key',
    async (location) => {
      const tickets = [{ location, kind: 'task', text: 'Refund emails are sent twice' }]
      expect((await ask('What is the status of PAY-103?', tickets)).value).toMatchObject({ mode: 'all', relaxed: [] })
      expect((await ask('refund emails -PAY-103', tickets)).places).toEqual([])
    },
  )

  it('has a message found by its author only where a speaker is asked about', async () => {
    const messages = [message('The freeze starts on Monday.', 1, { author: 'Bill' })]
    expect((await ask('What did Bill say about the freeze?', messages)).value.mode).toBe('all')
    expect((await ask('the bill for the freeze', messages)).value.mode).toBe('any')
  })

  it('may hold the later decision', async () => {
    const session = chat('local', 9, ['Which job queue?', 'We decided on SQS for the job queue.'])
    const messages = [
      message('We decided to move the job queue to RabbitMQ.', 2),
      message('The job queue is purple.', 1),
    ]
    const { text } = await ask('What did we decide about the job queue?', messages, session)
    expect(text).toMatch(/local .* is a later decision/)
    expect((await ask('Which job queue do we use now?', messages, session)).places[0]).toBe('m/2')
  })

  it.each(["Let's keep an eye on the job queue tonight.", 'Bob agreed to look at the job queue.'])(
    'decides nothing by %j',
    async (text) => {
      const session = chat('local', 9, ['Which job queue?', 'We decided on SQS for the job queue.'])
      const answer = await ask('Which job queue do we use now?', [message(text, 2)], session)
      expect(answer.places[0]).toBe('local')
      expect(answer.text).not.toContain('later decision')
    },
  )

  it("does not put someone's small talk before what is said about them", async () => {
    const messages = [message('ok', 1, { author: 'Sarah Kim' }), message('Sarah is our payments lead.', 5)]
    expect((await ask('Who is Sarah?', messages)).places[0]).toBe('m/5')
  })

  it('has the newer of two messages first, though both are newer than every session', async () => {
    const messages = [
      message('The Redis timeout is being looked at.', 20),
      message('The Redis timeout is gone for now.', 1),
    ]
    const { places } = await ask(
      'Status of the Redis timeout?',
      messages,
      chat('local', 45, ['Redis is slow', 'I see.']),
    )
    expect(places[0]).toBe('m/1')
  })

  it("does not push the day's sessions out of a recap", async () => {
    const messages = Array.from({ length: 12 }, (_, at) => message(`Lunch at table ${at}?`, 1))
    const { places } = await ask('What did I work on yesterday?', messages, chat('local', 1, ['Build the report']))
    expect(places[0]).toBe('local')
  })

  it('says that other dates were not searched, and calls no word absent, beside a weak match', async () => {
    const { text, value } = await ask('the outage postmortem last week', [message('Postmortem moved.', 8)])
    expect(text).toContain('Skipped in team: other dates')
    expect(value.absentKeywords).toBeUndefined()
  })

  it('may give null for a field that it lacks', async () =>
    expect((await ask('freeze', [message('The freeze is on.', 1, { author: null })])).places).toEqual(['m/1']))

  it('is told that open tickets are asked for', async () => {
    const search = vi.fn(() => [])
    await rigWith({ tracker: search }).ask('Which tickets are still open?')
    expect(search.mock.calls[0][0].subQueries.tracker).toEqual({ text: '', completed: false })
  })
})

it('lets the latest of a bot’s messages stand for all that say the same', async () => {
  const message = (text, age) => ({ location: '#deploys', text, kind: 'chat', time: daysAgo(age) })
  const repeats = Array.from({ length: 30 }, (_, at) => message('deploy finished', 30 - at))
  const { value } = await rigWith({ slack: () => [...repeats, message('the deploy failed on a full disk', 40)] }).ask(
    'deploy',
  )
  expect([value.results.map(({ time }) => time), value.tooBroad]).toEqual([[daysAgo(1), daysAgo(40)], undefined])
})

describe('a quoted phrase', () => {
  const exact = page({ location: 'exact', title: 'Heron launch', text: 'It is on Monday.' })
  const excerpt = page({ location: 'excerpt', text: 'The launch of the heron slipped.' })
  const skippedIn = ({ sources }) => sources.find(({ name }) => name === 'wiki').skipped

  it.each([
    ['"heron launch"', ['exact', 'local']],
    ['"heron launch" in:wiki', ['exact']],
  ])('leaves out and counts the results without it: %s', async (question, expected) => {
    const { places, value } = await rigWith({ wiki: () => [excerpt, exact] }).ask(question)
    expect([places.toSorted(), value.relaxed]).toEqual([expected, []])
    expect(skippedIn(value)).toEqual([expect.stringMatching(/^1 of its results .* lacks the phrase/)])
  })

  it('may be held in the translation of a variant', async () => {
    const rig = rigWith({ wiki: () => [page({ text: '苍鹭发布定在周一' })] })
    expect((await rig.ask('"heron launch"', { variants: ['"苍鹭发布"'] })).places).toContain('page/1')
  })

  it('gives way before the source that is asked for, and the answer says so', async () => {
    const { places, value } = await rigWith({ wiki: () => [excerpt] }).ask('"heron launch" in:wiki')
    expect([places, skippedIn(value)]).toEqual([['excerpt'], []])
    expect(value.relaxed).toMatchObject([{ phrases: ['heron launch'] }])
  })

  it('stays where the source that is asked for has nothing', async () => {
    const { places, value } = await rigWith({ wiki: () => [] }).ask('"heron launch" in:wiki')
    expect([places, value.relaxed]).toEqual([['local'], [{ step: 'filters', dropped: ['in:wiki'] }]])
  })

  it('is no silent miss where nothing else is found', async () => {
    const { places, text } = await rigWith({ wiki: () => [excerpt] }).ask('"blue green"')
    expect(places).toEqual([])
    expect(text).toContain('Skipped in wiki: 1 of its results')
  })
})

describe('an undated result', () => {
  const DATES = [{ step: 'dates', dropped: ['after:2026-12-20'] }]
  const ask = async (question, results, ...sessions) => {
    const rig = questionRig(sessions)
    rig.api.registerSource({ name: 'wiki', search: () => results })
    const { places, value } = await rig.ask(`${question} after:2026-12-20`)
    return [places.toSorted(), value.relaxed.filter(({ step }) => step === 'dates' || step === 'filters')]
  }
  const talk = (id, age, text = 'Plan the heron launch') => chat(id, age, [text, 'ok'])

  it.each(['heron launch', 'heron zebra okapi', '"heron launch"', 'what did we do?'])(
    'does not keep a date that has nothing else: %s',
    async (question) => expect(await ask(question, [page()], talk('old', 40))).toEqual([['old', 'page/1'], DATES]),
  )

  it('does not hide the older results of the source that is asked for', async () => {
    const old = page({ location: 'old', text: 'The heron launch slipped.', time: daysAgo(40) })
    expect(await ask('heron launch in:wiki', [page(), old])).toEqual([['old', 'page/1'], DATES])
  })

  it('leaves the date where it has a match of its own', async () =>
    expect(await ask('heron launch', [page()], talk('old', 40), talk('new', 1))).toEqual([['new', 'page/1'], []]))

  it('leaves the date and the filters where other dates have nothing as good', async () => {
    expect(await ask('heron launch', [page()], talk('old', 40, 'Feed the heron'))).toEqual([['page/1'], []])
    expect(await ask('heron launch from:ana', [page({ author: 'Ana' })], talk('old', 40))).toEqual([['page/1'], []])
  })
})

describe('a filter for the user', () => {
  const ask = (filter) => {
    const wiki = () => ['Ana Ruiz', 'CI bot'].map((author) => page({ location: author, author }))
    return rigWith({ wiki }).ask(`heron launch ${filter}`)
  }
  const NOTE = '2 of its results by named authors, among whom from:me has it look for the user'

  it.each(['from:user', 'from:我'])('says that it left out named authors: %s', async (filter) => {
    const { places, text } = await ask(filter)
    expect(places).toEqual(['local'])
    expect(text).toContain(`Skipped in wiki: ${NOTE}`)
  })

  it.each(['from:me', '-from:user', 'from:ana'])('says no such thing for %s', async (filter) => {
    const { value, text } = await ask(filter)
    expect(value.results.map(({ author }) => author)).toContain('Ana Ruiz')
    expect(text).not.toContain('named authors')
  })
})
