// An agent mostly states the cause between two tool calls, and ends its turn on what it changed.
import type { Fragment } from '../../fragment.ts'
import { inTalkOrder, isQuoted } from '../evidence.ts'
import type { Quote } from '../protocol.ts'
import { messagesOf } from '../reading/turns.ts'
import { outlineQuote } from './course.ts'
import type { Conversation } from './followed.ts'
import { hasOddWord, mayHoldSecret, namesLogin } from './unlabelled-secrets.ts'

const MOST_MESSAGES = 2
/** A shorter message mostly announces a step. */
const SHORTEST = 80
const QUOTED_LENGTH = 400
const TAKES_BACK =
  /^no[,.]|\b(?:I was wrong|my mistake|(?:not|n't) the (?:cause|problem|issue))\b|^不对|[搞弄猜]错了|判断有误/i

/** Those that are worth quoting, the best first. What came before the agent took a guess back is none of them. */
function byWorth(messages: readonly Fragment[]): Fragment[] {
  const at = messages.findLastIndex(({ text }) => TAKES_BACK.test(text.slice(0, QUOTED_LENGTH)))
  const since = messages.slice(at + 1).filter(({ text }) => text.length >= SHORTEST)
  return [...messages.slice(Math.max(0, at), at + 1), ...since.sort((a, b) => b.text.length - a.text.length)]
}

/** In order, the starts of the longest messages that the agent wrote during the passage's turn, and that are not `shown`. */
export function interimOf({ session, fragments, passage }: Conversation, shown: readonly Quote[]): Quote[] {
  const said = messagesOf(passage.turn, fragments).filter(({ source }) => source === 'assistant')
  const quotes: Quote[] = []
  for (const message of byWorth(said.slice(0, -1)).filter(({ seq }) => !isQuoted(seq, shown))) {
    if (quotes.length === MOST_MESSAGES) break
    const quote = outlineQuote(session.id, message, QUOTED_LENGTH)
    const isDoubtful = hasOddWord(quote.snippet) || namesLogin(quote.snippet) || mayHoldSecret(message, fragments)
    if (!isDoubtful) quotes.push(quote)
  }
  return quotes.sort(inTalkOrder)
}
