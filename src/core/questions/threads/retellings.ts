// A turn that only searched history has every word of its question, and tells an old answer under a new date.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { fold } from '../../text/fold.ts'
import { isQuestion } from '../is-question.ts'
import { changesIn, conclusionsIn } from '../reading/cues.ts'
import { messagesOf } from '../reading/turns.ts'
import type { Closing } from './closings.ts'
import { requestOf } from './exchanges.ts'
import { objects } from './reactions.ts'
import { asksOn, clausesTakingUpWork, openingOf } from './turn-taking.ts'

const ASKS_FOR_ADVICE =
  /^(?:please )?(?:propose|suggest|recommend)\b|\b(?:how|which \w+|what \w+) should (?:we|i)\b|应该(?:怎么|如何|[用选])|给[个点些].{0,8}(?:建议|方案)/
const LOOKS_BACK = /\b(?:did|said)\b|之前|以前|上次|当时|来着/
const ORDERS_REPORT = /\bwrite (?:\w+ ){0,3}(?:stand-?up|report|summary|recap)\b|写.{0,6}(?:[周日月]报|总结)/

/** To write a report on the past is no new work. */
function bringsNews({ source, text }: Fragment): boolean {
  if (source !== 'user') return false
  const opening = fold(openingOf(text))
  const ordersWork = clausesTakingUpWork(opening).some((clause) => !ORDERS_REPORT.test(clause))
  return ordersWork || (ASKS_FOR_ADVICE.test(opening) && !LOOKS_BACK.test(opening)) || conclusionsIn(text).length > 0
}

/** The turns that searched history, except those in which the person also decides, orders work or asks for advice. */
export function retellingTurns({ recallTurns = [] }: SessionInfo, fragments: readonly Fragment[]): number[] {
  return recallTurns.filter((turn) => !messagesOf(turn, fragments).some(bringsNews))
}

/**
 * A retold decision is none, nor is what answers "why was that?" after it. It stays if the person changes it in the next
 * turn, in words that need it for their subject.
 */
export function withoutRetoldClosings(
  closings: readonly Closing[],
  fragments: readonly Fragment[],
  retold: readonly number[],
): Closing[] {
  const requestIn = (turn: number): string => requestOf(turn, fragments)?.text ?? ''
  const changes = (text: string): boolean => !isQuestion(text) && (objects(text) || changesIn(text).length > 0)
  return closings.filter(({ fragment: { turn }, isDecision }) =>
    retold.includes(turn)
      ? changes(requestIn(turn + 1))
      : !(isDecision && retold.includes(turn - 1) && asksOn(requestIn(turn))),
  )
}

export function withoutRetellings(session: SessionInfo, fragments: readonly Fragment[]): readonly Fragment[] {
  const turns = new Set(retellingTurns(session, fragments))
  return turns.size === 0 ? fragments : fragments.filter(({ turn }) => !turns.has(turn))
}

/** What stands for a session as a whole: its own work, unless it did nothing but search history. */
export function workOrAll(session: SessionInfo, fragments: readonly Fragment[]): readonly Fragment[] {
  const work = withoutRetellings(session, fragments)
  return work.length > 0 ? work : fragments
}
