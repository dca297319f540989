import { resultsToMarkdown } from '../../core/sessions/markdown.ts'
import type { Outcome } from './outcome.ts'
import { captionOf, labelOf, notesOf, statusOf, tagsOf, titleOf, warningsOf, type Words } from './wording.ts'

export function exportOutcome(query: string, outcome: Outcome, words: Words): string {
  return resultsToMarkdown({
    heading: words.heading(query.trim()),
    notes: [
      statusOf(outcome, words),
      ...(outcome.kind === 'question'
        ? [
            ...outcome.removedChips.map((id) => words.question.removed(id.replace(/^\w+:/, ''))),
            ...warningsOf(outcome, words),
            ...notesOf(outcome, words),
          ]
        : []),
    ],
    rows: outcome.rows ?? [],
    exportedAt: new Date(),
    titleOf: (row) => titleOf(row, words),
    tagsOf: (row) => [...tagsOf(row, words), ...(row.relativeCount > 0 ? [words.relatives(row.relativeCount)] : [])],
    labelOf: (excerpt, row) => (row.passages ? captionOf : labelOf)(excerpt, row, words),
  })
}
