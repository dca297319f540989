// Which of a session's messages stand for it: all of them, or only those of the named days.
import { coversTitles, isProse, type Fragment } from '../../fragment.ts'
import { isWithin } from '../../history/scan.ts'
import { isBrief, type SessionInfo } from '../../history/session.ts'
import type { Candidate } from '../candidate.ts'
import { holdsAll } from '../matching.ts'
import { withFolder } from '../projects.ts'
import { hasSubject, keywordsOf, type Query } from '../query.ts'
import { findHits, type Hit, type Part } from '../reading/hits.ts'
import { readHits, type Reading } from '../reading/reading.ts'
import { withoutRetellings } from '../threads/retellings.ts'
import { fallsIn } from '../timeliness.ts'
import type { ConversationSearch } from './search.ts'

/** A word in a command or its output says less about a session than one that was said. */
const TOOL_WEIGHT = 0.6
/** Where one side's words are asked for. */
const OTHER_SPEAKER_WEIGHT = 0.25
/** For days that may as well be of other work. */
const BY_TITLE_ALONE = 0.3

interface SessionReading extends Reading, Pick<Candidate, 'byFolder' | 'isOnlyInProject'> {
  readonly fragments: readonly Fragment[]
  readonly hits: readonly Hit[]
}

function weightOf({ speaker }: Query, session: SessionInfo, fragment: Fragment): number {
  const source = isBrief(session, fragment) ? 'assistant' : fragment.source
  if (speaker && source !== speaker) return OTHER_SPEAKER_WEIGHT
  return isProse(source) ? 1 : TOOL_WEIGHT
}

function readFragments(
  search: ConversationSearch,
  session: SessionInfo,
  fragments: readonly Fragment[],
): SessionReading {
  const { query, scope, sources, scorer, meanLength } = search
  const first = fragments.find(({ source }) => source === 'user')
  const parts: Part[] = [
    { text: coversTitles(sources) ? scope.titleOf(session) : '' },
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

/** A title tells what a session began with. That its later days went on with it is sure only where work is asked about. */
function restsOnTitle(query: Query, { hits, byFolder }: SessionReading): boolean {
  if (!hasSubject(query) || query.type === 'status' || query.isOfWork || query.end || byFolder) return false
  const keywords = keywordsOf(query)
  return !hits.some(({ part, term }) => part > 0 && keywords.includes(term))
}

/** The reading of some days after those on which the session began. */
function ofLaterDays(query: Query, reading: SessionReading): SessionReading {
  if (!restsOnTitle(query, reading)) return reading
  return { ...reading, strengths: reading.strengths.map((strength) => BY_TITLE_ALONE * strength) }
}

/** The messages of the named days, with the replies to their requests, which may come after midnight. */
function ofNamedDays({ namedPeriods }: Query, fragments: readonly Fragment[]): Fragment[] {
  const isThen = ({ time }: Fragment): boolean => fallsIn(namedPeriods, time)
  const begun = new Set(fragments.flatMap((one) => (one.source === 'user' && isThen(one) ? one.turn : [])))
  return fragments.filter((one) => isThen(one) || begun.has(one.turn))
}

/**
 * A session that ran for weeks is read for the days that the question names, if those days hold as much. `session` is as
 * it is shown, with its title masked.
 */
export function readBest(
  search: ConversationSearch,
  session: SessionInfo,
  fragments: readonly Fragment[],
): SessionReading & { readonly matchesOtherDates: boolean } {
  const { query, scorer } = search
  const read = readFragments(search, session, fragments)
  const whole = {
    ...(isWithin(session.createdAt, query.period) ? read : ofLaterDays(query, read)),
    matchesOtherDates: false,
  }
  if (query.namedPeriods.length === 0) return whole
  const then = ofNamedDays(query, hasSubject(query) ? withoutRetellings(session, fragments) : fragments)
  if (then.length === 0 || then.length === fragments.length) return whole
  const part = readFragments(search, session, then)
  if (scorer.coverage(part.counts) < scorer.coverage(whole.counts)) return whole
  const otherCounts = whole.counts.map((count, term) => count - (part.counts[term] ?? 0))
  return {
    ...(then[0] === fragments[0] ? part : ofLaterDays(query, part)),
    matchesOtherDates: holdsAll(query, otherCounts),
  }
}
