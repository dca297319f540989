// An earlier and a later decision on one subject are both shown, and the earlier points to the later.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { fold } from '../../../text/fold.ts'
import { heedsDecisions, seeksDecision } from '../../asked.ts'
import type { Candidate } from '../../candidate.ts'
import { seeksAnyDecision } from '../../documents/any-record.ts'
import { quotedTexts, titleAndQuotes } from '../../evidence.ts'
import { holdsAll } from '../../matching.ts'
import { hasSubject, keywordNeedles, withoutBroaderVariants, type Query } from '../../query.ts'
import { changesIn, conclusionsIn, sentenceAt } from '../../reading/cues.ts'
import { namesSubject, opensWithSubject } from '../../reading/mentions.ts'
import { countTerms, holdsAny } from '../../reading/needles.ts'
import { alterationIn } from '../../threads/closings.ts'
import { movedDeadlineIn } from '../../threads/new-dates.ts'
import { PURPOSE } from '../../threads/replacements.ts'
import { isLong } from '../../threads/ties.ts'
import { canName, isAspect } from '../../words/generic-words.ts'
import { keywordsIn, needlesFor } from '../../words/words.ts'
import { areNamesakes } from './namesakes.ts'

/** The subjects that a clarifying question offers, if one is asked. */
export type Subjects = readonly string[] | undefined

function countsOnSubject(query: Query, result: Candidate): readonly number[] {
  const { counts, evidence } = result
  if (result.hasCopiedTitle) return countTerms(query, fold(quotedTexts(evidence).join('\n')))
  const mayBeScattered = evidence.kind === 'conversation' && isLong(evidence.session)
  return mayBeScattered ? countTerms(query, fold(titleAndQuotes(result).join('\n'))) : counts
}

/** Whether it has every keyword but those that may be asked of any subject, such as "date". */
export function namesInFull({ terms, wordings }: Query, counts: readonly number[]): boolean {
  const isHeld = (term: number): boolean => Boolean(counts[term]) || isAspect(terms[term]?.text ?? '')
  return wordings.some(({ keywords }) => keywords.length > 0 && keywords.every(isHeld))
}

/** A record's date may only be that of a checkout. That must not make it the present state, but what is later still is. */
function mayStand(query: Query, { standing }: Candidate): boolean {
  return standing !== 'decision-record' || query.type === 'decision'
}

/** Whether a result is a decision on what was asked. One that changes a decision may name its subject for short. */
function isDecisionOnSubject(query: Query, result: Candidate): boolean {
  const { standing, evidence } = result
  const decides = standing === 'conclusion' || standing === 'decision-record'
  if (!decides || !heedsDecisions(query) || !hasSubject(query) || result.isOnlyInProject) return false
  const counts = countsOnSubject(query, result)
  if (holdsAll(query, counts)) return true
  const text = quotedTexts(evidence).join('\n')
  const revises = changesIn(text).length > 0 && conclusionsIn(text).length > 0
  return namesSubject(query, { text }) && (namesInFull(query, counts) || revises)
}

export function decidesSubject(query: Query, result: Candidate): boolean {
  return mayStand(query, result) && isDecisionOnSubject(query, result)
}

/** After "When do we move email?", "the migration" is not the one that was asked about. */
function mayMeanAnother(query: Query, result: Candidate): boolean {
  if (namesInFull(query, countsOnSubject(query, result))) return false
  const [request = '', ...replies] = quotedTexts(result.evidence)
  const words = [result.title, replies.length > 0 ? request : ''].flatMap(keywordsIn)
  return words.some((word) => canName(word) && !holdsAny(word, keywordNeedles(query)))
}

function isSurelyOnSubject(query: Query, result: Candidate): boolean {
  if (query.namesOnlyPerson || (result.standing === 'decision-record' && seeksAnyDecision(query))) return false
  if (result.isNotInForce || result.decidesSomethingElse) return false
  return isDecisionOnSubject(query, result) && !mayMeanAnother(query, result)
}

export function surelyDecides(query: Query, result: Candidate): boolean {
  return mayStand(query, result) && isSurelyOnSubject(query, result)
}

function isSameSubject(subjects: Subjects, ...results: readonly Candidate[]): boolean {
  if (!subjects) return true
  const texts = results.map((result) => fold(titleAndQuotes(result).join('\n')))
  return subjects.some((subject) => texts.every((text) => holdsAny(text, needlesFor(fold(subject)))))
}

export function decidedAt({ decidedAt, time }: Candidate): number {
  return decidedAt ?? time ?? NaN
}

/** Much else is decided about a thing whose value is asked for, and a change "in the tests" leaves that as it was. */
function changesValue(query: Query, { evidence }: Candidate): boolean {
  const texts = quotedTexts(evidence)
  const ownsDeadline = query.type === 'temporal' && opensWithSubject(query, { text: texts[0] ?? '' })
  return texts.some((text) => {
    const offset = alterationIn(query, text) ?? (ownsDeadline ? movedDeadlineIn(text) : undefined)
    return offset !== undefined && !PURPOSE.test(fold(sentenceAt(text, offset)))
  })
}

/** Whether it is later, and not about a thing of the same name elsewhere. */
export function replaces(query: Query, later: Candidate, earlier: Candidate): boolean {
  return (
    decidedAt(later) > Math.max(decidedAt(earlier), earlier.changedAt ?? -Infinity) &&
    (seeksDecision(query) || changesValue(query, later)) &&
    mayBeOneProject(earlier.project ?? '', later.project ?? '') &&
    !areNamesakes(query, earlier, later)
  )
}

/** The variant "cache" would join the decisions on pages and on avatars. It is needed only if none has all that was asked. */
export function tellingDecisionsApart(query: Query, results: readonly Candidate[]): Query {
  const strict = withoutBroaderVariants(query)
  const isDecided =
    strict !== query && results.some((result) => holdsAll(strict, result.counts) && decidesSubject(strict, result))
  return isDecided ? strict : query
}

/** The rank of the latest result that decides on the same subject after this one did. */
export function laterDecision(
  asked: Query,
  result: Candidate,
  results: readonly Candidate[],
  subjects: Subjects,
): number | undefined {
  const query = tellingDecisionsApart(asked, results)
  if (!isSurelyOnSubject(query, result)) return undefined
  const [latest] = results
    .filter((other) => replaces(query, other, result))
    .filter((other) => surelyDecides(query, other) && isSameSubject(subjects, result, other))
    .sort((a, b) => decidedAt(b) - decidedAt(a))
  return latest && results.indexOf(latest) + 1
}
