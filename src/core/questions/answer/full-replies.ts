// The answer is often in the very reply that is quoted, but beyond the cut. So the agent gets more of the first result's.
import { isSameFragment, type Fragment } from '../../fragment.ts'
import { byteLength } from '../../text/bytes.ts'
import { ELLIPSIS, snippetFrom } from '../../text/snippet.ts'
import type { Candidate } from '../candidate.ts'
import { quotedWords } from '../evidence.ts'
import type { Evidence, Quote } from '../protocol.ts'
import type { Query } from '../query.ts'
import { endingExcerpt } from '../reading/excerpt.ts'
import { mayShowLogin } from '../threads/unlabelled-secrets.ts'

/** For all of them together: a sixth of an answer. */
const MOST_BYTES = 4_000

const isCut = ({ snippet: { text } }: Quote): boolean => text.startsWith(ELLIPSIS) || text.endsWith(ELLIPSIS)

/** How many of its last characters fit. */
function lengthOfEnd(text: string, bytes: number): number {
  let length = 0
  for (const character of Array.from(text.slice(-bytes)).reverse()) {
    if ((bytes -= byteLength(character)) < 0) break
    length += character.length
  }
  return length
}

/** How many characters at the start of `end` repeat the end of a quote that it does not contain. */
function overlapOf(end: Quote, quote: Quote): number {
  const [words, earlier] = [quotedWords(end), quotedWords(quote)]
  let length = words.includes(earlier) ? 0 : Math.min(words.length, earlier.length)
  while (length > 0 && !earlier.endsWith(words.slice(0, length))) length--
  return length
}

/** A reply that is too long even so is quoted at its end, where it sums up. Its start is mostly quoted already. */
function atLength(query: Query, reply: Fragment, [first, ...others]: readonly Quote[], bytes: number): Quote[] {
  if (!first) return []
  const { snippet, start } = endingExcerpt(query, reply, lengthOfEnd(reply.text, bytes))
  const end = { place: { ...first.place, start }, time: first.time, snippet }
  const repeated = start > 0 ? Math.max(...[first, ...others].map((quote) => overlapOf(end, quote))) : 0
  if (repeated <= 1) return [end]
  return [
    {
      ...end,
      place: { ...end.place, start: start + repeated },
      snippet: snippetFrom(snippet, ELLIPSIS.length + repeated),
    },
  ]
}

export function withFullReplies(query: Query, { evidence, replies = [] }: Candidate): Evidence {
  if (evidence.kind !== 'conversation') return evidence
  const quotesOf = (reply: Fragment): Quote[] => evidence.quotes.filter(({ place }) => isSameFragment(place, reply))
  const cut = replies.filter((reply) => quotesOf(reply).some(isCut) && !mayShowLogin(reply))
  const fullReplies = cut.flatMap((reply) => atLength(query, reply, quotesOf(reply), MOST_BYTES / cut.length))
  return fullReplies.length > 0 ? { ...evidence, fullReplies } : evidence
}
