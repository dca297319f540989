// Keywords match from the start of a word. One that no text has there gets a second search: inside words, and
// with an accent.
import { fold } from '../../text/fold.ts'
import type { Needle } from '../../text/match.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import type { Findings } from '../candidate.ts'
import { textsIn } from '../evidence.ts'
import { holdsAll, keywordsOf, MOST_KEYWORDS, type Query, type Term } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { pool } from '../relevance.ts'
import { withOneAccent } from '../words/accents.ts'

/** Fewer letters than this are inside some word by chance. */
const SHORTEST = 3

export interface Outcome {
  /** The query that gave the findings. */
  readonly query: Query
  readonly findings: readonly Findings[]
  /** The keywords that were found only inside longer words, as `budget` is in `retryBudget`. */
  readonly insideWords: readonly string[]
}

/** The ticket #41 is no part of #412. */
function mayBeInside({ text, needles }: Term): boolean {
  return (
    text.length >= SHORTEST &&
    !hasUnspacedScript(text) &&
    !text.startsWith('#') &&
    needles.some(({ edge }) => edge !== undefined)
  )
}

function accented({ text }: Term): Needle[] {
  return withOneAccent(text).map((spelling) => ({ text: spelling, edge: 'both' }))
}

function isShownWithAccent(term: Term, findings: readonly Findings[]): boolean {
  const shown = findings.flatMap(({ candidates }) => candidates.flatMap(textsIn))
  return holdsAny(fold(shown.join(' ')), accented(term))
}

export function hasFullMatch({ query, findings }: Outcome): boolean {
  return findings.some(({ candidates }) => candidates.some(({ counts }) => holdsAll(query, counts)))
}

export async function searchInsideWordsToo(
  query: Query,
  search: (query: Query) => Promise<Findings[]>,
): Promise<Outcome> {
  const findings = await search(query)
  const asAsked = { query, findings, insideWords: [] }
  // A paragraph does not hinge on one word, and would only gain chance hits such as `firm` in `confirm`.
  if (query.wordings.every(({ keywords }) => keywords.length > MOST_KEYWORDS)) return asAsked
  if (hasFullMatch(asAsked)) return asAsked

  const { holding } = pool(query, findings)
  const keywords = keywordsOf(query)
  const isMissing = (term: Term, at: number): boolean => keywords.includes(at) && !holding[at] && mayBeInside(term)
  if (!query.terms.some(isMissing)) return asAsked

  const terms = query.terms.map((term, at) =>
    isMissing(term, at) ? { ...term, isSoughtInside: true, needles: [{ text: term.text }, ...accented(term)] } : term,
  )
  const wider = { ...query, terms }
  const more = await search(wider)
  const read = more.flatMap(({ candidates }) => candidates)
  const found = query.terms.filter((term, at) => isMissing(term, at) && read.some(({ counts }) => counts[at]))
  const insideWords = found.filter((term) => !isShownWithAccent(term, more)).map(({ text }) => text)
  return found.length > 0 ? { query: wider, findings: more, insideWords } : asAsked
}
