// A session that is found by way of another result has no score of its own.
import type { Candidate } from '../../candidate.ts'
import { inTalkOrder, isQuoted } from '../../evidence.ts'
import type { Quote } from '../../protocol.ts'
import type { Merged } from '../merge.ts'

const UNSCORED = {
  score: 0,
  dateGain: 1,
  factors: { keyword: 0, freshness: 0, authority: 0, completeness: 0 },
  inNamedPeriod: false,
  namesDay: false,
  alsoIn: [],
  alsoAt: [],
}

export function unscored(found: Candidate, isElsewhere: Merged['isElsewhere']): Merged {
  return { ...found, ...UNSCORED, isElsewhere }
}

/** One that matched the question too keeps its quotes, which may be the better answer, and gains those it was found by. */
export function withQuotesOf(found: Candidate, match: Merged): Merged {
  const { evidence } = match
  if (evidence.kind !== 'conversation' || found.evidence.kind !== 'conversation') return match
  const shown = [...evidence.quotes, ...evidence.otherPassages]
  const isNew = ({ place }: Quote): boolean => !isQuoted(place.seq, shown)
  const added = [found.evidence.quotes, found.evidence.otherPassages, found.evidence.nextTurns ?? []].flat()
  const otherPassages = [...evidence.otherPassages, ...added.filter(isNew)].sort(inTalkOrder)
  const [interim, nextTurns] = [evidence.interim, evidence.nextTurns].map((quotes) =>
    quotes?.filter(({ place }) => !isQuoted(place.seq, otherPassages)),
  )
  return { ...match, evidence: { ...evidence, interim, otherPassages, nextTurns } }
}
