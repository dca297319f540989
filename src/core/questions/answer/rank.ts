import { mayBeOneProject } from '../../history/workspace.ts'
import { seeksCall, wantsClosedWork } from '../asked.ts'
import { breakTie, type Candidate } from '../candidate.ts'
import { choosing } from '../filters.ts'
import { holdsAll, holdsOnlyFault } from '../matching.ts'
import { isCalledProject } from '../projects.ts'
import type { Factors, QuestionType, Standing } from '../protocol.ts'
import { hasAskedWord, hasSubject, keywordsOf, type Query } from '../query.ts'
import { WITHOUT_SUBJECT, type Scorer } from '../relevance.ts'
import { dateBoost, fallsIn, freshness, namesDay, timeAskedAbout } from '../timeliness.ts'
import { gainsByMeaning } from './fusion.ts'
import type { Ranked } from './ranked.ts'
import { withFindingsApart } from './relatives.ts'

const WEIGHTS: Readonly<Record<QuestionType, Factors>> = {
  decision: { keyword: 0.3, freshness: 0.3, authority: 0.2, completeness: 0.2 },
  status: { keyword: 0.2, freshness: 0.4, authority: 0.1, completeness: 0.3 },
  document: { keyword: 0.4, freshness: 0.2, authority: 0.3, completeness: 0.1 },
  factual: { keyword: 0.3, freshness: 0.1, authority: 0.4, completeness: 0.2 },
  person: { keyword: 0.5, freshness: 0.1, authority: 0.2, completeness: 0.2 },
  temporal: { keyword: 0.6, freshness: 0, authority: 0.2, completeness: 0.2 },
  exploratory: { keyword: 0.5, freshness: 0.2, authority: 0.1, completeness: 0.2 },
}

/** How much of its weight each factor gets beside the keywords. */
const SCALES = { freshness: 0.15, authority: 1.5, completeness: 0.3 }
/** A later status or decision replaces an earlier one, while a later fact seldom does. */
const FRESHNESS_SCALES: Partial<Record<QuestionType, number>> = { status: 0.8, decision: 0.4 }
/** What the latest or the earliest result gains where that one is wanted, however few of the keywords it has. */
const OCCASION_GAIN = 0.6

type Authority = Readonly<Partial<Record<Standing, number>>>
const UNLISTED_AUTHORITY = 0.2
const OF_ROLE = /^(?:own|responsib|负责)/

const FOR_FACTS: Authority = {
  'official-doc': 1,
  'decision-record': 0.75,
  'status-doc': 0.7,
  document: 0.7,
  announcement: 0.5,
  conclusion: 0.22,
  confirmation: 0.22,
}
const AUTHORITY: Readonly<Record<QuestionType, Authority>> = {
  decision: { 'decision-record': 1, conclusion: 0.7, confirmation: 0.4, task: 0.1 },
  status: {
    task: 1,
    conclusion: 0.5,
    confirmation: 0.5,
    chat: 0.5,
    'status-doc': 0.3,
    announcement: 0.15,
    'official-doc': 0,
    'decision-record': 0,
    document: 0,
  },
  document: {
    'official-doc': 1,
    'decision-record': 0.9,
    'status-doc': 0.9,
    document: 0.9,
    announcement: 0.8,
    conclusion: 0,
    confirmation: 0,
    chat: 0,
    task: 0,
  },
  factual: FOR_FACTS,
  person: FOR_FACTS,
  temporal: { 'decision-record': 0.5, announcement: 0.5 },
  exploratory: FOR_FACTS,
}
/** Meeting notes hand out work too. */
const FOR_ASSIGNMENTS: Authority = { ...AUTHORITY.status, 'decision-record': 0.4 }

/** Every keyword in one sentence is better than many hits of some of them. */
const IN_ONE_SENTENCE = 1.15
/** "Error" may be rarer than the thing that had one, and still says less. */
const OF_ANOTHER_FAULT = 0.3
const UNDATED_FRESHNESS = 0.5
/** What other talk counts for beside the very kind of thing that a question without a subject asks for. */
const BESIDE_WHAT_IS_LISTED = 0.3
/** "Which database did we pick?" most likely means the project that asks. */
const IN_OTHER_WORKSPACE = 0.8
/** "Which database did we pick for the blog?" does not. */
const BESIDE_NAMED_PROJECT = 0.5
/** Their time is when something was said or done, unlike a page's. */
const DATED_BY_EVENT: readonly Standing[] = ['chat', 'conclusion', 'task']
/** For a result that its own source matched without holding a keyword. */
const LEAST_RELEVANCE = 0.01

/** The share of a named date's boost that a result keeps when another, of any date, matches far better. */
const OUTMATCHED_BOOST = 0.06
const WELL_COVERED = 0.75

/**
 * Age counts from the newest session, message or task that matches, not from today: a history that ended years ago ranks
 * as it did then. Documents do not set that mark, since a checkout gives them today's date.
 */
function newestTime(query: Query, candidates: readonly Candidate[]): number {
  const recorded = candidates.filter(
    ({ evidence, standing, counts }) =>
      'session' in evidence || (DATED_BY_EVENT.includes(standing) && holdsAll(query, counts)),
  )
  return Math.max(...(recorded.length > 0 ? recorded : candidates).map(({ time }) => time ?? -Infinity))
}

/** None, unless a session of the asking workspace matches too. */
function fromOtherWorkspaces(candidates: readonly Candidate[], workspace: string): Candidate[] {
  const isIn = ({ evidence, project = '' }: Candidate): boolean | undefined =>
    'session' in evidence ? mayBeOneProject(project, workspace) : undefined
  return workspace !== '' && candidates.some(isIn) ? candidates.filter((candidate) => isIn(candidate) === false) : []
}

/** Those that are neither of a project that the question names nor speak of it. Undefined if none is of one. */
function besideNamedProject(query: Query, candidates: readonly Candidate[]): Candidate[] | undefined {
  const named = candidates.flatMap(({ evidence, byFolder }) =>
    'session' in evidence && byFolder ? [keywordsOf(query).filter((term) => byFolder[term])] : [],
  )
  if (named.length === 0) return undefined
  return candidates.filter(({ counts }) => !named.some((terms) => terms.every((term) => counts[term])))
}

/** A subagent reports back without ticking off its last step, and whoever sent it keeps the real list. */
function isLeftByRun({ filters }: Query, evidence: Candidate['evidence']): boolean {
  return choosing(filters).length === 0 && evidence.kind === 'task' && evidence.session.kind === 'subagent'
}

/** "What is left to do?" lists tasks, and "which files did we change today?" calls. */
export function isOfKindListed(query: Query, { standing, evidence }: Candidate): boolean {
  if (hasSubject(query)) return true
  if (query.type === 'status' || wantsClosedWork(query)) return standing === 'task' && !isLeftByRun(query, evidence)
  if (!seeksCall(query) || evidence.kind !== 'conversation') return true
  return evidence.quotes.some(({ place }) => place.source === 'tool-call')
}

/**
 * The sessions or open tasks of a project, where the question asks for its work and nothing more. None if the name may
 * be a subject instead, as that of a folder `api` is where other sessions speak of the API.
 */
function listedOfProject(query: Query, candidates: readonly Candidate[]): Candidate[] {
  const recorded = candidates.filter(({ evidence }) => 'session' in evidence)
  const isSpokenOf = recorded.some(({ byFolder, counts }) => !byFolder && holdsAll(query, counts))
  if (isSpokenOf && !query.projects.some(isCalledProject)) return []
  return recorded.filter(
    ({ evidence, byFolder }) =>
      (query.isOfWork === true || (query.wantsWork === 'open' && evidence.kind === 'task')) &&
      byFolder !== undefined &&
      holdsAll(query, byFolder),
  )
}

/** What someone is working on is a status, which their tasks tell best. What they are responsible for is not. */
function authorityFor(query: Query): Authority {
  const isOfPerson = query.type === 'person' && query.namesOnlyPerson
  return isOfPerson && !hasAskedWord(query, OF_ROLE) ? FOR_ASSIGNMENTS : AUTHORITY[query.type]
}

/** For "what is the plan for X?" nothing has more authority than the recorded plan. */
function isRecordAskedFor(query: Query, { evidence, counts }: Candidate): boolean {
  if (evidence.kind !== 'task' || evidence.task.state === 'dropped' || !holdsAll(query, counts)) return false
  return query.terms.some(({ taskKinds }) => taskKinds?.length === 1 && taskKinds[0] === evidence.task.kind)
}

function fitsOccasion({ occasion }: Query, freshness: number): number {
  if (occasion === 'earliest') return 1 - freshness
  return occasion === 'latest' || occasion === 'present' ? freshness : 0
}

function bestFirst(a: Ranked, b: Ranked): number {
  return b.score - a.score || breakTie(a, b) || (a.key < b.key ? -1 : 1)
}

/** Best first. The other factors multiply relevance rather than add to it, so none can lift what is off the subject. */
export function rank(query: Query, scorer: Scorer, candidates: readonly Candidate[], workspace = ''): Ranked[] {
  const weights = WEIGHTS[query.type]
  const authority = authorityFor(query)
  const newest = newestTime(query, candidates)
  const besideNamed = besideNamedProject(query, candidates)
  const elsewhere = besideNamed ?? fromOtherWorkspaces(candidates, workspace)
  const elsewhereShare = besideNamed ? BESIDE_NAMED_PROJECT : IN_OTHER_WORKSPACE
  const listed = listedOfProject(query, candidates)
  const byWords = candidates.map(
    (candidate) =>
      (scorer.relevance(candidate.strengths) + (listed.includes(candidate) ? WITHOUT_SUBJECT : 0)) *
      (holdsAll(query, candidate.together) ? IN_ONE_SENTENCE : 1) *
      (holdsOnlyFault(query, candidate.counts) ? OF_ANOTHER_FAULT : 1) *
      (isOfKindListed(query, candidate) ? 1 : BESIDE_WHAT_IS_LISTED),
  )
  const best = Math.max(...byWords) || 1
  const relevances = gainsByMeaning(scorer, candidates).map((gain, at) =>
    Math.max(LEAST_RELEVANCE, (byWords[at] ?? 0) / best + gain),
  )
  const mostRelevant = Math.max(...relevances)
  // Words that are scattered over a long session may all be there by chance, so only those that stand together count.
  const telling = candidates.filter(({ isEarlierAsking }) => !isEarlierAsking)
  const hasFullMatch = telling.some(({ together }) => holdsAll(query, together))
  const mostCovered = Math.max(...telling.map(({ together }) => scorer.coverageOfKnown(together)))

  const scored = candidates.map((candidate, at): Ranked => {
    const { time, standing, counts, together, settled } = candidate
    const coverage = scorer.coverage(counts)
    const factors = {
      keyword: (relevances[at] ?? 0) / mostRelevant,
      freshness: time === undefined ? UNDATED_FRESHNESS : freshness(newest - time),
      authority: isRecordAskedFor(query, candidate) ? 1 : (authority[standing] ?? UNLISTED_AUTHORITY),
      completeness: (coverage + settled) / 2,
    }
    // Being new or official helps a result only as far as it is about what was asked.
    const standsOut =
      (FRESHNESS_SCALES[query.type] ?? SCALES.freshness) * weights.freshness * factors.freshness +
      SCALES.authority * weights.authority * factors.authority
    const merit =
      weights.keyword + coverage * standsOut + SCALES.completeness * weights.completeness * factors.completeness
    const isOutmatched = hasFullMatch
      ? !holdsAll(query, counts)
      : mostCovered >= WELL_COVERED && scorer.coverageOfKnown(counts) < mostCovered / 2
    const dated = timeAskedAbout(query, candidate)
    // A long text may name the day anywhere, so that counts only in the sentence that answers best.
    const boost = dateBoost(query, together, dated)
    const dateGain = 1 + (boost - 1) * (isOutmatched || candidate.isEarlierAsking ? OUTMATCHED_BOOST : 1)
    const timeliness = dateGain * (1 + OCCASION_GAIN * fitsOccasion(query, factors.freshness))
    const isElsewhere = elsewhere.includes(candidate)
    const score = factors.keyword * merit * timeliness * (isElsewhere ? elsewhereShare : 1)
    const inNamedPeriod = fallsIn(query.namedPeriods, dated)
    return {
      ...candidate,
      factors,
      score,
      dateGain,
      inNamedPeriod,
      isElsewhere,
      namesDay: namesDay(query, together, dated),
    }
  })
  return withFindingsApart(query, scored.sort(bestFirst)).sort(bestFirst)
}
