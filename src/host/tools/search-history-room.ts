// Shares the room of an answer among its results.
import { hasOutline } from '../../core/questions/evidence.ts'
import type { QuestionResult } from '../../core/questions/protocol.ts'
import { resultLine, WITH_OTHER_PASSAGES, type Length } from './search-history-results.ts'
import type { SearchHistoryValue } from './search-history.ts'
import { fitting } from './wording.ts'

type Shortening = readonly [QuestionResult, Length]

export function listedIn({ results, byGuess = [] }: SearchHistoryValue): QuestionResult[] {
  return [...results, ...byGuess]
}

function fromLastUp(results: readonly QuestionResult[], length: Length): Shortening[] {
  return results.toReversed().map((result) => [result, length])
}

/** The first result is spared for longest, unless it is an outline. A guess is likelier to answer than a low result. */
function shortenings({ results, byGuess = [] }: SearchHistoryValue): Shortening[] {
  const spared = results.slice(0, 1).filter((first) => !hasOutline(first))
  const others = results.slice(spared.length)
  const byNeed = [...results.slice(1, WITH_OTHER_PASSAGES), ...byGuess, ...results.slice(WITH_OTHER_PASSAGES)]
  return [
    ...fromLastUp([...others, ...byGuess], 'matching'),
    ...fromLastUp(others.filter(hasOutline), 'requests'),
    ...fromLastUp([...others, ...byGuess], 'short'),
    ...fromLastUp(
      byNeed.filter((result) => !hasOutline(result)),
      'least',
    ),
    ...fromLastUp(spared, 'matching'),
  ]
}

/** Those that fit in `bytes`. They are shortened before any is dropped. */
export function resultLines(value: SearchHistoryValue, bytes: number): string[] {
  const results = listedIn(value)
  const lines = results.map((result, index) => resultLine(result, index, value, 'full'))
  for (const [result, length] of shortenings(value)) {
    if (fitting(lines, bytes).length === lines.length) break
    const index = results.indexOf(result)
    lines[index] = resultLine(result, index, value, length)
  }
  return fitting(lines, bytes)
}
