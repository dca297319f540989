import { isArchived, type SessionInfo } from '../history/session.ts'
import { idMatcher, isInSession } from '../history/session-id.ts'
import { matchesWorkspace } from '../history/workspace.ts'
import { fold } from '../text/fold.ts'
import { holdsNeedle, type Needle } from '../text/match.ts'
import { withoutAccents } from './words/accents.ts'

export const FILTER_OPERATORS = ['from', 'in', 'type', 'has', 'is'] as const
export type FilterOperator = (typeof FILTER_OPERATORS)[number]

/** The values of `in:` that name a built-in source. */
export const OWN_SOURCES: readonly string[] = ['conversations', 'tasks', 'documents', 'embeddings']

/** A typed operator such as `from:alice` or `-is:archived`. */
export interface Filter {
  readonly operator: FilterOperator
  readonly value: string
  readonly negated: boolean
  /** It is an `in:` with the name of a source or a `#channel`, which is no alternative to one with a place. */
  readonly namesSource?: boolean
}

/**
 * Says whether a thing fits a filter's folded value, or gives undefined when it cannot tell yet. `source` is for an `in:`
 * that names one, which a folder or a file may be called too.
 */
export type Facets = Readonly<Record<FilterOperator | 'source', (value: string) => boolean | undefined>>

/** `from:all` adds text to what is searched, and names no author. */
export function widensSearch({ operator, value, negated }: Filter): boolean {
  return operator === 'from' && !negated && fold(value) === 'all'
}

/** Those that may leave something out. */
export function narrowing(filters: readonly Filter[]): Filter[] {
  return filters.filter((filter) => !widensSearch(filter))
}

/** Those that say what is wanted. One that only rules something out asks for nothing more than the words do. */
export function choosing(filters: readonly Filter[]): Filter[] {
  return narrowing(filters).filter(({ negated }) => !negated)
}

/** Whether only a text that was read in full can be tested against it. */
export function testsText(filter: Filter): boolean {
  return (filter.operator === 'from' || filter.operator === 'has') && !widensSearch(filter)
}

/** Values of one operator are alternatives, except for `has:` and `is:`, which must all hold. */
export function passes(filters: readonly Filter[], facets: Facets): boolean {
  const fits = ({ operator, value, namesSource }: Filter): boolean | undefined =>
    facets[namesSource ? 'source' : operator](fold(value))
  const tested = narrowing(filters)
  return tested.every((filter) => {
    if (filter.negated) return fits(filter) !== true
    const isAlternative = (other: Filter): boolean =>
      other.operator === filter.operator && other.namesSource === filter.namesSource && !other.negated
    const choices = filter.operator === 'has' || filter.operator === 'is' ? [filter] : tested.filter(isAlternative)
    return choices.some((choice) => fits(choice) !== false)
  })
}

/** Makes a facet that fits any of the names, in the singular or the plural. */
export function oneOf(...names: readonly string[]): (value: string) => boolean {
  return (value) => names.includes(value) || names.includes(value.replace(/s$/, ''))
}

const TOOL = '(?:p?npm|yarn|bun|pip3?|uv|poetry|cargo|git|docker|kubectl|helm|terraform|mvn|gradle|brew|apt(?:-get)?)'
const GIT_SUBCOMMAND = 'clone|fetch|pull|push|commit|checkout|merge|rebase|reset|revert|stash|status|diff'
const SUBCOMMAND = `(?:(?:un)?install|add|init|run|exec|start|test|build|update|apply|logs?|ps|ci|${GIT_SUBCOMMAND})`

/** A conversation's stored text has no fences, so code is told by its look. */
const CODE = [
  /```|=>|\w\(.{0,200}\) ?[;{]/,
  /^[ \t]*(?:import|def|class|const|function|select|SELECT|\$) /,
  // A command with a flag, a pipe or a second command.
  /^[ \t]*[a-z][\w./-]*(?: [!-~]{1,80}){0,8} (?:--?[a-zA-Z]|(?:\||&&) [a-z])/,
  // A command within a sentence: a word with a flag, a well-known tool with its subcommand, or a script that is run.
  /\b[a-z]{2,20} (?:--[a-z]{2}|-[a-zA-Z]{1,3}\b)/,
  new RegExp(String.raw`\b${TOOL} ${SUBCOMMAND}\b|^[ \t]*(?:go|make) (?:build|test|install)(?: \.|$)`),
  /\b(?:npx|sudo) [a-z]|\b(?:python3?|node|bash|sh|cd|cat) [\w~.-]{0,40}[./][a-z]/,
  // An assignment, a call on a line of its own, or the start of a block.
  /^[ \t]*[A-Za-z_][\w.]*(?: = \S|=\S|\(.*\)$)| \{$/,
]
export const SPEAKS_OF_ERROR = /error|exception|traceback|\bfail(?:s|ed|ing|ures?)\b|报错|错误|异常|失败/i
const CONTENTS: Readonly<Record<string, RegExp>> = {
  link: /\bhttps?:\/\//i,
  code: new RegExp(CODE.map(({ source }) => source).join('|'), 'm'),
  file: /[\w-]\.(?:md|txt|pdf|docx?|xlsx?|csv|json|ya?ml|toml|[jt]sx?|py|go|rs|java|sql|sh|png|jpe?g)\b/i,
  error: SPEAKS_OF_ERROR,
}

/** The facet for `has:link`, `has:code`, `has:file` and `has:error`. */
export function hasIn(texts: readonly string[]): (value: string) => boolean {
  return (value) =>
    Object.entries(CONTENTS).some(([name, pattern]) => oneOf(name)(value) && texts.some((text) => pattern.test(text)))
}

export function wantsError({ operator, value, negated }: Filter): boolean {
  return operator === 'has' && !negated && oneOf('error')(fold(value))
}

/** The facet for `from:`. Accents aside, a name is a whole word, except in Chinese, which does not mark its words. */
export function namedIn(texts: readonly string[]): (value: string) => boolean {
  return (value) => {
    const name: Needle = { text: withoutAccents(value.replace(/^@/, '')), edge: 'both' }
    return texts.some((text) => holdsNeedle(withoutAccents(fold(text)), name))
  }
}

/** The facets that a conversation and its tasks take from their session. */
export function sessionFacets(session: SessionInfo, archivedIds: readonly string[]): Pick<Facets, 'in' | 'is'> {
  return {
    in: (value) => matchesWorkspace(fold(session.cwd), value) || isInSession(session, value),
    is: (value) =>
      value === 'archived' ? isArchived(session, (id) => archivedIds.includes(id)) : value === session.kind,
  }
}

/** Whether it keeps to a workspace, a path or a session, rather than to a source. */
export function namesPlace({ operator, negated, namesSource }: Filter): boolean {
  return operator === 'in' && !negated && !namesSource
}

/** Whether it keeps to one session, by its id. */
export function namesSession({ operator, value, negated }: Filter): boolean {
  return operator === 'in' && !negated && idMatcher(fold(value)) !== undefined
}

export function withSourcesMarked(filters: readonly Filter[], sourceNames: readonly string[]): Filter[] {
  const names = [...OWN_SOURCES, ...sourceNames.map((name) => fold(name))]
  return filters.map((filter) =>
    filter.operator === 'in' && (names.includes(fold(filter.value)) || filter.value.startsWith('#'))
      ? { ...filter, namesSource: true }
      : filter,
  )
}

export function excludesSource(filters: readonly Filter[], name: string): boolean {
  return filters.some(({ operator, value, negated }) => operator === 'in' && negated && fold(value) === fold(name))
}

export function formatFilter({ operator, value, negated }: Filter): string {
  return `${negated ? '-' : ''}${operator}:${/\s/.test(value) ? `"${value}"` : value}`
}
