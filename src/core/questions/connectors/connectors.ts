// Sub-queries for sources that only the agent can call, each in the syntax that such tools commonly take.
import { formatDay } from '../../query/calendar.ts'
import { quoteIfNeeded } from '../../query/tokens.ts'
import { sourcesNamed } from '../../query/vocabulary.ts'
import { fold } from '../../text/fold.ts'
import { wantsClosedWork } from '../asked.ts'
import { formatFilter, namesSession, OWN_SOURCES, type Filter, type FilterOperator } from '../filters.ts'
import { asksWhetherFinished, saysWhichTasks } from '../phrasing/task-kinds.ts'
import { ANY_TASK, assigneeIn, creatorIn, speakerIn, tellsOfCreating } from '../plan/people.ts'
import type { Plan } from '../plan/plan.ts'
import { namesState, STATE_NAMES } from '../task-states.ts'
import { holdsWord } from '../words/word.ts'
import type { ConnectorQueries } from './connector-queries.ts'
import { listedTasks, type ListedTasks } from './listed-tasks.ts'

const CHAT_TYPES = new Map<string, Pick<Filter, 'operator' | 'value'>>([
  ['thread', { operator: 'is', value: 'thread' }],
  ['file', { operator: 'has', value: 'file' }],
])
const TRACKER_TYPES = new Map([
  ['task', 'default_task'],
  ['milestone', 'milestone'],
  ['approval', 'approval'],
])
/** It takes a word for talk, since `#root` may be an element. Of several channels, none is taken. */
const CHANNEL =
  /(?<=\b(?:said|say|(?:discuss|post|mention|ask)(?:ed)?|announced?)\b[^#]{0,60}(?<!\bnot) in )#[a-z][\w-]*(?![^#]*#)/i

const singular = (type: string): string => type.toLowerCase().replace(/s$/, '')

/** A ticket's bare number is a keyword too, and finds more elsewhere: to a chat tool, `#412` is a channel. */
const keywordsFor = ({ besidePhrases }: Plan): string[] => besidePhrases.filter((word) => !word.startsWith('#'))

/** To a connector, `from:` names a person. Of a conversation's own speakers, only the user is one. */
function withPeople(filter: Filter): Filter[] {
  const sources = filter.operator === 'from' ? sourcesNamed(filter.value) : undefined
  if (!sources) return [filter]
  return sources.every((source) => source === 'user') ? [{ ...filter, value: 'me' }] : []
}

/** No other tool knows of sessions, and one for chat would take a source for a channel. */
function isOfDsh(filter: Filter, isSourceName: (folded: string) => boolean): boolean {
  const value = fold(filter.value)
  if (filter.operator === 'is') return value === 'subagent'
  return (
    filter.operator === 'in' &&
    (OWN_SOURCES.includes(value) || isSourceName(value) || namesSession({ ...filter, negated: false }))
  )
}

/** A chat tool finds nothing with a filter that it does not know. */
function isUnknownToChat(filter: Filter): boolean {
  return namesState(filter) || /^(?:has:error|is:(?:archived|fork))$/i.test(`${filter.operator}:${filter.value}`)
}

function chatFilter(filter: Filter): string[] {
  if (isUnknownToChat(filter)) return []
  if (filter.operator !== 'type') return [formatFilter(filter)]
  const translated = CHAT_TYPES.get(singular(filter.value))
  return translated ? [formatFilter({ ...filter, ...translated })] : []
}

/** The words that name a channel or a speaker become filters, and leave the text unless it has them elsewhere too. */
function chatWords(plan: Plan): string[] {
  const { description, query } = plan
  const channel = CHANNEL.exec(description)?.[0]
  const speaker = query.filters.some(({ operator }) => operator === 'from') ? undefined : speakerIn(description)
  const wordings = [channel, speaker?.wording].filter((wording) => wording !== undefined)
  const rest = wordings.reduce((text, wording) => text.replace(wording, ' '), description)
  const words = keywordsFor(plan).filter(
    (word) => holdsWord(rest, word) || !wordings.some((wording) => holdsWord(wording, word)),
  )
  return [
    ...words.map(quoteIfNeeded),
    ...(speaker ? [`from:${quoteIfNeeded(speaker.name)}`] : []),
    ...(channel ? [`in:${channel}`] : []),
  ]
}

/**
 * A person whom the wording names goes into a field and out of the text. Those of `from:` take the role that is left.
 * No field says "anyone but", so a person who is denied goes into neither.
 */
function textAndPeople(plan: Plan, from: string, listed: ListedTasks | undefined): ConnectorQueries['tracker'] {
  const { description, phrases } = plan
  const [assignee, creator] = [assigneeIn(description), creatorIn(description)]
  const wordings = [assignee, creator].flatMap((person) => person?.wording ?? [])
  const keywords = keywordsFor(plan).filter(
    (word) =>
      !saysWhichTasks(word, description) &&
      !(listed && holdsWord(listed.wording, word)) &&
      !wordings.some((wording) => holdsWord(wording, word) || ANY_TASK.test(word)),
  )
  const fromCreator = !creator && (assignee !== undefined || tellsOfCreating(description))
  return {
    text: [...keywords, ...phrases].join(' '),
    ...(from && (fromCreator ? { created_by_any: from } : { assignee_any: from })),
    ...(assignee?.isDenied === false && { assignee_any: assignee.name }),
    ...(creator?.isDenied === false && { created_by_any: creator.name }),
  }
}

/** Only where the plan has seen closed work too does a status question ask for it. */
function tasksListedBy({ description, query }: Plan): ListedTasks | undefined {
  const listed = listedTasks(description)
  return listed?.areClosed && query.type === 'status' && !wantsClosedWork(query) ? undefined : listed
}

/** Undefined unless every state that the `is:` filters leave is open, or every one is closed. */
function completedBy(filters: readonly Filter[]): boolean | undefined {
  const ofState = filters.filter(namesState)
  const wanted = ofState.filter(({ negated }) => !negated)
  const denied = ofState.filter(({ negated }) => negated)
  const names = (state: readonly string[], some: readonly Filter[]): boolean =>
    some.some(({ value }) => state.includes(fold(value)))
  const left = Object.values(STATE_NAMES).filter(
    (state) => (wanted.length === 0 || names(state, wanted)) && !names(state, denied),
  )
  // To a tracker "not done" is open, though it leaves the dropped ones here.
  const kept = denied.length > 0 ? left.filter((state) => state !== STATE_NAMES.dropped) : left
  const [isClosed, other] = new Set(kept.map((state) => state.includes('closed')))
  return other === undefined ? isClosed : undefined
}

/** `isSourceName` knows the sources that other plugins have registered. */
export function connectorQueries(
  plan: Plan,
  isSourceName: (folded: string) => boolean = () => false,
): ConnectorQueries {
  const { query, phrases, without, description, timeZone } = plan
  const { since, until } = plan.span ?? {}
  const [after, before] = [since, until].map((time) => (time === undefined ? undefined : formatDay(time, timeZone)))
  const filters = query.filters.filter((filter) => !isOfDsh(filter, isSourceName)).flatMap(withPeople)
  const valuesOf = (name: FilterOperator): string[] =>
    filters.flatMap(({ operator, value, negated }) => (operator === name && !negated ? [value] : []))

  const subtype = valuesOf('type')
    .map((type) => TRACKER_TYPES.get(singular(type)))
    .find(Boolean)
  const listed = tasksListedBy(plan)
  const wantsDone = wantsClosedWork(query) || listed?.areClosed === true
  const wantsOpen = (query.type === 'status' && query.wantsWork !== 'any') || listed?.areClosed === false
  const completed = completedBy(filters) ?? (wantsDone || wantsOpen ? wantsDone : undefined)
  const tracker = {
    ...textAndPeople(plan, valuesOf('from').join(','), listed),
    ...(after && { modified_on_after: after }),
    ...(before && query.period && { modified_on_before: before }),
    ...(subtype && { resource_subtype: subtype }),
    ...(completed !== undefined && { completed }),
  }
  const mayBeDone =
    completed === false && tracker.text !== '' && !filters.some(namesState) && asksWhetherFinished(description)
  return {
    chat: [
      ...chatWords(plan),
      ...phrases.map((phrase) => `"${phrase}"`),
      ...without.map((word) => `-${quoteIfNeeded(word)}`),
      ...filters.flatMap(chatFilter),
      ...(after ? [`after:${after}`] : []),
      ...(before ? [`before:${before}`] : []),
    ].join(' '),
    wiki: { query: description, phrases },
    tracker,
    ...(mayBeDone && { trackerCompleted: { ...tracker, completed: true } }),
  }
}
