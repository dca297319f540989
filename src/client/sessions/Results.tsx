import { memo, useMemo, type MouseEvent, type ReactNode, type UIEvent } from 'react'
import { Icon, type IconName } from '../ui/Icon.tsx'
import { Listbox } from '../ui/Listbox.tsx'
import { useObservable } from '../ui/store.ts'
import type { SessionsController } from './controller.ts'
import { Row, rowHeight } from './Row.tsx'
import type { SearchState } from './search.ts'
import type { Words } from './wording.ts'

/** More rows are fetched when the list is scrolled to within this many pixels of its end. */
const LOOK_AHEAD = 800

interface ResultsProps extends Pick<SearchState, 'rows' | 'generation'> {
  readonly controller: SessionsController
  readonly words: Words
}

/** Memoized, so that a keystroke draws the rows once: when its results arrive. */
export const Results = memo(function Results({ controller, rows, generation, words }: ResultsProps): ReactNode {
  const { search } = controller
  const { index: selected } = useObservable(controller.selection)
  const offsets = useMemo(() => {
    const tops = [0]
    for (const row of rows) tops.push((tops.at(-1) ?? 0) + rowHeight(row))
    return tops
  }, [rows])

  // Only scrolling asks for more, so that typing never waits behind rows that nobody looks at.
  function onScroll({ target }: UIEvent): void {
    const { scrollTop, scrollHeight, clientHeight } = target as Element
    if (scrollTop > 0 && scrollHeight - scrollTop - clientHeight < LOOK_AHEAD) search.loadMore()
  }

  function renderRow(index: number): ReactNode {
    const row = rows[index]
    if (!row) return null
    // An option may hold no controls, so these serve the mouse alone; the passage has the same as buttons.
    const act = (action: () => unknown) => (event: MouseEvent) => {
      event.stopPropagation()
      controller.select(index)
      action()
    }
    const shortcut = (icon: IconName, title: string, action: () => unknown): ReactNode => (
      <span className="seek-shortcut" title={title} aria-hidden onClick={act(action)}>
        <Icon name={icon} />
      </span>
    )
    return (
      <Row row={row} words={words} nested={!!row.parentKey} onPoint={(target) => controller.select(index, target)}>
        {index === selected && shortcut('copy', row.own ? words.copyId : words.copyLocation, controller.copyId)}
        {index === selected && row.own && shortcut('mention', words.mention, controller.mention)}
        {row.relativeCount > 0 && (
          <span className="seek-tag seek-fold" onClick={act(() => search.toggleFamily(row.key))}>
            {words.relatives(row.relativeCount)}
            <Icon name={row.unfolded ? 'up' : 'down'} />
          </span>
        )}
      </Row>
    )
  }

  return (
    <div className="seek-scroller" onScrollCapture={onScroll}>
      <Listbox
        label={words.results}
        count={rows.length}
        offsetOf={(index) => offsets[index] ?? 0}
        selected={Math.min(selected, rows.length - 1)}
        resetKey={generation}
        renderRow={renderRow}
        onSelect={controller.select}
        onHover={controller.select}
        onChoose={(index) => {
          controller.select(index)
          void controller.open({ atOnce: true })
        }}
      />
    </div>
  )
})
