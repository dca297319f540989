import { useMemo, type ReactNode } from 'react'
import type { HistogramBar } from '../../core/topics/types.ts'
import { moveFocus } from './move-focus.ts'
import type { Words } from './wording.ts'

interface HistogramProps {
  readonly bars: readonly HistogramBar[]
  readonly words: Words
  readonly onChoose: (bar: HistogramBar) => void
}

/** When the hits fall. It is one stop for Tab, and the arrows move among its bars. */
export function Histogram({ bars, words, onChoose }: HistogramProps): ReactNode {
  const labels = useMemo(
    () => bars.map(({ since, until, count }) => count && words.bar(words.days.formatRange(since, until - 1), count)),
    [bars, words],
  )
  const [first, last] = [bars[0], bars.at(-1)]
  if (!first || !last) return null
  const highest = Math.max(...bars.map(({ count }) => count))
  const stop = bars.findLast(({ count }) => count > 0)
  return (
    <div className="seek-histogram">
      <span>{words.days.format(first.since)}</span>
      <div
        role="toolbar"
        aria-label={words.histogram}
        onKeyDown={(event) => moveFocus(event, 'ArrowLeft', 'ArrowRight')}
      >
        {bars.map((bar, index) => {
          const label = labels[index]
          if (!label) return <span key={index} />
          return (
            <button
              key={index}
              type="button"
              aria-label={label}
              title={label}
              tabIndex={bar === stop ? 0 : -1}
              onClick={() => onChoose(bar)}
            >
              <span style={{ height: `${(100 * bar.count) / highest}%` }} />
            </button>
          )
        })}
      </div>
      <span>{words.days.format(Math.min(last.until - 1, Date.now()))}</span>
    </div>
  )
}
