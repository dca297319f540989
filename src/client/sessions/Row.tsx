import type { ReactNode } from 'react'
import { formatTerm } from '../../core/sessions/markdown.ts'
import type { ResultRow, Target } from '../../core/sessions/rows.ts'
import { LINE_END, snippetFrom, type Snippet } from '../../core/text/snippet.ts'
import { Marked } from '../ui/Marked.tsx'
import { labelOf, tagsOf, titleOf, type Words } from './wording.ts'

/**
 * What is kept before the first mark: a few whole words, or ten characters. More would push it out of a narrow row. A
 * denial a little further back is kept too, or the line would say the opposite.
 */
const LEAD_IN =
  /(?:(?<=^|[\s·])(?:\P{Script=Han}{0,22}|(?:[Nn](?:ot?|ever)|\w+n['’]t|[Ss]top\w*) [^.,;:]{0,30})|.{0,10}|[不没别][^，。；]{0,16})$/su

/** A line that even a narrow row shows whole. */
const FITS = /^(?:\P{Script=Han}{0,42}|.{0,21})$/su

/** The first folders of a path of over 48 characters, or 28 in Chinese, which would push its file's name out of the row. */
const FIRST_FOLDERS = /^(?=.{49}|(?=.*\p{Script=Han}).{29}).*?(?=\/(?:\P{Script=Han}{0,46}|.{0,26}|[^/]*)$)/u

/** The list places rows by their heights, which the style sheet must keep to. */
export function rowHeight({ excerpts }: ResultRow): number {
  return 54 + 20 * excerpts.length
}

function fromFirstMark(snippet: Snippet): Snippet {
  const text = snippet.text.replaceAll(LINE_END, '·')
  const cut = text.slice(0, snippet.marks[0]?.start ?? 0).search(LEAD_IN)
  return cut > 1 && !FITS.test(text) ? snippetFrom({ ...snippet, text }, cut) : { ...snippet, text }
}

interface RowProps {
  readonly row: ResultRow
  readonly words: Words
  readonly nested?: boolean
  /** Drawn after the keyword counts. */
  readonly children?: ReactNode
  readonly onPoint?: (target: Target | undefined) => void
}

/** A result, in the list or on a card. It holds no controls. */
export function Row({ row, words, nested, children, onPoint }: RowProps): ReactNode {
  return (
    <span className="seek-session" data-nested={nested || undefined}>
      <span className="seek-line">
        {row.rank && `${row.rank}. `}
        <b className="seek-clip">{titleOf(row, words)}</b>{' '}
        {tagsOf(row, words).map((tag) => (
          <span key={tag} className="seek-tag seek-clip">
            {tag}{' '}
          </span>
        ))}
        <time>{row.time !== undefined && words.days.format(row.time)} </time>
      </span>
      <span className="seek-line seek-facts">
        <span className="seek-clip">
          {row.answer?.evidence.kind === 'document' ? row.location.replace(FIRST_FOLDERS, '…') : row.location}
          {row.terms.map((term, index) => (
            <span key={index} data-missing={term.count === 0 || undefined}>
              {index === 0 && row.location ? ' · ' : ' '}
              {formatTerm(term)}
            </span>
          ))}{' '}
        </span>
        {children}
      </span>
      {row.excerpts.map((excerpt, index) => (
        <span key={index} className="seek-line" onMouseMove={() => onPoint?.(excerpt.target)}>
          <span className="seek-speaker seek-clip">{labelOf(excerpt, row, words)}</span>{' '}
          <span className="seek-clip">
            <Marked snippet={fromFirstMark(excerpt.snippet)} />{' '}
          </span>
        </span>
      ))}
    </span>
  )
}
