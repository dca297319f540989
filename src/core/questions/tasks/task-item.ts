import { isOpen } from '../../history/session.ts'
import { sourcesNamed } from '../../query/vocabulary.ts'
import { clip, type Snippet } from '../../text/snippet.ts'
import { hasIn, namedIn, oneOf, sessionFacets, type Facets } from '../filters.ts'
import type { Item } from '../items.ts'
import type { Query } from '../query.ts'
import { excerptByLines } from '../reading/excerpt.ts'
import type { Part } from '../reading/hits.ts'
import { STATE_NAMES } from '../task-states.ts'
import { shownSession, type View } from '../view.ts'
import type { NamedKinds } from './named-kinds.ts'
import type { Label, RecordedTask } from './task-lists.ts'

/**
 * Every task of a session shares its title, which counts only where tasks are asked for. What is still open is then the
 * news of the work that the title names, above all if it names that too, while a closed task has to be about the subject
 * itself.
 */
const TITLE_WEIGHTS = { openAndNaming: 3, open: 2, closed: 0.6 }
/** Keeps a long list of closed tasks from crowding out the open one. */
const OPEN_PRIORITY = 2
const STORED_LENGTH = 200
const NO_TITLE: Part = { text: '', folded: '' }

/** How a task came to be an item. */
export interface TaskMatch {
  /** Its session's, where that counts. */
  readonly title?: Label | undefined
  readonly namesSubject?: boolean
  readonly kinds?: NamedKinds | undefined
  /** It is open on the list of a task that matches, and need not match itself. */
  readonly isBesideMatch?: boolean
  /** The question asks about the session that records it. */
  readonly isOfSessionAsked?: boolean
}

/** Thousands of tasks may hold a keyword and few are read, so all but the text waits until it is asked for. */
export class TaskItem implements Item {
  readonly standing = 'task'
  readonly time: number
  readonly priority: number
  readonly needsNoKeyword: boolean
  readonly parts: readonly Part[]
  readonly recorded: RecordedTask
  readonly #view: View
  readonly #index: number

  constructor(recorded: RecordedTask, view: View, index: number, match: TaskMatch = {}) {
    const { title, namesSubject, kinds, isBesideMatch = false, isOfSessionAsked } = match
    const { text, folded } = recorded.shownTo(view.audience)
    const shownTitle = title?.shownTo(view.audience)
    const titleWeight = TITLE_WEIGHTS[isOpen(recorded.task) ? (namesSubject ? 'openAndNaming' : 'open') : 'closed']
    this.priority = isOfSessionAsked || (shownTitle && isOpen(recorded.task)) ? OPEN_PRIORITY : 1
    this.time = recorded.task.time
    this.needsNoKeyword = isBesideMatch
    const heading = shownTitle ? { text: shownTitle.text, folded: shownTitle.folded, weight: titleWeight } : NO_TITLE
    const kindWords = kinds?.wordsFor(recorded.task, `${heading.folded} ${folded}`)
    this.parts = [
      kindWords ? { ...heading, text: `${heading.text} ${kindWords}`, folded: undefined } : heading,
      { text, folded, leading: true, opening: true },
    ]
    this.recorded = recorded
    this.#view = view
    this.#index = index
  }

  get key(): string {
    return `task:${this.#index}`
  }

  get family(): string {
    return this.key
  }

  get folder(): string {
    return this.recorded.list.session.cwd
  }

  get settled(): number {
    return this.recorded.task.state === 'dropped' ? 0 : 1
  }

  get facets(): Facets {
    const { list, task } = this.recorded
    const { in: inWorkspace, is } = sessionFacets(list.session, this.#view.archivedIds)
    return {
      source: (name) => name === 'tasks',
      in: inWorkspace,
      is: (value) => STATE_NAMES[task.state].includes(value) || is(value),
      type: oneOf('task', task.kind),
      from: (value) => sourcesNamed(value)?.includes('assistant') ?? namedIn([this.#text])(value),
      has: hasIn([this.#text]),
    }
  }

  /** A plan is stored as its Markdown, whose headings and items would run together. */
  quote(weights: readonly number[], query: Query): { snippet: Snippet } | undefined {
    if (this.recorded.task.kind !== 'plan') return undefined
    const text = this.#text.replace(/\n\s+/g, '\n').trim()
    return excerptByLines(query, { text }, weights)
  }

  cite(snippet: Snippet): ReturnType<Item['cite']> {
    const session = shownSession(this.recorded.list.session, this.#view)
    const task = { ...this.recorded.task, text: clip(this.#text, STORED_LENGTH) }
    const isAsking = session.id === this.#view.asking?.sessionId
    return { title: session.title, isAsking, evidence: { kind: 'task', session, task, snippet } }
  }

  get #text(): string {
    return this.recorded.shownTo(this.#view.audience).text
  }
}
