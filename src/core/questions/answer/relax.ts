import { sourcesNamed } from '../../query/vocabulary.ts'
import { fold } from '../../text/fold.ts'
import type { Candidate } from '../candidate.ts'
import { choosing, formatFilter, namesSession, OWN_SOURCES, type Filter } from '../filters.ts'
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

function loosened(last: Step, relaxation: Relaxation, change: Partial<Query>): Step[] {
  if (relaxation.dropped.length === 0) return []
  return [{ query: { ...last.query, ...change }, relaxed: [...last.relaxed, relaxation] }]
}

/** None if the question requires no phrase. */
function withoutExactWording({ query, phrases }: Plan, last: Step): Step[] {
  const dropped = query.wordings[0]?.phrases.length ? phrases.map((phrase) => `the exact wording "${phrase}"`) : []
  return loosened(last, { step: 'all-but-core', dropped, phrases }, { wordings: withoutPhrases(query.wordings) })
}

/** The queries to try, each looser than the last. What the question excludes is in every one. */
function ladder(plan: Plan): Step[] {
  const { query, dateFilters } = plan
  const asAsked = { query, relaxed: [] }
  const steps = [asAsked, ...loosened(asAsked, { step: 'dates', dropped: dateFilters }, { period: undefined })]
  const last = (): Step => steps.at(-1) ?? asAsked
  // No other session stands in for one that is asked for as a whole.
  if (!hasSubject(query) && query.filters.some(namesSession)) return steps
  // To drop `from:all` would search less.
  const droppable = choosing(query.filters)
  const unfiltered = {
    filters: query.filters.filter((filter) => !droppable.includes(filter)),
    triedToolText: query.filters.some(namesTools),
  }
  steps.push(...loosened(last(), { step: 'filters', dropped: droppable.map(formatFilter) }, unfiltered))
  return [...steps, ...withoutExactWording(plan, last())]
}

function namesPlugin({ namesSource = false, negated, value }: Filter): boolean {
  return namesSource && !negated && !OWN_SOURCES.includes(fold(value))
}

/** Another plugin may match by meaning, so its results are enough when `in:` asked for that very source. */
function isAnsweredByNamedSource({ query, findings }: Attempt): boolean {
  const named = query.filters.flatMap(({ operator, value }) => (operator === 'in' ? [fold(value)] : []))
  return findings.some(({ candidates }) =>
    candidates.some(({ evidence }) => 'source' in evidence && named.includes(fold(evidence.source))),
  )
}

/** An earlier asking is no reason to stop looking, nor is an open task that is only beside a match. */
function withPhrases({ query, findings }: Attempt): Candidate[] {
  return findings.flatMap(({ candidates }) =>
    candidates.filter(({ counts, isEarlierAsking }) => !isEarlierAsking && holdsPhrases(query, counts)),
  )
}

function bestCoverage(attempt: Attempt, { query, findings: widest }: Attempt): number {
  const scorer = createScorer(query, pool(query, widest))
  return Math.max(-1, ...withPhrases(attempt).map(({ counts }) => scorer.coverage(counts)))
}

function onlyDated(attempt: Attempt): Attempt {
  const findings = attempt.findings.map((found) => ({
    ...found,
    candidates: found.candidates.filter(({ time }) => time !== undefined),
  }))
  return { ...attempt, findings }
}

function isEnough(attempt: Attempt): boolean {
  return bestCoverage(attempt, attempt) > ENOUGH || isAnsweredByNamedSource(attempt)
}

/** An undated result passes any dates, so it is no reason to keep them where other dates have enough, or as much. */
async function hidesOtherDates(attempt: Attempt, withoutDates: () => Promise<Attempt>): Promise<boolean> {
  const dated = onlyDated(attempt)
  if (withPhrases(dated).length === withPhrases(attempt).length || isEnough(dated)) return false
  const wider = await withoutDates()
  const found = bestCoverage(onlyDated(wider), wider)
  return found > bestCoverage(dated, wider) && (found > ENOUGH || found >= bestCoverage(attempt, wider))
}

/**
 * Searches as asked, then ever more loosely until there is enough. If there never is, it keeps the strictest attempt
 * that did as well as any, so that nothing is dropped in vain.
 */
async function climb(plan: Plan, search: RunQuery): Promise<Attempt> {
  const tried = new Map<Step, Attempt>()
  const run = async (step: Step): Promise<Attempt> => {
    const { query, relaxed } = step
    const attempt = tried.get(step) ?? { relaxed, ...(await searchInsideWordsToo(plan, query, search)) }
    tried.set(step, attempt)
    return attempt
  }
  const steps = ladder(plan)
  const attempts: Attempt[] = []
  for (const [at, step] of steps.entries()) {
    const dropsPhrases = step.relaxed.at(-1)?.step === 'all-but-core'
    if (dropsPhrases && attempts.some((attempt) => withPhrases(attempt).length > 0)) break
    const attempt = await run(step)
    const next = steps[at + 1]
    if (next?.relaxed.at(-1)?.step === 'dates' && (await hidesOtherDates(attempt, () => run(next)))) continue
    if (isEnough(attempt)) return attempt
    // A plugin may give only excerpts, so where it is asked for, the phrase gives way before the source does.
    for (const inexact of step.query.filters.some(namesPlugin) ? withoutExactWording(plan, step) : []) {
      const excerpts = await run(inexact)
      if (isAnsweredByNamedSource(excerpts)) return excerpts
    }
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
