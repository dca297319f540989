// An agent mostly states the cause between two tool calls, and ends its turn on what it changed.
import type { Fragment } from '../../fragment.ts'
import { inTalkOrder, isQuoted } from '../evidence.ts'
import type { Quote } from '../protocol.ts'
import { messagesOf } from '../reading/turns.ts'
import { outlineQuote } from './course.ts'
import type { Conversation } from './followed.ts'
import { hasOddWord, mayHoldSecret } from './unlabelled-secrets.ts'

const MOST_MESSAGES = 2
/** A shorter message only announces a step. */
const SHORTEST = 80
const QUOTED_LENGTH = 400

/** In order, the starts of the longest messages that the agent wrote during the passage's turn, and that are not `shown`. */
export function interimOf({ session, fragments, passage }: Conversation, shown: readonly Quote[]): Quote[] {
  const unquoted = messagesOf(passage.turn, fragments)
    .filter(({ source }) => source === 'assistant')
    .slice(0, -1)
    .filter(({ seq, text }) => text.length >= SHORTEST && !isQuoted(seq, shown))
  const quotes: Quote[] = []
  for (const message of unquoted.sort((a, b) => b.text.length - a.text.length)) {
    if (quotes.length === MOST_MESSAGES) break
    const quote = outlineQuote(session.id, message, QUOTED_LENGTH)
    if (!hasOddWord(quote.snippet) && !mayHoldSecret(message, fragments)) quotes.push(quote)
  }
  return quotes.sort(inTalkOrder)
}
