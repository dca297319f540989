// An earlier and a later decision on one subject are both shown, and the earlier points to the later.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { fold } from '../../../text/fold.ts'
import { heedsDecisions, isOfPresent, seeksDecision } from '../../asked.ts'
import type { Candidate } from '../../candidate.ts'
import { seeksAnyDecision } from '../../documents/any-record.ts'
import { quotedTexts, titleAndQuotes } from '../../evidence.ts'
import { holdsAll } from '../../matching.ts'
import { hasSubject, keywordNeedles, withoutBroaderVariants, type Query } from '../../query.ts'
import { changesIn, conclusionsIn, sentenceAt } from '../../reading/cues.ts'
import { hasMostKeywords, namesSubject, opensWithSubject, qualifiesAnother } from '../../reading/mentions.ts'
import { countTerms, holdsAny } from '../../reading/needles.ts'
import { alterationIn } from '../../threads/closings.ts'
import { movedDeadlineIn } from '../../threads/new-dates.ts'
import { PURPOSE } from '../../threads/replacements.ts'
import { isLong } from '../../threads/ties.ts'
import { ordersWork } from '../../threads/turn-taking.ts'
import { canName, isAspect } from '../../words/generic-words.ts'
import { keywordsIn, needlesFor } from '../../words/words.ts'
import type { Ranked } from '../ranked.ts'
import { areNamesakes } from './namesakes.ts'
import { isAsTimely, putFirst } from './precedence.ts'

/** The subjects that a clarifying question offers, if one is asked. */
type Subjects = readonly string[] | undefined

function countsOnSubject(query: Query, result: Candidate): readonly number[] {
  const { counts, evidence } = result
  if (result.hasCopiedTitle) return countTerms(query, fold(quotedTexts(evidence).join('\n')))
  const mayBeScattered = evidence.kind === 'conversation' && isLong(evidence.session)
  return mayBeScattered ? countTerms(query, fold(titleAndQuotes(result).join('\n'))) : counts
}

/** Whether it has every keyword but those that may be asked of any subject, such as "date". */
function namesInFull({ terms, wordings }: Query, counts: readonly number[]): boolean {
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

function surelyDecides(query: Query, result: Candidate): boolean {
  return mayStand(query, result) && isSurelyOnSubject(query, result)
}

function isSameSubject(subjects: Subjects, ...results: readonly Candidate[]): boolean {
  if (!subjects) return true
  const texts = results.map((result) => fold(titleAndQuotes(result).join('\n')))
  return subjects.some((subject) => texts.every((text) => holdsAny(text, needlesFor(fold(subject)))))
}

function decidedAt({ decidedAt, time }: Candidate): number {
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
function replaces(query: Query, later: Candidate, earlier: Candidate): boolean {
  return (
    decidedAt(later) > Math.max(decidedAt(earlier), earlier.changedAt ?? -Infinity) &&
    (seeksDecision(query) || changesValue(query, later)) &&
    mayBeOneProject(earlier.project ?? '', later.project ?? '') &&
    !areNamesakes(query, earlier, later)
  )
}

/** The variant "cache" would join the decisions on pages and on avatars. It is needed only if none has all that was asked. */
function tellingDecisionsApart(query: Query, results: readonly Candidate[]): Query {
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

/** "Add a logo for the payment provider" is work beside the subject, however new it is and however often it names it. */
function mentionsInPassing(query: Query, { standing, evidence }: Candidate): boolean {
  if (standing !== 'chat' || evidence.kind !== 'conversation') return false
  const texts = quotedTexts(evidence)
  const [request = ''] = texts
  if (!hasMostKeywords(query, { text: request }) || texts.some((text) => changesIn(text).length > 0)) return false
  return ordersWork(request) || qualifiesAnother(query, { text: request })
}

function aheadOfPassingMentions<Result extends Ranked>(
  query: Query,
  decision: Result,
  results: readonly Result[],
): Result[] {
  const ahead = results.slice(0, results.indexOf(decision))
  const passes = (result: Result): boolean =>
    mentionsInPassing(query, result) &&
    mayBeOneProject(result.project ?? '', decision.project ?? '') &&
    isAsTimely(decision, result)
  return putFirst([...ahead.filter((result) => !passes(result)), decision], results)
}

/** "Fake timers in the cache tests" has the keywords too, as a long session does of most subjects. */
function isPlainDecision(query: Query, { evidence, counts }: Candidate): boolean {
  if (evidence.kind === 'conversation' && isLong(evidence.session)) return false
  const texts = quotedTexts(evidence)
  const deciding = texts.flatMap((text) => conclusionsIn(text).map((offset) => sentenceAt(text, offset)))
  return (
    namesInFull(query, counts) &&
    texts.some((text) => namesSubject(query, { text })) &&
    !deciding.some((text) => qualifiesAnother(query, { text }))
  )
}

/** "What did we decide?" asks what holds, unless it asks why, or of some time. */
function asksWhatStands({ type, seeks, isOfFormer, occasion, namedPeriods, period }: Query): boolean {
  return type === 'decision' && seeks !== 'cause' && !isOfFormer && !occasion && namedPeriods.length === 0 && !period
}

function takesFirstPlace(query: Query, latest: Candidate, best: Candidate, first: Candidate): boolean {
  if (!replaces(query, latest, first)) return false
  if (isOfPresent(query)) return true
  if (first !== best) return false
  return query.isOfValue === true || (asksWhatStands(query) && isPlainDecision(query, latest))
}

/** The best plain decision, or the earliest that it came after. */
function firstDecision<Result extends Ranked>(query: Query, results: readonly Result[]): Result[] {
  const [best, ...others] = results.filter((result) => surelyDecides(query, result) && isPlainDecision(query, result))
  const earlier = others.filter((result) => best && replaces(query, best, result))
  return [...earlier.sort((a, b) => decidedAt(a) - decidedAt(b)), ...(best ? [best] : [])].slice(0, 1)
}

/**
 * What replaced the best decision comes no lower than just after it, so that no limit cuts it off. Where what holds is
 * asked for, the last decision comes first, unless the best result is later still. Without a word such as "now", it
 * takes that place only from a decision.
 */
export function withLaterDecisions<Result extends Ranked>(
  asked: Query,
  results: readonly Result[],
  subjects: Subjects,
): Result[] {
  const query = tellingDecisionsApart(asked, results)
  const best = results.find((result) => surelyDecides(query, result))
  const [first] = results
  if (!best || !first) return [...results]
  if (query.occasion === 'earliest' && best === first) return putFirst(firstDecision(query, results), results)
  const latest = results[(laterDecision(query, best, results, subjects) ?? 0) - 1] ?? best
  if (takesFirstPlace(query, latest, best, first)) return putFirst([latest], results)
  const ordered = query.type === 'decision' ? aheadOfPassingMentions(query, best, results) : results
  return [...new Set(ordered.flatMap((result) => (result === best ? [best, latest] : result)))]
}
