// Where the decisions on one subject stand among the results.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { isOfPresent } from '../../asked.ts'
import type { Candidate } from '../../candidate.ts'
import { quotedTexts } from '../../evidence.ts'
import { askedPeriods, type Query } from '../../query.ts'
import { changesIn, conclusionsIn, sentenceAt } from '../../reading/cues.ts'
import { hasMostKeywords, namesSubject, qualifiesAnother } from '../../reading/mentions.ts'
import { isLong } from '../../threads/ties.ts'
import { ordersWork } from '../../threads/turn-taking.ts'
import type { Ranked } from '../ranked.ts'
import {
  decidedAt,
  laterDecision,
  namesInFull,
  replaces,
  surelyDecides,
  tellingDecisionsApart,
  type Subjects,
} from './later-decisions.ts'
import { isAsTimely, putFirst } from './precedence.ts'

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
function asksWhatStands(query: Query): boolean {
  const { type, seeks, isOfFormer, occasion } = query
  return type === 'decision' && seeks !== 'cause' && !isOfFormer && !occasion && askedPeriods(query).length === 0
}

function takesFirstPlace(query: Query, latest: Candidate, best: Candidate, first: Candidate): boolean {
  if (isOfPresent(query)) return replaces(query, latest, first)
  if (first !== best) return false
  const isWanted = query.isOfValue === true || (asksWhatStands(query) && isPlainDecision(query, latest))
  return isWanted && replaces(query, latest, first)
}

/** The best plain decision, or the earliest that it came after. */
function firstDecision<Result extends Ranked>(query: Query, results: readonly Result[]): Result[] {
  const [best, ...others] = results.filter((result) => surelyDecides(query, result) && isPlainDecision(query, result))
  if (!best) return []
  const [earliest = best] = others
    .filter((result) => replaces(query, best, result))
    .sort((a, b) => decidedAt(a) - decidedAt(b))
  return [earliest]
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
