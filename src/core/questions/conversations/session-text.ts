// Which text of a session is read. Tool text is many times the prose, so only some of it is.
import { isSameFragment, PROSE, type Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { sum } from '../../sum.ts'
import type { Needle } from '../../text/match.ts'
import { seeksAnyCommand } from '../asked.ts'
import { askedPeriods, hasSubject, keywordNeedles, keywordsOf, type Term } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny, holdsExcluded } from '../reading/needles.ts'
import { turnsOf } from '../scope/session-scope.ts'
import { ranDeed } from '../threads/deeds.ts'
import { fallsIn } from '../timeliness.ts'
import { programsFor } from '../words/programs.ts'
import { needlesFor } from '../words/words.ts'
import { readCalls } from './calls.ts'
import type { Lead } from './leads.ts'
import type { ConversationSearch } from './search.ts'

const MOST_TOOL_FRAGMENTS = 8

/** The last, the first, the last but one, and so on. */
function fromBothEnds(fragments: readonly Fragment[]): Fragment[] {
  return fragments.flatMap((_, at) => fragments.at(at % 2 === 0 ? -1 - at / 2 : (at - 1) / 2) ?? [])
}

/** Those that hold most of the terms. Among equals, those of the named dates, and then the latest and the earliest. */
function bestOf(
  { query, scorer }: ConversationSearch,
  fragments: readonly Fragment[],
  terms: readonly number[],
): Fragment[] {
  const holds = (fragment: Fragment, term: number): boolean =>
    holdsAny(foldedOf(fragment), query.terms[term]?.needles ?? [])
  const weightOf = (fragment: Fragment): number =>
    sum(terms.map((term) => (holds(fragment, term) ? (scorer.weights[term] ?? 0) : 0)))
  const isOfDate = ({ time }: Fragment): number => Number(fallsIn(query.namedPeriods, time))
  const allowed = fragments.filter((fragment) => !holdsExcluded(query, fragment))
  const inOrder = [...Map.groupBy(allowed, weightOf)]
    .filter(([weight]) => weight > 0)
    .sort(([a], [b]) => b - a)
    .flatMap(([, equals]) => fromBothEnds(equals).sort((a, b) => isOfDate(b) - isOfDate(a)))
  // Many with one term must not crowd out the only one with another.
  const covering = terms.flatMap((term) => inOrder.find((fragment) => holds(fragment, term)) ?? [])
  return [...new Set([...covering, ...inOrder])].slice(0, Math.max(MOST_TOOL_FRAGMENTS, covering.length))
}

/** The best of those that hold a keyword which the prose lacks. */
async function withKeywords(search: ConversationSearch, { session, inTools, toolSources }: Lead): Promise<Fragment[]> {
  if (inTools.length === 0) return []
  const { terms, seeks } = search.query
  // A program stands for "the tests" where it was run, which `deeds` finds, and not where it was installed.
  const needlesOf = ({ text, needles }: Term): readonly Needle[] =>
    seeks === 'last-run' && programsFor(text, seeks).length > 0 ? needlesFor(text) : needles
  const needles = inTools.flatMap((term) => (terms[term] ? needlesOf(terms[term]) : []))
  const fragments = await search.scope.fragments(session, toolSources, needles)
  // The index gives more than holds a needle. `bestOf` sifts that too, but by all of a term's needles.
  const holding = seeks === 'last-run' ? fragments.filter((one) => holdsAny(foldedOf(one), needles)) : fragments
  return bestOf(search, holding, inTools)
}

/** The best of the calls that did what is asked about. */
async function deeds(search: ConversationSearch, { session, mayHaveDeed }: Lead): Promise<Fragment[]> {
  if (!mayHaveDeed) return []
  const { scope, query, view } = search
  const calls = await scope.fragments(session, ['tool-call'], keywordNeedles(query))
  const done = calls.filter((call) => ranDeed(query, view.toolShapes, call))
  return bestOf(search, done, keywordsOf(query))
}

/** The first and last call of the asked days, if the agent worked on them without a word and only they are asked about. */
async function ofSilentDays(
  { scope, query, sources }: ConversationSearch,
  session: SessionInfo,
  prose: readonly Fragment[],
): Promise<Fragment[]> {
  if (hasSubject(query) || !sources.includes('tool-call')) return []
  const days = askedPeriods(query)
  if (prose.some(({ source, time }) => sources.includes(source) && fallsIn(days, time))) return []
  const calls: Fragment[] = []
  for (const day of days.filter((one) => fallsIn([one], session.createdAt, session.updatedAt)))
    calls.push(...(await scope.within(session, day, 'tool-call')))
  return calls
    .filter((call) => !holdsExcluded(query, call))
    .filter((_, at, { length }) => at === 0 || at === length - 1)
}

/** The session's last command, or its last of the asked days. */
async function lastCommand(
  { scope, query, view, sources }: ConversationSearch,
  session: SessionInfo,
  prose: readonly Fragment[],
): Promise<Fragment[]> {
  if (!view.toolShapes || !sources.includes('tool-call')) return []
  const turns = turnsOf({ session, fragments: prose }, prose)
  const calls = (await readCalls(scope, view.toolShapes.command, turns)).filter((call) => !holdsExcluded(query, call))
  const ofDays = calls.filter(({ time }) => fallsIn(query.namedPeriods, time))
  return (ofDays.length > 0 ? ofDays : calls).slice(-1)
}

/** In the order of the conversation. */
export async function fragmentsOf(search: ConversationSearch, lead: Lead): Promise<Fragment[]> {
  const { scope } = search
  const { session, withInherited, readsTurn } = lead
  const prose = await (withInherited ? scope.wholeProse(session) : scope.fragments(session, PROSE))
  if (readsTurn) return prose.filter(({ turn }) => readsTurn(turn))
  const [held, done] = [await withKeywords(search, lead), await deeds(search, lead)]
  const isNew = (call: Fragment): boolean => !held.some((one) => isSameFragment(one, call))
  const byTime = await (seeksAnyCommand(search.query) ? lastCommand : ofSilentDays)(search, session, prose)
  const others = [...held, ...done.filter(isNew), ...byTime]
  return others.length === 0 ? prose : [...prose, ...others].sort((a, b) => a.seq - b.seq)
}
