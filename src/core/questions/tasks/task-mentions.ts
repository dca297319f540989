// The words by which a message speaks of a task, and its quote.
import { PROSE, type Fragment, type Source } from '../../fragment.ts'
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
import { wholeWords } from '../words/word.ts'
import { keywordsIn, needlesFor } from '../words/words.ts'
import { isCommonStep } from './routine.ts'

/** More are seldom repeated. */
const TELLING_WORDS = 2
/** In characters: about one clause. */
const NEAR = 60
const CALLING_OFF = wholeWords(
  'abandon,abandoned,drop,dropping,forget,give up,giving up,not doing,scrap,scrapped,shelve,不搞了,不做了,不要了,放弃,搁置,砍掉,算了'.split(
    ',',
  ),
)
const SHAPE = { before: 80, length: 240 }

export interface Sought {
  readonly candidate: Candidate
  readonly session: SessionInfo
  readonly task: Task
  /** The needles of each word that a mention has. */
  readonly needles: readonly (readonly Needle[])[]
  readonly sources: readonly Source[]
}

/** For each telling word, the longest first. "Run the tests" has none. A plan is called by its first line. */
function needlesOfName(text: string): Needle[][] {
  const [name = ''] = text.trim().split('\n', 1)
  if (isCommonStep(fold(name))) return []
  return [...new Set(keywordsIn(name))]
    .filter((word) => !isCommonStep(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, TELLING_WORDS)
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
    ...(own.length > 0 ? [{ needles: own, sources: PROSE }] : []),
    ...(work.length > 0 ? [{ needles: [work, CALLING_OFF], sources: ['user' as const] }] : []),
  ].map((words) => ({ candidate, session, task, ...words }))
}

/** The last place of a message at which the words stand together. */
function mentionIn(message: Fragment, { needles }: Sought): TextRange[] | undefined {
  const [firsts = [], ...others] = needles.map((word) => findNeedles(foldedOf(message), word))
  const groups = firsts.map((first) => [
    first,
    ...others.flatMap((hits) => hits.find(({ start }) => Math.abs(start - first.start) <= NEAR) ?? []),
  ])
  const together = groups.findLast(({ length }) => length === needles.length)
  return together && unfoldIn(message, mergeRanges(together)).map((mark) => wholeWord(message.text, mark))
}

/** The session's last mention after the task's own turn. A request comes with the start of its reply. */
export function talkIn(session: SessionInfo, messages: readonly Fragment[], sought: Sought): Quote[] {
  const { task } = sought
  const isLater = ({ turn, time }: Fragment): boolean =>
    session.id === sought.session.id ? turn > task.turn : time > task.time
  for (const message of messages.filter((one) => isLater(one) && !isRecallTurn(session, one.turn)).reverse()) {
    const marks = sought.sources.includes(message.source) && mentionIn(message, sought)
    if (!marks) continue
    const { turn, seq, source, time } = message
    const start = marks[0]?.start ?? 0
    const reply = source === 'user' ? replyTo(message, messages) : undefined
    return [
      {
        place: { sessionId: session.id, turn, seq, source, start },
        time,
        snippet: makeSnippet(withListEnds(message), start, marks, SHAPE),
      },
      ...(reply && !mayHoldSecret(reply, messages) ? [outlineQuote(session.id, reply)] : []),
    ]
  }
  return []
}
