import type { Candidate } from '../candidate.ts'
import type { Factors } from '../protocol.ts'

export interface Ranked extends Candidate {
  readonly factors: Factors
  readonly inNamedPeriod: boolean
  readonly namesDay: boolean
  /** It is of another project, and the asking or the named one has a match too. */
  readonly isElsewhere: boolean
  readonly score: number
  /** What a date in words has multiplied the score by. */
  readonly dateGain: number
}
