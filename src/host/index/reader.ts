import { workerUrl } from '../worker-url.ts'
import type { IndexFile } from './files.ts'
import type { ReaderApi, ReaderData, SearchJob, SearchOutcome, View } from './index-reader.worker.ts'
import type { StoreChanges } from './store/records.ts'
import { Thread } from './thread.ts'

export interface StoreListener {
  onChanges?(changes: StoreChanges): void
  onFailure(error: Error): void
}

/** A worker that reads the index. Its calls take turns. */
export class Reader {
  readonly #listener: StoreListener
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  readonly #thread: Thread<ReaderApi>
  #lastCall: Promise<unknown> = Promise.resolve()

  constructor(file: IndexFile, listener: StoreListener) {
    const data: ReaderData = { file, cancelled: this.#cancelled }
    this.#listener = listener
    this.#thread = new Thread(workerUrl('index-reader', import.meta.url), data, listener.onFailure)
  }

  readChanges(): Promise<void> {
    return this.#inTurn(async () => {
      const changes = await this.#thread.call('changes')
      this.#listener.onChanges?.(changes)
    })
  }

  /** The sessions whose text is stored, but not yet within reach of a search. */
  unindexed(view: View): Promise<readonly string[]> {
    return this.#inTurn(async () => {
      const { changes, unscanned } = await this.#thread.call('survey', view)
      this.#listener.onChanges?.(changes)
      return unscanned
    })
  }

  /** A search that is cancelled while it waits never starts, and a running one stops at its next step. */
  search(job: SearchJob, signal: AbortSignal): Promise<SearchOutcome> {
    return this.#inTurn(async () => {
      signal.throwIfAborted()
      const cancel = (): void => void Atomics.store(this.#cancelled, 0, 1)
      Atomics.store(this.#cancelled, 0, 0)
      signal.addEventListener('abort', cancel)
      try {
        const outcome = await this.#thread.call('search', job)
        this.#listener.onChanges?.(outcome.changes)
        return outcome
      } finally {
        signal.removeEventListener('abort', cancel)
      }
    })
  }

  stop(reason: Error): Promise<void> {
    return this.#thread.stop(reason)
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastCall.then(work)
    this.#lastCall = result.catch(() => undefined)
    return result
  }
}
