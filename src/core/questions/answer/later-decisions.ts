// An earlier and a later decision on one subject are both shown, and the earlier points to the later.
import { fold } from '../../text/fold.ts'
import type { Candidate } from '../candidate.ts'
import { hasSubject, holdsAll, type Query } from '../query.ts'
import { changesIn } from '../reading/cues.ts'
import { holdsAny } from '../reading/needles.ts'
import { namesSubject } from '../threads/mentions.ts'
import { needlesFor } from '../words/words.ts'
import { textsOf } from './merge.ts'

/** The subjects that a clarifying question offers, if one is asked. */
type Subjects = readonly string[] | undefined

/**
 * Whether a result is a decision on what was asked. One that comes back to a subject seldom names it in full: it may
 * lack one keyword of several, or more if it says that it changes something.
 */
export function decidesSubject(query: Query, { standing, counts, evidence }: Candidate): boolean {
  const decides = standing === 'conclusion' || standing === 'decision-record'
  if (query.type !== 'decision' || !hasSubject(query) || !decides) return false
  if (holdsAll(query, counts)) return true
  const lacksOne = query.wordings.some(
    ({ keywords }) => keywords.length > 2 && keywords.filter((term) => !counts[term]).length === 1,
  )
  const said = fold(textsOf(evidence).join('\n'))
  return namesSubject(query, said) && (lacksOne || changesIn(said).length > 0)
}

function isSameSubject(subjects: Subjects, ...results: readonly Candidate[]): boolean {
  if (!subjects) return true
  const texts = results.map(({ title, evidence }) => fold([title, ...textsOf(evidence)].join('\n')))
  return subjects.some((subject) => texts.every((text) => holdsAny(text, needlesFor(fold(subject)))))
}

function decidedAt({ decidedAt, time }: Candidate): number {
  return decidedAt ?? time ?? NaN
}

/** The rank of the latest result that decides on the same subject after this one did. */
export function laterDecision(
  query: Query,
  result: Candidate,
  results: readonly Candidate[],
  subjects: Subjects,
): number | undefined {
  if (!decidesSubject(query, result)) return undefined
  const [latest] = results
    .filter((other) => decidedAt(other) > decidedAt(result))
    .filter((other) => decidesSubject(query, other) && isSameSubject(subjects, result, other))
    .sort((a, b) => decidedAt(b) - decidedAt(a))
  return latest && results.indexOf(latest) + 1
}

/** What replaced the best decision comes no lower than just after it, so that no limit cuts it off. */
export function withLaterDecisions<Result extends Candidate>(
  query: Query,
  results: readonly Result[],
  subjects: Subjects,
): Result[] {
  const best = results.find((result) => decidesSubject(query, result))
  if (!best) return [...results]
  const latest = results[(laterDecision(query, best, results, subjects) ?? 0) - 1]
  return [...new Set(results.flatMap((result) => (result === best && latest ? [best, latest] : result)))]
}
