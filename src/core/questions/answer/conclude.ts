// From what the sources found to what is shown: ranked, cut, merged and explained.
import { followsUpIn, withFollowUps, type FindFollowUps } from '../follow-ups/placing.ts'
import type { Plan } from '../plan/plan.ts'
import type { QuestionAnswer, Respelling } from '../protocol.ts'
import { hasSubject } from '../query.ts'
import { createScorer, pool } from '../relevance.ts'
import { cutOff } from './cut-off.ts'
import { explain } from './explain.ts'
import { withFullReplies } from './full-replies.ts'
import { mergeDuplicates } from './merge.ts'
import { withLaterDecisions } from './order/decision-order.ts'
import { laterDecision } from './order/later-decisions.ts'
import { inAskedOrder, upToDate } from './order/rules.ts'
import { withSuccessions } from './order/successions.ts'
import type { Attempt } from './relax.ts'
import { respelt } from './respell.ts'
import { select } from './selection.ts'
import { missesNamedDates, shortfallsOf, strictQuery } from './shortfalls.ts'
import { suggestQueries } from './suggestions.ts'
import { fullMatchesOf, judgeVagueness } from './vagueness.ts'
import { withinLimit } from './within-limit.ts'
import { rankFindings, type Workspace } from './workspace.ts'

const SHOWN_WHEN_BROAD = 5

export type Conclusion = Omit<QuestionAnswer, 'sources' | 'partial' | 'gaps'>

export async function conclude(
  plan: Plan,
  attempt: Attempt,
  respellings: readonly Respelling[],
  limit: number,
  workspace: Workspace,
  findFollowUps: FindFollowUps,
): Promise<Conclusion> {
  const { query, findings, insideWords } = attempt
  const statistics = pool(query, findings)
  const scorer = createScorer(query, statistics)
  const ranked = inAskedOrder(query, rankFindings(query, scorer, findings, workspace))
  const { results: telling, ofOtherDates } = select(query, plan, ranked)
  const kept = mergeDuplicates(upToDate(query, telling, ranked))

  // Judged before the cut: that one result has the word "plan" does not say which migration is meant.
  const vagueness = judgeVagueness(plan, query, mergeDuplicates(ranked), fullMatchesOf(query, findings, statistics))
  const subjects = vagueness.clarify?.options
  const most = vagueness.tooBroad ? Math.min(limit, SHOWN_WHEN_BROAD) : limit
  const inOrder = withSuccessions(query, withLaterDecisions(query, kept, subjects))
  const shown = withinLimit(strictQuery(plan, query), inOrder, most)
  const results = await withFollowUps({ query, scorer, limit: most, folder: workspace.folder }, shown, findFollowUps)
  // More of other days would be no more of what was asked for.
  const isOfEmptyDays = !hasSubject(query) && missesNamedDates(plan, query, shown)
  const unshown = vagueness.tooBroad || isOfEmptyDays ? [] : inOrder.filter((result) => !shown.includes(result))

  return {
    type: query.type,
    chips: plan.chips,
    ...shortfallsOf(plan, attempt, shown, statistics),
    insideWords,
    ofOtherDates: ofOtherDates || undefined,
    ...cutOff(query, unshown, findings),
    respellings,
    results: results.map((result, rank) => ({
      ...explain(query, result),
      ...(rank === 0 && { evidence: withFullReplies(query, result) }),
      followsUp: followsUpIn(results, result),
      laterDecision: laterDecision(query, result, results, subjects),
    })),
    ...vagueness,
    suggestions: [
      ...(respellings.length > 0 ? [respelt(plan.question, respellings)] : []),
      ...(plan.wholeList ? [plan.wholeList] : []),
      ...(shown.length === 0 ? suggestQueries(plan) : []),
    ],
  }
}
