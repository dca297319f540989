import type { ReactNode } from 'react'
import type { HistogramBar } from '../../core/topics/types.ts'
import { moveFocus } from './Menu.tsx'
import type { Words } from './wording.ts'

interface HistogramProps {
  readonly bars: readonly HistogramBar[]
  readonly words: Words
  readonly onChoose: (bar: HistogramBar) => void
}

/** When the hits fall. It is one stop for Tab, and the arrows move among its bars. */
export function Histogram({ bars, words, onChoose }: HistogramProps): ReactNode {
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
          if (bar.count === 0) return <span key={index} />
          const label = words.bar(words.days.formatRange(bar.since, bar.until - 1), bar.count)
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
      <span>{words.days.format(last.until - 1)}</span>
    </div>
  )
}
