// A session and its subagent runs take one place, but a parent's "fixed now" must not hide the cause that a run found.
import { quotedTexts } from '../evidence.ts'
import { holdsKeywordsOf } from '../matching.ts'
import { hasSubject, type Query } from '../query.ts'
import { rootOf } from '../words/word-forms.ts'
import { keywordsIn } from '../words/words.ts'
import type { Ranked } from './ranked.ts'

/** A quote with more than this share of new words tells something of its own. */
const NEW_SHARE = 0.3
/** The share of the best relative's score that keeps a finding close behind it. */
const CLOSE_BEHIND = 0.95

const wordsOf = (text: string): string[] => keywordsIn(text).map(rootOf)

/** Its request does not count, since alike runs differ in what each is told to do. */
function addsTo(shown: readonly Ranked[], { evidence }: Ranked): boolean {
  const [request = '', ...replies] = quotedTexts(evidence)
  const known = new Set([request, ...shown.flatMap((relative) => quotedTexts(relative.evidence))].flatMap(wordsOf))
  return replies
    .map(wordsOf)
    .some((words) => words.filter((word) => !known.has(word)).length > NEW_SHARE * words.length)
}

export function inOwnPlace(result: Ranked): Ranked {
  return { ...result, family: `apart:${result.key}` }
}

function setApart(query: Query, family: readonly Ranked[]): Ranked[] {
  const shown: Ranked[] = []
  return family.map((result) => {
    const [best] = shown
    if (best && !addsTo(shown, result)) return result
    shown.push(result)
    if (!best) return result
    const follows = shown.length === 2 && holdsKeywordsOf(query, result.counts, best.counts)
    return {
      ...inOwnPlace(result),
      score: Math.max(result.score, follows ? CLOSE_BEHIND * best.score : 0),
    }
  })
}

/** Gives its own place to each result that says what its better relatives do not. Takes them best first; sorts nothing. */
export function withFindingsApart(query: Query, ranked: readonly Ranked[]): Ranked[] {
  if (!hasSubject(query)) return [...ranked]
  const isTalk = ({ evidence }: Ranked): boolean => evidence.kind === 'conversation'
  const families = Map.groupBy(ranked, (result) => (isTalk(result) ? result.family : result))
  return [...families.values()].flatMap((family) => setApart(query, family))
}
