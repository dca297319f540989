// From what the sources found to what is shown: ranked, cut, merged and explained.
import { inMainWorktree } from '../../history/workspace.ts'
import type { Candidate } from '../candidate.ts'
import type { Plan } from '../plan/plan.ts'
import type { QuestionAnswer, QuestionResult, Relaxation, Respelling } from '../protocol.ts'
import { hasSubject, holdsAll, keywordsOf, type Query } from '../query.ts'
import { createScorer, pool, sum } from '../relevance.ts'
import { decidesSubject, laterDecision, withLaterDecisions } from './later-decisions.ts'
import { distinctCandidates, mergeDuplicates, type Merged } from './merge.ts'
import { withOpenTodos } from './open-todos.ts'
import { rank, type Ranked } from './rank.ts'
import { suggestQueries, type Attempt } from './relax.ts'
import { withLatestStatesFirst } from './replaced-states.ts'
import { respelt } from './respell.ts'
import { judgeVagueness } from './vagueness.ts'

/** A partial match is noise below this share of the best result's score. */
const CUT = { besideFullMatch: 0.35, otherwise: 0.1 }
const SHOWN_WHEN_BROAD = 5

export type Conclusion = Omit<QuestionAnswer, 'sources' | 'partial' | 'gaps'>

/** Where a question is asked. */
export interface Workspace {
  readonly folder: string
  /** Those of its git repository, the main one first. */
  readonly worktrees: readonly string[]
}

function withProject(candidate: Candidate, worktrees: readonly string[]): Candidate {
  const { evidence } = candidate
  return 'session' in evidence ? { ...candidate, project: inMainWorktree(evidence.session.cwd, worktrees) } : candidate
}

/** A named date filters when something of that date matches in full. Otherwise it has only favoured its days. */
function withinNamedDates(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  const [best] = ranked
  const isDecisive = best?.inNamedPeriod && holdsAll(query, best.counts) && query.type !== 'temporal'
  return isDecisive ? ranked.filter(({ inNamedPeriod, time }) => inNamedPeriod || time === undefined) : ranked
}

/** The date may be misread or misremembered, so what it cost is told. Without a subject it is all that was asked. */
function countOfOtherDates(query: Query, ranked: readonly Ranked[], dated: readonly Ranked[]): number | undefined {
  const leftOut = ranked.filter((result) => !dated.includes(result) && holdsAll(query, result.counts))
  return hasSubject(query) && leftOut.length > 0 ? mergeDuplicates(leftOut).length : undefined
}

function withoutNoise(query: Query, { strategy }: Plan, ranked: readonly Ranked[]): readonly Ranked[] {
  const hasFullMatch = ranked.some(({ counts }) => holdsAll(query, counts))
  const share = !hasFullMatch ? CUT.otherwise : strategy === 'keyword' ? 1 : CUT.besideFullMatch
  const least = share * (ranked[0]?.score ?? 0)
  const isFoundElsewhere = ({ similarity, evidence }: Ranked): boolean =>
    similarity !== undefined || evidence.kind === 'external'
  return ranked.filter(
    (result) =>
      result.score >= least ||
      holdsAll(query, result.counts) ||
      isFoundElsewhere(result) ||
      decidesSubject(query, result),
  )
}

function droppedKeywords(query: Query, shown: readonly Merged[]): Relaxation[] {
  const [best] = shown
  const keywords = query.wordings[0]?.keywords ?? []
  if (!best || shown.some(({ counts }) => holdsAll(query, counts))) return []
  const dropped = keywords.filter((term) => !best.counts[term]).map((term) => query.terms[term]?.text ?? '')
  return dropped.length === 0
    ? []
    : [{ step: 2 * dropped.length <= keywords.length ? 'lesser-keywords' : 'all-but-core', dropped }]
}

function explain(query: Query, result: Merged): QuestionResult {
  const { evidence, title, time, author, standing, factors, inNamedPeriod, alsoIn, counts, similarity } = result
  const matched = [
    ...new Set(keywordsOf(query).flatMap((term) => (counts[term] ? (query.terms[term]?.text ?? []) : []))),
  ]
  return {
    evidence,
    title,
    time,
    author,
    standing,
    factors,
    inNamedPeriod,
    alsoIn,
    matched,
    semantic: similarity !== undefined,
  }
}

export function conclude(
  plan: Plan,
  { query, relaxed, findings, insideWords }: Attempt,
  respellings: readonly Respelling[],
  limit: number,
  { folder, worktrees }: Workspace,
): Conclusion {
  const scorer = createScorer(query, pool(query, findings))
  const found = distinctCandidates(findings.flatMap(({ candidates }) => candidates))
  const placed = found.map((candidate) => withProject(candidate, worktrees))
  const ranked = rank(query, scorer, placed, inMainWorktree(folder, worktrees))
  const dated = withinNamedDates(query, ranked)
  const telling = withoutNoise(query, plan, dated)
  const kept = mergeDuplicates(withOpenTodos(query, withLatestStatesFirst(query, telling, ranked), ranked))

  // Judged before the cut: that one result has the word "plan" does not say which migration is meant.
  const vagueness = judgeVagueness(
    plan,
    query,
    mergeDuplicates(ranked),
    sum(findings.map((found) => found.fullMatches)),
  )
  const subjects = vagueness.clarify?.options
  const most = vagueness.tooBroad ? Math.min(limit, SHOWN_WHEN_BROAD) : limit
  const shown = withLaterDecisions(query, kept, subjects).slice(0, most)

  const missesDates = plan.namedDates.length > 0 && shown.length > 0 && !shown[0]?.inNamedPeriod
  const isPartial = shown.length > 0 && !shown.some(({ counts }) => holdsAll(query, counts))
  return {
    type: query.type,
    chips: plan.chips,
    mode: isPartial ? 'any' : 'all',
    relaxed: [
      ...(missesDates ? [{ step: 'dates', dropped: plan.namedDates } as const] : []),
      ...relaxed,
      ...droppedKeywords(query, shown),
    ],
    insideWords,
    ofOtherDates: countOfOtherDates(query, ranked, dated),
    respellings,
    results: shown.map((result) => ({
      ...explain(query, result),
      laterDecision: laterDecision(query, result, shown, subjects),
    })),
    ...vagueness,
    suggestions: [
      ...(respellings.length > 0 ? [respelt(plan.question, respellings)] : []),
      ...(shown.length === 0 ? suggestQueries(plan) : []),
    ],
  }
}
