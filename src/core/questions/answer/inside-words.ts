// Keywords match from the start of a word. One that no text has there gets a second search: inside words, and
// with an accent.
import { fold } from '../../text/fold.ts'
import type { Needle } from '../../text/match.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import type { Findings } from '../candidate.ts'
import { titleAndQuotes } from '../evidence.ts'
import { holdsAll } from '../matching.ts'
import type { Plan } from '../plan/plan.ts'
import { keywordsOf, MOST_KEYWORDS, type Query, type Term } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { pool } from '../relevance.ts'
import { withOneAccent } from '../words/accents.ts'
import { isAspect } from '../words/generic-words.ts'
import { wholeWords } from '../words/word.ts'

/** Fewer letters than this are inside some word by chance. */
const SHORTEST = 3
const LONGEST_BY_CHANCE = 4

export type RunQuery = (query: Query) => Promise<Findings[]>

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
  return wholeWords(withOneAccent(text))
}

function shownText(findings: readonly Findings[]): string {
  return findings.flatMap(({ candidates }) => candidates.flatMap(titleAndQuotes)).join(' ')
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** As in `dueDate` and `maxTTL`, but not `FLAG` for "lag". */
function hasCapital(text: string, shown: string): boolean {
  return shown.includes(capitalised(text)) || new RegExp(`(?<![A-Z])${text.toUpperCase()}`).test(shown)
}

/** A short word ends many others, as "lag" does "flag", and is in the middle of more. A capital shows that it is meant. */
function isInsideByChance({ text }: Term, query: Query, { question, entities }: Plan, shown: string): boolean {
  if (text.length > LONGEST_BY_CHANCE || !/^[a-z]+$/.test(text) || hasCapital(text, shown)) return false
  if (isAspect(text) && keywordsOf(query).length > 1) return true
  const occurs = (pattern: string): boolean => new RegExp(pattern).test(fold(shown))
  // A name may end a word, as in zhangwei.
  if (entities.includes(text)) return question.includes(capitalised(text)) && !occurs(`${text}(?![a-z])`)
  // Letters such as `sql` make no word by chance, and "auth" is short for a word that it opens.
  if (!/[aeiouy]/.test(text) || occurs(`(?<![a-z])${text}`)) return false
  // The end of a compound, such as "webhook" or "pytest", will do.
  return !occurs(`[a-z]{2}${text}s?(?![a-z])`)
}

export function hasFullMatch({ query, findings }: Outcome): boolean {
  return findings.some(({ candidates }) =>
    candidates.some(({ counts, isEarlierAsking }) => !isEarlierAsking && holdsAll(query, counts)),
  )
}

/** Undefined if none of the `missing` terms is found that way either. */
async function searchInside(
  plan: Plan,
  query: Query,
  missing: readonly Term[],
  search: RunQuery,
): Promise<Outcome | undefined> {
  if (missing.length === 0) return undefined
  const terms = query.terms.map((term) =>
    missing.includes(term)
      ? { ...term, isSoughtInside: true, needles: [{ text: term.text }, ...accented(term)] }
      : term,
  )
  const wider = { ...query, terms }
  const findings = await search(wider)
  const read = findings.flatMap(({ candidates }) => candidates)
  const found = query.terms.filter((term, at) => missing.includes(term) && read.some(({ counts }) => counts[at]))
  const shown = shownText(findings)
  const folded = fold(shown)
  // The others were found as whole words, with an accent.
  const inside = found.filter((term) => !holdsAny(folded, accented(term)))
  const meant = found.filter((term) => !inside.includes(term) || !isInsideByChance(term, query, plan, shown))
  if (meant.length < found.length) return searchInside(plan, query, meant, search)
  const insideWords = inside.map(({ text }) => text)
  return found.length > 0 ? { query: wider, findings, insideWords } : undefined
}

export async function searchInsideWordsToo(plan: Plan, query: Query, search: RunQuery): Promise<Outcome> {
  const findings = await search(query)
  const asAsked = { query, findings, insideWords: [] }
  // A paragraph does not hinge on one word, and would only gain chance hits such as `firm` in `confirm`.
  if (query.wordings.every(({ keywords }) => keywords.length > MOST_KEYWORDS)) return asAsked
  if (hasFullMatch(asAsked)) return asAsked

  const { holding } = pool(query, findings)
  const keywords = keywordsOf(query)
  const missing = query.terms.filter((term, at) => keywords.includes(at) && !holding[at] && mayBeInside(term))
  return (await searchInside(plan, query, missing, search)) ?? asAsked
}
