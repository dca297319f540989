// A question that was put before has every word of this one, and is no answer to it.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { isQuestion } from '../is-question.ts'
import { messagesOf } from '../reading/turns.ts'
import { replyTo, requestOf } from './exchanges.ts'
import { movesOn } from './reactions.ts'
import { retellingTurns } from './retellings.ts'
import { changesSubject, OPENING, openingOf, ordersWork } from './turn-taking.ts'

/** It must speak of memory, unlike "I couldn't find any key in git" and 没有找到 DNS 记录, which are findings. */
const KNOWS_NOTHING = new RegExp(
  [
    String.raw`i (?:don't|do not) (?:know|remember|recall)(?= ?[.,]|$)|i (?:couldn't|could not|can't) find anything (?:about|on) (?:it|that|this)\b`,
    String.raw`i (?:(?:don't|do not) (?:have|see) (?:any|an?)|have no) (?:record|memory) of (?:it|that|this|us|our|how|what)\b`,
    String.raw`i (?:can't|cannot|(?:don't|do not) have) (?:see|access(?: to)?) (?:\w+ ){0,2}(?:previous|past|earlier|other) (?:sessions|conversations)`,
    '我?(?:这[里边])?(?:不知道|不记得)(?=[。，]|$)|我?(?:这[里边])?(?:没有|无法|不能)[^。，]{0,8}(?:[对会]话记录|聊天记录|相关记忆|之前的[对会]话)',
  ]
    .map((wording) => `^(?:(?:i'm )?sorry,? (?:but )?|抱歉，?)?(?:${wording})`)
    .join('|'),
  'i',
)
/** It may yet have found something. */
const GOES_ON = /.{12}\bbut\b|但|不过/i

/** The agent had no way to look back, and said no more than that. Nor did the person then tell it. */
function drewBlank(turn: number, all: readonly Fragment[]): boolean {
  const [request, reply, ...others] = messagesOf(turn, all)
  if (!request || !reply || others.length > 0 || reply.text.length > OPENING) return false
  if (!KNOWS_NOTHING.test(openingOf(reply.text)) || GOES_ON.test(reply.text) || !isQuestion(request.text)) return false
  const next = requestOf(turn + 1, all)
  return !next || ordersWork(next.text) || changesSubject(next.text) || movesOn(next.text)
}

function wasStopped(passage: Fragment, all: readonly Fragment[]): boolean {
  const isAlone = messagesOf(passage.turn, all).every(({ source }) => source === 'user')
  return isAlone && !replyTo(passage, all) && isQuestion(passage.text)
}

/** It searched history, the agent did not know, or the person stopped it before any reply. */
export function wasOnlyAsked(session: SessionInfo, passage: Fragment, all: readonly Fragment[]): boolean {
  return retellingTurns(session, all).includes(passage.turn) || drewBlank(passage.turn, all) || wasStopped(passage, all)
}
