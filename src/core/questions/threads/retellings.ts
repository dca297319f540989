// A turn that only searched history has every word of its question, and tells an old answer under a new date.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { isQuestion } from '../is-question.ts'
import { changesIn, conclusionsIn } from '../reading/cues.ts'
import { messagesOf } from '../reading/turns.ts'
import type { Closing } from './closings.ts'
import { requestOf } from './outcome.ts'
import { objects } from './reactions.ts'
import { asksOn, openingOf } from './turn-taking.ts'

const ORDERS_LOOKUP =
  /^(?:(?:please|can you|could you) )?(?:find|search|look|check|show|list|remind|recall|recap|summari[sz]e|tell)\b|^(?:请|帮我|麻烦)*(?:[查搜找翻看列]|回顾|总结|告诉)/i

/** Unlike "design the retries, as we did before" and "look up the prices, and switch to MySQL". */
function onlyAsks({ text }: Fragment): boolean {
  const [first = '', second] = openingOf(text).split(/(?:[,.;] |[，。；])(?=\S)/)
  const asks = /[?？]/.test(text) || isQuestion(first) || (second === undefined && ORDERS_LOOKUP.test(first))
  return asks && conclusionsIn(text).length === 0
}

/**
 * The turns that searched history, except those in which the person also decides something or orders work. "Why was
 * that?" carries one on.
 */
export function retellingTurns({ recallTurns = [] }: SessionInfo, fragments: readonly Fragment[]): number[] {
  const requestsOf = (turn: number): Fragment[] => messagesOf(turn, fragments).filter(({ source }) => source === 'user')
  return recallTurns
    .filter((turn) => requestsOf(turn).every(onlyAsks))
    .flatMap((turn) => (requestsOf(turn + 1).some(({ text }) => asksOn(text)) ? [turn, turn + 1] : turn))
}

/** A retold decision is none, unless the person changes it in the next turn, in words that need it for their subject. */
export function withoutRetoldClosings(
  closings: readonly Closing[],
  fragments: readonly Fragment[],
  retold: readonly number[],
): Closing[] {
  const isChangedAfter = (turn: number): boolean => {
    const next = requestOf(turn + 1, fragments)?.text ?? ''
    return !isQuestion(next) && (objects(next) || changesIn(next).length > 0)
  }
  return closings.filter(({ fragment: { turn } }) => !retold.includes(turn) || isChangedAfter(turn))
}

export function withoutRetellings(session: SessionInfo, fragments: readonly Fragment[]): readonly Fragment[] {
  const turns = retellingTurns(session, fragments)
  return turns.length === 0 ? fragments : fragments.filter(({ turn }) => !turns.includes(turn))
}
