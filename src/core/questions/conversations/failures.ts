// The agent says that something failed, but the error's own words are often only in a tool's output.
import type { Fragment } from '../../fragment.ts'
import { holdsExcluded } from '../reading/needles.ts'
import { keywordsHeldIn } from '../reading/places.ts'
import type { Turns } from '../scope/session-scope.ts'
import type { Spot } from '../threads/exchanges.ts'
import type { ConversationSearch } from './search.ts'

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

/** Build tools indent what they pass on. So does a docstring, so this counts only in a command that failed. */
const INDENTED_REPORT = /(?<=^ {1,12})[\w.]{0,80}(?:Error|Exception):/m

/** The results that may report an error, as far as the index can tell. */
export async function readResults({ view, scope, sources }: ConversationSearch, turns: Turns): Promise<Fragment[]> {
  if (!sources.includes('tool-result')) return []
  const shape = view.toolShapes?.failure
  const signs = [...SIGNS, ...(shape ? [shape.label] : [])].map((text) => ({ text }))
  return scope.during(turns, 'tool-result', signs)
}

/**
 * Those that report one: those with the most keywords first, and then the earliest. Commands such as `which` fail in the
 * ordinary way, so an exit code counts only where nothing is reported in words, and then the latest first.
 */
export function failuresAmong({ query, view }: ConversationSearch, results: readonly Fragment[]): Spot[] {
  const shape = view.toolShapes?.failure
  const exitIn = (text: string): number => (shape ? text.search(shape.shown) : -1)
  const reportIn = (text: string): number => {
    const offset = text.search(REPORT)
    return offset < 0 && exitIn(text) >= 0 ? text.search(INDENTED_REPORT) : offset
  }
  const matching = (offsetIn: (text: string) => number): Spot[] =>
    results
      .map((fragment) => ({ fragment, offset: offsetIn(fragment.text) }))
      .filter(({ fragment, offset }) => offset >= 0 && !holdsExcluded(query, fragment))
  const reports = matching(reportIn)
  return (reports.length === 0 ? matching(exitIn).reverse() : reports)
    .map((spot) => ({ spot, keywordsHeld: keywordsHeldIn(query, spot.fragment) }))
    .sort((a, b) => b.keywordsHeld - a.keywordsHeld)
    .slice(0, MOST_FAILURES)
    .map(({ spot }) => spot)
}
