// The answer is often in the very reply that is quoted, but beyond the cut. So the agent gets more of the first result's.
import type { Fragment } from '../../fragment.ts'
import { byteLength } from '../../text/bytes.ts'
import { ELLIPSIS } from '../../text/snippet.ts'
import type { Candidate } from '../candidate.ts'
import type { Evidence, Quote } from '../protocol.ts'
import type { Query } from '../query.ts'
import { endingExcerpt } from '../reading/excerpt.ts'
import { hasLikelyPassword } from '../threads/unlabelled-secrets.ts'

/** For all of them together: a sixth of an answer. */
const MOST_BYTES = 4_000

function isCut({ seq, source }: Fragment, quotes: readonly Quote[]): boolean {
  const own = quotes.filter(({ place }) => place.seq === seq && place.source === source)
  return own.some(({ snippet: { text } }) => text.startsWith(ELLIPSIS) || text.endsWith(ELLIPSIS))
}

/** How many of its last characters fit. */
function lengthOfEnd(text: string, bytes: number): number {
  let length = 0
  for (const character of Array.from(text.slice(-bytes)).reverse()) {
    if ((bytes -= byteLength(character)) < 0) break
    length += character.length
  }
  return length
}

/** A reply that is too long even so is quoted at its end, where it sums up. Its start is mostly quoted already. */
export function withFullReplies(query: Query, { evidence, replies = [] }: Candidate): Evidence {
  if (evidence.kind !== 'conversation') return evidence
  const cut = replies.filter((reply) => isCut(reply, evidence.quotes) && !hasLikelyPassword(reply))
  const fullReplies = cut.map((reply): Quote => {
    const { turn, seq, source, time, text } = reply
    const { snippet, start, markStarts } = endingExcerpt(query, reply, lengthOfEnd(text, MOST_BYTES / cut.length))
    return { place: { sessionId: evidence.session.id, turn, seq, source, start }, time, snippet, markStarts }
  })
  return fullReplies.length > 0 ? { ...evidence, fullReplies } : evidence
}
