import { isOpen } from '../../core/history/session.ts'
import { LIMITS } from '../../core/limits.ts'
import { formatDay } from '../../core/query/calendar.ts'
import { quoteIfNeeded } from '../../core/query/tokens.ts'
import { MAX_RESULTS, type Chip, type Relaxation, type SourceReport } from '../../core/questions/protocol.ts'
import type { ToolNames } from '../../core/settings.ts'
import { byteLength } from '../../core/text/bytes.ts'
import { clip, oneLine } from '../../core/text/snippet.ts'
import { SKILL_NAME } from '../questions/skill.ts'
import { furtherSessionLines } from './search-history-further.ts'
import { listedIn, resultLines } from './search-history-room.ts'
import type { SearchHistoryValue } from './search-history.ts'
import { counted, describeGaps, describeSearched, fitting, list, QUOTED_HISTORY, withoutOr } from './wording.ts'

const NOTE_LENGTH = 500
const SKIPPED_LENGTH = 2 * NOTE_LENGTH
/** Enough for a path, or for a note that lists none. */
const SHORTEST_LIST = 80
/** The text is made from the JSON value, in which a note is a plain string. */
const CAUSE = /(?: and \d+ more)? \([^()]{1,200}\)$/
/** The notes after the results take no more of the answer than this. */
const NOTE_BYTES = 7_000

const STEPS: Readonly<Record<Relaxation['step'], string>> = {
  dates: 'the dates',
  filters: 'the filters',
  'lesser-keywords': 'lesser keywords',
  'all-but-core': 'all but the core terms',
}

function describeChip({ text, period }: Chip, timeZone: string): string {
  if (!period) return text
  const { since, until } = period
  const days = [since, until && until - 1].map((time) => (time === undefined ? '…' : formatDay(time, timeZone)))
  return `${text} = ${[...new Set(days)].join(' to ')}`
}

function chipTexts({ chips, timeZone }: SearchHistoryValue, kind: Chip['kind']): string[] {
  return chips.filter((chip) => chip.kind === kind).map((chip) => describeChip(chip, timeZone))
}

function describeChips(value: SearchHistoryValue): { subject: string; limits: string[] } {
  const texts = (kind: Chip['kind']): string[] => chipTexts(value, kind)
  const without = texts('without').length > 0 ? `without ${list(texts('without'))}` : ''
  return {
    subject: list([...texts('phrase').map((phrase) => `"${phrase}"`), ...texts('keyword')]),
    limits: [list(texts('date')), list(texts('filter')), without].filter(Boolean),
  }
}

function describeSource({ name, searched = 0 }: SourceReport, { gaps }: SearchHistoryValue): string {
  if (name === 'conversations') return describeSearched(searched, gaps)
  return name === 'tasks' || name === 'documents' ? counted(searched, name.slice(0, -1)) : name
}

/** After "the core terms", a bare list of keywords would read as those that were kept. */
function describeRelaxation({ step, dropped, phrases }: Relaxation): string {
  return `dropped ${STEPS[step]}: ${step === 'all-but-core' && !phrases ? 'left out ' : ''}${list(dropped)}`
}

function headline(value: SearchHistoryValue): string {
  const {
    results,
    type,
    mode,
    relaxed,
    insideWords = [],
    absentKeywords = [],
    sources,
    partial,
    scope,
    byGuess,
  } = value
  const { subject, limits } = describeChips(value)
  const searched = sources.filter(({ state }) => state === 'searched').map((source) => describeSource(source, value))
  const missing = sources.filter(({ state }) => state !== 'searched').map(({ name }) => name)
  const where = [`${type} question${subject ? '' : ' without keywords'}`, ...limits, scope, list(searched)]
    .filter(Boolean)
    .join('; ')
  const found = results.length === 0 ? 'No results' : counted(results.length, 'result')
  return [
    withoutOr(`${found}${subject && ` for ${subject}`} (${where})`),
    ...relaxed.map((relaxation) => withoutOr(describeRelaxation(relaxation))),
    insideWords.length > 0 && withoutOr(`found only inside longer words: ${list(insideWords)}`),
    absentKeywords.length > 0 && withoutOr(`found nowhere: ${list(absentKeywords)}`),
    mode === 'any' && 'no result has every keyword, so relaxed to OR',
    byGuess && `${byGuess.length} more by the guesses`,
    partial && (missing.length > 0 ? withoutOr(`partial, without ${list(missing)}`) : 'partial, so retry later'),
  ]
    .filter(Boolean)
    .join('; ')
}

/** Each keeps its end, which gives its cause. */
function sharingRoom(notes: readonly string[]): readonly string[] {
  if (notes.join('; ').length <= SKIPPED_LENGTH) return notes
  return notes.map((note) => {
    const [cause = ''] = CAUSE.exec(note) ?? []
    const room = Math.max(SHORTEST_LIST, Math.floor(SKIPPED_LENGTH / notes.length) - cause.length)
    return clip(note.slice(0, note.length - cause.length), room) + cause
  })
}

function sourceNote({ name, state, reason, retryAfterSeconds, skipped }: SourceReport): string[] {
  if (state === 'searched') return skipped.length > 0 ? [`Skipped in ${name}: ${sharingRoom(skipped).join('; ')}.`] : []
  const cause = { failed: 'failed', 'timed-out': 'timed out', 'rate-limited': 'is rate-limited' }[state]
  const when = retryAfterSeconds === undefined ? 'later' : `in ${retryAfterSeconds} s`
  return [`Partial answer: the source ${name} ${cause}${reason ? ` (${reason})` : ''} and was skipped. Retry ${when}.`]
}

/** The results are then about something else, or of another time, and must not be read as a yes. */
function absences({ results, chips, absentKeywords = [], respellings = [] }: SearchHistoryValue): string[] {
  const unknown = absentKeywords.filter((word) => !respellings.some(({ typed }) => typed === word))
  const isOfOtherDays =
    results.length > 0 &&
    chips.some(({ kind }) => kind === 'date') &&
    !results.some(({ inNamedPeriod, namesDay, time }) => inNamedPeriod || namesDay || time === undefined)
  return [
    ...respellings.map(
      ({ typed, found }) => `Nothing searched has "${typed}". If it is a typo for "${found}", ask again with that.`,
    ),
    unknown.length > 0 && `Nothing searched has ${list(unknown.map((word) => `"${word}"`))}.`,
    isOfOtherDays && 'No result is of the dates in the question.',
  ].filter((sentence) => sentence !== false)
}

/** The results may then be the very ones that were not wanted. */
function exclusionHint({ notExcluded = [] }: SearchHistoryValue): string[] {
  if (notExcluded.length === 0) return []
  const operators = list(notExcluded.map((word) => `-${quoteIfNeeded(word)}`))
  return [
    `Searched for, and not left out: ${list(notExcluded)}. If you meant to exclude, write ${operators} instead (-from:NAME for an author).`,
  ]
}

function advice(value: SearchHistoryValue, names: ToolNames): string[] {
  const { results, ofOtherDates, beyondLimit, tooBroad, clarify, suggestions, respellings = [] } = value
  // The respelt question comes first, and has a note of its own. A query that was cut would be another.
  const queries = suggestions.slice(respellings.length > 0 ? 1 : 0).filter(({ length }) => length <= NOTE_LENGTH)
  const others = queries.length > 0 ? `these queries: ${queries.join(', ')}; or ` : ''
  return [
    results.length === 0 &&
      `Nothing was found${value.byGuess ? " by the question's own words" : ''}. Try ${others}other wordings and a translation in variants. Reasoning and injected context are searched only with from:all.`,
    listedIn(value).length > 0 &&
      `${QUOTED_HISTORY} Cite the session and turn, or the path and line; ${names.session_summary} reads around a turn.`,
    results.length > 0 &&
      queries.length > 0 &&
      `If those keywords are not what is sought, ask only: ${queries.join(', ')}`,
    results.some(({ evidence }) => evidence.kind === 'task' && isOpen(evidence.task)) &&
      'A task is shown as it was last recorded, and may have been finished since.',
    ofOtherDates !== undefined &&
      `Left out for being of other dates: at least ${counted(ofOtherDates, 'result')}. Ask without the date to see them.`,
    beyondLimit !== undefined &&
      `The list is not complete: limit cut off at least ${counted(beyondLimit, 'result')}. ${results.length < MAX_RESULTS ? 'Raise it, or ask' : 'Ask'} more narrowly.`,
    tooBroad !== undefined &&
      `The question is very broad: about ${tooBroad} results match, and these are the top ${results.length}. Ask the user to narrow it by subject or date.`,
    clarify !== undefined &&
      `The results are about different subjects. Ask the user to clarify: which ${clarify.subject} do you mean: ${list(clarify.options)}?`,
  ].filter((sentence) => sentence !== false)
}

/** A sub-query that was cut would be wrong, so one that is too long is left out, as is an empty one. */
function connectorLines(value: SearchHistoryValue): string[] {
  const { chat, wiki, tracker, trackerCompleted } = value.connectors
  const lines = [
    chat !== '' && `chat: ${chat}`,
    /[\p{L}\p{N}]/u.test(wiki.query) && `wiki: ${JSON.stringify(wiki)}`,
    Object.values(tracker).some((field) => field !== '') && `tracker: ${JSON.stringify(tracker)}`,
    trackerCompleted !== undefined && `tracker: ${JSON.stringify(trackerCompleted)}`,
  ].filter((line) => line !== false)
  const usable = lines.filter((line) => line.length <= NOTE_LENGTH)
  if (usable.length === 0) return []
  // Only a chat search takes an excluded word, and none of them a gap in its dates.
  const excluded = chipTexts(value, 'without')
  return [
    `If you have chat, wiki or tracker tools, sub-queries for them (skill ${SKILL_NAME}):`,
    ...usable,
    ...(excluded.length > 0 ? [`From their results, leave out what the question excludes: ${list(excluded)}.`] : []),
  ]
}

/** A line that says what was searched and relaxed, a line for each result, then what to know and do about them. */
export function renderAnswer(value: SearchHistoryValue, names: ToolNames): string {
  const first = headline(value)
  const allNotes = [
    ...exclusionHint(value),
    ...absences(value),
    ...advice(value, names),
    ...describeGaps(value.gaps),
    ...value.sources.flatMap(sourceNote),
    ...furtherSessionLines(value),
    ...connectorLines(value),
  ]
  const notes = fitting(allNotes.map(oneLine), NOTE_BYTES)
  const { length } = listedIn(value)
  const capNote = (shown: number): string => `Showing ${shown} of ${length}; no more fit, so ask more narrowly.`
  const room = LIMITS.answerBytes - byteLength([first, capNote(length), ...notes].join('\n'))
  const lines = resultLines(value, room)
  return [first, ...lines, ...(lines.length < length ? [capNote(lines.length)] : []), ...notes].join('\n')
}
