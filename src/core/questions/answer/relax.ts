import { sourcesNamed } from '../../query/vocabulary.ts'
import { fold } from '../../text/fold.ts'
import type { Candidate } from '../candidate.ts'
import { choosing, formatFilter, namesSession, type Filter } from '../filters.ts'
import { holdsPhrases } from '../matching.ts'
import type { Plan } from '../plan/plan.ts'
import type { Relaxation } from '../protocol.ts'
import { hasSubject, keywordsOf, withoutPhrases, withoutVariants, type Query } from '../query.ts'
import { createScorer, pool } from '../relevance.ts'
import { searchInsideWordsToo, type Outcome, type RunQuery } from './inside-words.ts'

/** An attempt has found enough when one result holds more than this share of the keywords, by weight. */
const ENOUGH = 0.6

export interface Attempt extends Outcome {
  /** All that was dropped to get this query. */
  readonly relaxed: readonly Relaxation[]
}

type Step = Pick<Attempt, 'query' | 'relaxed'>

function namesTools({ operator, value, negated }: Filter): boolean {
  return operator === 'from' && !negated && sourcesNamed(value)?.includes('tool-result') === true
}

/** The queries to try, each looser than the last. What the question excludes is in every one. */
function ladder({ query, dateFilters, phrases }: Plan): Step[] {
  const steps: Step[] = [{ query, relaxed: [] }]
  const loosen = (relaxation: Relaxation, change: Partial<Query>): void => {
    const last = steps.at(-1)
    if (!last || relaxation.dropped.length === 0) return
    steps.push({ query: { ...last.query, ...change }, relaxed: [...last.relaxed, relaxation] })
  }
  loosen({ step: 'dates', dropped: dateFilters }, { period: undefined })
  // No other session stands in for one that is asked for as a whole.
  if (!hasSubject(query) && query.filters.some(namesSession)) return steps
  // To drop `from:all` would search less.
  const droppable = choosing(query.filters)
  loosen(
    { step: 'filters', dropped: droppable.map(formatFilter) },
    {
      filters: query.filters.filter((filter) => !droppable.includes(filter)),
      triedToolText: query.filters.some(namesTools),
    },
  )
  const dropped = query.wordings[0]?.phrases.length ? phrases.map((phrase) => `the exact wording "${phrase}"`) : []
  loosen({ step: 'all-but-core', dropped, phrases }, { wordings: withoutPhrases(query.wordings) })
  return steps
}

/** Another plugin may match by meaning, so its results are enough when `in:` asked for that very source. */
function isAnsweredByNamedSource({ query, findings }: Attempt): boolean {
  const named = query.filters.flatMap(({ operator, value }) => (operator === 'in' ? [fold(value)] : []))
  return findings.some(({ candidates }) =>
    candidates.some(({ evidence }) => 'source' in evidence && named.includes(fold(evidence.source))),
  )
}

/** An earlier asking is no reason to stop looking, nor is what another plugin gives without the quoted phrase. */
function withPhrases({ query, findings }: Attempt): Candidate[] {
  return findings.flatMap(({ candidates }) =>
    candidates.filter(({ counts, isEarlierAsking }) => !isEarlierAsking && holdsPhrases(query, counts)),
  )
}

function bestCoverage(attempt: Attempt, { query, findings: widest }: Attempt): number {
  const scorer = createScorer(query, pool(query, widest))
  return Math.max(-1, ...withPhrases(attempt).map(({ counts }) => scorer.coverage(counts)))
}

/**
 * Searches as asked, then ever more loosely until there is enough. If there never is, it keeps the strictest attempt
 * that did as well as any, so that nothing is dropped in vain.
 */
async function climb(plan: Plan, search: RunQuery): Promise<Attempt> {
  const attempts: Attempt[] = []
  for (const step of ladder(plan)) {
    const dropsPhrases = step.relaxed.at(-1)?.step === 'all-but-core'
    if (dropsPhrases && attempts.some((attempt) => withPhrases(attempt).length > 0)) break
    const attempt = { relaxed: step.relaxed, ...(await searchInsideWordsToo(plan, step.query, search)) }
    if (bestCoverage(attempt, attempt) > ENOUGH || isAnsweredByNamedSource(attempt)) return attempt
    // A phrase that is the whole question gives way only to a text that holds most of its words.
    if (!dropsPhrases || plan.besidePhrases.length > 0) attempts.push(attempt)
  }
  const widest = attempts.reduce((_, attempt) => attempt)
  // With nothing at all, the answer must say that the looser queries were tried too.
  if (widest.findings.every(({ candidates }) => candidates.length === 0)) return widest
  return attempts.reduce((best, attempt) =>
    bestCoverage(attempt, widest) > bestCoverage(best, widest) ? attempt : best,
  )
}

/** A subject that only variants give may be a stray word of theirs, so it is dropped unless it is found as asked. */
export async function searchRelaxing(plan: Plan, search: RunQuery): Promise<Attempt> {
  const { query } = plan
  const bare = withoutVariants(query)
  if (hasSubject(bare) || !hasSubject(query)) return climb(plan, search)
  const asAsked = { query, relaxed: [], insideWords: [], findings: await search(query) }
  if (bestCoverage(asAsked, asAsked) > ENOUGH) return asAsked
  const attempt = await climb({ ...plan, query: bare }, search)
  const dropped = keywordsOf(query).map((term) => query.terms[term]?.text ?? '')
  return { ...attempt, relaxed: [...attempt.relaxed, { step: 'lesser-keywords', dropped }] }
}
