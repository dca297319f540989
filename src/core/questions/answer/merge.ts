import { quickFold } from '../../history/quick-fold.ts'
import type { Candidate } from '../candidate.ts'
import type { Evidence } from '../protocol.ts'
import type { Ranked } from './rank.ts'

/** Shorter texts, such as "done", are the same by chance. */
const SHORTEST_DUPLICATE = 16

export interface Merged extends Ranked {
  readonly alsoIn: readonly string[]
}

/** A session's id, a document's path, or the place that another plugin gave. */
export function placeOf(evidence: Evidence): string {
  if (evidence.kind === 'document') return evidence.path
  return evidence.kind === 'external' ? evidence.location : evidence.session.id
}

export function textsOf(evidence: Evidence): string[] {
  return evidence.kind === 'conversation' ? evidence.quotes.map(({ snippet }) => snippet.text) : [evidence.snippet.text]
}

/** One candidate for each key. Of a session that was found both by words and by meaning, it is the latter. */
export function distinctCandidates(candidates: readonly Candidate[]): Candidate[] {
  const byKey = Map.groupBy(candidates, ({ key }) => key)
  return [...byKey.values()].flatMap(
    (same) => same.find(({ similarity }) => similarity !== undefined) ?? same.slice(0, 1),
  )
}

const wordings = new WeakMap<Evidence, string>()

function wordingOf(evidence: Evidence): string {
  let wording = wordings.get(evidence)
  if (wording === undefined) {
    wording = quickFold(textsOf(evidence).join(' '))
      .replace(/[\s,.!，。！…]+/g, ' ')
      .trim()
    wordings.set(evidence, wording)
  }
  return wording
}

/** Candidates that share a mark take one place among the results. */
export function marksOf({ family, evidence }: Candidate): string[] {
  const wording = wordingOf(evidence)
  return [family, ...(wording.length >= SHORTEST_DUPLICATE ? [`text:${wording}`] : [])]
}

/**
 * Folds a result into a better one of its family, or into one that says the very same. Texts that differ at all stay
 * apart: two decisions may differ in a single date.
 */
export function mergeDuplicates(ranked: readonly Ranked[]): Merged[] {
  const merged: (Ranked & { alsoIn: string[] })[] = []
  const byMark = new Map<string, (typeof merged)[number]>()
  for (const result of ranked) {
    const marks = marksOf(result)
    const better = marks.map((mark) => byMark.get(mark)).find((found) => found !== undefined)
    if (better) {
      better.alsoIn.push(placeOf(result.evidence))
      continue
    }
    const kept = { ...result, alsoIn: [] }
    merged.push(kept)
    for (const mark of marks) byMark.set(mark, kept)
  }
  return merged
}
