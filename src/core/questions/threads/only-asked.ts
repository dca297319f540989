// A question that was put before has every word of this one, and is no answer to it.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { isQuestion } from '../is-question.ts'
import { messagesOf } from '../reading/turns.ts'
import { replyTo, requestOf } from './exchanges.ts'
import { movesOn } from './reactions.ts'
import { retellingTurns } from './retellings.ts'
import { changesSubject, OPENING, openingOf, ordersWork } from './turn-taking.ts'

const ASKS_OF_PAST =
  /\b(?:did|have|had) (?:we|i|you)\b|\bremember\b|之前|以前|上[次周]|当时|记得|来着|[了过]|的[?？]?$/i
/** A reply that goes on with "but" may yet have found something. */
const KNOWS_NOTHING = new RegExp(
  [
    String.raw`^(?:(?:i'm )?sorry,? (?:but )?)?(?:i (?:don't|do not|can't|cannot|couldn't|could not) (?:know|remember|recall|find any|(?:have|see) (?:any |an? )?(?:record|memory|access|context|information)|(?:see|access) (?:\w+ ){0,2}(?:sessions|conversations))|i (?:have|found) no (?:record|memory|access))(?![^]*\bbut\b)`,
    '^(?:抱歉[，,]?)?我?(?:这[里边])?(?:不知道|不记得|不清楚|(?:没有?|无法|不能)[^。，]{0,16}(?:记录|记忆|之前的?[对会]话))(?![^]*(?:但|不过))',
  ].join('|'),
  'i',
)

/** The agent had no way to look back, and said no more than that. Nor did the person then tell it. */
function drewBlank(turn: number, all: readonly Fragment[]): boolean {
  const [request, reply, ...others] = messagesOf(turn, all)
  if (!request || !reply || others.length > 0 || reply.text.length > OPENING) return false
  const next = requestOf(turn + 1, all)
  if (next && !ordersWork(next.text) && !changesSubject(next.text) && !movesOn(next.text)) return false
  return isQuestion(request.text) && ASKS_OF_PAST.test(request.text) && KNOWS_NOTHING.test(openingOf(reply.text))
}

function wasStopped(passage: Fragment, all: readonly Fragment[]): boolean {
  const isAlone = messagesOf(passage.turn, all).every(({ source }) => source === 'user')
  return isAlone && !replyTo(passage, all) && isQuestion(passage.text)
}

/** It searched history, the agent did not know, or the person stopped it before any reply. */
export function wasOnlyAsked(session: SessionInfo, passage: Fragment, all: readonly Fragment[]): boolean {
  return retellingTurns(session, all).includes(passage.turn) || drewBlank(passage.turn, all) || wasStopped(passage, all)
}
