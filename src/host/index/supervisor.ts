import { messageOf } from '../../core/errors.ts'
import type { Gaps } from '../../core/history/coverage.ts'
import { asFault, IndexFault } from './fault.ts'
import { claimFile, indexPath, removeFile, type IndexFile } from './files.ts'
import { LiveIndex } from './live-index.ts'
import type { HistoryHost } from './read-session.ts'

/** With this many faults in a row, opening the index once more is unlikely to help. */
const FAULTS_BEFORE_SCANNING = 4
/** Faults further apart are not in a row, and a scan lasts this long before the index is tried again. */
const RETRY_MS = 30_000

/** Keeps an index open if that is at all possible, and knows why when it is not. */
export class Supervisor {
  readonly #host: HistoryHost
  #index: LiveIndex | undefined
  /** Opening and closing take turns. */
  #transition: Promise<unknown> = Promise.resolve()
  #lastFault: { readonly at: number; readonly inARow: number } | undefined
  #notice: Gaps['notice']
  #lastWarning = ''
  #closedBy: Error | undefined

  constructor(host: HistoryHost) {
    this.#host = host
  }

  /** Gives undefined while searches must scan. */
  async index(): Promise<LiveIndex | undefined> {
    for (let awaited; awaited !== this.#transition;) await (awaited = this.#transition)
    if (this.#closedBy) throw this.#closedBy
    const isScanning = this.#notice?.kind === 'scanning'
    if (this.#index || (isScanning && performance.now() - (this.#lastFault?.at ?? 0) < RETRY_MS)) return this.#index
    if (isScanning) this.#notice = undefined
    try {
      const file = claimFile(indexPath(this.#host.dataDirectory))
      const index: LiveIndex = new LiveIndex(this.#host, file, (error) => this.recover(index, error))
      return (this.#index = index)
    } catch (error) {
      this.#scanBecause(this.#count(error))
      return undefined
    }
  }

  /** A rebuild is mentioned up to the first complete answer, which may be the only one that a short run gives. */
  withNotice(gaps: Gaps): Gaps {
    const notice = this.#notice
    if (notice?.kind === 'rebuilding' && gaps.pending === 0) this.#notice = undefined
    return notice ? { ...gaps, notice } : gaps
  }

  /** Gives up an index that failed, and starts another if that may help. */
  recover(index: LiveIndex, error: unknown): void {
    if (index !== this.#index) return
    const fault = this.#count(error)
    const isHopeless = (this.#lastFault?.inARow ?? 0) >= FAULTS_BEFORE_SCANNING
    if (isHopeless || fault.kind === 'newer' || fault.kind === 'unusable') this.#scanBecause(fault)
    else if (fault.kind === 'damaged') this.#announce({ kind: 'rebuilding', reason: fault.message })
    void this.#replace(fault, fault.kind === 'damaged' ? index.file : undefined)
  }

  async rebuild(): Promise<void> {
    // Opening it first shows whether the file is ours to remove.
    if (this.#notice?.kind === 'scanning') this.#notice = this.#lastFault = undefined
    const index = await this.index()
    await index?.status().catch((error: unknown) => asFault(error) && this.recover(index, error))
    const file = (await this.index())?.file
    if (!file) throw new Error(`The index was not rebuilt: ${this.#notice?.reason}.`)
    await this.#replace(new IndexFault('interrupted', 'the index is being rebuilt'), file)
  }

  async close(): Promise<void> {
    this.#closedBy = new Error('dsh-seek was unloaded.')
    await this.#replace(this.#closedBy)
  }

  async #replace(reason: Error, toRemove?: IndexFile): Promise<void> {
    const closing = this.#index?.close(reason)
    this.#index = undefined
    this.#transition = Promise.all([this.#transition, closing])
      .then(() => toRemove && removeFile(toRemove))
      .catch((error: unknown) => this.#scanBecause(this.#count(error)))
    await this.#transition
    if (!this.#closedBy) await this.index().catch(() => undefined)
  }

  #count(error: unknown): IndexFault {
    const fault = asFault(error) ?? new IndexFault('interrupted', `the index failed (${messageOf(error)})`)
    const at = performance.now()
    const before = this.#lastFault && at - this.#lastFault.at < RETRY_MS ? this.#lastFault.inARow : 0
    this.#lastFault = { at, inARow: before + 1 }
    return fault
  }

  #scanBecause({ message }: IndexFault): void {
    this.#announce({ kind: 'scanning', reason: message })
  }

  #announce(notice: NonNullable<Gaps['notice']>): void {
    this.#notice = notice
    const consequence = notice.kind === 'scanning' ? 'Searches read the logs directly' : 'The index is being rebuilt'
    const warning = `${consequence}: ${notice.reason}.`
    // A lasting cause is met again at each retry.
    if (warning !== this.#lastWarning) this.#host.warn((this.#lastWarning = warning))
  }
}
