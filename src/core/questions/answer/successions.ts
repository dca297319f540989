// A session that replaces what a result chose has no score of its own, so it is placed by that result.
import { fold } from '../../text/fold.ts'
import type { Candidate } from '../candidate.ts'
import { textsOf } from '../evidence.ts'
import type { Merged } from './merge.ts'

const NO_FACTORS = { keyword: 0, freshness: 0, authority: 0, completeness: 0 }

/** Whether it is the successor's session, and already shows it replacing that name. */
function shows(result: Merged, { key, replaces = '' }: Candidate): boolean {
  return (
    result.key === key &&
    result.standing === 'conclusion' &&
    fold(textsOf(result.evidence).join('\n')).includes(replaces)
  )
}

/** Each successor comes no lower than just after the result whose choice it replaces. */
export function withSuccessions(results: readonly Merged[]): Merged[] {
  const inOrder = results.flatMap((result) => {
    const { successor } = result
    if (!successor) return result
    const unscored = { score: 0, dateGain: 1, factors: NO_FACTORS, inNamedPeriod: false, namesDay: false }
    const found = results.find((other) => shows(other, successor))
    return [result, found ?? { ...successor, ...unscored, isElsewhere: result.isElsewhere, alsoIn: [] }]
  })
  // A session that also matched by its words keeps its better place, and shows the replacement there.
  return [...Map.groupBy(inOrder, ({ key }) => key).values()].flatMap(
    (same) => same.find(({ replaces }) => replaces !== undefined) ?? same.slice(0, 1),
  )
}
