import { type Found, HIT_SIZE, hitCount } from './found.ts'

/** Lets the thread do other work. */
export type Pause = () => Promise<unknown>

/** Some milliseconds of work. */
const HITS_BETWEEN_PAUSES = 100_000

/** Which row lists each hit. Rows are in the order of their first hits. */
export class RowTable {
  rowCount = 0
  /** Snippets that were merged into an earlier, identical row. */
  duplicates = 0
  readonly rowOfHit: Int32Array
  readonly firstHitOfRow: Int32Array
  readonly copiesOfRow: Int32Array
  /** Each row that starts a turn has a heading. */
  readonly headingsBeforeRow: Int32Array
  readonly #likenessOfRow: Float64Array
  /** An open-addressed table from likeness to row + 1, since a Map would box every 48-bit key. */
  readonly #slots: Int32Array
  #hitCount = 0
  #lastTurn = -1

  static async of(found: readonly Found[], pause: Pause): Promise<RowTable> {
    const table = new RowTable(found.reduce((total, fragment) => total + hitCount(fragment), 0))
    let nextPause = HITS_BETWEEN_PAUSES
    for (const fragment of found) {
      if (table.#hitCount > nextPause) {
        nextPause = table.#hitCount + HITS_BETWEEN_PAUSES
        await pause()
      }
      table.#add(fragment)
    }
    return table
  }

  private constructor(hits: number) {
    this.rowOfHit = new Int32Array(hits)
    this.firstHitOfRow = new Int32Array(hits)
    this.copiesOfRow = new Int32Array(hits)
    this.headingsBeforeRow = new Int32Array(hits + 1)
    this.#likenessOfRow = new Float64Array(hits)
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(hits * 1.5 + 1)))
  }

  #add({ hits, turn }: Found): void {
    let row = 0
    for (let at = HIT_SIZE - 1; at < hits.length; at += HIT_SIZE) {
      const likeness = hits[at] ?? 0
      if (likeness !== 0) row = this.#rowFor(likeness, turn)
      this.rowOfHit[this.#hitCount++] = row
    }
  }

  #rowFor(likeness: number, turn: number): number {
    const slots = this.#slots
    const mask = slots.length - 1
    let slot = likeness & mask
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const known = (slots[slot] ?? 0) - 1
      if (this.#likenessOfRow[known] !== likeness) continue
      this.copiesOfRow[known] = (this.copiesOfRow[known] ?? 0) + 1
      this.duplicates++
      return known
    }
    const row = this.rowCount++
    slots[slot] = row + 1
    this.#likenessOfRow[row] = likeness
    this.firstHitOfRow[row] = this.#hitCount
    this.copiesOfRow[row] = 1
    this.headingsBeforeRow[row + 1] = (this.headingsBeforeRow[row] ?? 0) + Number(turn !== this.#lastTurn)
    this.#lastTurn = turn
    return row
  }
}
