// A thread is followed forward, so it must not start at a passing mention after the matter was settled.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { DAY } from '../../query/calendar.ts'
import { hasSubject, seeksCall, type Query } from '../query.ts'
import { holdsIntent, type TurnMatch } from '../reading/turns.ts'
import { closingsOf } from './closings.ts'
import { firstWords, isRecap } from './course.ts'

/** Earlier turns beyond these are not looked at. */
const MOST_TRIED = 3

/** Where any subject will do and no time is named, a session that ran for weeks stands for its last day. */
function worthStarting(query: Query, { cwd }: SessionInfo, fragments: readonly Fragment[]): readonly Fragment[] {
  const isOpen = !hasSubject(query) && !isRecap(query, cwd) && query.filters.length === 0
  if (!isOpen || query.type === 'decision' || query.type === 'status' || query.occasion === 'earliest') return fragments
  const since = (fragments.at(-1)?.time ?? 0) - DAY
  return fragments.filter(({ time }) => time > since)
}

/** The last or the first of them, if that one is asked for. */
function atOccasion(query: Query, turns: readonly TurnMatch[]): TurnMatch | undefined {
  if (query.isRemark || !(hasSubject(query) || query.type === 'decision')) return undefined
  const inOrder = turns.toSorted((a, b) => a.passage.turn - b.passage.turn)
  return query.occasion === 'latest' ? inOrder.at(-1) : query.occasion === 'earliest' ? inOrder[0] : undefined
}

/** The best turn's passage, unless another turn that matches in full is more of an answer. */
export function startOfThread(
  query: Query,
  session: SessionInfo,
  matching: readonly TurnMatch[],
  read: readonly Fragment[],
): Fragment | undefined {
  const fragments = worthStarting(query, session, read)
  const turns = matching.filter(({ passage }) => passage.seq >= (fragments[0]?.seq ?? 0))
  const [best] = turns
  if (!best) return firstWords(fragments)
  const settles = ({ passage }: TurnMatch): boolean => {
    const messages = fragments.filter(({ turn }) => turn === passage.turn)
    return closingsOf(query, messages).length > 0
  }
  // If only the title has the subject, the best turn may merely share a word such as "fix".
  const isOnSubject = ({ terms }: TurnMatch): boolean => [...terms].some((term) => query.terms[term]?.standsAlone)
  if (hasSubject(query) && !turns.some(isOnSubject) && !settles(best)) return firstWords(fragments)

  // To search history is not to do what was searched for.
  const inFull = turns.filter(({ isPointed, passage }) => isPointed && !session.recallTurns?.includes(passage.turn))
  const asAsked = inFull.filter((turn) => holdsIntent(query, turn))
  const earlier = inFull.filter((turn) => turn.passage.turn < best.passage.turn)
  const start =
    atOccasion(query, asAsked.length > 0 ? inFull.filter((turn) => asAsked.includes(turn) || settles(turn)) : inFull) ??
    (seeksCall(query) ? inFull[0] : undefined) ??
    (query.type === 'person' ? asAsked[0] : undefined) ??
    (turns.length > 1 ? [best, ...earlier.slice(0, MOST_TRIED)].find(settles) : undefined) ??
    (holdsIntent(query, best) ? best : asAsked[0])
  return (start ?? best).passage
}
