import { isProse } from '../../core/fragment.ts'
import { namesId } from '../../core/history/session-id.ts'
import { LIMITS } from '../../core/limits.ts'
import { byteLength } from '../../core/text/bytes.ts'
import { clip, oneLine } from '../../core/text/snippet.ts'
import { alternativesOf, partsOf } from '../../core/topics/alternatives.ts'
import type { FilterName } from '../../core/topics/types.ts'
import type { FindSessionsValue, FoundSession } from './find-sessions.ts'
import { counted, describeGaps, describeSearched, fitting, QUOTED_HISTORY, withoutOr } from './wording.ts'

const TITLE_LENGTH = 100
const KEYWORD_LENGTH = 60
/** Kept for the sentence that says how many rows are shown. */
const CAP_NOTE_BYTES = 150

const WAYS_TO_UNHIDE: Readonly<Record<FilterName, string>> = {
  sources: 'in other text, such as tool output: pass sources ["all"]',
  period: 'without the date filter',
  workspaces: 'without in:',
  archived: 'without is:archived',
  without: 'without the excluded words',
}

const shorten = (keyword: string): string => clip(oneLine(keyword), KEYWORD_LENGTH)

/** As in "all of timeout, (redis or valkey)" and "any of memory and leak, OOM". */
function describeWanted(value: FindSessionsValue): { quantity: 'all' | 'any'; words: string } {
  const alternatives = alternativesOf(value).map((alternative) => partsOf(alternative, shorten, ' or '))
  const [quantity, items] =
    alternatives.length > 1
      ? (['any', alternatives.map((parts) => parts.join(' and '))] as const)
      : (['all', alternatives.flat()] as const)
  return { quantity, words: withoutOr(items.join(', ')) }
}

function headline(value: FindSessionsValue): string {
  const { keywords, mode, isAnyAsAsked, total, days, askedDays, filters, searched, gaps } = value
  const { quantity, words } = describeWanted(value)
  const window =
    days === 0
      ? 'all time'
      : days === askedDays
        ? `last ${counted(days, 'day')}`
        : `widened from ${askedDays} to the last ${days} days`
  const where = withoutOr(`(${[window, ...filters, describeSearched(searched, gaps)].join(', ')})`)
  const matches = total === 0 ? 'No session matches' : total === 1 ? '1 session matches' : `${total} sessions match`
  if (mode === 'all') return `${matches} ${keywords.length > 1 ? 'all of ' : ''}${words} ${where}`
  if (isAnyAsAsked) return `${matches} any of ${words} ${where}`
  if (total === 0) return `${matches} any of ${withoutOr(keywords.map(shorten).join(', '))} ${where}`
  return `No session has ${quantity} of ${words}; relaxed to OR, ${matches} some ${where}`
}

function resultLine(
  { session, archived, date, counts, passage, via, runs }: FoundSession,
  index: number,
  keywords: readonly string[],
): string {
  const hits = keywords.flatMap((keyword, at) => (counts[at] ? [`${shorten(keyword)}×${counts[at]}`] : []))
  const otherRuns = runs - Number(via !== undefined)
  return [
    `${index + 1}. ${session.id}`,
    clip(oneLine(session.title), TITLE_LENGTH) || '(untitled)',
    date,
    hits.join(' '),
    passage
      ? `“${passage.snippet.text.trim()}”`
      : namesId(keywords, (via ?? session).id)
        ? 'by its id'
        : 'in the title',
    passage && `turn ${passage.place.turn}${isProse(passage.place.source) ? '' : `, ${passage.place.source}`}`,
    via && `in its subagent run ${via.id}`,
    otherRuns > 0 && `also in ${counted(otherRuns, 'subagent run')}`,
    archived && 'archived',
  ]
    .filter(Boolean)
    .join(' · ')
}

function nextSteps({ total, days, older, hiddenBy }: FindSessionsValue): string[] {
  const hidden = Object.entries(WAYS_TO_UNHIDE).flatMap(([name, way]) => {
    const count = hiddenBy[name as FilterName]
    return count ? [`${counted(count, 'session')} would match ${way}.`] : []
  })
  return [
    ...(older > 0
      ? [`${counted(older, 'matching session')} older than this window: pass days 0 to include them.`]
      : []),
    ...hidden,
    total > 0
      ? QUOTED_HISTORY
      : `Ask the user for other keywords${days > 0 ? ' or a longer window (days 0 is all time)' : ''}.`,
  ]
}

/** A line that says what was searched, a line for each session, then what was left out. */
export function renderFoundSessions(value: FindSessionsValue): string {
  const first = headline(value)
  const notes = [...describeGaps(value.gaps), ...nextSteps(value)]
  const room = LIMITS.answerBytes - CAP_NOTE_BYTES - byteLength([first, ...notes].join('\n'))
  const lines = fitting(
    value.rows.map((row, index) => resultLine(row, index, value.keywords)),
    room,
  )
  const advice =
    lines.length < value.rows.length ? 'no more fit, so add a keyword' : 'raise limit or add a keyword for others'
  const cap = lines.length < value.total ? [`Showing ${lines.length} of ${value.total}; ${advice}.`] : []
  return [first, ...lines, ...cap, ...notes].join('\n')
}
