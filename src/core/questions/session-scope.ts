import { PROSE, type Fragment, type Source } from '../fragment.ts'
import type { Corpus, Selection, Tally } from '../history/corpus.ts'
import { tallyFragments } from '../history/scan.ts'
import type { SessionInfo } from '../history/session.ts'
import type { Needle } from '../text/match.ts'
import { catalogOf, type Catalog } from '../topics/catalog.ts'
import { passes, sessionFacets, oneOf, type Facets } from './filters.ts'
import { anyOf, holdsAny } from './needles.ts'
import type { Query } from './query.ts'
import { isVisible, type View } from './view.ts'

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
  readonly sessions: readonly SessionInfo[]
  private readonly accepts: (session: SessionInfo) => boolean
  private readonly catalog: Catalog
  private readonly corpus: Corpus
  private readonly query: Query
  private readonly view: View

  static async open(corpus: Corpus, query: Query, view: View): Promise<SessionScope> {
    return new SessionScope(corpus, query, view, catalogOf(await corpus.sessions()))
  }

  private constructor(corpus: Corpus, query: Query, view: View, catalog: Catalog) {
    const { since = -Infinity, until = Infinity } = query.period ?? {}
    this.accepts = (session) =>
      isVisible(session, view) &&
      session.updatedAt >= since &&
      session.createdAt < until &&
      (query.filters.length === 0 || passes(query.filters, conversationFacets(session, view)))
    this.sessions = catalog.sessions.filter(this.accepts)
    this.catalog = catalog
    this.corpus = corpus
    this.query = query
    this.view = view
  }

  find(sessionId: string): SessionInfo | undefined {
    const session = this.catalog.byId.get(sessionId)
    return session && this.accepts(session) ? session : undefined
  }

  /** The asking session's title is made from a question too, perhaps this very one. */
  titleOf(session: SessionInfo): string {
    return session.id === this.view.asking?.sessionId ? '' : session.title
  }

  /** What a fork copied is found in its parent, unless that is out of reach. */
  private keepsInherited({ parentId }: SessionInfo): boolean {
    return this.find(parentId ?? '') === undefined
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

  /** The hits of each needle in the sessions that have any. With `isWholeSession`, at any date. */
  async tally(needles: readonly Needle[], sources: readonly Source[], isWholeSession = false): Promise<Tally[]> {
    if (needles.length === 0 || sources.length === 0) return []
    const selection = this.selection(sources, isWholeSession)
    const request = { ...selection, needles, accepts: this.accepts }
    const tallies: Tally[] = []
    for (const whole of await this.corpus.tally(request)) {
      const { session } = whole
      const isAsking = session.id === this.view.asking?.sessionId
      const tally = isAsking ? tallyFragments(session, await this.read(session, selection, needles), request) : whole
      if (!tally) continue
      const { counts, inherited } = tally
      const addsInherited = inherited && this.keepsInherited(session)
      tallies.push(addsInherited ? { session, counts: counts.map((count, at) => count + (inherited[at] ?? 0)) } : tally)
    }
    return tallies
  }

  /** The sessions whose title may hold one of the needles, each with that title folded. */
  titlesWith(needles: readonly Needle[]): [SessionInfo, string][] {
    if (needles.length === 0) return []
    const mayHold = anyOf(needles)
    const found: [SessionInfo, string][] = []
    this.catalog.sessions.forEach((session, at) => {
      const title = this.catalog.titles[at]?.[this.view.audience] ?? ''
      if (mayHold.test(title) && this.accepts(session) && this.titleOf(session) !== '') found.push([session, title])
    })
    return found
  }

  /** The sessions that hold an excluded word in their title or their prose, at any date. */
  async excluded(): Promise<Set<SessionInfo>> {
    const { without } = this.query
    const byText = (await this.tally(without, PROSE, true)).filter(({ counts }) => counts.some(Boolean))
    const byTitle = this.titlesWith(without).filter(([, title]) => holdsAny(title, without))
    return new Set([...byText.map(({ session }) => session), ...byTitle.map(([session]) => session)])
  }
}
