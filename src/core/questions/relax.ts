import { fold } from '../text/fold.ts'
import type { Findings } from './candidate.ts'
import { formatFilter } from './filters.ts'
import { searchInsideWordsToo, type Outcome } from './inside-words.ts'
import type { Plan } from './plan.ts'
import type { Relaxation } from './protocol.ts'
import { withoutPhrases, type Query } from './query.ts'
import { createScorer, pool } from './relevance.ts'

/** An attempt has found enough when one result holds more than this share of the keywords, by weight. */
const ENOUGH = 0.6

export interface Attempt extends Outcome {
  /** All that was dropped to get this query. */
  readonly relaxed: readonly Relaxation[]
}

type Step = Pick<Attempt, 'query' | 'relaxed'>

/** The queries to try, each looser than the last. What the question excludes is in every one. */
function ladder({ query, dateFilters, phrases }: Plan): Step[] {
  const steps: Step[] = [{ query, relaxed: [] }]
  const loosen = (step: Relaxation['step'], dropped: readonly string[], change: Partial<Query>): void => {
    const last = steps.at(-1)
    if (!last || dropped.length === 0) return
    steps.push({ query: { ...last.query, ...change }, relaxed: [...last.relaxed, { step, dropped }] })
  }
  loosen('dates', dateFilters, { period: undefined })
  loosen('filters', query.filters.filter(({ negated }) => !negated).map(formatFilter), {
    filters: query.filters.filter(({ negated }) => negated),
  })
  loosen(
    'all-but-core',
    query.wordings[0]?.phrases.length ? phrases.map((phrase) => `the exact wording "${phrase}"`) : [],
    {
      wordings: withoutPhrases(query.wordings),
    },
  )
  return steps
}

/** Another plugin may match by meaning, so its results are enough when `in:` asked for that very source. */
function isAnsweredByNamedSource({ query, findings }: Attempt): boolean {
  const named = query.filters.flatMap(({ operator, value }) => (operator === 'in' ? [fold(value)] : []))
  return findings.some(({ candidates }) =>
    candidates.some(({ evidence }) => 'source' in evidence && named.includes(fold(evidence.source))),
  )
}

/**
 * Searches as asked, then ever more loosely until there is enough. If there never is, it keeps the strictest attempt
 * that did as well as any, so that nothing is dropped in vain.
 */
export async function searchRelaxing(plan: Plan, search: (query: Query) => Promise<Findings[]>): Promise<Attempt> {
  const attempts: Attempt[] = []
  const bestCoverage = ({ findings }: Attempt, { query, findings: widest }: Attempt): number => {
    const scorer = createScorer(query, pool(query, widest))
    return Math.max(
      -1,
      ...findings.flatMap(({ candidates }) => candidates.map(({ counts }) => scorer.coverage(counts))),
    )
  }
  for (const step of ladder(plan)) {
    const dropsPhrases = step.relaxed.at(-1)?.step === 'all-but-core'
    if (dropsPhrases && attempts.some(({ findings }) => findings.some(({ candidates }) => candidates.length > 0))) break
    const attempt = { relaxed: step.relaxed, ...(await searchInsideWordsToo(step.query, search)) }
    if (bestCoverage(attempt, attempt) > ENOUGH || isAnsweredByNamedSource(attempt)) return attempt
    // A phrase that is the whole question gives way only to a text that holds most of its words.
    if (!dropsPhrases || plan.besidePhrases.length > 0) attempts.push(attempt)
  }
  const widest = attempts.reduce((_, attempt) => attempt)
  return attempts.reduce((best, attempt) =>
    bestCoverage(attempt, widest) > bestCoverage(best, widest) ? attempt : best,
  )
}

/** Queries that might find what this one did not. */
export function suggestQueries({ keywords, phrases, chips }: Plan): string[] {
  const longest = [...keywords].sort((a, b) => b.length - a.length).slice(0, 3)
  const beginnings = longest.flatMap((word) => (/^[a-z]{7,}$/.test(word) ? [word.slice(0, 5)] : []))
  const isNarrowed = phrases.length > 0 || chips.some(({ kind }) => kind === 'without' || kind === 'filter')
  // Without an exclusion, a filter or a phrase, each keyword has been tried alone already.
  const bare = isNarrowed ? [keywords.join(' '), ...longest] : []
  return [...new Set([...bare, ...beginnings])].filter(Boolean).slice(0, 5)
}
