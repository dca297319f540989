// The course of a whole session, for a question that asks what was done in it or where it was left.
import { isProse, type Fragment } from '../../fragment.ts'
import { makeSnippet } from '../../text/snippet.ts'
import type { Quote } from '../protocol.ts'
import { namesSession } from '../filters.ts'
import { isOnlySubject } from '../projects.ts'
import { hasSubject, seeksCall, type Query } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { sum } from '../relevance.ts'

const MOST_OUTLINED = 12
const SHAPES = { request: { before: 0, length: 120 }, reply: { before: 0, length: 200 } }
const COURTESY =
  /^(?:(?:thanks?(?: you)?|thx|cheers|(?:good ?)?bye|good (?:morning|night)|hi|hello|see you|that['’]s all|for (?:now|today)|ok|okay|great|perfect|好的?|谢谢你?|多谢|辛苦了|再见|晚安|你好|先这样|今天先?就?到这里?)[\s,.!，。！]*){1,5}$/i
const COURTESY_BACK =
  /^[^]{0,16}(?:\b(?:welcome|(?:good)?bye|glad|any ?time|no problem|good (?:morning|night|luck)|hello|hi)\b|不客气|不用谢|再见|晚安|你好|随时)/i

/** "Ok, thanks" may also set work going, so the reply must be as empty. */
function isCourtesy([request, reply]: readonly Fragment[]): boolean {
  return request?.source === 'user' && COURTESY.test(request.text.trim()) && (!reply || COURTESY_BACK.test(reply.text))
}

/** Each turn's request and last reply, without the turns that only greet or thank. */
function exchangesOf(fragments: readonly Fragment[]): Fragment[][] {
  const prose = fragments.filter(({ source }) => isProse(source))
  return [...Map.groupBy(prose, ({ turn }) => turn).values()]
    .map((turn) => turn.filter((_, at) => at === 0 || at === turn.length - 1))
    .filter((exchange) => !isCourtesy(exchange))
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

/** The first words of each request and reply that is not yet quoted. Of too many turns, those that say most are kept. */
export function outlineOf(sessionId: string, fragments: readonly Fragment[], quoted: readonly Quote[]): Quote[] {
  const lengthOf = (exchange: readonly Fragment[]): number => sum(exchange.map(({ text }) => text.length))
  return exchangesOf(fragments)
    .map((exchange) => exchange.filter(({ seq }) => !quoted.some(({ place }) => place.seq === seq)))
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST_OUTLINED)
    .flat()
    .sort((a, b) => a.seq - b.seq)
    .map(({ turn, seq, source, time, text }) => ({
      place: { sessionId, turn, seq, source, start: 0 },
      time,
      snippet: makeSnippet(text, 0, [], source === 'user' ? SHAPES.request : SHAPES.reply),
    }))
}
