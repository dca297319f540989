import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SOURCES, type Fragment } from '../../src/core/fragment.ts'
import type { Corpus, TableRequest } from '../../src/core/history/corpus.ts'
import { countInText, scanCorpus } from '../../src/core/history/scan.ts'
import type { SessionInfo, Transcript } from '../../src/core/history/session.ts'
import { HandedOver } from '../../src/core/secrets/handed-over.ts'
import { fold } from '../../src/core/text/fold.ts'
import type { Needle } from '../../src/core/text/match.ts'
import { catalogOf } from '../../src/core/topics/catalog.ts'
import { claimFile, indexPath, type IndexFile } from '../../src/host/index/files.ts'
import { Catalog } from '../../src/host/index/store/catalog.ts'
import { Database } from '../../src/host/index/store/database.ts'
import { IndexCorpus } from '../../src/host/index/store/index-corpus.ts'
import { TIERS } from '../../src/host/index/store/schema.ts'
import { partsIn, writeSegment } from '../../src/host/index/store/segment-writer.ts'
import { applyUpdate } from '../../src/host/index/store/session-writer.ts'
import { Snapshot } from '../../src/host/index/store/snapshot.ts'
import { IndexWriter } from '../../src/host/index/store/writer.ts'
import { testFolder } from '../support/history.ts'
import { EPOCH, transcript, type Line } from '../support/index-samples.ts'

const SEED = 20_260_101
const SECRETS = [`ghp_${'aB3'.repeat(12)}`, 'password="hunter2abab9"', 'https://bob:s3cr3t-a@db.test/a']
// Few and short, so that needles hit often, overlap themselves and end inside words.
const BITS = [
  ...[
    'a',
    'a',
    'aa',
    'ab',
    'b',
    'B',
    'ba',
    '1',
    'é',
    'e\u0301',
    '\u0301',
    'Ａ',
    'ß',
    'İ',
    'ﬁ',
    'Σς',
    'да',
    '한',
    '𝐀',
    '𐐀',
  ],
  ...['哈', '哈', '哈哈', '缓', '存', 'の', 'ｶﾞ', '𠀀', '🚀', '👨‍👩‍👧', '\ud83d', '\ude80', '\ufffd', '\0'],
  ...[' ', ' ', ' ', '  ', '\n', '\u3000', '-', '-', '--', '+', '.', '_', '/', '\\', '"', '“', '，', '…', '%'],
]

type TallyRequest = Omit<TableRequest, 'groups'> & { readonly needles: readonly Needle[] }

/** The index and, beside it, the sessions that it should hold. */
class Rig {
  readonly sessions = new Map<string, Transcript>()
  readonly #file: IndexFile = claimFile(indexPath(testFolder()))
  #writing!: Database
  #snapshot!: Snapshot

  async open(): Promise<this> {
    this.#writing = await Database.prepare(this.#file)
    this.#snapshot = new Snapshot(new Database(this.#file, 'read'))
    return this
  }

  close(): void {
    this.#snapshot.database.close()
    this.#writing.close()
  }

  async put(id: string, content: Transcript | undefined): Promise<void> {
    if (content) this.sessions.set(id, content)
    else this.sessions.delete(id)
    const update = content ? { id, record: { info: content.info, revision: 'r' }, content } : { id }
    await this.#writing.write(() => applyUpdate(this.#writing, update, true))
  }

  /** Real thresholds are far above these sizes, so the test decides when segments are made. */
  async seal(): Promise<void> {
    for (const tier of TIERS) await writeSegment(this.#writing, tier, partsIn(this.#writing, null, tier), [])
  }

  settle(): Promise<void> {
    return new IndexWriter(this.#writing, expect.unreachable).settle()
  }

  visible(excludedWorkspaces: readonly string[] = []): Promise<readonly SessionInfo[]> {
    return this.#snapshot.database.read(() => {
      this.#snapshot.refresh()
      return this.#snapshot.catalog.visible(excludedWorkspaces).list
    })
  }

  /** Compares the catalog, which has followed every change, with one that reads the file anew. */
  expectFreshCatalog(excludedWorkspaces: readonly string[]): Promise<void> {
    const contentsOf = (catalog: Catalog) => {
      catalog.refresh()
      const sessions = catalog.visible(excludedWorkspaces)
      const keys = [...this.sessions.keys()].map((id) => catalog.keyOf(id) ?? -1)
      return {
        list: sessions.list.toSorted(byId),
        byKey: keys.map((key) => [sessions.at(key), sessions.firstOwnSeqs[sessions.rows[key] ?? -1]]),
        tasks: catalog.tasks(sessions).toSorted((a, b) => byId(a.session, b.session)),
      }
    }
    const { database, catalog } = this.#snapshot
    return database.read(() => expect(contentsOf(catalog)).toEqual(contentsOf(new Catalog(database))))
  }

  async expectScanAnswers(request: TallyRequest): Promise<{ counts: number[] }[]> {
    const infos = [...this.sessions.values()].map(({ info }) => info)
    const scan = scanCorpus(infos, async (id) => this.sessions.get(id))
    const expected = await answers(scan, request)
    await this.#snapshot.database.read(async () => {
      this.#snapshot.refresh()
      const sessions = this.#snapshot.catalog.visible([])
      const index = new IndexCorpus(this.#snapshot, { sessions, scanBudget: Infinity, checkCancelled() {} })
      expect(await answers(index, request)).toEqual(expected)
    })
    return expected.tallies
  }
}

const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id)

/** The rows of a table that are not empty, in an order that does not depend on the corpus. */
async function talliesOf(corpus: Corpus, request: TableRequest) {
  const { counts, inherited, times } = await corpus.table(request)
  const width = request.groups.length
  return (await corpus.sessions())
    .map(({ id }, row) => ({
      id,
      counts: [...counts.subarray(width * row, width * (row + 1))],
      inherited: inherited.get(row),
      times: times?.[row]?.toSorted(),
    }))
    .filter((tally) => tally.counts.some(Boolean) || tally.inherited || tally.times)
    .sort(byId)
}

async function answers(corpus: Corpus, request: TallyRequest) {
  const { needles } = request
  const sessions = (await corpus.sessions()).toSorted(byId)
  const holdsNeedle = (fragment: Fragment) => countInText(fragment, needles, 'person').some(Boolean)
  return {
    sessions,
    tallies: await talliesOf(corpus, { ...request, groups: needles.map((needle) => [needle]) }),
    grouped: await talliesOf(corpus, { ...request, groups: [needles.slice(0, 2), needles.slice(2)] }),
    fragments: await Promise.all(sessions.map(({ id }) => corpus.fragments(id, request))),
    holders: await Promise.all(
      sessions.map(async ({ id }) => (await corpus.fragments(id, request, request.needles)).filter(holdsNeedle)),
    ),
    tasks: (await corpus.tasks()).toSorted((a, b) => byId(a.session, b.session)),
  }
}

const bit = fc.oneof({ arbitrary: fc.constantFrom(...BITS), weight: 40 }, fc.constantFrom(...SECRETS))
const text = fc.array(bit, { maxLength: 30, size: 'max' }).map((bits) => bits.join(''))
const lines = fc.array(fc.tuple(fc.constantFrom(...SOURCES), text), { maxLength: 6 })
const id = fc.constantFrom('s1', 's2', 's3', 's4')
const change = fc.oneof(
  { arbitrary: fc.record({ do: fc.constant('append' as const), id, lines }), weight: 5 },
  fc.record({ do: fc.constant('rewrite' as const), id, lines, keep: fc.nat(6), inheritedBefore: fc.nat(4) }),
  fc.record({ do: fc.constant('delete' as const), id }),
  { arbitrary: fc.record({ do: fc.constant('seal' as const) }), weight: 4 },
  fc.record({ do: fc.constant('settle' as const) }),
  fc.record({ do: fc.constant('restart' as const) }),
)
const query = fc.record({
  // A needle is cut from the stored text, or made up.
  needles: fc.array(
    fc.record({
      from: fc.oneof({ arbitrary: fc.nat(), weight: 3 }, fc.array(bit, { maxLength: 3 })),
      length: fc.integer({ min: 1, max: 7 }),
      edge: fc.constantFrom(undefined, undefined, 'start' as const, 'both' as const),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  sources: fc.oneof(fc.constant(SOURCES), fc.subarray([...SOURCES])),
  audience: fc.constantFrom('agent' as const, 'person' as const),
  period: fc.option(fc.record({ since: fc.nat(4), until: fc.nat(12), gap: fc.nat(14) }), { nil: undefined, freq: 2 }),
  without: fc.option(id, { freq: 2 }),
  withTimes: fc.boolean(),
})
type Value<Of> = Of extends fc.Arbitrary<infer Type> ? Type : never

async function perform(rig: Rig, step: Value<typeof change>): Promise<unknown> {
  if (step.do === 'seal' || step.do === 'settle') return rig[step.do]()
  if (step.do === 'restart') return (rig.close(), rig.open())
  if (step.do === 'delete') return rig.put(step.id, undefined)
  const before = rig.sessions.get(step.id)
  const kept = (before?.fragments ?? []).slice(0, step.do === 'rewrite' ? step.keep : undefined)
  const inheritedBefore = step.do === 'rewrite' ? step.inheritedBefore : (before?.info.inheritedBefore ?? 0)
  const all = [...kept.map(({ source, text }): Line => [source, text]), ...step.lines]
  const tasks = step.lines
    .slice(4)
    .map(([, text]) => ({ kind: 'todo', text, state: 'pending', turn: 1, seq: 0, time: EPOCH }) as const)
  return rig.put(step.id, { ...transcript(step.id, all, { inheritedBefore }), tasks })
}

function toRequest(rig: Rig, { needles, period, without, ...rest }: Value<typeof query>): TallyRequest {
  const stored = [...rig.sessions.values()].flatMap(({ fragments }) => fragments.map(({ text }) => fold(text))).join('')
  const toNeedle = ({ from, length, edge }: (typeof needles)[number]): Needle => {
    const at = typeof from === 'number' ? from % (stored.length + 1) : 0
    const cut = typeof from === 'number' ? stored.slice(at, at + length) : fold(from.join(''))
    return edge ? { text: cut, edge } : { text: cut }
  }
  return {
    ...rest,
    needles: needles.map(toNeedle),
    period: period && {
      since: EPOCH + period.since,
      until: EPOCH + period.until,
      except: [{ since: EPOCH + period.gap, until: EPOCH + period.gap + 2 }],
    },
    accepts: (session) => session.id !== without,
  }
}

describe('the index answers as the scan does', () => {
  it('through appends, rewrites, deletions, merges and restarts', async () => {
    let answered = 0
    const steps = fc.array(fc.tuple(change, fc.array(query, { minLength: 6, maxLength: 6 })), { minLength: 12 })
    const property = fc.asyncProperty(steps, async (steps) => {
      const rig = await new Rig().open()
      try {
        for (const [step, queries] of steps) {
          await perform(rig, step)
          for (const query of queries)
            answered += Math.sign((await rig.expectScanAnswers(toRequest(rig, query))).length)
        }
      } finally {
        rig.close()
      }
    })
    await fc.assert(property, { seed: SEED, numRuns: 30 })
    expect(answered).toBeGreaterThan(500)
  }, 120_000)

  it('for a password that was handed over', async () => {
    const session = transcript('s1', [
      ['assistant', 'What is the password?'],
      'Wint3r-88',
      ['tool-call', 'use Wint3r-88'],
    ])
    const rig = await new Rig().open()
    const passwords = new HandedOver()
    await rig.put('s1', { ...session, fragments: session.fragments.map((one) => passwords.inFragment(one)) })
    await rig.seal()
    const request = { needles: [{ text: 'wint3r' }, { text: 'use' }], sources: SOURCES }
    expect(await rig.expectScanAnswers({ ...request, audience: 'agent' })).toMatchObject([{ counts: [0, 1] }])
    expect(await rig.expectScanAnswers({ ...request, audience: 'person' })).toMatchObject([{ counts: [2, 1] }])
    rig.close()
  })

  it('for every short needle in a long text of few characters, where lists are dense and span pages', async () => {
    const alphabet = ['a', 'b', '-', ' ', '哈']
    const texts = await fc.sample(
      fc.string({ unit: fc.constantFrom(...alphabet), minLength: 60_000, maxLength: 60_000 }),
      {
        seed: SEED,
        numRuns: 3,
      },
    )
    const rig = await new Rig().open()
    for (const [index, long] of texts.entries()) await rig.put(`s${index}`, transcript(`s${index}`, [long, 'a']))
    await rig.seal()

    const longer = (needles: string[]) => needles.flatMap((start) => alphabet.map((last) => start + last))
    const pairs = longer(alphabet)
    const all = [...alphabet, ...pairs, ...longer(pairs), ...longer(longer(pairs))].filter(
      (text) => !/^ $| {2}/.test(text),
    )
    for (const edge of [{}, { edge: 'start' }, { edge: 'both' }] as const) {
      const needles = all.map((text) => ({ text, ...edge }))
      expect(await rig.expectScanAnswers({ needles, sources: SOURCES, audience: 'person' })).toHaveLength(3)
    }
    rig.close()
  }, 120_000)

  it.each([
    ['哈哈', '哈哈哈', 1],
    ['哈哈', '哈哈哈哈', 2],
    ['a-a', 'a-a-a', 1],
    ['a-a', 'a-aa-a', 2],
    [' a ', 'x a a a y', 2],
    ['c++', 'C++, c+, c ++ and objc++', 2],
    ['🚀', 'ship 🚀🚀', 2],
    ['"', 'say "hi"', 2],
    ['retry budget', 'retry\n  budgets, retry-budget, retrybudget', 1],
    [' ', 'one two three', 2],
  ])('counts %j in %j %i times', async (needle, text, count) => {
    const rig = await new Rig().open()
    await rig.put('s', transcript('s', [text]))
    await rig.seal()
    const tallies = await rig.expectScanAnswers({ needles: [{ text: needle }], sources: SOURCES, audience: 'person' })
    expect(tallies[0]?.counts).toEqual([count])
    rig.close()
  })

  it('shows the agent no hit inside a secret, and the person every one', async () => {
    const rig = await new Rig().open()
    await rig.put('s', transcript('s', [`my key is ${SECRETS[0]}`]))
    await rig.seal()
    const request = { needles: [{ text: 'key' }, { text: 'ab3' }], sources: SOURCES }
    expect((await rig.expectScanAnswers({ ...request, audience: 'agent' }))[0]?.counts).toEqual([1, 0])
    expect((await rig.expectScanAnswers({ ...request, audience: 'person' }))[0]?.counts).toEqual([1, 12])
    rig.close()
  })
})

describe('the sessions and tasks that the index keeps in memory', () => {
  it('are those of the file after any changes, whichever workspaces are excluded', async () => {
    const workspace = fc.constantFrom('/work/a', '/work/a', '/work/a', '/work/b')
    const state = fc.record({ cwd: workspace, inheritedBefore: fc.nat(2), todos: fc.subarray(['Ibis', 'Egret']) })
    const step = fc.record({
      puts: fc.array(fc.tuple(id, fc.option(state, { freq: 8 })), { maxLength: 3 }),
      excluded: fc.constantFrom([], ['/work/b'], ['/work/b'], ['/work/b']),
    })
    const rig = await new Rig().open()
    for (const { puts, excluded } of await fc.sample(step, { seed: SEED, numRuns: 300 })) {
      for (const [id, state] of puts) {
        const { todos = [], ...info } = state ?? {}
        const tasks = todos.map((text) => ({ kind: 'todo', text, state: 'pending', turn: 1, seq: 0, time: EPOCH }))
        await rig.put(id, state ? { ...transcript(id, ['one'], info), tasks } : undefined)
      }
      await rig.expectFreshCatalog(excluded)
    }
    rig.close()
  })
})

describe("the titles of the index's sessions", () => {
  it('are kept across new messages and searches of other lists, but not a new title or an exclusion', async () => {
    const rig = await new Rig().open()
    const titles = async (excluded?: string[]) => catalogOf(await rig.visible(excluded)).titles('person')
    await rig.put('s', transcript('s', ['one'], { title: 'Ibis' }))
    const first = await titles()

    // A question also looks at the pending sessions alone, and a summary needs no catalog.
    catalogOf([transcript('pending', []).info])
    await rig.put('s', transcript('s', ['one', 'two'], { title: 'Ibis' }))
    await rig.visible()
    await rig.put('s', transcript('s', ['one', 'two', 'three'], { title: 'Ibis' }))
    expect(await titles()).toBe(first)

    await rig.put('s', transcript('s', ['one'], { title: 'Egret' }))
    expect((await titles()).at(0)).toBe('egret')
    expect((await titles(['/work/project'])).holding(['egret']).size).toBe(0)
    rig.close()
  })
})
