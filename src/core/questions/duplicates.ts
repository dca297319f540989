import { quickFold } from '../history/quick-fold.ts'
import type { Candidate } from './candidate.ts'
import { textsOf } from './evidence.ts'
import type { Evidence } from './protocol.ts'

/** Shorter texts, such as "done", are the same by chance. */
const SHORTEST_DUPLICATE = 16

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
