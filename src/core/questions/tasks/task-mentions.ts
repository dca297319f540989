// The words by which a message speaks of a task, and its quote.
import { isSameFragment, type Fragment } from '../../fragment.ts'
import { isRecallTurn, type SessionInfo, type Task } from '../../history/session.ts'
import { createMemo } from '../../memo.ts'
import { fold } from '../../text/fold.ts'
import { findNeedles, type Needle } from '../../text/match.ts'
import { mergeRanges, type TextRange } from '../../text/range.ts'
import { makeSnippet } from '../../text/snippet.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import { withListEnds } from '../reading/excerpt.ts'
import { foldedOf, unfoldIn } from '../reading/folded.ts'
import { wholeWord } from '../reading/needles.ts'
import { outlineQuote } from '../threads/course.ts'
import { replyTo } from '../threads/exchanges.ts'
import { hasOddWordNear, mayHoldSecret } from '../threads/unlabelled-secrets.ts'
import { withPlainApostrophes } from '../words/apostrophes.ts'
import { wholeWords } from '../words/word.ts'
import { keywordsIn, needlesFor } from '../words/words.ts'
import { isCommonStep } from './routine.ts'

/** Of the words that follow the thing, one of so many must stand near it. */
const MOST_OTHERS = 2
const ACTION = /^(?:move|port|migrate|request|ship|申请|接入|迁移|上线|开发)$/
/** In characters between two words: about one clause, and "the" or 改造. */
const GAP = { inClause: 50, beside: 5 }
const CALLING_OFF = wholeWords([
  ...['abandon', 'drop', 'dropping', 'give up on', 'giving up on', 'not doing', 'scrap', 'shelve'],
  ...['不搞了', '不做了', '不要了', '放弃', '搁置', '砍掉', '算了'],
])
const DENIAL = /(?:n't|not|never) $|(?:别|不要|不能|没有?)$/
const DENIAL_LENGTH = 8
const SHAPE = { before: 80, length: 240 }

export interface Sought {
  readonly candidate: Candidate
  readonly session: SessionInfo
  readonly task: Task
  /** A mention has this word, and near it one of the `others`, if there are any. */
  readonly thing: readonly Needle[]
  readonly others: readonly Needle[]
  /** The words are the name of the whole work, and one that calls it off. */
  readonly callsOff: boolean
}

export interface Mention {
  readonly message: Fragment
  readonly marks: readonly TextRange[]
}

/** The thing is the first word that is no verb of any to-do. "Run the tests" has none. A plan is called by its first line. */
function wordsOfName(text: string): Pick<Sought, 'thing' | 'others'> | undefined {
  const [name = ''] = text.trim().split('\n', 1)
  const words = isCommonStep(fold(name)) ? [] : [...new Set(keywordsIn(name))].filter((word) => !isCommonStep(word))
  const thing = words.find((word) => !ACTION.test(word))
  if (thing === undefined) return undefined
  const others = words.slice(0, words.indexOf(thing) + 1 + MOST_OTHERS).filter((word) => word !== thing)
  return { thing: needlesFor(thing), others: others.flatMap(needlesFor) }
}

/** A task is spoken of in its own words, or called off with the whole work, which its session's title names. */
export function soughtOf(candidates: readonly Candidate[]): Sought[] {
  // The tasks of one list then share the title's needles, which are counted once.
  const titles = createMemo<Sought['thing']>(candidates.length)
  return candidates.flatMap((candidate) => {
    const { evidence } = candidate
    if (evidence.kind !== 'task') return []
    const { session, task } = evidence
    const own = wordsOfName(task.text)
    const work = titles(session.title, () => wordsOfName(session.title)?.thing ?? [])
    return [
      ...(own ? [{ ...own, callsOff: false }] : []),
      ...(work.length > 0 ? [{ thing: work, others: CALLING_OFF, callsOff: true }] : []),
    ].map((words) => ({ candidate, session, task, ...words }))
  })
}

/** The last place of a message at which the words stand together. */
function marksIn(message: Fragment, { thing, others, callsOff }: Sought): TextRange[] | undefined {
  if (callsOff && message.source !== 'user') return undefined
  const folded = withPlainApostrophes(foldedOf(message))
  const placesOf = (needles: readonly Needle[]): TextRange[] =>
    findNeedles(folded, needles).map((hit) => wholeWord(folded, hit))
  const isDenied = ({ start }: TextRange): boolean =>
    DENIAL.test(folded.slice(Math.max(0, start - DENIAL_LENGTH), start))
  const gap = callsOff ? GAP.beside : GAP.inClause
  const things = placesOf(thing)
  const beside = things.length > 0 ? placesOf(others).filter((other) => !callsOff || !isDenied(other)) : []
  for (const place of things.reverse()) {
    while ((beside.at(-1)?.start ?? 0) > place.end + gap) beside.pop()
    const other = beside.slice(-1).filter(({ end }) => end >= place.start - gap)
    if (other.length > 0 || others.length === 0) return unfoldIn(message, mergeRanges([place, ...other]))
  }
  return undefined
}

/** Whether a message comes after the task's own turn, and retells nothing. */
function isSaidSince({ session: own, task }: Sought, session: SessionInfo, { turn, time }: Fragment): boolean {
  return (session.id === own.id ? turn > task.turn : time > task.time) && !isRecallTurn(session, turn)
}

export function lastMention(sought: Sought, session: SessionInfo, messages: readonly Fragment[]): Mention | undefined {
  for (const message of messages.toReversed()) {
    const marks = isSaidSince(sought, session, message) ? marksIn(message, sought) : undefined
    if (marks) return { message, marks }
  }
  return undefined
}

/**
 * A request comes with the start of its reply. Where a secret may stand near it, only the word itself is shown.
 * `messages` are all of the session's, among which the mention's may be another object.
 */
export function quoteMention(sessionId: string, mention: Mention, messages: readonly Fragment[]): Quote[] {
  const { turn, seq, source, time } = mention.message
  const { marks } = mention
  const message = messages.find((one) => isSameFragment(one, mention.message)) ?? mention.message
  const { start, end } = marks[0] ?? { start: 0, end: 0 }
  const isDoubtful = mayHoldSecret(message, messages) || hasOddWordNear(message, start)
  const snippet = makeSnippet(
    withListEnds(message),
    start,
    marks,
    isDoubtful ? { before: 0, length: end - start } : SHAPE,
  )
  const reply = source === 'user' ? replyTo(message, messages) : undefined
  return [
    { place: { sessionId, turn, seq, source, start }, time, snippet },
    ...(reply && !mayHoldSecret(reply, messages) && !hasOddWordNear(reply, 0) ? [outlineQuote(sessionId, reply)] : []),
  ]
}
