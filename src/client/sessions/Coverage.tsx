import type { ReactNode } from 'react'
import type { GapSummary, Problems } from '../../core/sessions/protocol.ts'
import { Notice } from '../ui/controls.tsx'
import type { Words } from './wording.ts'

interface CoverageProps {
  readonly gaps: GapSummary
  /** Sessions that are in the index already. */
  readonly done: number
  readonly words: Words
}

/** How far the index is, and which sessions could not be searched. The status has the counts. */
export function Coverage({ gaps: { pending, notice, unreadable, clipped }, done, words }: CoverageProps): ReactNode {
  const details = (summary: string, { count, first }: Problems): ReactNode =>
    count > 0 && (
      <details className="seek-gaps">
        <summary>{summary}</summary>
        <ul tabIndex={0}>
          {first.map(({ sessionId, reason }, index) => (
            <li key={index}>
              <code>{sessionId}</code> {words.reason(reason)}
            </li>
          ))}
          {count > first.length && <li>{words.more(count - first.length)}</li>}
        </ul>
      </details>
    )
  return (
    <>
      {notice && <Notice>{words[notice.kind] + words.reason(notice.reason)}</Notice>}
      {pending > 0 && (
        <label className="seek-line seek-indexing">
          {words.indexing}
          <progress value={done} max={done + pending} />
        </label>
      )}
      {details(words.unreadable(unreadable.count), unreadable)}
      {details(words.clipped(clipped.count), clipped)}
    </>
  )
}
