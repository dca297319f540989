// A thread is followed forward, so it must not start at a passing mention after the matter was settled.
import type { Fragment } from '../../fragment.ts'
import { hasSubject, type Query } from '../query.ts'
import type { TurnMatch } from '../reading/turns.ts'
import { closingsOf } from './closings.ts'
import { firstWords } from './course.ts'

/** Earlier turns beyond these are not looked at. */
const MOST_TRIED = 3

/** The best turn's passage, unless that turn settles nothing and an earlier one that matches in full does. */
export function startOfThread(
  query: Query,
  turns: readonly TurnMatch[],
  fragments: readonly Fragment[],
): Fragment | undefined {
  const [best] = turns
  if (!best) return firstWords(fragments)
  const settles = ({ passage }: TurnMatch): boolean => {
    const messages = fragments.filter(({ turn }) => turn === passage.turn)
    return closingsOf(query, messages).length > 0
  }
  // If only the title has the subject, the best turn may merely share a word such as "fix".
  const isOnSubject = ({ terms }: TurnMatch): boolean => [...terms].some((term) => query.terms[term]?.standsAlone)
  if (hasSubject(query) && !turns.some(isOnSubject) && !settles(best)) return firstWords(fragments)
  const earlier = turns.filter((turn) => turn.passage.turn < best.passage.turn && turn.isPointed)
  if (earlier.length === 0) return best.passage
  return ([best, ...earlier.slice(0, MOST_TRIED)].find(settles) ?? best).passage
}
