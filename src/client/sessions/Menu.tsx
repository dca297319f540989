import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { Chip } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { moveFocus } from './move-focus.ts'

export interface MenuItem {
  readonly label: string
  /** A second, fainter text. */
  readonly detail?: string | undefined
  readonly checked: boolean
  readonly choose: () => void
}

interface MenuProps {
  /** What is being chosen. */
  readonly name: string
  /** The current choice. */
  readonly value: string
  /** Whether the choice is other than the default. */
  readonly active: boolean
  readonly items: readonly MenuItem[]
  readonly onOpen?: () => void
}

const MARGIN = 6

/** A chip that opens a menu. A native select would add options that are not results to the panel. */
export function Menu({ name, value, active, items, onOpen }: MenuProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const frame = useRef<HTMLSpanElement>(null)
  const menu = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const [anchor, element] = [frame.current?.firstElementChild?.getBoundingClientRect(), menu.current]
    if (!anchor || !element) return
    // The top layer, so that the panel's edge does not cut it off.
    element.popover = 'manual'
    if (!element.matches(':popover-open')) element.showPopover()
    const top = anchor.bottom + MARGIN
    const left = Math.max(MARGIN, Math.min(anchor.left, innerWidth - element.offsetWidth - MARGIN))
    Object.assign(element.style, {
      top: `${top}px`,
      left: `${left}px`,
      maxHeight: `min(340px, 100vh - ${top + MARGIN}px)`,
    })
    if (element.contains(document.activeElement)) return
    const first = element.querySelector<HTMLElement>('[aria-checked=true]') ?? element.querySelector('button')
    first?.focus()
  }, [isOpen, items.length])

  function close(): void {
    frame.current?.querySelector('button')?.focus()
    setOpen(false)
  }

  function onMenuKey(event: KeyboardEvent<HTMLElement>): void {
    event.stopPropagation()
    if (event.key === 'Escape') event.preventDefault()
    if (event.key === 'Escape' || event.key === 'Tab') close()
    else moveFocus(event, 'ArrowUp', 'ArrowDown')
  }

  return (
    <span
      ref={frame}
      className="seek-picker"
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setOpen(false)}
      // Safari gives no focus to a clicked button, which would read as leaving the menu.
      onMouseDown={(event) => isOpen && event.preventDefault()}
    >
      <Chip
        aria-label={`${name}: ${value}`}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        data-active={active || undefined}
        onClick={() => {
          if (isOpen) return close()
          setOpen(true)
          onOpen?.()
        }}
      >
        <span className="seek-clip">{value}</span>
        <Icon name="down" />
      </Chip>
      {isOpen && (
        <div ref={menu} className="seek-menu" role="menu" aria-label={name} onKeyDown={onMenuKey}>
          {items.map(({ label, detail, checked, choose }, index) => (
            <button
              key={index}
              type="button"
              className="seek-row-button"
              role="menuitemradio"
              aria-checked={checked}
              onClick={() => {
                close()
                choose()
              }}
            >
              <span className="seek-clip">{label}</span>
              <small className="seek-clip">{detail}</small>
              {checked && <Icon name="check" />}
            </button>
          ))}
        </div>
      )}
    </span>
  )
}
