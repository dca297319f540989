import { setImmediate } from 'node:timers/promises'
import type { Job, Ledger } from './ledger.ts'
import {
  charactersIn,
  isExcludedBy,
  listedFolders,
  readSession,
  type HistoryHost,
  type Reading,
} from './read-session.ts'
import type { StoreClient } from './store-client.ts'
import type { SessionUpdate } from './store/records.ts'
import { Delay } from './waiting.ts'

export const READS_AT_ONCE = 4
/** A batch is one transaction. Reading pauses while a full one waits for the writer. */
const BATCH = { characters: 1_000_000, ms: 150 }
/** A running session's changes are gathered for this long. */
const GATHER_MS = 200
/** How long after the last write the index is tidied. */
const SETTLE_MS = 300

interface Done {
  readonly job: Job
  readonly reading: Reading
}

export interface FeederParts {
  readonly host: HistoryHost
  readonly ledger: Ledger
  readonly store: StoreClient
  readonly signal: AbortSignal
  onFailure(error: unknown): void
}

/** Works through the ledger: reads logs on DSH's thread and hands their text to the writer. */
export class Feeder {
  readonly #parts: FeederParts
  readonly #gathering: Delay
  readonly #batching: Delay
  readonly #settling: Delay
  #reads = 0
  #batch: Done[] = []
  #batchCharacters = 0
  #isWriting = false
  #hurriedAt = 0
  #progress = Promise.withResolvers<undefined>()

  constructor(parts: FeederParts) {
    this.#parts = parts
    this.#gathering = new Delay(GATHER_MS, parts.signal, () => this.hurry())
    this.#batching = new Delay(BATCH.ms, parts.signal, () => this.wake())
    this.#settling = new Delay(SETTLE_MS, parts.signal, () => {
      if (this.#reads > 0 || this.#isWriting) this.settleSoon()
      else parts.store.settle().catch(parts.onFailure)
    })
  }

  /** Resolves when another batch has become searchable. */
  get progress(): Promise<unknown> {
    return this.#progress.promise
  }

  /** Starts whatever reading and writing can start. */
  wake(): void {
    const { ledger, signal, onFailure } = this.#parts
    if (signal.aborted) return
    while (this.#reads < READS_AT_ONCE && this.#batchCharacters < BATCH.characters) {
      const job = ledger.take(this.#hurriedAt)
      if (!job) break
      this.#read(job).catch(onFailure)
    }
    const isBatchDue = this.#reads === 0 || this.#batchCharacters >= BATCH.characters || !this.#batching.isRunning
    if (this.#batch.length > 0 && isBatchDue && !this.#isWriting) this.#write().catch(onFailure)
  }

  /** Changes so far are gathered no longer. */
  hurry(): void {
    this.#hurriedAt = performance.now()
    this.wake()
  }

  wakeSoon(): void {
    this.#gathering.start()
  }

  settleSoon(): void {
    this.#settling.start()
  }

  async #read(job: Job): Promise<void> {
    const { host, signal } = this.#parts
    const folders = listedFolders(job.entry)
    this.#reads++
    // A session in memory is read without any I/O, and DSH must get its turn all the same.
    await setImmediate()
    const reading = isExcludedBy(host, folders) ? { folders } : await readSession(host, job.id, signal)
    this.#reads--
    this.#batchCharacters += charactersIn(reading.transcript)
    if (this.#batch.push({ job, reading }) === 1) this.#batching.start()
    this.wake()
  }

  async #write(): Promise<void> {
    const { ledger, store } = this.#parts
    const batch = this.#batch.splice(0)
    const updates = batch.filter(({ job, reading }) => reading.transcript ?? ledger.isStored(job.id)).map(toUpdate)
    this.#batchCharacters = 0
    if (updates.length > 0) {
      this.#isWriting = true
      this.wake()
      await store.apply(updates)
      // This waits for any search under way, so a running session that has only grown does without.
      if (!updates.every((update) => ledger.isUnaffectedBy(update))) await store.readChanges()
      this.#isWriting = false
      this.settleSoon()
    }
    for (const { job, reading } of batch) ledger.finish(job, reading)
    this.#progress.resolve(undefined)
    this.#progress = Promise.withResolvers()
    this.wake()
  }
}

function toUpdate({ job: { id, revision }, reading: { transcript, unreadable, clipped } }: Done): SessionUpdate {
  if (!transcript) return { id }
  const { info, fragments, tasks } = transcript
  return { id, record: { info, revision, unreadable, clipped }, content: { fragments, tasks } }
}
