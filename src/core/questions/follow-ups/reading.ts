// Whether a session's text bears out its counts: words that are scattered over it are all there by chance.
import { intersect } from '../../text/range.ts'
import type { Lead } from '../conversations/leads.ts'
import type { ConversationSearch } from '../conversations/search.ts'
import { readCandidate } from '../conversations/session-reading.ts'
import { inTalkOrder, plainText } from '../evidence.ts'
import type { ConversationEvidence } from '../protocol.ts'
import { plainHits } from '../reading/hits.ts'
import { bestStretch, PASSAGE, SENTENCE } from '../reading/stretches.ts'
import type { FollowUp } from './follow-ups.ts'
import { weigh, type Traces } from './traces.ts'

/** The weight of the shared words. One alone is never enough. */
export const ENOUGH = 1.4
/** A commoner word, such as "see", adds a little weight but would only mislead as a reason. */
const WORTH_NAMING = 0.15
const TOGETHER = { ...SENTENCE, reach: PASSAGE.reach }

export interface Reading {
  readonly followUp: FollowUp
  readonly weight: number
}

/** What came of the matter is wanted, and not what led up to it. */
function fromPassageOn(evidence: ConversationEvidence): ConversationEvidence {
  const start = evidence.quotes[0]?.place.seq ?? 0
  const otherPassages = evidence.otherPassages.filter(({ place }) => place.seq > start)
  return { ...evidence, interim: undefined, otherPassages }
}

/** The terms that stand together in a text, the rarest first. */
function sharedIn({ query, weights }: Traces, text: string): number[] {
  const hits = plainHits(query, { text }).filter(({ term }) => weights[term])
  const near = bestStretch(hits, weights, TOGETHER)
  near.sort((a, b) => (weights[b.term] ?? 0) - (weights[a.term] ?? 0))
  // A path and the name of its file are one sign.
  const apart = near.filter((hit, at) => !near.slice(0, at).some((rarer) => intersect(rarer, hit)))
  return [...new Set(apart.map(({ term }) => term))]
}

/** Undefined unless what is quoted has enough of the words. Where only some turns are read, the title is no sign. */
export async function readFollowUp(
  search: ConversationSearch,
  traces: Traces,
  row: number,
  readsTurn?: Lead['readsTurn'],
): Promise<Reading | undefined> {
  const session = search.scope.all[row]
  const lead = session && { session, inTools: [], toolSources: [], mayHaveDeed: false, isFull: false, readsTurn }
  const read = lead && (await readCandidate(search, lead))
  if (read?.evidence.kind !== 'conversation' || read.isEarlierAsking) return undefined
  const { key, family, title, time, standing, settled } = read
  const evidence = fromPassageOn(read.evidence)
  const { quotes, otherPassages, nextTurns = [] } = evidence
  const texts = [...quotes, ...otherPassages, ...nextTurns].sort(inTalkOrder).map(plainText)
  const shared = sharedIn(traces, [readsTurn ? '' : title, ...texts].join('\n'))
  const weight = weigh(
    traces,
    traces.weights.map((_, term) => Number(shared.includes(term))),
  )
  if (weight < ENOUGH) return undefined
  const counts = traces.askedCountsOf(row)
  const none = counts.map(() => 0)
  const telling = shared.filter((term, at) => at < 2 || (traces.weights[term] ?? 0) >= WORTH_NAMING)
  const words = telling.map((term) => traces.query.terms[term]?.text ?? '')
  return {
    followUp: { key, family, title, time, standing, settled, evidence, counts, together: none, strengths: none, words },
    weight,
  }
}
