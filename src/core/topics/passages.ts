import { isProse, type Fragment } from '../fragment.ts'
import type { Corpus, Selection } from '../history/corpus.ts'
import { quickFold } from '../history/quick-fold.ts'
import type { SessionInfo } from '../history/session.ts'
import { unfolder } from '../text/fold.ts'
import { findNeedles, type Needle } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { makeSnippet } from '../text/snippet.ts'
import { FEWEST_IN_RUN, findRun } from './runs.ts'
import type { Passage } from './types.ts'

const SHAPE = { before: 30, length: 150 }
/** Places tried for a snippet in one fragment; a word that occurs more often than this is found early anyway. */
const HITS_TRIED = 50

/** By keyword. */
type Groups = readonly (readonly Needle[])[]

interface Holder {
  readonly fragment: Fragment
  readonly folded: string
  readonly distinct: number
  readonly inherited: boolean
  /** Where the keywords stand in a row. */
  readonly run: TextRange | undefined
}

function countHeld(folded: string, groups: Groups): number {
  return groups.filter((needles) => needles.some(({ text }) => folded.includes(text))).length
}

/** The hit after which a snippet shows the most keywords; the first of equals. */
function bestFocus(text: string, hits: readonly TextRange[], groups: Groups): number {
  let best = { start: 0, distinct: -1 }
  for (const { start } of hits.slice(0, HITS_TRIED)) {
    const shown = quickFold(text.slice(start, start + SHAPE.length - SHAPE.before))
    const distinct = countHeld(shown, groups)
    if (distinct > best.distinct) best = { start, distinct }
    if (distinct === groups.length) break
  }
  return best.start
}

function passageOf(sessionId: string, { fragment, folded, run }: Holder, groups: Groups): Passage {
  const { text, source, seq, turn, time, linksAt = Infinity } = fragment
  const unfold = unfolder(text)
  const hits = unfold(findNeedles(folded, groups.flat()))
  const start = (run && unfold([run])[0]?.start) ?? bestFocus(text, hits, groups)
  return {
    place: { sessionId, source, seq, turn, start },
    time,
    snippet: makeSnippet(text, start, hits, SHAPE),
    inLink: start >= linksAt,
  }
}

/** The passages of a session that show the most keywords: prose before the rest, its own words before inherited ones. */
export async function bestPassages(
  corpus: Corpus,
  session: SessionInfo,
  selection: Selection,
  groups: Groups,
  limit: number,
): Promise<Passage[]> {
  const holders: Holder[] = []
  const needles = groups.flat()
  const seeksRun = groups.length >= FEWEST_IN_RUN
  let complete = 0
  let unbeatable = 0
  // Tool output is large, so it is read only when the prose falls short.
  for (const sources of [selection.sources.filter(isProse), selection.sources.filter((source) => !isProse(source))]) {
    if (sources.length === 0 || needles.length === 0 || complete >= limit) continue
    for (const fragment of await corpus.fragments(session.id, { ...selection, sources }, needles)) {
      const folded = quickFold(fragment.text)
      const distinct = countHeld(folded, groups)
      const inherited = fragment.seq < session.inheritedBefore
      const run = seeksRun && distinct === groups.length ? findRun(folded, groups) : undefined
      if (distinct > 0) holders.push({ fragment, folded, distinct, inherited, run })
      if (distinct < groups.length || inherited) continue
      complete++
      if ((run || !seeksRun) && ++unbeatable >= limit) break
    }
  }
  return holders
    .sort(
      (a, b) => Number(a.inherited) - Number(b.inherited) || b.distinct - a.distinct || Number(!a.run) - Number(!b.run),
    )
    .slice(0, limit)
    .map((holder) => passageOf(session.id, holder, groups))
}
