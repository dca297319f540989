import type { Gaps } from '../../core/history/coverage.ts'
import { conclude } from '../../core/questions/answer/conclude.ts'
import { findByGuesses } from '../../core/questions/answer/guesses.ts'
import { searchRelaxing, type Attempt } from '../../core/questions/answer/relax.ts'
import { findRespellings } from '../../core/questions/answer/respell.ts'
import { likelierReading } from '../../core/questions/answer/second-reading.ts'
import { namesPlace, withSourcesMarked } from '../../core/questions/filters.ts'
import type { Note } from '../../core/questions/notes.ts'
import type { Plan } from '../../core/questions/plan/plan.ts'
import { withKnownProjects } from '../../core/questions/projects.ts'
import type { QuestionAnswer } from '../../core/questions/protocol.ts'
import type { Query } from '../../core/questions/query.ts'
import { SourceRun } from './source-run.ts'
import type { Found, Inquiry, QuestionSource } from './source.ts'
import type { WorktreesOf } from './worktrees.ts'

const NO_GAPS: Gaps = { pending: 0, unreadable: [], clipped: [], excluded: 0 }
/** A hint about spelling is not worth a longer wait, as it would be where searches must scan the logs. */
const SPELLING_DEADLINE = 700

export interface Answered {
  readonly answer: QuestionAnswer
  /** The reading of the question that it answers. */
  readonly plan: Plan
  /** What its `sources` say, in both languages. */
  readonly notes: readonly Note[]
}

export type Ask = (inquiry: Inquiry, signal: AbortSignal) => Promise<Answered>

interface Sources {
  readonly asked: readonly QuestionSource[]
  /** Of those that the question rules out too. */
  readonly names: readonly string[]
}

async function fromAll<Value>(
  runs: readonly SourceRun[],
  get: (run: SourceRun) => Promise<readonly Value[]>,
): Promise<Value[]> {
  return (await Promise.all(runs.map(get))).flatMap((values) => values)
}

const findInAll = (runs: readonly SourceRun[], query: Query): Promise<Found[]> =>
  fromAll(runs, (run) => run.find(query))

/** Only conversations have an index, in which hundreds of spellings are quick to count. */
function spellingRuns(sources: readonly QuestionSource[], inquiry: Inquiry, signal: AbortSignal): SourceRun[] {
  return sources
    .filter(({ name }) => name === 'conversations')
    .map((source) => new SourceRun({ ...source, deadline: SPELLING_DEADLINE }, { ...inquiry, catchUp: false }, signal))
}

/** A typed place goes before a project named in words. Only a question that may name one waits for git. */
async function withPlacesKnown(
  query: Query,
  sourceNames: readonly string[],
  worktrees: ReturnType<WorktreesOf>,
): Promise<Query> {
  const filters = withSourcesMarked(query.filters, sourceNames)
  if (query.projects.length === 0 || filters.some(namesPlace)) return { ...query, filters, projects: [] }
  return withKnownProjects({ ...query, filters }, [await worktrees])
}

/** Searches the sources side by side. Rejects only when the signal aborts. */
export async function ask(
  { asked: sources, names }: Sources,
  worktreesOf: WorktreesOf,
  inquiry: Inquiry,
  signal: AbortSignal,
): Promise<Answered> {
  signal.throwIfAborted()
  const folder = inquiry.workspace ?? ''
  const worktrees = worktreesOf(folder)
  const runs = sources.map((source) => new SourceRun(source, inquiry, signal))
  async function search(plan: Plan): Promise<Attempt> {
    const query = await withPlacesKnown(plan.query, names, worktrees)
    return searchRelaxing({ ...plan, query }, (relaxed) => findInAll(runs, relaxed))
  }
  const asAsked = { plan: inquiry.plan, attempt: await search(inquiry.plan) }
  const { plan, attempt } = await likelierReading(asAsked, inquiry.planWithAnyDates, search)
  const respellings = await findRespellings(plan, attempt, (respelt) =>
    findInAll(spellingRuns(sources, inquiry, signal), respelt),
  )
  const workspace = { folder, worktrees: await worktrees }
  const conclusion = await conclude(plan, attempt, respellings, inquiry.limit, workspace, (earlier) =>
    fromAll(runs, (run) => run.followUp(attempt.query, earlier)),
  )
  const byGuess = await findByGuesses(
    { query: attempt.query, results: conclusion.results, workspace },
    plan.guesses,
    (guessed) => fromAll(runs, (run) => run.findGuessed(guessed)),
  )
  const reported = runs.map((run) => run.report(attempt.query))
  const reports = reported.map(({ report }) => report)
  const partial = runs.some((run) => run.isPartial(attempt.query))
  const gaps = runs.map((run) => run.gaps(attempt.query)).find(Boolean) ?? NO_GAPS
  // A word may well be in what could not be searched.
  const isWhole =
    !partial &&
    gaps.pending === 0 &&
    reports.every(({ name, skipped }) => name === 'conversations' || skipped.length === 0)
  const absentKeywords = isWhole ? conclusion.absentKeywords : undefined
  return {
    answer: { ...conclusion, ...(byGuess.length > 0 && { byGuess }), absentKeywords, sources: reports, partial, gaps },
    plan,
    notes: reported.flatMap(({ notes }) => notes),
  }
}
