import type { ReactNode } from 'react'
import { totalOf } from '../../core/find/found.ts'
import { TextButton } from '../ui/controls.tsx'
import type { FindState } from './state.ts'
import type { FindStrings } from './strings.ts'

interface StatusProps {
  readonly state: FindState
  readonly strings: FindStrings
  readonly onShowExcluded: () => void
}

/** As in `198 matches · 3 duplicates merged · 6347 excluded · 2 of 198`. A count that is not final is not called one. */
export function Status({ state, strings, onShowExcluded }: StatusProps): ReactNode {
  const { findings, hidden, slow, patternProblem, active } = state
  if (patternProblem !== undefined) return strings.invalid
  if (!findings) return slow ? strings.searching : strings.idle
  const { count, duplicates } = findings.results
  const timedOut = findings.gaps.timeout !== undefined
  if (timedOut && count === 0) return strings.timedOut
  const excluded = totalOf(hidden)
  return (
    <>
      {findings.complete ? <b>{strings.matches(count)}</b> : strings.soFar(count)}
      {findings.gaps.host !== undefined && strings.loadedOnly}
      {timedOut && ` · ${strings.timedOut}`}
      {duplicates > 0 && ` · ${strings.duplicates(duplicates)}`}
      {excluded > 0 && (
        <>
          {' · '}
          <TextButton title={strings.showExcluded} onClick={onShowExcluded}>
            {strings.excluded(excluded)}
          </TextButton>
        </>
      )}
      {active >= 0 && (
        <>
          {' · '}
          <span className="seek-position">{strings.position(active + 1, count)}</span>
        </>
      )}
    </>
  )
}
