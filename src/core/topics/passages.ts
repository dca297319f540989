import { isProse, type Fragment } from '../fragment.ts'
import type { Corpus, Selection } from '../history/corpus.ts'
import { quickFold } from '../history/quick-fold.ts'
import type { SessionInfo } from '../history/session.ts'
import { needleMatcher, type Needle } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { makeSnippet } from '../text/snippet.ts'
import type { Passage } from './types.ts'

const SHAPE = { before: 30, length: 150 }
/** Places tried for a snippet in one fragment; a word that occurs more often than this is found early anyway. */
const HITS_TRIED = 50

interface Holder {
  readonly fragment: Fragment
  readonly folded: string
  readonly distinct: number
  readonly inherited: boolean
}

/** The hit after which a snippet shows the most keywords; the first of equals. */
function bestFocus(text: string, hits: readonly TextRange[], needles: readonly Needle[]): number {
  let best = { start: 0, distinct: -1 }
  for (const { start } of hits.slice(0, HITS_TRIED)) {
    const shown = quickFold(text.slice(start, start + SHAPE.length - SHAPE.before))
    const distinct = needles.filter((needle) => shown.includes(needle.text)).length
    if (distinct > best.distinct) best = { start, distinct }
    if (distinct === needles.length) break
  }
  return best.start
}

function passageOf(sessionId: string, { fragment, folded }: Holder, needles: readonly Needle[]): Passage {
  const { text, source, seq, turn, time, linksAt = Infinity } = fragment
  const hits = needleMatcher(needles)(text, folded)
  const start = bestFocus(text, hits, needles)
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
  needles: readonly Needle[],
  limit: number,
): Promise<Passage[]> {
  const holders: Holder[] = []
  let unbeatable = 0
  // Tool output is large, so it is read only when the prose falls short.
  for (const sources of [selection.sources.filter(isProse), selection.sources.filter((source) => !isProse(source))]) {
    if (sources.length === 0 || needles.length === 0 || unbeatable >= limit) continue
    for (const fragment of await corpus.fragments(session.id, { ...selection, sources }, needles)) {
      const folded = quickFold(fragment.text)
      const distinct = needles.filter((needle) => folded.includes(needle.text)).length
      const inherited = fragment.seq < session.inheritedBefore
      if (distinct > 0) holders.push({ fragment, folded, distinct, inherited })
      if (distinct === needles.length && !inherited && ++unbeatable >= limit) break
    }
  }
  return holders
    .sort((a, b) => Number(a.inherited) - Number(b.inherited) || b.distinct - a.distinct)
    .slice(0, limit)
    .map((holder) => passageOf(session.id, holder, needles))
}
