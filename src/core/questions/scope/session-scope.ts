import { PROSE, type Fragment, type Source } from '../../fragment.ts'
import type { Corpus, Period, Selection } from '../../history/corpus.ts'
import { isWithin, tallyFragments } from '../../history/scan.ts'
import type { SessionInfo } from '../../history/session.ts'
import { periodOfTurns } from '../../history/turn-period.ts'
import { MASK } from '../../secrets/mask.ts'
import type { Needle } from '../../text/match.ts'
import { catalogOf, type Catalog } from '../../topics/catalog.ts'
import { askingTurnsOf, isAmong, withSentRuns, type AskingTurns } from '../asking-turns.ts'
import { oneOf, passes, sessionFacets, type Facets } from '../filters.ts'
import { excludedFolders } from '../projects.ts'
import { searchedSpan, type Query } from '../query.ts'
import { beginningsOf, holdsAny } from '../reading/needles.ts'
import { isVisible, type View } from '../view.ts'
import { columnsOf, type SessionColumns } from './session-columns.ts'

const FORK_NUMBER = / ?[(（]\d+[)）]$/
const isConversation = oneOf('conversation', 'session', 'thread', 'chat', 'message')

/** The part of a conversation's facets that needs no text. */
export function conversationFacets(session: SessionInfo, view: View): Facets {
  const { in: inWorkspace, is } = sessionFacets(session, view.archivedIds)
  return {
    source: (name) => name === 'conversations',
    in: inWorkspace,
    is: (value) => value === 'thread' || is(value),
    type: isConversation,
    from: () => undefined,
    has: () => undefined,
  }
}

/** What a fork copied is older than the fork. */
const startOf = ({ createdAt, inheritedBefore }: SessionInfo): number => (inheritedBefore > 0 ? -Infinity : createdAt)

/** Some turns of a session. */
export interface Turns {
  readonly session: SessionInfo
  /** Those of the whole session, which tell when the turns began and ended. */
  readonly messages: readonly Fragment[]
  readonly first: number
  readonly last: number
}

/** Those from the first to the last of `within`. `fragments` are the whole session's. */
export function turnsOf(
  { session, fragments }: { readonly session: SessionInfo; readonly fragments: readonly Fragment[] },
  within: readonly Fragment[],
): Turns {
  return { session, messages: fragments, first: within[0]?.turn ?? 0, last: within.at(-1)?.turn ?? 0 }
}

/** The sessions that a query may look at, and their text as the asker may see it. */
export class SessionScope {
  /** Every session, in scope or not. A session's place here is its row. */
  readonly all: readonly SessionInfo[]
  /** The rows of those in scope. */
  readonly rows: readonly number[]
  readonly columns: SessionColumns
  /** Missing if every session is in scope. */
  private readonly accepts: ((session: SessionInfo) => boolean) | undefined
  private readonly askingTurns: AskingTurns
  private readonly catalog: Catalog
  private readonly corpus: Corpus
  private readonly query: Query
  private readonly view: View

  static async open(corpus: Corpus, query: Query, view: View): Promise<SessionScope> {
    const catalog = catalogOf(await corpus.sessions())
    const runsOf = (id: string): SessionInfo[] =>
      (columnsOf(catalog).children.get(id) ?? [])
        .flatMap((row) => catalog.sessions[row] ?? [])
        .filter(({ kind }) => kind === 'subagent')
    const asking = await askingTurnsOf(corpus, view, (id) => catalog.find(id))
    return new SessionScope(corpus, query, view, catalog, await withSentRuns(corpus, asking, runsOf))
  }

  private constructor(corpus: Corpus, query: Query, view: View, catalog: Catalog, askingTurns: AskingTurns) {
    const { since = -Infinity, until = Infinity } = query.period ?? {}
    const accepts = (session: SessionInfo): boolean =>
      isVisible(session, view) &&
      session.updatedAt >= since &&
      startOf(session) < until &&
      !query.ruledOut.some((period) => isWithin(startOf(session), period) && isWithin(session.updatedAt, period)) &&
      (query.filters.length === 0 || passes(query.filters, conversationFacets(session, view)))
    const isOpen = view.cwd === undefined && !searchedSpan(query) && query.filters.length === 0
    this.accepts = isOpen ? undefined : accepts
    this.all = catalog.sessions
    this.columns = columnsOf(catalog)
    this.rows = isOpen ? this.columns.rows : this.columns.rows.filter((row) => this.all[row] && accepts(this.all[row]))
    this.askingTurns = askingTurns
    this.catalog = catalog
    this.corpus = corpus
    this.query = query
    this.view = view
  }

  has(row: number): boolean {
    const session = this.all[row]
    return session !== undefined && this.accepts?.(session) !== false
  }

  find(sessionId: string): SessionInfo | undefined {
    const session = this.catalog.find(sessionId)
    return session && this.accepts?.(session) !== false ? session : undefined
  }

  /** The rows of the session's forks, or of its subagent runs, that are in scope. */
  childRows({ id }: SessionInfo, kind: 'fork' | 'subagent'): number[] {
    return (this.columns.children.get(id) ?? []).filter((row) => this.all[row]?.kind === kind && this.has(row))
  }

  /** The rows in scope of the folders that pass. */
  rowsIn(isWanted: (folder: string) => boolean): number[] {
    const ofFolders = [...this.columns.byFolder].filter(([folder]) => isWanted(folder)).map(([, rows]) => rows)
    const rows = ([] as number[]).concat(...ofFolders)
    return this.accepts ? rows.filter((row) => this.has(row)) : rows
  }

  /** -1 if no session asks, or it is out of scope. */
  askingRow(): number {
    const session = this.find(this.view.asking?.sessionId ?? '')
    return session ? this.all.indexOf(session) : -1
  }

  /** The id of the session that started a subagent's run, through any runs between them. Any other session's own. */
  familyOf({ id }: SessionInfo): string {
    const row = this.catalog.rowOf(id)
    const root = row === undefined ? id : this.catalog.rootOf(row, true)
    return typeof root === 'string' ? root : (this.all[root]?.id ?? id)
  }

  /** A run that it started is as little news to it as its own turns are. */
  isAsking(session: SessionInfo): boolean {
    return this.askingTurns.has(session.id) || this.askingTurns.has(this.familyOf(session))
  }

  /** An asking session's title is made from a question too, perhaps this very one. */
  titleOf(session: SessionInfo): string {
    return this.askingTurns.has(session.id) ? '' : session.title
  }

  /** DSH titles a fork after its parent, whatever it goes on to. */
  hasCopiedTitle({ kind, title, parentId }: SessionInfo): boolean {
    const copied = kind === 'fork' ? this.catalog.find(parentId ?? '')?.title : undefined
    return Boolean(copied) && copied?.replace(FORK_NUMBER, '') === title.replace(FORK_NUMBER, '')
  }

  /** What a fork copied is found in its parent, unless that is out of reach or the fork is asked about as a whole. */
  private keepsInherited({ id, parentId }: SessionInfo): boolean {
    const { isOfThisSession = false, type } = this.query
    const isAskedAbout = isOfThisSession && type !== 'status' && id === this.view.asking?.sessionId
    return isAskedAbout || this.find(parentId ?? '') === undefined
  }

  private selection(sources: readonly Source[], isWholeSession = false): Selection {
    return { sources, audience: this.view.audience, period: isWholeSession ? undefined : searchedSpan(this.query) }
  }

  private async withoutAsking(
    session: SessionInfo,
    selection: Selection,
    holding?: readonly Needle[],
  ): Promise<Fragment[]> {
    const asking = this.askingTurns.get(session.id)
    return (await this.corpus.fragments(session.id, selection, holding)).filter((one) => !isAmong(one, asking))
  }

  private async read(session: SessionInfo, selection: Selection, holding?: readonly Needle[]): Promise<Fragment[]> {
    const firstSeq = this.keepsInherited(session) ? -Infinity : session.inheritedBefore
    return (await this.withoutAsking(session, selection, holding)).filter(({ seq }) => seq >= firstSeq)
  }

  fragments(session: SessionInfo, sources: readonly Source[], holding?: readonly Needle[]): Promise<Fragment[]> {
    return this.read(session, this.selection(sources), holding)
  }

  /** A long session has megabytes of tool text, of which the index then reads only that time's. */
  async within(session: SessionInfo, period: Period, source: Source, holding?: readonly Needle[]): Promise<Fragment[]> {
    const near = await this.read(session, { ...this.selection([source]), period }, holding)
    return near.filter(({ time }) => isWithin(time, searchedSpan(this.query)))
  }

  async during(
    { session, messages, first, last }: Turns,
    source: Source,
    holding: readonly Needle[],
  ): Promise<Fragment[]> {
    const near = await this.within(session, periodOfTurns(messages, first, last), source, holding)
    return near.filter(({ turn }) => turn >= first && turn <= last)
  }

  /** Its prose with all that it copied, which `fragments` leaves to a fork's parent. */
  wholeProse(session: SessionInfo): Promise<Fragment[]> {
    return this.withoutAsking(session, this.selection(PROSE))
  }

  /** A row for each of `all`, with the hits of each group of needles. With `isWholeSession`, at any date. */
  async count(
    groups: readonly (readonly Needle[])[],
    sources: readonly Source[],
    isWholeSession = false,
  ): Promise<Int32Array> {
    const needles = groups.flat()
    if (needles.length === 0 || sources.length === 0) return new Int32Array(this.all.length * groups.length)
    const selection = this.selection(sources, isWholeSession)
    const { counts, inherited } = await this.corpus.table({ ...selection, groups, accepts: this.accepts })
    for (const [row, copied] of inherited) {
      const session = this.all[row]
      if (!session || !this.keepsInherited(session)) continue
      counts.set(
        copied.map((count, column) => count + (counts[row * groups.length + column] ?? 0)),
        row * groups.length,
      )
    }
    for (const asking of [...this.askingTurns.keys()].flatMap((id) => this.find(id) ?? [])) {
      // Only its other turns count, and the index cannot tell them from the one that asks.
      const others = await this.read(asking, selection, needles)
      // They are masked already, so without a mask they have no secret, and the slow search for one is spared.
      const audience = others.some(({ text }) => text.includes(MASK)) ? selection.audience : 'person'
      const tally = tallyFragments(others, 0, { ...selection, audience, groups })
      counts.set(tally.counts, this.all.indexOf(asking) * groups.length)
    }
    return counts
  }

  /** The rows of the sessions whose title may hold one of the needles, each with that title folded. */
  titlesWith(needles: readonly Needle[]): [row: number, title: string][] {
    const found: [number, string][] = []
    const titles = this.catalog.titles(this.view.audience)
    for (const row of titles.holding(beginningsOf(needles))) {
      const session = this.all[row]
      if (session && this.accepts?.(session) !== false && this.titleOf(session) !== '')
        found.push([row, titles.at(row)])
    }
    return found
  }

  /** The rows of the sessions that hold an excluded word in their title, their prose of any date or their project's name. */
  async excluded(): Promise<Set<number>> {
    const { without } = this.query
    if (without.length === 0) return new Set()
    const hits = await this.count([without], PROSE, true)
    for (const [row, title] of this.titlesWith(without)) if (holdsAny(title, without)) hits[row] = 1
    const { byFolder } = this.columns
    for (const folder of excludedFolders(this.query, [...byFolder.keys()]))
      for (const row of byFolder.get(folder) ?? []) hits[row] = 1
    return new Set(this.rows.filter((row) => hits[row] !== 0))
  }
}
