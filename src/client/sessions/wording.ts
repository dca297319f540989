// What is said about results, alike on screen and in the export.
import type { Source } from '../../core/fragment.ts'
import { searchedInFull } from '../../core/history/coverage.ts'
import type { SessionInfo, Task } from '../../core/history/session.ts'
import type { QuestionResult, SourceReport } from '../../core/questions/protocol.ts'
import type { GapSummary, QueryProblem } from '../../core/sessions/protocol.ts'
import type { Excerpt, ResultRow } from '../../core/sessions/rows.ts'
import type { Language, Page } from '../ports.ts'
import { useObservable } from '../ui/store.ts'
import { SOURCE_LABELS } from '../ui/strings.ts'
import type { Outcome, QuestionOutcome } from './outcome.ts'
import { QUESTION_STRINGS } from './question-strings.ts'
import { STRINGS, type Strings } from './strings.ts'

export interface Words extends Strings {
  readonly question: typeof QUESTION_STRINGS.en
  readonly sources: Readonly<Record<Source, string>>
  /** As in "10 Mar 2026", in the browser's zone. */
  readonly days: Intl.DateTimeFormat
  readonly minutes: Intl.DateTimeFormat
}

const FILTER_EXAMPLES: Readonly<Record<string, string>> = { from: 'me', is: 'archived', in: 'api' }

const cache = new Map<Language, Words>()

export function wordsIn(language: Language): Words {
  const words = cache.get(language) ?? {
    ...STRINGS[language],
    question: QUESTION_STRINGS[language],
    sources: SOURCE_LABELS[language],
    days: new Intl.DateTimeFormat(language, { dateStyle: 'medium' }),
    minutes: new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }),
  }
  cache.set(language, words)
  return words
}

export function useWords(page: Pick<Page, 'language'>): Words {
  return wordsIn(useObservable(page.language))
}

function isText(value: string | number | false | undefined): value is string {
  return typeof value === 'string' && value !== ''
}

export function joinFacts(...facts: (string | number | false | undefined)[]): string {
  return facts.filter(Boolean).join(' · ')
}

function sessionsOf(outcome: Outcome): number | undefined {
  if (outcome.kind === 'keywords') return outcome.page.searched
  if (outcome.kind === 'question') return outcome.answer.sources.find(({ name }) => name === 'conversations')?.searched
  return outcome.kind === 'idle' ? outcome.sessions : undefined
}

/** How many sessions an outcome covers, where that is known. None of them is among the pending ones. */
export function searchedBy(outcome: Outcome): number | undefined {
  const sessions = sessionsOf(outcome)
  return sessions && searchedInFull(sessions, outcome.gaps)
}

export function statusOf(outcome: Outcome, words: Words): string {
  if (outcome.kind === 'problem' || outcome.kind === 'failed') return words.notSearched
  const searched = searchedBy(outcome)
  const gaps = outcome.gaps && describeGaps(outcome.gaps, words)
  if (outcome.kind === 'idle') return joinFacts(searched !== undefined && words.ready(searched), gaps)
  const total = outcome.kind === 'keywords' ? outcome.page.total : outcome.rows.length
  const fellBack = (outcome.kind === 'keywords' ? outcome.page : outcome.answer).mode === 'any'
  return joinFacts(
    total === 0 ? words.nothing : fellBack ? words.foundAny(total) : words.found(total),
    outcome.kind === 'question' && outcome.answer.partial && words.question.partial,
    searched !== undefined && words.searched(searched),
    gaps,
  )
}

function describeGaps({ pending, unreadable, clipped, excluded, listedSecondsAgo }: GapSummary, words: Words): string {
  return joinFacts(
    pending && words.pending(pending),
    unreadable.count && words.unreadable(unreadable.count),
    clipped.count && words.clipped(clipped.count),
    excluded && words.excluded(excluded),
    listedSecondsAgo && words.listedAgo(listedSecondsAgo),
  )
}

export function describeProblem(problem: QueryProblem, words: Words): string {
  if (problem.kind !== 'bad-filter') return words.problems[problem.kind]
  return words.badFilter(problem.typed, `${problem.operator}:${FILTER_EXAMPLES[problem.operator] ?? '2026-03-10'}`)
}

function sourceName({ name }: SourceReport, { question }: Words): string {
  return Object.entries(question.sourceNames).find(([known]) => known === name)?.[1] ?? name
}

/** The sources that did not answer, and so make the answer partial. */
export function warningsOf({ answer }: QuestionOutcome, words: Words): string[] {
  const { question } = words
  return answer.sources.flatMap((source) => {
    const { state, reason, retryAfterSeconds } = source
    if (state === 'searched') return []
    return question.notAnswered(
      sourceName(source, words),
      joinFacts(
        question.sourceStates[state],
        reason && words.reason(reason, answer.inChinese),
        retryAfterSeconds && question.wait(retryAfterSeconds),
      ),
    )
  })
}

/** What a question's answer dropped, loosened or left out in the ordinary way. */
export function notesOf({ answer, hasWorkspace }: QuestionOutcome, words: Words): string[] {
  const { question } = words
  const dropped = answer.relaxed.flatMap((step) => step.phrases?.map(question.exactWording) ?? step.dropped)
  return [
    dropped.length > 0 && question.dropped(dropped.join(', ')),
    answer.insideWords?.length && question.insideWords(answer.insideWords.join(', ')),
    answer.ofOtherDates && question.ofOtherDates,
    answer.beyondLimit && question.beyondLimit,
    answer.tooBroad && question.tooBroad(answer.tooBroad),
    ...answer.sources.map((source) =>
      source.name === 'documents' && !hasWorkspace
        ? question.noWorkspace
        : source.skipped.length > 0 &&
          question.skipped(
            sourceName(source, words),
            source.skipped.map((note) => words.reason(note, answer.inChinese)),
          ),
    ),
  ].filter(isText)
}

export function titleOf({ title, own, location }: ResultRow, words: Words): string {
  if (own) return title || words.untitled
  // The host marks a decision record that does not hold in English.
  return title.replace(/^\(\w+\)/, (mark) => words.reason(mark)) || location
}

function stateOf({ kind, state }: Task, { question }: Words): string {
  return state === 'pending' ? question.pendingStates[kind] : question.taskStates[state]
}

/** A row has room for one of these. */
function standingOf({ laterDecision, replaces, standing }: QuestionResult, { question }: Words): string | undefined {
  if (laterDecision) return question.laterDecision(laterDecision)
  return replaces ? question.replaces + replaces : question.standings[standing]
}

export function tagsOf({ own, answer }: ResultRow, words: Words): string[] {
  const { question } = words
  return [
    own?.archived && words.archived,
    own && words.kinds[own.session.kind],
    answer && standingOf(answer, words),
    answer?.followsUp && question.followsUp(answer.followsUp.rank),
    answer?.evidence.kind === 'task' && stateOf(answer.evidence.task, words),
    answer?.semantic && question.semantic,
    answer?.mayBeOlder && question.mayBeOlder,
    answer?.evidence.kind === 'document' &&
      answer.alsoIn.length > 0 &&
      question.alsoIn + [...new Set(answer.alsoIn)].join(', '),
  ].filter(isText)
}

export function relativeName(session: SessionInfo, words: Words): string {
  return joinFacts(words.kinds[session.kind], session.title)
}

/** Who said or wrote an excerpt, what kind of task it is, or the run or fork that holds it. */
export function labelOf(
  { target, inLink, isOfOtherTurn, isOfNextTurn, isInterim }: Excerpt,
  row: ResultRow,
  words: Words,
): string {
  const { evidence, author } = row.answer ?? {}
  if (evidence?.kind === 'task') {
    const isOwn = target?.place?.source === 'tool-call'
    return isOwn
      ? words.question.taskKinds[evidence.task.kind]
      : joinFacts(words.question.saidSince, target?.session.title)
  }
  if (!target?.place) return author ? words.question.author + author : ''
  const isOwn = target.session.id === row.own?.session.id
  return joinFacts(
    isOfOtherTurn && words.question.otherPassage,
    isInterim && words.question.interim,
    isOfNextTurn && words.question.nextTurn,
    isOwn ? words.sources[target.place.source] : relativeName(target.session, words),
    inLink && words.inLink,
  )
}

/** Its label, its turn and any time. */
export function captionOf(excerpt: Excerpt, row: ResultRow, words: Words): string {
  const place = excerpt.target?.place
  return joinFacts(
    labelOf(excerpt, row, words),
    place && words.turn(place.turn),
    excerpt.time !== undefined && words.minutes.format(excerpt.time),
  )
}
