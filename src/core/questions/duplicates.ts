import { quickFold } from '../history/quick-fold.ts'
import { remembered } from '../memo.ts'
import type { Candidate } from './candidate.ts'
import { plainText, quotedTexts } from './evidence.ts'
import type { Evidence } from './protocol.ts'

/** Shorter texts, such as "done", are the same by chance. */
const SHORTEST_DUPLICATE = 16

/** Sessions may open alike, and go on to different work. */
function furtherTexts(evidence: Evidence): string[] {
  return evidence.kind === 'conversation' ? evidence.otherPassages.map(plainText) : []
}

const wordingOf = remembered((evidence: Evidence): string =>
  quickFold([...quotedTexts(evidence), ...furtherTexts(evidence)].join(' '))
    .replace(/[\s,.!，。！…]+/g, ' ')
    .trim(),
)

/** What it says beside its text: a task's state and project, the title of a ticket whose body may be a template, or who posted it. */
function besideText({ evidence, title, author = '', project }: Candidate): string {
  if (evidence.kind === 'task') return `${evidence.task.state}\n${project ?? evidence.session.cwd}`
  return evidence.kind === 'external' ? `${title}\n${author}` : ''
}

/** The same for candidates that say the very same. */
export function textMarkOf(candidate: Candidate): string | undefined {
  const wording = wordingOf(candidate.evidence)
  return wording.length >= SHORTEST_DUPLICATE ? `text:${besideText(candidate)}\n${wording}` : undefined
}

/** Candidates that share a mark take one place among the results. */
export function marksOf(candidate: Candidate): string[] {
  return [candidate.family, textMarkOf(candidate) ?? []].flat()
}

/** Counts the results that candidates will make once duplicates are merged. */
export class SlotCounter {
  taken = 0
  readonly #marks = new Set<string>()

  add(candidate: Candidate): void {
    const marks = marksOf(candidate)
    if (!marks.some((mark) => this.#marks.has(mark))) this.taken++
    for (const mark of marks) this.#marks.add(mark)
  }
}
