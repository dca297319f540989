import { type CSSProperties, type ReactNode, useEffect, useState } from 'react'
import { createPortal } from 'react-dom'
import { keyOf } from '../../core/find/found.ts'
import type { Conversation } from '../ports.ts'
import type { Findings } from './search.ts'

const MARK_HEIGHT = 3
const SETTLE_MS = 150

interface ScrollMarksProps {
  readonly conversation: Conversation
  readonly findings: Findings
  readonly active: number
  readonly onChoose: (hit: number) => void
}

interface Layout {
  readonly findings: Findings
  readonly track: CSSProperties
  /** The mark of each fragment, by `keyOf`; -1, above the track, for all that is not loaded. */
  readonly slotOf: ReadonlyMap<number, number>
  /** Which of the results' fragments each mark leads to. */
  readonly marks: ReadonlyMap<number, number>
}

function measure(conversation: Conversation, findings: Findings): Layout | undefined {
  const viewport = conversation.viewport()
  if (!viewport) return undefined
  const { top, left, height } = viewport.getBoundingClientRect()
  const { found } = findings.results
  const positions = conversation.positionsOf(found)
  const slotOf = new Map<number, number>()
  const marks = new Map<number, number>()
  found.forEach((fragment, index) => {
    const position = positions[index]
    const slot = position === undefined ? -1 : Math.floor((position * (height - MARK_HEIGHT)) / MARK_HEIGHT)
    slotOf.set(keyOf(fragment), slot)
    if (slot < 0 || !marks.has(slot)) marks.set(slot, index)
  })
  return { findings, track: { top, height, left: left + viewport.clientWidth }, slotOf, marks }
}

/** Marks beside the chat's scrollbar. They serve the mouse; the list is their counterpart for keys and screen readers. */
export function ScrollMarks({ conversation, findings, active, onChoose }: ScrollMarksProps): ReactNode {
  const [layout, setLayout] = useState<Layout>()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const measureSoon = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined
        setLayout(measure(conversation, findings))
      }, SETTLE_MS)
    }
    const viewport = conversation.viewport()
    const observer = new ResizeObserver(measureSoon)
    for (const element of viewport ? [viewport, ...viewport.querySelectorAll(':scope > *, :scope > * > *')] : []) {
      observer.observe(element)
    }
    measureSoon()
    return () => {
      clearTimeout(timer)
      observer.disconnect()
    }
  }, [conversation, findings, active])

  if (layout?.findings.query !== findings.query) return null
  const activeSlot = layout.slotOf.get(keyOf(findings.results.hit(active).fragment))
  const choose = (index: number): void => {
    const fragment = layout.findings.results.found[index]
    if (fragment) onChoose(findings.results.hitFrom(fragment, 0) % findings.results.count)
  }
  return createPortal(
    <div className="seek-marks" style={layout.track} aria-hidden>
      {[...layout.marks].map(([slot, index]) => (
        <i
          key={slot}
          style={{ top: Math.max(0, slot) * MARK_HEIGHT }}
          data-earlier={slot < 0 || undefined}
          data-current={slot === activeSlot || undefined}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose(index)}
        />
      ))}
    </div>,
    document.body,
  )
}
