import { workerData } from 'node:worker_threads'
import { countedAmong } from '../counted-sessions.ts'
import { runSearch, type SearchName, type SearchRequest } from '../searches.ts'
import type { IndexFile } from './files.ts'
import { Database } from './store/database.ts'
import { IndexCorpus } from './store/index-corpus.ts'
import type { StoreChanges } from './store/records.ts'
import { Snapshot } from './store/snapshot.ts'
import { serve } from './thread.ts'

export interface ReaderData {
  readonly file: IndexFile
  /** Shared with DSH's thread, which sets it to stop the running search. */
  readonly cancelled: Int32Array
}

export interface View {
  readonly excludedWorkspaces: readonly string[]
  readonly scanBudget: number
}

export interface SearchJob extends View {
  readonly name: SearchName
  readonly request: SearchRequest<SearchName>
  /** Sessions that are behind their logs, stored or not. */
  readonly behind: readonly string[]
}

export interface Survey {
  /** Sessions of which some text is stored, but was neither indexed nor scanned. */
  readonly unscanned: readonly string[]
  /** They bring the caller's picture of the store to the very state that was searched. */
  readonly changes: StoreChanges
}

export interface SearchOutcome extends Survey {
  readonly value: unknown
  /** The sessions that are behind or unscanned, and that the value counts as searched all the same. */
  readonly counted: readonly string[]
}

/** Cached pages make a burst of keystrokes fast, and are not worth their memory for long after it. */
const IDLE_MS = 20_000

const { file, cancelled } = workerData as ReaderData
let opened: Snapshot | undefined
const idleTimer = setTimeout(() => opened?.pages.release(), IDLE_MS)

function read<Result>(work: (snapshot: Snapshot) => Result | Promise<Result>): Promise<Result> {
  const snapshot = (opened ??= new Snapshot(new Database(file, 'read')))
  return snapshot.database.read(() => {
    snapshot.refresh()
    return work(snapshot)
  })
}

function checkCancelled(): void {
  if (Atomics.load(cancelled, 0) !== 0) throw new Error('The search was cancelled.')
}

function onCorpus<Result>(
  { excludedWorkspaces, scanBudget }: View,
  work: (corpus: IndexCorpus) => Promise<Result>,
): Promise<Result & Survey> {
  return read(async (snapshot) => {
    const sessions = snapshot.catalog.visible(excludedWorkspaces)
    const corpus = new IndexCorpus(snapshot, { sessions, scanBudget, checkCancelled })
    const result = await work(corpus)
    return {
      ...result,
      unscanned: Array.from(corpus.unscanned, ({ id }) => id),
      changes: snapshot.catalog.takeChanges(),
    }
  })
}

/** One call at a time. */
const api = {
  changes: (): Promise<StoreChanges> => read(({ catalog }) => catalog.takeChanges()),
  survey: (view: View): Promise<Survey> =>
    onCorpus(view, async (corpus) => {
      corpus.noteUnindexed()
      return {}
    }),
  search(job: SearchJob): Promise<SearchOutcome> {
    idleTimer.refresh()
    return onCorpus(job, async (corpus) => {
      const value = await runSearch(corpus, job.name, job.request)
      const behind = job.behind.flatMap((id) => corpus.find(id) ?? [])
      const counted = await countedAmong([...behind, ...corpus.unscanned], job.name, job.request, value)
      return { value, counted: counted.map(({ id }) => id) }
    })
  },
}

export type ReaderApi = typeof api

serve(api)
