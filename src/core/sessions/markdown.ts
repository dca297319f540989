import { escapeMarkdown, formatTimestamp } from '../export/markdown.ts'
import { LINE_END } from '../text/snippet.ts'
import { localDay } from './local-day.ts'
import type { Excerpt, ResultRow } from './rows.ts'

/** Ends a line within a list item. */
const HARD_BREAK = '  \n  '

export interface Report {
  readonly heading: string
  /** What was searched, what was found and what was left out, a line each. */
  readonly notes: readonly string[]
  readonly rows: readonly ResultRow[]
  readonly exportedAt: Date
  readonly titleOf: (row: ResultRow) => string
  /** Short facts about a row, such as that it is archived. */
  readonly tagsOf: (row: ResultRow) => readonly string[]
  /** Who said or wrote an excerpt, and where. Empty when that is not known. */
  readonly labelOf: (excerpt: Excerpt, row: ResultRow) => string
}

export function formatTerm({ text, count }: ResultRow['terms'][number]): string {
  return count === undefined ? text : `${text}×${count}`
}

export function resultsToMarkdown(report: Report): string {
  const notes = [formatTimestamp(report.exportedAt), ...report.notes].map((note) => `> ${escapeMarkdown(note)}`)
  const sections = report.rows.flatMap((row, index) => section(row, index + 1, report))
  return `${[`# ${escapeMarkdown(report.heading)}`, notes.join('\n'), ...sections].join('\n\n')}\n`
}

function section(row: ResultRow, rank: number, { titleOf, tagsOf, labelOf }: Report): string[] {
  const day = row.time === undefined ? '' : localDay(row.time)
  const facts = [row.own?.session.id, row.location, day, row.terms.map(formatTerm).join(' '), ...tagsOf(row)]
  const excerpts = (row.passages ?? row.excerpts).map((excerpt) => {
    const label = labelOf(excerpt, row).trim()
    const lines = row.answer ? excerpt.snippet.text.split(LINE_END) : [excerpt.snippet.text]
    const quote = lines.map((line) => escapeMarkdown(line.trim())).filter(Boolean)
    return `- ${label && `**${escapeMarkdown(label)}** — `}${quote.join(HARD_BREAK)}`
  })
  return [
    `### ${rank}. ${escapeMarkdown(titleOf(row))}`,
    escapeMarkdown(facts.filter(Boolean).join(' · ')),
    excerpts.join('\n'),
  ].filter(Boolean)
}
