// Turns the place where a conversation matches into evidence: that message, and the ones that settled it.
import { isProse, type Fragment } from '../fragment.ts'
import { concludesAt, confirms, resolvesAt } from './cues.ts'
import { excerpt } from './excerpt.ts'
import { foldedOf } from './folded.ts'
import { holdsAny } from './needles.ts'
import type { Quote, Standing } from './protocol.ts'
import { keywordNeedles, mayBeSuperseded, type Query } from './query.ts'

/** How many turns after a passage may still settle it. */
const SETTLING_TURNS = 2
const SETTLED = { unanswered: 0, answered: 0.7, closed: 1 }

export interface Thread {
  readonly quotes: readonly Quote[]
  readonly standing: Standing
  readonly settled: number
}

function closesAt({ text, source }: Fragment): number | undefined {
  return isProse(source) ? (concludesAt(text) ?? resolvesAt(text)) : undefined
}

/** `fragments` are in the order of the conversation, and `passage` is one of them. */
export function readThread(
  query: Query,
  weights: readonly number[],
  sessionId: string,
  fragments: readonly Fragment[],
  passage: Fragment,
): Thread {
  const later = fragments.slice(fragments.indexOf(passage) + 1).filter(({ source }) => isProse(source))
  const soon = later.filter(({ turn }) => turn <= passage.turn + SETTLING_TURNS)
  const replies = soon.filter(({ source }) => source === 'assistant')
  // The agent's last message in a turn is its answer; those before it only announce its steps.
  const reply =
    replies.findLast(({ turn }) => turn === passage.turn) ?? (passage.source === 'user' ? replies[0] : undefined)
  const closing = [passage, ...soon].find((fragment) => closesAt(fragment) !== undefined)
  const request =
    passage.source === 'user'
      ? undefined
      : fragments.find(({ turn, source }) => turn === passage.turn && source === 'user')

  const quoted = new Set([request, passage, reply, closing, lastWord(query, later)])
  const thread = fragments.filter((fragment) => quoted.has(fragment))
  const quotes = thread.map((fragment) => {
    const { snippet, start } = excerpt(query, fragment, weights, fragment === passage ? undefined : closesAt(fragment))
    const { seq, source, turn, time } = fragment
    return { place: { sessionId, turn, seq, source, start }, time, snippet }
  })
  const isAnswered = passage.source === 'assistant' || reply !== undefined
  return {
    quotes,
    standing: standingOf(thread.filter(({ source }) => isProse(source))),
    settled: closing ? SETTLED.closed : isAnswered ? SETTLED.answered : SETTLED.unanswered,
  }
}

/** A decision or a state may change further on in the same session. */
function lastWord(query: Query, later: readonly Fragment[]): Fragment | undefined {
  if (!mayBeSuperseded(query)) return undefined
  const needles = keywordNeedles(query)
  return later.findLast(
    (fragment) =>
      (query.type === 'status' || closesAt(fragment) !== undefined) && holdsAny(foldedOf(fragment), needles),
  )
}

function standingOf(thread: readonly Fragment[]): Standing {
  if (thread.some(({ text }) => concludesAt(text) !== undefined)) return 'conclusion'
  return thread.some(({ text }) => confirms(text)) ? 'confirmation' : 'chat'
}
