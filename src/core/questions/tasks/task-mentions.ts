// The words by which a message speaks of a task, and its quote.
import type { Fragment } from '../../fragment.ts'
import { isRecallTurn, type SessionInfo, type Task } from '../../history/session.ts'
import { fold } from '../../text/fold.ts'
import { findNeedles, type Needle } from '../../text/match.ts'
import { mergeRanges, type TextRange } from '../../text/range.ts'
import { makeSnippet } from '../../text/snippet.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import { wholeWord, withListEnds } from '../reading/excerpt.ts'
import { foldedOf, unfoldIn } from '../reading/folded.ts'
import { outlineQuote } from '../threads/course.ts'
import { replyTo } from '../threads/exchanges.ts'
import { mayHoldSecret } from '../threads/unlabelled-secrets.ts'
import { withPlainApostrophes } from '../words/apostrophes.ts'
import { wholeWords } from '../words/word.ts'
import { keywordsIn, needlesFor } from '../words/words.ts'
import { isCommonStep } from './routine.ts'

/** A mention has two of the longest three, or the only one. */
const WORDS = { telling: 3, needed: 2 }
/** What is to be done with a thing is told in other words once it is done: 申请软著, then 软著下来了. */
const ACTION = /^(?:move|port|migrate|request|ship|申请|接入|迁移|上线|开发)$/
/** In characters between two words: about one clause, and "the" or 改造. */
const GAP = { inClause: 50, beside: 5 }
const CALLING_OFF = wholeWords([
  ...['abandon', 'drop', 'dropping', 'give up on', 'giving up on', 'not doing', 'scrap', 'shelve'],
  ...['不搞了', '不做了', '不要了', '放弃', '搁置', '砍掉', '算了'],
])
const DENIAL = /(?:n't|not|never) $|(?:别|不要|不能|没有?)$/
const SHAPE = { before: 80, length: 240 }

export interface Sought {
  readonly candidate: Candidate
  readonly session: SessionInfo
  readonly task: Task
  /** The needles of each word that a mention may have. */
  readonly needles: readonly (readonly Needle[])[]
  /** The words are the name of the whole work, and one that calls it off. */
  readonly callsOff: boolean
}

/** For each telling word, the longest first. "Run the tests" has none. A plan is called by its first line. */
function needlesOfName(text: string): Needle[][] {
  const [name = ''] = text.trim().split('\n', 1)
  if (isCommonStep(fold(name))) return []
  return [...new Set(keywordsIn(name))]
    .filter((word) => !isCommonStep(word) && !ACTION.test(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, WORDS.telling)
    .map(needlesFor)
}

/** A task is spoken of in its own words, or called off with the whole work, which its session's title names. */
export function soughtOf(candidate: Candidate): Sought[] {
  const { evidence } = candidate
  if (evidence.kind !== 'task') return []
  const { session, task } = evidence
  const own = needlesOfName(task.text)
  const [work = []] = needlesOfName(session.title)
  return [
    ...(own.length > 0 ? [{ needles: own, callsOff: false }] : []),
    ...(work.length > 0 ? [{ needles: [work, CALLING_OFF], callsOff: true }] : []),
  ].map((words) => ({ candidate, session, task, ...words }))
}

export function hasEnough({ needles }: Sought, words: number): boolean {
  return words >= Math.min(WORDS.needed, needles.length)
}

/** A place of a message at which the words stand together. */
function marksIn(message: Fragment, sought: Sought): TextRange[] | undefined {
  const { needles, callsOff } = sought
  if (callsOff && message.source !== 'user') return undefined
  const folded = withPlainApostrophes(foldedOf(message))
  const hits = needles.map((word) => findNeedles(folded, word).map((hit) => wholeWord(folded, hit)))
  const goesWith = (first: TextRange, { start, end }: TextRange): boolean => {
    const gap = Math.max(start - first.end, first.start - end)
    return callsOff ? gap <= GAP.beside && !DENIAL.test(folded.slice(0, start)) : gap <= GAP.inClause
  }
  const places = hits.flatMap((firsts, word) =>
    firsts.map((first) => [
      first,
      ...hits.slice(word + 1).flatMap((others) => others.find((one) => goesWith(first, one)) ?? []),
    ]),
  )
  const together = places.findLast(({ length }) => hasEnough(sought, length))
  return together && unfoldIn(message, mergeRanges(together))
}

/** Whether a message comes after the task's own turn, and retells nothing. */
export function isSaidSince({ session: own, task }: Sought, session: SessionInfo, { turn, time }: Fragment): boolean {
  return (session.id === own.id ? turn > task.turn : time > task.time) && !isRecallTurn(session, turn)
}

export function mentions(sought: Sought, message: Fragment): boolean {
  return marksIn(message, sought) !== undefined
}

/** A request comes with the start of its reply. No keyword of the question leads to either, so a doubt leaves it out. */
export function quoteMention(
  sought: Sought,
  sessionId: string,
  message: Fragment,
  messages: readonly Fragment[],
): Quote[] {
  if (mayHoldSecret(message, messages)) return []
  const { turn, seq, source, time } = message
  const marks = marksIn(message, sought) ?? []
  const start = marks[0]?.start ?? 0
  const reply = source === 'user' ? replyTo(message, messages) : undefined
  return [
    {
      place: { sessionId, turn, seq, source, start },
      time,
      snippet: makeSnippet(withListEnds(message), start, marks, SHAPE),
    },
    ...(reply && !mayHoldSecret(reply, messages) ? [outlineQuote(sessionId, reply)] : []),
  ]
}
