// A pasted error is many keywords, most of them common. Where they stand in a row, that place is the one meant.
import { findNeedles, type Needle } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'

/** Two keywords often meet by chance. */
export const FEWEST_IN_RUN = 3
/** Characters between two keywords, on average: a mark and a space, or a word that the query repeats. */
const MOST_BETWEEN = 2

/** The shortest stretch of a folded text that has a hit of each group, if little else is in it. */
export function findRun(folded: string, groups: readonly (readonly Needle[])[]): TextRange | undefined {
  const hits = groups
    .flatMap((needles, group) => findNeedles(folded, needles).map((range) => ({ ...range, group })))
    .sort((a, b) => a.start - b.start)
  const latest = new Map<number, TextRange>()
  let best: TextRange | undefined
  for (const hit of hits) {
    if (latest.set(hit.group, hit).size < groups.length) continue
    const ranges = [...latest.values()]
    const start = Math.min(...ranges.map((range) => range.start))
    const end = Math.max(...ranges.map((range) => range.end))
    const room = ranges.reduce((sum, range) => sum + range.end - range.start + MOST_BETWEEN, 0)
    if (end - start <= room && (!best || end - start < best.end - best.start)) best = { start, end }
  }
  return best
}
