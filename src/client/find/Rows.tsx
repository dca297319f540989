import { memo, type ReactNode, useCallback, useReducer, useState } from 'react'
import { messageOf } from '../../core/errors.ts'
import type { Page } from '../ports.ts'
import { Notice } from '../ui/controls.tsx'
import { Listbox } from '../ui/Listbox.tsx'
import { Marked } from '../ui/Marked.tsx'
import { SOURCE_LABELS, useStrings } from '../ui/strings.ts'
import { useLatest } from '../ui/use-latest.ts'
import { fetchRows, rowExcerpt } from './excerpts.ts'
import type { Findings } from './search.ts'
import { STRINGS } from './strings.ts'

// As in find.css.
const ROW_HEIGHT = 46
const HEADING_HEIGHT = 24

interface RowsProps {
  readonly page: Page
  readonly findings: Findings
  readonly active: number
  readonly onSelect: (hit: number) => void
  readonly onChooseRow: (row: number) => void
}

/** Fetches the text of the rows that are drawn, and tells why if it cannot. */
function useRowText(page: Page, findings: Findings): [onWindow: (from: number, to: number) => void, failure?: string] {
  const [failure, setFailure] = useState<string>()
  const [, redraw] = useReducer((times: number) => times + 1, 0)
  const nextSignal = useLatest()
  const onWindow = useCallback(
    (from: number, to: number) => {
      const signal = nextSignal()
      fetchRows(page.call, findings, [from, to], signal).then(
        (fetched) => {
          setFailure(undefined)
          if (fetched) redraw()
        },
        (error: unknown) => signal.aborted || setFailure(messageOf(error)),
      )
    },
    [page, findings, nextSignal],
  )
  return [onWindow, failure]
}

function RowList({ page, findings, active, onSelect, onChooseRow }: RowsProps): ReactNode {
  const strings = useStrings(page, STRINGS)
  const labels = useStrings(page, SOURCE_LABELS)
  const [onWindow, failure] = useRowText(page, findings)
  const { results } = findings
  const selected = results.rowOf(active)

  function renderRow(row: number): ReactNode {
    // A merged row shows the copy that is current.
    const hit = row === selected ? active : results.firstHitOf(row)
    const { fragment, inLink } = results.hit(hit)
    const excerpt = rowExcerpt(findings, hit) ?? rowExcerpt(findings, results.firstHitOf(row))
    const copies = results.copiesOf(row)
    return (
      <>
        <span className="seek-who">
          <span className="seek-source" data-source={fragment.source}>
            {labels[fragment.source]}
          </span>{' '}
          <span className="seek-turn">{strings.turn(fragment.turn)}</span>
        </span>{' '}
        <span className="seek-snippet" data-waiting={!excerpt || undefined}>
          {copies > 1 && (
            <span className="seek-tag" title={strings.sameTextHint}>
              {strings.sameText(copies)}{' '}
            </span>
          )}
          {inLink && <span className="seek-tag">{strings.inLink} </span>}
          {excerpt && <Marked snippet={excerpt.snippet} current={row === selected ? excerpt.current : undefined} />}
        </span>
      </>
    )
  }

  function renderHeading(row: number): ReactNode {
    if (!results.startsTurn(row)) return null
    return <div className="seek-heading">{strings.turn(results.hit(results.firstHitOf(row)).fragment.turn)}</div>
  }

  return (
    <>
      {failure !== undefined && <Notice>{strings.rowsFailed(failure)}</Notice>}
      <Listbox
        label={strings.results}
        count={results.rowCount}
        offsetOf={(row) => row * ROW_HEIGHT + results.headingsBefore(row) * HEADING_HEIGHT}
        selected={selected}
        resetKey={findings.query}
        renderRow={renderRow}
        renderHeading={renderHeading}
        onSelect={(row) => onSelect(results.firstHitOf(row))}
        onChoose={onChooseRow}
        onWindow={onWindow}
      />
    </>
  )
}

/** Counts and progress that arrive later leave the rows as they are. */
export const Rows = memo(
  RowList,
  (old, next) => old.findings.results === next.findings.results && old.active === next.active,
)
