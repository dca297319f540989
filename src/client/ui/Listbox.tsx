import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { firstWhere } from '../../core/bisect.ts'

export interface ListboxProps {
  readonly label: string
  readonly count: number
  /** The top of a row in pixels, its heading included; `offsetOf(count)` is the height of all rows. */
  readonly offsetOf: (index: number) => number
  /** -1 for none. The selected row is kept in view. */
  readonly selected: number
  /** The list returns to the selected row, or to its top, when this changes. */
  readonly resetKey?: unknown
  /** The content of an option, which must hold no controls. */
  readonly renderRow: (index: number) => ReactNode
  /** Drawn above a row, and hidden from screen readers. */
  readonly renderHeading?: (index: number) => ReactNode
  /** The arrows, Page Up, Page Down, Home and End. */
  readonly onSelect: (index: number) => void
  /** A click. Enter is left to the tab. */
  readonly onChoose: (index: number) => void
  readonly onHover?: (index: number) => void
  /** The half-open range of rows that are drawn. */
  readonly onWindow?: (from: number, to: number) => void
}

/** The panel shows one list at a time, so the input can name it. */
export const LISTBOX_ID = 'dsh-seek-results'

export function optionId(index: number): string {
  return `${LISTBOX_ID}-${index}`
}

/** Browsers cap an element's height; a longer list scrolls faster than its scrollbar. */
const MAX_HEIGHT = 8_000_000
const OVERSCAN = 100
/** So short a list is drawn whole, and a screen reader can browse all of it. */
const SHORT_LIST = 40
const PAGE_ROWS = 8

function rowAt(offset: number, { count, offsetOf }: ListboxProps): number {
  return firstWhere(count - 1, (row) => offsetOf(row + 1) > offset)
}

/** A list of any length that draws only the rows near its viewport. Render it only when it has rows. */
export function Listbox(props: ListboxProps): ReactNode {
  const { count, offsetOf, selected, resetKey, onWindow } = props
  const scroller = useRef<HTMLDivElement>(null)
  const [scrollTop, setScrollTop] = useState(0)
  const [height, setHeight] = useState(0)
  const fullHeight = offsetOf(count)
  const scale = fullHeight > MAX_HEIGHT ? (fullHeight - height) / (MAX_HEIGHT - height) : 1

  // Adjusted while rendering, so that a new selection draws its rows once and not twice.
  const selectedTop = selected < 0 ? -1 : offsetOf(selected)
  const [followed, setFollowed] = useState({ selectedTop: -1, height, resetKey, scrollTop: 0 })
  if (followed.selectedTop !== selectedTop || followed.height !== height || followed.resetKey !== resetKey) {
    const kept = followed.resetKey === resetKey ? scrollTop * scale : Math.max(0, selectedTop - height / 2)
    const wanted = selected < 0 ? kept : Math.min(selectedTop, Math.max(kept, offsetOf(selected + 1) - height))
    setFollowed({ selectedTop, height, resetKey, scrollTop: wanted / scale })
    setScrollTop(wanted / scale)
  }
  useLayoutEffect(() => {
    if (scroller.current) scroller.current.scrollTop = followed.scrollTop
  }, [followed])
  // In a short window the list itself may be partly scrolled away. At first, the notes above it stay in view.
  const hasMoved = useRef(false)
  useLayoutEffect(() => {
    if ((hasMoved.current ||= selected > 0))
      scroller.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' })
  }, [selected])

  useLayoutEffect(() => {
    const element = scroller.current
    if (!element) return
    const observer = new ResizeObserver(() => setHeight(element.clientHeight))
    observer.observe(element)
    return () => observer.disconnect()
  }, [])

  const top = Math.min(scrollTop * scale, Math.max(0, fullHeight - height))
  const from = count <= SHORT_LIST ? 0 : rowAt(top - OVERSCAN, props)
  const to = count <= SHORT_LIST ? count : rowAt(top + (height || innerHeight) + OVERSCAN, props) + 1
  useLayoutEffect(() => onWindow?.(from, to), [onWindow, from, to, resetKey])

  const indexes = Array.from({ length: to - from }, (_, step) => from + step)
  // A screen reader follows the selected option, so it stays in the page when scrolled away.
  if (selected >= 0 && selected < from) indexes.unshift(selected)
  if (selected >= to) indexes.push(selected)

  function onKeyDown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE_ROWS,
      PageDown: PAGE_ROWS,
      Home: -Infinity,
      End: Infinity,
    }
    const step = steps[event.key]
    if (step === undefined || event.altKey) return
    event.preventDefault()
    props.onSelect(Math.max(0, Math.min(count - 1, selected + step)))
  }

  return (
    <div
      ref={scroller}
      id={LISTBOX_ID}
      className="seek-list"
      role="listbox"
      tabIndex={0}
      aria-label={props.label}
      aria-activedescendant={selected < 0 ? undefined : optionId(selected)}
      onKeyDown={onKeyDown}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
    >
      <div className="seek-rows" style={{ height: Math.min(fullHeight, MAX_HEIGHT) }}>
        {indexes.map((index) => (
          <div
            key={index}
            className="seek-slot"
            style={{ top: offsetOf(index) - top + top / scale, height: offsetOf(index + 1) - offsetOf(index) }}
          >
            {props.renderHeading && <div aria-hidden>{props.renderHeading(index)}</div>}
            <div
              id={optionId(index)}
              className="seek-option"
              role="option"
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={count}
              onClick={() => props.onChoose(index)}
              onMouseMove={() => props.onHover?.(index)}
            >
              {props.renderRow(index)}
            </div>
          </div>
        ))}
      </div>
    </div>
  )
}
