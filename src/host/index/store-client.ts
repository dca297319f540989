import { workerUrl } from '../worker-url.ts'
import { IndexFault } from './fault.ts'
import type { IndexFile } from './files.ts'
import type { SearchJob, SearchOutcome, View } from './index-reader.worker.ts'
import type { WriterApi } from './index-writer.worker.ts'
import { Reader, type StoreListener } from './reader.ts'
import type { SessionUpdate } from './store/records.ts'
import { Thread } from './thread.ts'
import { until } from './waiting.ts'

/** An idle writer is ended, which gives back the memory that building took. */
const WRITER_IDLE_MS = 15_000
const ERASE_GRACE_MS = 1_500

/** The index file as DSH's thread uses it: through a worker that writes and others that search, so none waits. */
export class StoreClient {
  readonly #file: IndexFile
  readonly #listener: StoreListener
  readonly #reader: Reader
  /** Lets a question search tasks beside conversations. The first question starts it. */
  #taskReader: Reader | undefined
  #writer: Thread<WriterApi> | undefined
  #isOpen = false
  #openWrites = 0
  #idleTimer: NodeJS.Timeout | undefined
  #closedBy: Error | undefined

  constructor(file: IndexFile, listener: StoreListener) {
    this.#file = file
    this.#listener = listener
    this.#reader = new Reader(file, listener)
  }

  /** Comes before any other call. */
  async open(): Promise<void> {
    await this.#write((writer) => writer.call('prepare'))
    this.#isOpen = true
    await this.readChanges()
  }

  /** The listener hears of the updates with the next read. */
  apply(updates: readonly SessionUpdate[]): Promise<void> {
    return this.#write((writer) => writer.call('apply', updates))
  }

  settle(): Promise<void> {
    return this.#write((writer) => writer.call('settle'))
  }

  readChanges(): Promise<void> {
    return this.#reader.readChanges()
  }

  unindexed(view: View): Promise<readonly string[]> {
    return this.#reader.unindexed(view)
  }

  async search(job: SearchJob, signal: AbortSignal): Promise<SearchOutcome> {
    if (this.#closedBy) throw this.#closedBy
    if (job.name !== 'tasks') return this.#reader.search(job, signal)
    // Only one reader reports changes, or an older state could arrive after a newer one.
    this.#taskReader ??= new Reader(this.#file, { onFailure: this.#listener.onFailure })
    return this.#taskReader.search(job, signal)
  }

  /** A run that ends right after a deletion gets a moment to erase the text. What is left, the next one does. */
  async close(reason: Error): Promise<void> {
    this.#closedBy = reason
    clearTimeout(this.#idleTimer)
    // The connection that closes last folds the log into the file, which only a writing one can.
    await Promise.all([this.#reader.stop(reason), this.#taskReader?.stop(reason)])
    if (!this.#writer) return
    if (!(reason instanceof IndexFault) && this.#isOpen) {
      await until(performance.now() + ERASE_GRACE_MS, this.#writer.call('erase')).catch(() => undefined)
    }
    await this.#writer.stop(reason)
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
