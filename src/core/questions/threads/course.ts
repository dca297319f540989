// The course of a whole session, for a question that asks what was done in it or where it was left.
import { isProse, type Fragment } from '../../fragment.ts'
import { sum } from '../../sum.ts'
import { makeSnippet } from '../../text/snippet.ts'
import { seeksCall } from '../asked.ts'
import { inTalkOrder, isQuoted } from '../evidence.ts'
import { namesSession } from '../filters.ts'
import { isOnlySubject } from '../projects.ts'
import type { Quote } from '../protocol.ts'
import { hasSubject, type Query } from '../query.ts'
import { withListEnds } from '../reading/excerpt.ts'
import { holdsKeyword } from '../reading/places.ts'
import { isCourteousExchange } from './courtesies.ts'

const MOST_OUTLINED = 12
const LENGTHS = { request: 120, reply: 200 }

/** Each turn's request and last reply, without the turns that only greet or thank. */
export function exchangesOf(fragments: readonly Fragment[]): Fragment[][] {
  const prose = fragments.filter(({ source }) => isProse(source))
  return [...Map.groupBy(prose, ({ turn }) => turn).values()]
    .map((turn) => turn.filter((_, at) => at === 0 || at === turn.length - 1))
    .filter((exchange) => !isCourteousExchange(exchange))
}

/** Whether these are messages that only greet or thank. */
export function isSmallTalk(fragments: readonly Fragment[]): boolean {
  return fragments.every(({ source }) => isProse(source)) && exchangesOf(fragments).length === 0
}

/** The first message after any greeting. */
export function firstWords(fragments: readonly Fragment[]): Fragment | undefined {
  return exchangesOf(fragments)[0]?.[0] ?? fragments[0]
}

/** Whether any subject will do in a session of this folder. */
export function takesWholeSession(query: Query, cwd: string): boolean {
  return !hasSubject(query) || isOnlySubject(query, cwd)
}

/** Whether the question asks for all that was done in some time, session or project, and so for every turn. */
export function isRecap(query: Query, cwd: string): boolean {
  const { namedPeriods, period, end, isOfThisSession, type } = query
  const isBounded =
    hasSubject(query) ||
    namedPeriods.length > 0 ||
    Boolean(period ?? end) ||
    isOfThisSession ||
    query.filters.some(namesSession)
  return isBounded && takesWholeSession(query, cwd) && !seeksCall(query) && type !== 'decision'
}

/** The last exchange, if the question asks where work was left. It may lack the subject if the first request has it. */
export function endingOf(query: Query, cwd: string, fragments: readonly Fragment[]): Fragment[] {
  if (query.end !== 'last') return []
  const exchanges = exchangesOf(fragments)
  const opening = exchanges[0]?.[0]
  return takesWholeSession(query, cwd) || (opening && holdsKeyword(query, opening)) ? (exchanges.at(-1) ?? []) : []
}

/** A message's first words. */
export function outlineQuote(
  sessionId: string,
  message: Fragment,
  length = message.source === 'user' ? LENGTHS.request : LENGTHS.reply,
): Quote {
  const { turn, seq, source, time } = message
  const snippet = makeSnippet(withListEnds(message), 0, [], { before: 0, length })
  return { place: { sessionId, turn, seq, source, start: 0 }, time, snippet }
}

/**
 * The first words of each request and reply that is not yet quoted. Of too many turns, those that say most are kept, or
 * the last ones where the question asks where work was left.
 */
function outlineOf(query: Query, sessionId: string, fragments: readonly Fragment[], quoted: readonly Quote[]): Quote[] {
  const lengthOf = (exchange: readonly Fragment[]): number => sum(exchange.map(({ text }) => text.length))
  const worthOf = (exchange: readonly Fragment[]): number =>
    query.end === 'last' ? (exchange[0]?.seq ?? -1) : lengthOf(exchange)
  return exchangesOf(fragments)
    .map((exchange) => exchange.filter(({ seq }) => !isQuoted(seq, quoted)))
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, MOST_OUTLINED)
    .flat()
    .sort((a, b) => a.seq - b.seq)
    .map((message) => outlineQuote(sessionId, message))
}

/** The `matching` quotes among an outline of the rest, whose first words might stop short of a keyword. */
export function withOutline(
  query: Query,
  sessionId: string,
  fragments: readonly Fragment[],
  quoted: readonly Quote[],
  matching: readonly Quote[],
): Quote[] {
  return [...matching, ...outlineOf(query, sessionId, fragments, [...quoted, ...matching])].sort(inTalkOrder)
}
