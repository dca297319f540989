import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { SQLITE, sqliteCode } from '../fault.ts'
import { whenFree, type Database } from './database.ts'
import { partsToSeal, segmentsToMerge, type Phase } from './merge-policy.ts'
import type { SessionUpdate } from './records.ts'
import { TIERS, type Tier } from './schema.ts'
import { partsIn, writeSegment } from './segment-writer.ts'
import { applyUpdate } from './session-writer.ts'

const CHECKPOINT_TRIES = 50
const CHECKPOINT_RETRY_MS = 100

/** Stores text at once, and indexes, merges and erases it in the background. */
export class IndexWriter {
  readonly #database: Database
  readonly #onFailure: (error: unknown) => void
  /** By name. They work on different parts, so they may take turns. */
  readonly #chores = new Map<string, Promise<void>>()
  #phase: Phase = 'building'

  constructor(database: Database, onFailure: (error: unknown) => void) {
    this.#database = database
    this.#onFailure = onFailure
  }

  /** The updates are searchable when this resolves. */
  async apply(updates: readonly SessionUpdate[]): Promise<void> {
    await this.#database.write(() => {
      // Extending a part that is being indexed would waste that work.
      const mayExtend = !TIERS.some((tier) => this.#chores.has(tier))
      for (const update of updates) applyUpdate(this.#database, update, mayExtend)
    })
    this.#phase = 'building'
    this.#startChores().catch(this.#onFailure)
    // Prose is indexed at the pace at which it arrives. The rest may fall behind, and gets the time that is left.
    await this.#chores.get('prose')
  }

  /** Finishes all background work, unless more text arrives first. */
  async settle(): Promise<void> {
    this.#phase = 'settled'
    while (this.#chores.size > 0) await Promise.all(this.#chores.values())
    await this.#startChores()
    await this.#repeat('tidy', () => this.#tidy())
    if (this.#phase === 'settled') await this.#emptyLog()
  }

  /** Settles only if deleted text is still to be erased. */
  async erase(): Promise<void> {
    if (this.#database.get('SELECT 1 FROM state WHERE needs_scrub > 0')) await this.settle()
  }

  async #startChores(): Promise<void> {
    const sealThenTidy = async (tier: Tier): Promise<void> => {
      await this.#repeat(tier, () => this.#seal(tier))
      await this.#repeat('tidy', () => this.#tidy())
    }
    await Promise.all(TIERS.map(sealThenTidy))
  }

  /** Runs `step` until it finds nothing to do, unless the chore is running already. */
  #repeat(chore: string, step: () => Promise<boolean>): Promise<void> {
    const run = async (): Promise<void> => {
      do await setImmediate()
      while (await step())
    }
    const running = this.#chores.get(chore) ?? run().finally(() => this.#chores.delete(chore))
    this.#chores.set(chore, running)
    return running
  }

  async #seal(tier: Tier): Promise<boolean> {
    // The newest text was stored first, and is indexed first.
    const parts = partsToSeal(await whenFree(() => partsIn(this.#database, null, tier)), tier, this.#phase)
    if (parts.length > 0) await writeSegment(this.#database, tier, parts, [])
    return parts.length > 0
  }

  async #tidy(): Promise<boolean> {
    for (const tier of TIERS) {
      const segments = await whenFree(() => this.#segmentsToRewrite(tier))
      if (segments.length === 0) continue
      const parts = segments.flatMap((segment) => partsIn(this.#database, segment, tier))
      await writeSegment(this.#database, tier, parts, segments)
      return true
    }
    return this.#phase === 'settled' && this.#scrub()
  }

  /** Some that are worth merging, or else one that still holds the words of deleted text. */
  #segmentsToRewrite(tier: Tier): number[] {
    const segments = this.#database.all<{ id: number; characters: number; hasDead: number }>(
      'SELECT id, characters, id IN (SELECT segment FROM dead_parts) AS hasDead FROM segments WHERE tier = ?',
      tier,
    )
    const merged = segmentsToMerge(segments, this.#phase)
    const tainted = this.#phase === 'settled' ? segments.filter(({ hasDead }) => hasDead).slice(0, 1) : []
    return (merged.length > 0 ? merged : tainted).map(({ id }) => id)
  }

  /** `secure_delete` zeroes a deleted row, but not the copies that moving it between pages left behind. */
  async #scrub(): Promise<boolean> {
    const due = this.#database.get<{ mark: number }>(
      'SELECT needs_scrub AS mark FROM state WHERE needs_scrub > 0 AND NOT EXISTS (SELECT 1 FROM dead_parts)',
    )
    if (!due) return false
    try {
      await whenFree(() => this.#database.exec('VACUUM'))
    } catch (error) {
      // It needs room for a second copy. The index works without it, and the mark stays for the next time.
      if (sqliteCode(error) === SQLITE.full) return false
      throw error
    }
    await this.#emptyLog()
    // A deletion that came meanwhile has raised the mark, and gets a scrub of its own.
    await this.#database.write(() =>
      this.#database.run('UPDATE state SET needs_scrub = 0 WHERE needs_scrub = ?', due.mark),
    )
    return true
  }

  /** The write-ahead log holds earlier states of pages. It can be emptied only between searches. */
  async #emptyLog(): Promise<void> {
    const checkpoint = (): { busy: number } => this.#database.one('PRAGMA wal_checkpoint(TRUNCATE)')
    for (let tries = 1; (await whenFree(checkpoint)).busy && tries < CHECKPOINT_TRIES; tries++) {
      await sleep(CHECKPOINT_RETRY_MS)
    }
  }
}
