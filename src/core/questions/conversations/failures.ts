// The agent says that something failed, but the error's own words are often only in a tool's output.
import type { Fragment } from '../../fragment.ts'
import { keywordsOf } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { holdsTerm } from '../reading/places.ts'
import type { Spot } from '../threads/outcome.ts'
import type { Search } from './session-reading.ts'
import type { Turns } from './session-scope.ts'

const MOST_FAILURES = 2
/** Every report in words has one of these, by which the index finds it. */
const SIGNS = ['err', 'exception', 'fatal', 'panic', 'fail', '错误', 'not found', 'no such file', 'denied']
/** As programs report an error, and not as source code that was read speaks of one. */
const REPORT = new RegExp(
  [
    String.raw`^(?:Uncaught )?[\w.]{0,80}(?:Error|Exception)(?: \[\w+\])?:`,
    String.raw`(?<=^|[:\]-] )(?:[Ee]rror|fatal|panic)(?: ?\[?[A-Z]+\d+\]?)?:`,
    String.raw`(?<![\w.'"])(?:ERROR|FATAL|FAIL(?:ED)?|ERR!)[:\] ]`,
    '^错误[:：]|command not found|No such file or directory|Permission denied',
  ].join('|'),
  'm',
)

/**
 * The results that report an error: those with the most keywords first, and then the earliest. Commands such as `which`
 * fail in the ordinary way, so an exit code counts only where nothing is reported in words, and then the latest first.
 */
export async function readFailures(
  { query, view, scope, sources }: Search,
  turns: Turns,
  accepts?: (result: Fragment) => boolean,
): Promise<Spot[]> {
  if (!sources.includes('tool-result')) return []
  const shape = view.toolShapes?.failure
  const signs = [...SIGNS, ...(shape ? [shape.label] : [])].map((text) => ({ text }))
  const results = await scope.during(turns, 'tool-result', signs)
  const matching = (pattern: RegExp): Spot[] =>
    results
      .map((fragment) => ({ fragment, offset: fragment.text.search(pattern) }))
      .filter(
        ({ fragment, offset }) =>
          offset >= 0 && accepts?.(fragment) !== false && !holdsAny(foldedOf(fragment), query.without),
      )
  const reports = matching(REPORT)
  const keywords = keywordsOf(query)
  const held = (fragment: Fragment): number => keywords.filter((term) => holdsTerm(query, fragment, term)).length
  return (reports.length === 0 && shape ? matching(shape.shown).reverse() : reports)
    .map((spot) => ({ spot, keywordsHeld: held(spot.fragment) }))
    .sort((a, b) => b.keywordsHeld - a.keywordsHeld)
    .slice(0, MOST_FAILURES)
    .map(({ spot }) => spot)
}
