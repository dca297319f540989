import type { ReactNode } from 'react'
import { keyOf, totalOf } from '../../core/find/found.ts'
import type { Shell } from '../panel/shell.ts'
import type { Page } from '../ports.ts'
import { Hint, Notice } from '../ui/controls.tsx'
import { useObservable } from '../ui/store.ts'
import { useStrings } from '../ui/strings.ts'
import type { FindController } from './controller.ts'
import { describeGaps } from './export.ts'
import { Preview } from './Preview.tsx'
import { Rows } from './Rows.tsx'
import { ScrollMarks } from './ScrollMarks.tsx'
import { STRINGS } from './strings.ts'

interface BodyProps {
  readonly page: Page
  readonly shell: Shell
  readonly find: FindController
}

export function Body({ page, shell, find }: BodyProps): ReactNode {
  const strings = useStrings(page, STRINGS)
  const conversation = useObservable(page.conversation)
  const { findings, active, journey, patternProblem, hidden, isLiteral } = useObservable(find.state)
  if (patternProblem !== undefined) return <Notice>{strings.invalidBecause(patternProblem)}</Notice>
  if (!findings || !conversation) return null

  const gaps = describeGaps(findings, strings)
  const choose = (hit: number): void => {
    shell.remember()
    find.cursor?.choose(hit)
  }
  return (
    <>
      {gaps.map((gap) => (
        <Notice key={gap}>{gap}</Notice>
      ))}
      {!isLiteral && <Hint>{strings.readAs(findings.query.terms)}</Hint>}
      {active < 0 ? (
        gaps.length === 0 && (
          <p className="seek-empty">{totalOf(hidden) > 0 ? strings.nothingShown : strings.nothing}</p>
        )
      ) : (
        <>
          <Rows
            page={page}
            findings={findings}
            active={active}
            onSelect={(hit) => find.cursor?.select(hit)}
            onChooseRow={(row) => {
              shell.remember()
              find.cursor?.chooseRow(row)
            }}
          />
          {(journey || !findings.loaded.has(keyOf(findings.results.hit(active).fragment))) && (
            <Preview
              page={page}
              findings={findings}
              active={active}
              journey={journey}
              onGo={() => choose(active)}
              onCancel={() => find.cursor?.cancel()}
            />
          )}
          <ScrollMarks conversation={conversation} findings={findings} active={active} onChoose={choose} />
        </>
      )}
    </>
  )
}
