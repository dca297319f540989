import { workerUrl } from '../worker-url.ts'
import { IndexFault } from './fault.ts'
import type { IndexFile } from './files.ts'
import type { ReaderApi, ReaderData, SearchJob, SearchOutcome, Survey, View } from './index-reader.worker.ts'
import type { WriterApi } from './index-writer.worker.ts'
import type { SessionUpdate, StoreChanges } from './store/records.ts'
import { Thread } from './thread.ts'
import { until } from './waiting.ts'

/** An idle writer is ended, which gives back the memory that building took. */
const WRITER_IDLE_MS = 15_000
const ERASE_GRACE_MS = 1_500

export interface StoreListener {
  onChanges(changes: StoreChanges): void
  onFailure(error: Error): void
}

/** The index file as DSH's thread uses it: through one worker that writes and one that searches, so neither waits. */
export class StoreClient {
  readonly #file: IndexFile
  readonly #listener: StoreListener
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  readonly #reader: Thread<ReaderApi>
  #lastRead: Promise<unknown> = Promise.resolve()
  #writer: Thread<WriterApi> | undefined
  #isOpen = false
  #openWrites = 0
  #idleTimer: NodeJS.Timeout | undefined
  #closedBy: Error | undefined

  constructor(file: IndexFile, listener: StoreListener) {
    this.#file = file
    this.#listener = listener
    const data: ReaderData = { file, cancelled: this.#cancelled }
    this.#reader = new Thread(workerUrl('index-reader', import.meta.url), data, listener.onFailure)
  }

  /** Comes before any other call. */
  async open(): Promise<void> {
    await this.#write((writer) => writer.call('prepare'))
    this.#isOpen = true
    await this.readChanges()
  }

  async apply(updates: readonly SessionUpdate[]): Promise<void> {
    await this.#write((writer) => writer.call('apply', updates))
    await this.readChanges()
  }

  settle(): Promise<void> {
    return this.#write((writer) => writer.call('settle'))
  }

  readChanges(): Promise<void> {
    return this.#read(async () => this.#listener.onChanges(await this.#reader.call('changes')))
  }

  /** The sessions whose text is stored, but not yet within reach of a search. */
  unindexed(view: View): Promise<readonly string[]> {
    return this.#read(async () => {
      const { changes, unscanned } = await this.#reader.call('survey', view)
      this.#listener.onChanges(changes)
      return unscanned
    })
  }

  search(job: SearchJob, signal: AbortSignal): Promise<SearchOutcome> {
    return this.#readUnlessCancelled(signal, () => this.#reader.call('search', job))
  }

  /** A run that ends right after a deletion gets a moment to erase the text. What is left, the next one does. */
  async close(reason: Error): Promise<void> {
    this.#closedBy = reason
    clearTimeout(this.#idleTimer)
    // The connection that closes last folds the log into the file, which only a writing one can.
    await this.#reader.stop(reason)
    if (!this.#writer) return
    if (!(reason instanceof IndexFault) && this.#isOpen) {
      await until(performance.now() + ERASE_GRACE_MS, this.#writer.call('erase')).catch(() => undefined)
    }
    await this.#writer.stop(reason)
  }

  #read<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastRead.then(work)
    this.#lastRead = result.catch(() => undefined)
    return result
  }

  /** A call that is cancelled while it waits never starts, and a running one stops at its next step. */
  #readUnlessCancelled<Outcome extends Survey>(signal: AbortSignal, call: () => Promise<Outcome>): Promise<Outcome> {
    return this.#read(async () => {
      signal.throwIfAborted()
      const cancel = (): void => void Atomics.store(this.#cancelled, 0, 1)
      Atomics.store(this.#cancelled, 0, 0)
      signal.addEventListener('abort', cancel)
      try {
        const outcome = await call()
        this.#listener.onChanges(outcome.changes)
        return outcome
      } finally {
        signal.removeEventListener('abort', cancel)
      }
    })
  }

  async #write(work: (writer: Thread<WriterApi>) => Promise<void>): Promise<void> {
    if (this.#closedBy) throw this.#closedBy
    clearTimeout(this.#idleTimer)
    this.#writer ??= new Thread(workerUrl('index-writer', import.meta.url), this.#file, this.#listener.onFailure)
    this.#openWrites++
    try {
      await work(this.#writer)
    } finally {
      if (--this.#openWrites === 0 && !this.#closedBy) {
        this.#idleTimer = setTimeout(() => this.#retireWriter(), WRITER_IDLE_MS).unref()
      }
    }
  }

  #retireWriter(): void {
    void this.#writer?.stop(new Error('The writer was idle.'))
    this.#writer = undefined
  }
}
