import { type Found, hitCount, likenessAt } from './found.ts'

/** Which row lists each hit. Rows are in the order of their first hits. */
export interface RowTable {
  readonly rowCount: number
  /** Rows before identical ones were merged. */
  readonly snippetCount: number
  readonly rowOfHit: Int32Array
  readonly firstHitOfRow: Int32Array
  readonly copiesOfRow: Int32Array
  /** Each row that starts a turn has a heading. */
  readonly headingsBeforeRow: Int32Array
}

/** Lets the thread do other work. */
export type Pause = () => Promise<unknown>

/** Some milliseconds of work. */
const HITS_BETWEEN_PAUSES = 150_000

async function visitInSlices(found: readonly Found[], pause: Pause, visit: (fragment: Found) => void): Promise<void> {
  let sincePause = 0
  for (const fragment of found) {
    if (sincePause > HITS_BETWEEN_PAUSES) {
      sincePause = 0
      await pause()
    }
    visit(fragment)
    sincePause += hitCount(fragment)
  }
}

export async function assignRows(found: readonly Found[], pause: Pause): Promise<RowTable> {
  let hitTotal = 0
  let snippetCount = 0
  await visitInSlices(found, pause, (fragment) => {
    const hits = hitCount(fragment)
    hitTotal += hits
    for (let index = 0; index < hits; index++) if (likenessAt(fragment, index) !== 0) snippetCount++
  })

  const rowOfHit = new Int32Array(hitTotal)
  const firstHitOfRow = new Int32Array(snippetCount)
  const copiesOfRow = new Int32Array(snippetCount)
  const headingsBeforeRow = new Int32Array(snippetCount + 1)
  // An open-addressed table from likeness to row, since a Map would box every 48-bit key.
  const mask = 2 ** Math.ceil(Math.log2(snippetCount * 2 + 1)) - 1
  const likenesses = new Float64Array(mask + 1)
  const rowOfSlot = new Int32Array(mask + 1)
  let [hit, row, rowCount, headings, turn] = [0, 0, 0, 0, NaN]

  await visitInSlices(found, pause, (fragment) => {
    for (let index = 0, hits = hitCount(fragment); index < hits; index++, hit++) {
      const likeness = likenessAt(fragment, index)
      if (likeness !== 0) {
        let slot = likeness & mask
        while (likenesses[slot] !== 0 && likenesses[slot] !== likeness) slot = (slot + 1) & mask
        if (likenesses[slot] === 0) {
          likenesses[slot] = likeness
          rowOfSlot[slot] = rowCount
          firstHitOfRow[rowCount] = hit
          if (fragment.turn !== turn) headings++
          turn = fragment.turn
          headingsBeforeRow[++rowCount] = headings
        }
        row = rowOfSlot[slot] ?? 0
        copiesOfRow[row] = (copiesOfRow[row] ?? 0) + 1
      }
      rowOfHit[hit] = row
    }
  })
  return { rowCount, snippetCount, rowOfHit, firstHitOfRow, copiesOfRow, headingsBeforeRow }
}
