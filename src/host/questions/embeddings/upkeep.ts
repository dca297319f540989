// Keeps what is sent and stored in step with the settings.
import { PROSE } from '../../../core/fragment.ts'
import type { History } from '../../history.ts'
import type { Dsh } from '../../ports.ts'
import { SourceError } from '../source.ts'
import { VectorCache } from './cache.ts'
import { Filler } from './filler.ts'
import { FAULTS } from './notes.ts'

export class Upkeep {
  readonly #dsh: Pick<Dsh, 'dataDirectory' | 'settings' | 'onSettingsChange' | 'warn'>
  readonly #history: History
  #filler: Filler
  #wasOn: boolean
  #isSwept = false

  constructor(dsh: Pick<Dsh, 'dataDirectory' | 'settings' | 'onSettingsChange' | 'warn'>, history: History) {
    this.#dsh = dsh
    this.#history = history
    this.#filler = new Filler(new VectorCache(dsh.dataDirectory, dsh.settings()))
    this.#wasOn = this.isOn
    dsh.onSettingsChange(() => void this.#followSettings().catch((error) => this.#warn(error)))
  }

  get isOn(): boolean {
    return this.#dsh.settings().embeddings.url !== ''
  }

  /** For the present settings. Its cache is closed when they change. */
  get filler(): Filler {
    return this.#filler
  }

  /**
   * While embeddings are off, a cache on disk may be that of another profile which has them on. So only the vectors
   * of deleted and excluded sessions go. Call it during a question: at the start, logs and settings may be missing.
   */
  sweepInBackground(signal: AbortSignal): void {
    this.#sweep(signal).catch((error) => signal.aborted || this.#warn(error))
  }

  async #sweep(signal: AbortSignal): Promise<void> {
    const { cache } = this.#filler
    if (this.#isSwept || !(await cache.hasOthers())) return
    const options = { signal, catchUp: false, needs: { sources: PROSE } }
    const { value, gaps } = await this.#history.search('revisions', { audience: 'agent', archivedIds: [] }, options)
    // No session at all more likely means that the logs could not be listed.
    if (gaps.pending > 0 || value.length + gaps.excluded === 0) return
    this.#isSwept = cache === this.#filler.cache
    await cache.keepOnlyInOthers(value)
  }

  async #followSettings(): Promise<void> {
    const old = this.#filler.cache
    const next = new VectorCache(this.#dsh.dataDirectory, this.#dsh.settings())
    if (next.name === old.name) return
    const wasOrIsOn = this.#wasOn || this.isOn
    this.#filler = new Filler(next)
    this.#wasOn = this.isOn
    this.#isSwept = false
    await old.close(new SourceError(FAULTS.changedSettings))
    if (wasOrIsOn) await this.#filler.cache.removeOthers()
  }

  #warn(error: unknown): void {
    this.#dsh.warn(`Old embeddings could not be removed: ${String(error)}`)
  }
}
