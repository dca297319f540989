import type { Fragment, Source } from '../fragment.ts'
import type { Corpus, Selection } from '../history/corpus.ts'
import { tallyFragments } from '../history/scan.ts'
import type { SessionInfo } from '../history/session.ts'
import type { Needle } from '../text/match.ts'
import { catalogOf, type Catalog } from '../topics/catalog.ts'
import { passes, sessionFacets, oneOf, type Facets } from './filters.ts'
import type { Query } from './query.ts'
import { countTerms, holdsAny } from './reading.ts'
import { isVisible, type View } from './view.ts'

/** Hits by term, for each session that has any. */
export type TermCounts = Map<SessionInfo, number[]>

const isConversation = oneOf('conversation', 'session', 'thread', 'chat', 'message')

/** The part of a conversation's facets that needs no text. */
export function conversationFacets(session: SessionInfo, view: View): Facets {
  const { in: inWorkspace, is } = sessionFacets(session, view.archivedIds)
  return {
    in: (value) => value === 'conversations' || inWorkspace(value),
    is: (value) => value === 'thread' || is(value),
    type: isConversation,
    from: () => undefined,
    has: () => undefined,
  }
}

/** The sessions that a query may look at, and their text as the asker may see it. */
export class SessionScope {
  readonly sessions: ReadonlySet<SessionInfo>
  readonly catalog: Catalog
  private readonly corpus: Corpus
  private readonly query: Query
  private readonly view: View

  static async open(corpus: Corpus, query: Query, view: View): Promise<SessionScope> {
    return new SessionScope(corpus, query, view, catalogOf(await corpus.sessions()))
  }

  private constructor(corpus: Corpus, query: Query, view: View, catalog: Catalog) {
    const { since = -Infinity, until = Infinity } = query.period ?? {}
    const accepts = (session: SessionInfo): boolean =>
      isVisible(session, view) &&
      session.updatedAt >= since &&
      session.createdAt < until &&
      (query.filters.length === 0 || passes(query.filters, conversationFacets(session, view)))
    this.sessions = new Set(catalog.sessions.filter(accepts))
    this.catalog = catalog
    this.corpus = corpus
    this.query = query
    this.view = view
  }

  /** The asking session's title is made from a question too, perhaps this very one. */
  titleOf(session: SessionInfo): string {
    return session.id === this.view.asking?.sessionId ? '' : session.title
  }

  /** What a fork copied is found in its parent, unless that is out of reach. */
  private keepsInherited({ parentId }: SessionInfo): boolean {
    const parent = this.catalog.byId.get(parentId ?? '')
    return parent === undefined || !this.sessions.has(parent)
  }

  private selection(sources: readonly Source[], isWholeSession = false): Selection {
    return { sources, audience: this.view.audience, period: isWholeSession ? undefined : this.query.period }
  }

  private async read(session: SessionInfo, selection: Selection, holding?: readonly Needle[]): Promise<Fragment[]> {
    const { asking, audience } = this.view
    const firstSeq = this.keepsInherited(session) ? -Infinity : session.inheritedBefore
    let askingTurn = Infinity
    if (session.id === asking?.sessionId) {
      askingTurn =
        asking.turn ?? (await this.corpus.fragments(session.id, { sources: ['user'], audience })).at(-1)?.turn ?? 0
    }
    const fragments = await this.corpus.fragments(session.id, selection, holding)
    return fragments.filter(({ seq, turn }) => seq >= firstSeq && turn < askingTurn)
  }

  fragments(session: SessionInfo, sources: readonly Source[], holding?: readonly Needle[]): Promise<Fragment[]> {
    return this.read(session, this.selection(sources), holding)
  }

  private async tally(needles: readonly Needle[], selection: Selection): Promise<Map<SessionInfo, readonly number[]>> {
    const found = new Map<SessionInfo, readonly number[]>()
    if (needles.length === 0 || selection.sources.length === 0) return found
    const request = { ...selection, needles, accepts: (session: SessionInfo) => this.sessions.has(session) }
    for (const whole of await this.corpus.tally(request)) {
      const { session } = whole
      const isAsking = session.id === this.view.asking?.sessionId
      const tally = isAsking ? tallyFragments(session, await this.read(session, selection, needles), request) : whole
      if (!tally) continue
      const inherited = tally.inherited && this.keepsInherited(session) ? tally.inherited : undefined
      found.set(session, inherited ? tally.counts.map((count, at) => count + (inherited[at] ?? 0)) : tally.counts)
    }
    return found
  }

  /** Counts the given terms; the others stay at zero. */
  async count(terms: readonly number[], sources: readonly Source[]): Promise<TermCounts> {
    const owned = terms.flatMap((term) => this.query.terms[term]?.needles.map((needle) => ({ term, needle })) ?? [])
    const counted: TermCounts = new Map()
    const needles = owned.map(({ needle }) => needle)
    for (const [session, hits] of await this.tally(needles, this.selection(sources))) {
      const counts = this.query.terms.map(() => 0)
      owned.forEach(({ term }, at) => (counts[term] = (counts[term] ?? 0) + (hits[at] ?? 0)))
      counted.set(session, counts)
    }
    return counted
  }

  /** The sessions whose title may hold one of the needles, with that title folded. */
  private titlesWith(needles: readonly Needle[]): [SessionInfo, string][] {
    if (needles.length === 0) return []
    // One pass of a pattern spares most titles a search for each needle.
    const mayHold = new RegExp(needles.map(({ text }) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'))
    return this.catalog.sessions.flatMap((session, at): [SessionInfo, string][] => {
      const title = this.catalog.titles[at]?.[this.view.audience] ?? ''
      return mayHold.test(title) && this.sessions.has(session) && this.titleOf(session) !== '' ? [[session, title]] : []
    })
  }

  countInTitles(): TermCounts {
    const titles = this.titlesWith(this.query.terms.flatMap(({ needles }) => needles))
    return new Map(titles.map(([session, title]) => [session, countTerms(this.query, title)]))
  }

  /** The sessions that hold an excluded word in their title or in these sources, at any date. */
  async excluded(sources: readonly Source[]): Promise<Set<SessionInfo>> {
    const { without } = this.query
    const byText = [...(await this.tally(without, this.selection(sources, true)))].filter(([, hits]) =>
      hits.some(Boolean),
    )
    const byTitle = this.titlesWith(without).filter(([, title]) => holdsAny(title, without))
    return new Set([...byText, ...byTitle].map(([session]) => session))
  }
}
