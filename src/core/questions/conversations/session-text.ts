// Which text of a session is read. Tool text is many times the prose, so only some of it is.
import { PROSE, type Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { askedPeriods, hasSubject } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { distance, sum } from '../relevance.ts'
import type { Lead } from './leads.ts'
import type { Search } from './session-reading.ts'

const MOST_TOOL_FRAGMENTS = 8

/** The best of those that hold a keyword which the prose lacks. */
async function withKeywords(
  { scope, query, scorer }: Search,
  { session, inTools, toolSources }: Lead,
): Promise<Fragment[]> {
  if (inTools.length === 0) return []
  const needlesOf = (term: number) => query.terms[term]?.needles ?? []
  const others = await scope.fragments(session, toolSources, inTools.flatMap(needlesOf))
  return others
    .map((fragment) => {
      const folded = foldedOf(fragment)
      const held = holdsAny(folded, query.without) ? [] : inTools.filter((term) => holdsAny(folded, needlesOf(term)))
      return { fragment, weight: sum(held.map((term) => scorer.weights[term] ?? 0)) }
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TOOL_FRAGMENTS)
    .map(({ fragment }) => fragment)
}

/** The first and last call of the asked days, if the agent worked on them without a word and only they are asked about. */
async function ofSilentDays(
  { scope, query, sources }: Search,
  session: SessionInfo,
  prose: readonly Fragment[],
): Promise<Fragment[]> {
  if (hasSubject(query) || !sources.includes('tool-call')) return []
  const days = askedPeriods(query)
  if (prose.some(({ source, time }) => sources.includes(source) && distance(days, time) === 0)) return []
  const calls: Fragment[] = []
  for (const day of days.filter((one) => distance([one], session.createdAt, session.updatedAt) === 0))
    calls.push(...(await scope.within(session, day, 'tool-call')))
  return calls
    .filter((call) => !holdsAny(foldedOf(call), query.without))
    .filter((_, at, { length }) => at === 0 || at === length - 1)
}

/** In the order of the conversation. */
export async function fragmentsOf(search: Search, lead: Lead): Promise<Fragment[]> {
  const { scope } = search
  const { session, withInherited } = lead
  const prose = await (withInherited ? scope.wholeProse(session) : scope.fragments(session, PROSE))
  const others = [...(await withKeywords(search, lead)), ...(await ofSilentDays(search, session, prose))]
  return others.length === 0 ? prose : [...prose, ...others].sort((a, b) => a.seq - b.seq)
}
