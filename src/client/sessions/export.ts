import { resultsToMarkdown } from '../../core/sessions/markdown.ts'
import type { Outcome } from './outcome.ts'
import { caveatsOf, labelOf, statusOf, tagsOf, titleOf, type Words } from './wording.ts'

export function exportOutcome(query: string, outcome: Outcome, words: Words): string {
  return resultsToMarkdown({
    heading: words.heading(query.trim()),
    notes: [statusOf(outcome, words), ...(outcome.kind === 'question' ? caveatsOf(outcome, words) : [])],
    rows: outcome.rows ?? [],
    exportedAt: new Date(),
    titleOf: (row) => titleOf(row, words),
    tagsOf: (row) => [...tagsOf(row, words), ...(row.relativeCount > 0 ? [words.relatives(row.relativeCount)] : [])],
    labelOf: (excerpt, row) => labelOf(excerpt, row, words),
  })
}
