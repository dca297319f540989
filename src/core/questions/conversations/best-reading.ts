// Which of a session's messages stand for it: all of them, or only those of the named days, or all but its askings.
import { isProse, PROSE, type Fragment } from '../../fragment.ts'
import { isWithin } from '../../history/scan.ts'
import { isBrief, type SessionInfo } from '../../history/session.ts'
import type { Candidate } from '../candidate.ts'
import { withFolder } from '../projects.ts'
import { hasSubject, holdsAll, keywordsOf, type Query } from '../query.ts'
import { findHits, type Hit, type Part } from '../reading/hits.ts'
import { readHits, type Reading } from '../reading/reading.ts'
import { distance } from '../relevance.ts'
import type { Search } from './session-reading.ts'

/** A word in a command or its output says less about a session than one that was said. */
const TOOL_WEIGHT = 0.6
/** Where one side's words are asked for. */
const OTHER_SPEAKER_WEIGHT = 0.25
/** Of the keywords that a session has with its askings, the share that its own work needs. An asking has them all. */
const BESIDE_ASKINGS = 0.5

interface SessionReading extends Reading, Pick<Candidate, 'byFolder' | 'isOnlyInProject'> {
  readonly fragments: readonly Fragment[]
  readonly hits: readonly Hit[]
}

function weightOf({ speaker }: Query, session: SessionInfo, fragment: Fragment): number {
  const source = isBrief(session, fragment) ? 'assistant' : fragment.source
  if (speaker && source !== speaker) return OTHER_SPEAKER_WEIGHT
  return isProse(source) ? 1 : TOOL_WEIGHT
}

function readFragments(search: Search, session: SessionInfo, fragments: readonly Fragment[]): SessionReading {
  const { query, scope, sources, scorer, meanLength } = search
  const first = fragments.find(({ source }) => source === 'user')
  const parts: Part[] = [
    // A title has no one author.
    { text: PROSE.every((source) => sources.includes(source)) ? scope.titleOf(session) : '' },
    ...fragments.map((fragment) => ({
      text: fragment.text,
      message: fragment,
      leading: fragment.source === 'user',
      opening: fragment === first,
      weight: weightOf(query, session, fragment),
    })),
  ]
  const hits = findHits(query, parts)
  const reading = readHits(query, hits, scorer.weights, session.proseLength / meanLength)
  return { ...withFolder(query, session.cwd, reading), fragments, hits }
}

/** By term, 1 if a message has it. */
function heldInMessages({ terms }: Query, { hits }: SessionReading): number[] {
  return terms.map((_, term) => Number(hits.some((hit) => hit.term === term && hit.part > 0)))
}

export function withoutAskings({ recallTurns }: SessionInfo, fragments: readonly Fragment[]): readonly Fragment[] {
  return recallTurns ? fragments.filter(({ turn }) => !recallTurns.includes(turn)) : fragments
}

/** A turn that searched history repeats the question, and would pass the turn that holds the answer. */
function readOwnWork(search: Search, session: SessionInfo, fragments: readonly Fragment[]): SessionReading {
  const { query, scorer } = search
  const whole = readFragments(search, session, fragments)
  const work = withoutAskings(session, fragments)
  if (!hasSubject(query) || work.length === 0 || work.length === fragments.length) return whole
  const part = readFragments(search, session, work)
  const [own = 0, all = 0] = [part, whole].map((reading) => scorer.coverage(heldInMessages(query, reading)))
  return own >= BESIDE_ASKINGS * all ? part : whole
}

/** A title tells what a session began with. That its later days went on with it is assumed only where work is asked about. */
function isOnlyInTitle(query: Query, reading: SessionReading): boolean {
  if (!hasSubject(query) || query.type === 'status' || query.isOfWork || query.end || reading.byFolder) return false
  const held = heldInMessages(query, reading)
  return !keywordsOf(query).some((term) => held[term])
}

/** The messages of the named days, with the replies to their requests, which may come after midnight. */
function ofNamedDays({ namedPeriods }: Query, fragments: readonly Fragment[]): Fragment[] {
  const isThen = ({ time }: Fragment): boolean => distance(namedPeriods, time) === 0
  const begun = new Set(fragments.flatMap((one) => (one.source === 'user' && isThen(one) ? one.turn : [])))
  return fragments.filter((one) => isThen(one) || begun.has(one.turn))
}

/**
 * A session that ran for weeks is read for the days that the question names, if those days hold as much. Undefined if
 * typed dates leave only its title on the subject. `session` is as it is shown, with its title masked.
 */
export function readBest(
  search: Search,
  session: SessionInfo,
  fragments: readonly Fragment[],
): (SessionReading & { readonly matchesOtherDates: boolean }) | undefined {
  const { query, scorer } = search
  const whole = { ...readOwnWork(search, session, fragments), matchesOtherDates: false }
  const beganThen = !query.period || isWithin(session.createdAt, query.period)
  if (!beganThen && whole.hits.length > 0 && isOnlyInTitle(query, whole)) return undefined
  const then = query.namedPeriods.length > 0 ? ofNamedDays(query, whole.fragments) : []
  if (then.length === 0 || then.length === whole.fragments.length) return whole
  const part = readFragments(search, session, then)
  const isElsewhere = then[0] !== whole.fragments[0] && isOnlyInTitle(query, part)
  if (isElsewhere || scorer.coverage(part.counts) < scorer.coverage(whole.counts)) return whole
  const otherCounts = whole.counts.map((count, term) => count - (part.counts[term] ?? 0))
  return { ...part, matchesOtherDates: holdsAll(query, otherCounts) }
}
