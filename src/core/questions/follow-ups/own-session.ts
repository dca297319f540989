// A long session comes back to a matter too, many turns later.
import { PROSE } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import type { ConversationSearch } from '../conversations/search.ts'
import { placesInEach } from '../reading/places.ts'
import type { Earlier } from './follow-ups.ts'
import { ENOUGH, readFollowUp, type Reading } from './reading.ts'
import { amongTurns, weigh, type Traces } from './traces.ts'

/** A commoner word would only have all of the session unpacked. */
const LEAST_WEIGHT = 0.05
/** What came of a turn is in the few after it. */
const TURNS_AFTER = 4

/** The terms that each turn holds, for the turns that hold a rare one. */
async function termsByTurn(
  { scope }: ConversationSearch,
  { query, weights }: Traces,
  session: SessionInfo,
): Promise<Map<number, Set<number>>> {
  const rare = query.terms.flatMap(({ needles }, term) => ((weights[term] ?? 0) >= LEAST_WEIGHT ? needles : []))
  const messages = await scope.fragments(session, PROSE, rare)
  const byTurn = new Map<number, Set<number>>()
  placesInEach(query, messages).forEach((places, at) => {
    const turn = messages[at]?.turn ?? 0
    const held = weights.flatMap((weight, term) => (weight >= LEAST_WEIGHT && places[term] ? term : []))
    if (held.length > 0) byTurn.set(turn, new Set([...(byTurn.get(turn) ?? []), ...held]))
  })
  return byTurn
}

/** Only the turns that have enough of the words, by themselves or with the next, are read closely. */
export async function inOwnSession(
  search: ConversationSearch,
  traces: Traces,
  { sessionId = '', turns }: Earlier,
): Promise<Reading[]> {
  const session = search.scope.find(sessionId)
  if (!session || !turns) return []
  const byTurn = await termsByTurn(search, traces, session)
  const inSession = amongTurns(traces, [...byTurn.values()], turns.last)
  const named = new Set(turns.named)
  const isNew = (turn: number): boolean => turn > turns.after && !named.has(turn)
  const countsFrom = (turn: number): number[] =>
    traces.weights.map((_, term) => Number([turn, turn + 1].some((one) => isNew(one) && byTurn.get(one)?.has(term))))
  const starts = [...byTurn.keys()].filter((turn) => isNew(turn) && weigh(inSession, countsFrom(turn)) >= ENOUGH)
  const near = new Set(starts.flatMap((turn) => Array.from({ length: 1 + TURNS_AFTER }, (_, step) => turn + step)))
  const readsTurn = (turn: number): boolean => near.has(turn) && isNew(turn)
  const read = near.size > 0 && (await readFollowUp(search, inSession, search.scope.all.indexOf(session), readsTurn))
  return read ? [read] : []
}
