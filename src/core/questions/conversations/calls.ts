// The agent says what it did, but which command it ran or which file it wrote is often only in its tool calls.
import type { Fragment } from '../../fragment.ts'
import { argumentsIn } from '../commands.ts'
import { keywordsOf, type Query } from '../query.ts'
import { holdsExcluded } from '../reading/needles.ts'
import { placesInEach } from '../reading/places.ts'
import type { SessionScope, Turns } from '../scope/session-scope.ts'
import type { CallArgument } from '../tool-shapes.ts'

/** Each is cut to the tool's name and that one argument. What was written to a file is not asked for. */
export async function readCalls(
  scope: SessionScope,
  shapes: readonly CallArgument[],
  turns: Turns,
): Promise<Fragment[]> {
  const labels = shapes.map(({ label }) => ({ text: label }))
  return (await scope.during(turns, 'tool-call', labels)).flatMap((call) => {
    const lines = argumentsIn(shapes, call)
    return lines.length === 0 ? [] : { ...call, text: [call.text.split('\n', 1)[0], ...lines].join('\n') }
  })
}

/** Each once: those with the most keywords first, then the longest, as `ls` tells least. */
export function mostTellingFirst(query: Query, calls: readonly Fragment[]): Fragment[] {
  const allowed = calls.filter((call) => !holdsExcluded(query, call))
  // A file that was written and then edited is one file.
  const byArgument = Map.groupBy(allowed, ({ text }) => text.slice(text.indexOf('\n')))
  const distinct = [...byArgument.values()].flatMap((same) => same.slice(0, 1))
  const keywords = keywordsOf(query)
  const places = placesInEach(query, distinct)
  return distinct
    .map((call, at) => ({ call, held: keywords.filter((term) => places[at]?.[term]).length }))
    .sort((a, b) => b.held - a.held || b.call.text.length - a.call.text.length)
    .map(({ call }) => call)
}
