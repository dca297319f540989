import type { PropsWithChildren, ReactNode } from 'react'
import { isProse, type Source, SOURCES } from '../../core/fragment.ts'
import type { Page } from '../ports.ts'
import { Chip, IconButton } from '../ui/controls.tsx'
import { useObservable } from '../ui/store.ts'
import { SOURCE_LABELS, useStrings } from '../ui/strings.ts'
import type { FindController } from './controller.ts'
import { STRINGS } from './strings.ts'

export const TOGGLES = [
  { name: 'matchCase', letter: 'C', glyph: 'Aa' },
  { name: 'wholeWord', letter: 'W', glyph: 'ab' },
  { name: 'regex', letter: 'R', glyph: '.*' },
] as const

interface ControlProps {
  readonly page: Page
  readonly find: FindController
}

export function Toggles({ page, find }: ControlProps): ReactNode {
  const strings = useStrings(page, STRINGS)
  const { options, active } = useObservable(find.state)
  return (
    <>
      {TOGGLES.map(({ name, letter, glyph }) => (
        <IconButton
          key={name}
          label={strings[name]}
          keys={`Alt+${letter}`}
          aria-pressed={options[name]}
          onClick={() => find.setOptions({ [name]: !options[name] })}
        >
          <span className="seek-glyph" data-toggle={name} data-glyph={glyph} aria-hidden />
        </IconButton>
      ))}
      <span className="seek-divider" />
      <IconButton
        icon="up"
        label={strings.previous}
        keys="Shift+Enter"
        disabled={active < 0}
        onClick={() => find.step(-1)}
      />
      <IconButton icon="down" label={strings.next} keys="Enter" disabled={active < 0} onClick={() => find.step(1)} />
    </>
  )
}

export function SourceFilter({ page, find, children }: PropsWithChildren<ControlProps>): ReactNode {
  const strings = useStrings(page, STRINGS)
  const labels = useStrings(page, SOURCE_LABELS)
  const { options, findings, hidden } = useObservable(find.state)
  const { proseOnly, only } = options
  const counts = { ...hidden, ...findings?.results.counts }

  function pick(source: Source): void {
    const picked = SOURCES.filter((other) => only.includes(other) !== (other === source))
    find.setOptions({ only: picked, proseOnly: proseOnly && picked.every(isProse) })
  }

  return (
    <div className="seek-filters" role="group" aria-label={strings.sources}>
      {children}
      <Chip
        aria-pressed={proseOnly}
        title={`${strings.proseOnlyHint} (Alt+P)`}
        onClick={() => find.setOptions({ proseOnly: !proseOnly, only: [] })}
      >
        {strings.proseOnly}
      </Chip>
      {SOURCES.filter((source) => counts[source] || only.includes(source)).map((source) => (
        <Chip
          key={source}
          aria-pressed={only.includes(source)}
          count={counts[source] ?? 0}
          onClick={() => pick(source)}
        >
          {labels[source]}
        </Chip>
      ))}
    </div>
  )
}
