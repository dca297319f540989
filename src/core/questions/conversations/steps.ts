// The tool text that shows a command, a file or an error that is asked for.
import type { Fragment } from '../../fragment.ts'
import { hasSubject, seeksCall } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { matchesWell } from '../reading/turns.ts'
import type { Spot } from '../threads/outcome.ts'
import type { Conversation } from '../threads/thread.ts'
import { readCalls } from './calls.ts'
import { readFailures } from './failures.ts'
import type { Search } from './session-reading.ts'
import type { Turns } from './session-scope.ts'

type Match = Pick<Conversation, 'session' | 'fragments' | 'read' | 'passage' | 'turns'>

function turnsOf({ session, fragments }: Match, within: readonly Fragment[]): Turns {
  return { session, messages: fragments, first: within[0]?.turn ?? 0, last: within.at(-1)?.turn ?? 0 }
}

/** For `has:error`: those of the turns that match, and any that has a keyword itself. */
export function failuresOnSubject(search: Search, match: Match): Promise<Spot[]> {
  const { query } = search
  const matching = new Set(
    [match.passage, ...match.turns.filter(matchesWell).map(({ passage }) => passage)].map(({ turn }) => turn),
  )
  const isOnSubject = (result: Fragment): boolean => matching.has(result.turn) || holdsKeyword(query, result)
  return readFailures(search, turnsOf(match, match.read), hasSubject(query) ? isOnSubject : undefined)
}

export async function stepsOf(search: Search, match: Match): Promise<Spot[]> {
  const { query, view, scope, sources } = search
  // Without a subject, no turn is more to the point than another.
  const turns = turnsOf(match, hasSubject(query) ? [match.passage] : match.read)
  if (query.seeks === 'error') return readFailures(search, turns)
  const shapes = seeksCall(query) && sources.includes('tool-call') && view.toolShapes?.[query.seeks]
  return shapes ? (await readCalls(scope, query, shapes, turns)).map((fragment) => ({ fragment, offset: 0 })) : []
}
