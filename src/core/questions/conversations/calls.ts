// The agent says what it did, but which command it ran or which file it wrote is often only in its tool calls.
import type { Fragment } from '../../fragment.ts'
import { keywordsOf, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { placesInEach } from '../reading/places.ts'
import type { CallArgument } from '../tool-shapes.ts'
import type { SessionScope, Turns } from './session-scope.ts'

/** "Which files did we change today?" asks for a list. */
const MOST_CALLS = { onSubject: 3, listed: 7 }

/** The tool's name and that one argument. What was written to a file is not asked for. */
function cutTo(shapes: readonly CallArgument[], call: Fragment): Fragment[] {
  const lines = shapes.flatMap(({ shown, beside }) =>
    beside?.test(call.text) === false ? [] : (call.text.match(shown) ?? []),
  )
  return lines.length === 0 ? [] : [{ ...call, text: [call.text.split('\n', 1)[0], ...lines].join('\n') }]
}

/** The calls that show what is sought: those with the most keywords first, then the longest, as `ls` tells least. */
export async function readCalls(
  scope: SessionScope,
  query: Query,
  shapes: readonly CallArgument[],
  turns: Turns,
): Promise<Fragment[]> {
  const labels = shapes.map(({ label }) => ({ text: label }))
  const calls = (await scope.during(turns, 'tool-call', labels))
    .flatMap((call) => cutTo(shapes, call))
    .filter((call) => !holdsAny(foldedOf(call), query.without))
  const distinct = [...Map.groupBy(calls, ({ text }) => text).values()].flatMap((same) => same.slice(0, 1))
  const keywords = keywordsOf(query)
  const places = placesInEach(query, distinct)
  return distinct
    .map((call, at) => ({ call, held: keywords.filter((term) => places[at]?.[term]).length }))
    .sort((a, b) => b.held - a.held || b.call.text.length - a.call.text.length)
    .slice(0, keywords.length > 0 ? MOST_CALLS.onSubject : MOST_CALLS.listed)
    .map(({ call }) => call)
}
