// Asks the host for results. Nothing here holds state.
import { messageOf } from '../../core/errors.ts'
import { QUESTION_ENDPOINT, type PanelAnswer } from '../../core/questions/protocol.ts'
import {
  MAX_PAGE_ROWS,
  summarizeGaps,
  type GapSummary,
  type QueryProblem,
  type SessionPage,
  type SessionSearch,
} from '../../core/sessions/protocol.ts'
import { fromTopicRow, type ResultRow } from '../../core/sessions/rows.ts'
import { localTimeZone, type CallHost } from './host.ts'

const ANSWERS = 20

export type KeywordSearch = Pick<SessionSearch, 'text' | 'sort' | 'openId' | 'familyId'>

export interface KeywordOutcome {
  readonly kind: 'keywords'
  readonly search: KeywordSearch
  /** The first page. */
  readonly page: SessionPage
  /** Of all pages loaded so far. */
  readonly rows: readonly ResultRow[]
  /** Where the next page starts; missing when there is none. */
  readonly nextOffset?: number | undefined
  readonly gaps: GapSummary
}

export interface QuestionOutcome {
  readonly kind: 'question'
  readonly answer: PanelAnswer
  /** A session was open, whose documents could be searched. */
  readonly hasWorkspace: boolean
  readonly removedChips: readonly string[]
  readonly rows: readonly ResultRow[]
  readonly gaps: GapSummary
}

interface NoRows {
  readonly rows?: undefined
}

export type Outcome =
  | KeywordOutcome
  | QuestionOutcome
  | (NoRows & { readonly kind: 'idle'; readonly sessions?: number; readonly gaps?: GapSummary })
  | (NoRows & { readonly kind: 'problem'; readonly problem: QueryProblem; readonly gaps?: undefined })
  | (NoRows & { readonly kind: 'failed'; readonly message: string; readonly gaps?: undefined })

/** Whether asking again soon may find more. */
export function isIndexing(gaps: GapSummary | undefined): boolean {
  return gaps !== undefined && (gaps.pending > 0 || gaps.notice?.kind === 'rebuilding')
}

export function isAimless(outcome: Outcome): boolean {
  return outcome.kind === 'question' && outcome.answer.isAimless
}

/** Whether no session has all the keywords, as happens to a question that was not recognised. */
export function foundLittle(outcome: Outcome): boolean {
  return outcome.kind === 'keywords' && (outcome.page.total === 0 || outcome.page.mode === 'any')
}

/** The same, where text that was left out has no match either. */
export function isNowhere(outcome: Outcome): boolean {
  return outcome.kind === 'keywords' && foundLittle(outcome) && !Object.values(outcome.page.hiddenBy).some(Boolean)
}

/** A question may take it, as it does a person in `from:`. */
export function hasBadFilter(outcome: Outcome): boolean {
  return outcome.kind === 'problem' && outcome.problem.kind === 'bad-filter'
}

/** Searches for keywords and loads `count` rows, or all there are. */
export async function searchKeywords(
  call: CallHost,
  search: KeywordSearch,
  count: number,
  signal: AbortSignal,
): Promise<Outcome> {
  const limit = Math.min(count, MAX_PAGE_ROWS)
  const reply = await call('sessions.search', { ...search, timeZone: localTimeZone(), offset: 0, limit }, signal)
  if ('problem' in reply) return { kind: 'problem', problem: reply.problem }
  const { page } = reply
  return loadRows(call, withPage({ kind: 'keywords', search, page, rows: [], gaps: page.gaps }, page, 0), count, signal)
}

/** Loads further pages until there are `count` rows or no more. */
export async function loadRows(
  call: CallHost,
  outcome: KeywordOutcome,
  count: number,
  signal: AbortSignal,
): Promise<KeywordOutcome> {
  let loaded = outcome
  while (loaded.nextOffset !== undefined && loaded.rows.length < count) {
    const paging = { offset: loaded.nextOffset, limit: Math.min(count - loaded.rows.length, MAX_PAGE_ROWS) }
    const reply = await call('sessions.search', { ...loaded.search, ...paging, timeZone: localTimeZone() }, signal)
    if ('problem' in reply) break
    loaded = withPage(loaded, reply.page, paging.offset)
  }
  return loaded
}

function withPage(outcome: KeywordOutcome, page: SessionPage, offset: number): KeywordOutcome {
  // A session that was written to between two pages can move from one to the next.
  const known = new Set(outcome.rows.map(({ key }) => key))
  const added = page.rows
    .map((row) => fromTopicRow(row, page.keywords, outcome.search.sort))
    .filter(({ key }) => !known.has(key))
  const end = offset + page.rows.length
  return {
    ...outcome,
    rows: [...outcome.rows, ...added],
    nextOffset: end > offset && end < page.total ? end : undefined,
  }
}

export async function askQuestion(
  call: CallHost,
  request: { readonly question: string; readonly removedChips: readonly string[]; readonly sessionId?: string },
  signal: AbortSignal,
): Promise<Outcome> {
  try {
    const answer = await call(QUESTION_ENDPOINT, { ...request, timeZone: localTimeZone(), limit: ANSWERS }, signal)
    const rows = answer.rows.map((row, at) => ({ ...row, answer: answer.results[at] }))
    const gaps = summarizeGaps(answer.gaps)
    const { sessionId, removedChips } = request
    return { kind: 'question', answer, hasWorkspace: sessionId !== undefined, removedChips, rows, gaps }
  } catch (error) {
    // A bad filter is refused in English. The keyword search gives the same refusal as data.
    const retried = await searchKeywords(
      call,
      { text: request.question, sort: 'date', openId: request.sessionId },
      0,
      signal,
    )
    const problem = retried.kind === 'problem' ? retried.problem : undefined
    if (problem?.kind === 'bad-filter' && messageOf(error).startsWith(`${problem.operator}:`)) return retried
    throw error
  }
}
