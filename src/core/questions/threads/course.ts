// The course of a whole session, for a question that asks what was done in it or where it was left.
import { isProse, type Fragment } from '../../fragment.ts'
import { makeSnippet } from '../../text/snippet.ts'
import type { Quote } from '../protocol.ts'
import type { Query } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { sum } from '../relevance.ts'
import { isCourtesy } from './turn-taking.ts'

const MOST_OUTLINED = 12
const SHAPES = { request: { before: 0, length: 120 }, reply: { before: 0, length: 200 } }

/** Each turn's request and last reply, without the turns that only greet or thank. */
function exchangesOf(fragments: readonly Fragment[]): Fragment[][] {
  const prose = fragments.filter(({ source }) => isProse(source))
  return [...Map.groupBy(prose, ({ turn }) => turn).values()]
    .map((turn) => turn.filter((_, at) => at === 0 || at === turn.length - 1))
    .filter(([request]) => request?.source !== 'user' || !isCourtesy(request.text))
}

/**
 * The last exchange, if the question asks where work was left. It may lack the subject if the first request has it,
 * or if `isWholeSession` says that any subject will do.
 */
export function endingOf(query: Query, fragments: readonly Fragment[], isWholeSession: boolean): Fragment[] {
  if (query.end !== 'last') return []
  const exchanges = exchangesOf(fragments)
  const opening = exchanges[0]?.[0]
  return isWholeSession || (opening && holdsKeyword(query, opening)) ? (exchanges.at(-1) ?? []) : []
}

/** The first words of each exchange that is not yet quoted. Of too many, those that say most are kept. */
export function outlineOf(sessionId: string, fragments: readonly Fragment[], quoted: readonly Quote[]): Quote[] {
  const lengthOf = (exchange: readonly Fragment[]): number => sum(exchange.map(({ text }) => text.length))
  return exchangesOf(fragments)
    .filter(([first]) => !quoted.some(({ place }) => place.turn === first?.turn))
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
