// One line for each result of a question.
import { isBrief } from '../../core/history/session.ts'
import { formatDay, formatMinute } from '../../core/query/calendar.ts'
import { hasOutline, inTalkOrder, placeOf, quotedWords } from '../../core/questions/evidence.ts'
import type { ConversationEvidence, Evidence, QuestionResult, Quote, Standing } from '../../core/questions/protocol.ts'
import { conclusionsIn, resolvesAt } from '../../core/questions/reading/cues.ts'
import { clip, oneLine, type Snippet } from '../../core/text/snippet.ts'
import type { SearchHistoryValue } from './search-history.ts'
import { counted, list, otherWorkspace, WORD_LENGTH } from './wording.ts'

const TITLE_LENGTH = 100
const FRESH = 0.8
/** The answer is seldom further down, so only so many results show their other passages. */
export const WITH_OTHER_PASSAGES = 3
const TURNS_NAMED = 5

const STANDINGS: Readonly<Record<Standing, string>> = {
  'official-doc': 'official document',
  'decision-record': 'decision record',
  'status-doc': 'status document',
  document: 'document',
  announcement: 'announcement',
  task: 'recorded task',
  conclusion: 'reaches a conclusion',
  confirmation: 'confirmed',
  chat: 'chat',
}

/**
 * With `matching`, a result goes without its full replies, interim messages and next turns. With `requests`, the outline of a recap goes
 * without the replies. With `least`, one quote is left.
 */
export type Length = 'full' | 'matching' | 'requests' | 'short' | 'least'

const quote = ({ text }: Snippet): string => `“${text.trim()}”`

function formatTime(time: number, { type, timeZone }: SearchHistoryValue): string {
  return (type === 'temporal' ? formatMinute : formatDay)(time, timeZone)
}

/** The first with a keyword, the last, the person's own words and whatever decides or solves. */
function shortened(quotes: readonly Quote[]): Quote[] {
  const firstHit = Math.max(
    0,
    quotes.findIndex(({ snippet }) => snippet.marks.length > 0),
  )
  const settles = (text: string): boolean => conclusionsIn(text).length > 0 || resolvesAt(text) !== undefined
  return quotes.filter(
    ({ place, snippet }, at) =>
      at === firstHit || at === quotes.length - 1 || place.source === 'user' || settles(snippet.text),
  )
}

function mostMarked(quotes: readonly Quote[]): Quote[] {
  return quotes.toSorted((a, b) => b.snippet.marks.length - a.snippet.marks.length).slice(0, 1)
}

/** Each takes the place of the quotes that lie within it. */
function withFullReplies({ quotes, fullReplies = [] }: ConversationEvidence): Quote[] {
  const isWithin = (one: Quote): boolean =>
    fullReplies.some((reply) => reply.place.seq === one.place.seq && reply.snippet.text.includes(quotedWords(one)))
  return [...quotes.filter((one) => !isWithin(one)), ...fullReplies]
}

const turnsOf = (quotes: readonly Quote[]): number[] => quotes.map(({ place }) => place.turn)

/** The latest are named, since they may have changed the answer and `session_summary` reads by turn. */
function furtherTurns(matching: readonly number[], shown: readonly number[]): string[] {
  const turns = [...new Set(matching)].filter((turn) => !shown.includes(turn)).sort((a, b) => a - b)
  const earlier = turns.length - TURNS_NAMED
  const named = `${turns.length === 1 ? 'turn' : 'turns'} ${turns.slice(-TURNS_NAMED).join(', ')}`
  return turns.length > 0 ? [`see also ${named}${earlier > 0 ? ` and ${earlier} earlier` : ''}`] : []
}

/** An outline has gaps where it passes over a turn, and the reader must know of them. */
function turnsPassedOver(quotes: readonly Quote[]): number {
  const turns = new Set(turnsOf(quotes))
  return Math.max(...turns) - Math.min(...turns) + 1 - turns.size
}

/** `dateOf` is empty for a quote of the result's own date. */
function conversationPassages(
  evidence: ConversationEvidence,
  isDetailed: boolean,
  length: Length,
  dateOf: (quote: Quote) => string,
): string[] {
  const quotes = length === 'full' ? withFullReplies(evidence) : evidence.quotes
  const { otherPassages, nextTurns = [], interim = [], isRecap = false } = evidence
  const { unquotedTurns = [], retoldTurns = [], unquotedCalls } = evidence
  const cite = (one: Quote): string => {
    const { turn, source } = one.place
    const mark = source === 'assistant' && retoldTurns.includes(turn) ? ' (from a search of history)' : ''
    const speaker = interim.includes(one) ? `${source}, mid-turn` : source
    return `${dateOf(one)} turn ${turn} ${speaker}: ${quote(one.snippet)}${mark}`.trim()
  }
  const isWhole = length === 'full' || length === 'matching'
  const shown = isWhole ? quotes : (length === 'least' ? mostMarked : shortened)(quotes)
  const others = otherPassages.filter(({ place }) =>
    isWhole ? isRecap || isDetailed : length === 'requests' && isRecap && place.source === 'user',
  )
  const hasRoom = length === 'full' && isDetailed
  const next = hasRoom ? nextTurns : []
  const cut = quotes.length - shown.length + (isRecap ? otherPassages.length - others.length : 0)
  const passedOver = isRecap ? turnsPassedOver([...quotes, ...otherPassages]) : 0
  return [
    ...[...shown, ...(hasRoom ? interim : [])].sort(inTalkOrder).map(cite),
    ...(cut > 0 ? [`${counted(cut, 'quote')} left out for room`] : []),
    ...(unquotedCalls ? [`${counted(unquotedCalls, 'more call')} not shown`] : []),
    ...[...others, ...next]
      .sort(inTalkOrder)
      .map((other) => `${next.includes(other) ? 'then' : 'also'} ${cite(other)}`),
    ...(isRecap
      ? []
      : furtherTurns([...unquotedTurns, ...turnsOf(otherPassages)], turnsOf([...shown, ...others, ...next]))),
    ...(passedOver > 0 ? [`passes over ${counted(passedOver, 'turn')}`] : []),
  ]
}

function passageOf(evidence: Exclude<Evidence, ConversationEvidence>): string {
  if (evidence.kind === 'external') return quote(evidence.snippet)
  if (evidence.kind === 'document') return `line ${evidence.line}: ${quote(evidence.snippet)}`
  const { kind, state, turn } = evidence.task
  const owner = evidence.session.kind === 'subagent' ? ' of a subagent' : ''
  return `turn ${turn} ${kind}${owner}, ${state}: ${quote(evidence.snippet)}`
}

/** Without it, work that another session finished would pass for open. */
function laterTalkOf(evidence: Evidence, length: Length, timeZone: string): string[] {
  const quotes = evidence.kind === 'task' ? (evidence.laterTalk?.quotes ?? []) : []
  return quotes.slice(0, length === 'full' ? undefined : 1).map(({ place, time, snippet }, at) => {
    const where = at === 0 ? `said since, in ${place.sessionId} on ${formatDay(time, timeZone)}, ` : ''
    return `${where}turn ${place.turn}${length === 'short' || length === 'least' ? '' : ` ${place.source}: ${quote(snippet)}`}`
  })
}

function placeName(evidence: Evidence): string {
  return evidence.kind === 'external' ? `${evidence.source}:${evidence.location}` : placeOf(evidence)
}

function byline({ author, evidence }: QuestionResult): string | undefined {
  const editors = evidence.kind === 'document' ? evidence.editors : []
  if (author && evidence.kind === 'document' && evidence.isAuthorUnknown)
    return `edited by ${list([author, ...editors], 3)}; author unknown`
  return author && `by ${clip(author, WORD_LENGTH)}${editors.length > 0 ? `, edited by ${list(editors, 2)}` : ''}`
}

/** Without it, a fork or a run would pass for work of its own, and a brief for the person's words. */
function origin(evidence: Evidence): string | undefined {
  if (evidence.kind !== 'conversation' || evidence.session.kind === 'main') return undefined
  if (evidence.session.kind === 'fork') return 'a fork'
  const quotesBrief = evidence.quotes.some(({ place }) => isBrief(evidence.session, place))
  return quotesBrief ? 'a subagent run, whose user is the agent that sent it' : 'a subagent run'
}

/** The latest first. */
function daysOf(times: readonly number[], timeZone: string): string[] {
  return [...new Set(times.toSorted((a, b) => b - a).map((time) => formatDay(time, timeZone)))]
}

export function resultLine(result: QuestionResult, index: number, value: SearchHistoryValue, length: Length): string {
  const { evidence, title, time, matched, standing, factors, laterDecision, followsUp, alsoIn } = result
  const isDay = evidence.kind === 'document' && evidence.isDatedByRelease
  const date = time === undefined ? 'undated' : isDay ? formatDay(time, value.timeZone) : formatTime(time, value)
  const dateOf = ({ time: said, place }: Quote): string => {
    // Dates are whole days, so it is by these times that the agent tells "this morning" from the afternoon.
    if (hasOutline(result)) return place.source === 'user' ? formatMinute(said, value.timeZone) : ''
    return formatTime(said, value) === date ? '' : formatTime(said, value)
  }
  const isGuessed = value.byGuess?.includes(result) === true
  const why = [
    isGuessed && 'found by a guess, which may be wrong',
    matched.length > 0 && `has ${list(matched)}`,
    result.replaces && `replaces ${clip(result.replaces, WORD_LENGTH)}`,
    followsUp && `later than result ${followsUp.rank} and shares ${list(followsUp.words)}, so it may have changed that`,
    result.semantic && 'close in meaning',
    STANDINGS[standing],
    result.inNamedPeriod ? 'from the named dates' : result.namesDay && 'names the date',
    factors.freshness >= FRESH && !result.mayBeOlder && 'among the latest matches',
  ]
  const parts = [
    `${index + 1}. ${placeName(evidence)}`,
    clip(title, TITLE_LENGTH),
    result.mayBeOlder ? `on or before ${date}` : date,
    evidence.kind === 'document' && evidence.decidedAt && `decided ${formatDay(evidence.decidedAt, value.timeZone)}`,
    byline(result),
    evidence.kind === 'document' && evidence.createdAt && `created ${formatDay(evidence.createdAt, value.timeZone)}`,
    ...(evidence.kind === 'conversation'
      ? conversationPassages(
          evidence,
          index < WITH_OTHER_PASSAGES || followsUp !== undefined || isGuessed,
          length,
          dateOf,
        )
      : [passageOf(evidence), ...laterTalkOf(evidence, length, value.timeZone)]),
    `why: ${why.filter(Boolean).join('; ')}`,
    origin(evidence),
    'session' in evidence && otherWorkspace(evidence.session.cwd, value.workspace),
    evidence.kind === 'conversation' &&
      evidence.laterTurns > 0 &&
      `goes on for ${counted(evidence.laterTurns, 'turn')}`,
    laterDecision && `result ${laterDecision} is a later decision`,
    alsoIn.length > 0 && `also in ${list(alsoIn, 2)}`,
    result.alsoAt && `the same on ${list(daysOf(result.alsoAt, value.timeZone))}`,
  ]
  // On one line, no quoted text can pass for a result of its own.
  return oneLine(parts.filter(Boolean).join(' · '))
}
