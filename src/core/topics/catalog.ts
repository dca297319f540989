import type { Audience } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { textsBetweenSecrets } from '../secrets/mask.ts'
import { fold } from '../text/fold.ts'

/** What every query needs of the list of sessions, worked out once for as long as the list stays the same. */
export interface Catalog {
  readonly sessions: readonly SessionInfo[]
  readonly byId: ReadonlyMap<string, SessionInfo>
  /** Folded, in the order of `sessions`. */
  readonly titles: readonly FoldedTitle[]
  /** The same end to end, so that one scan finds a keyword in all of them. */
  readonly allTitles: Readonly<Record<Audience, JoinedTitles>>
  /** Of the sessions that have a message. DSH keeps an empty one ready, which nobody would count. */
  readonly updatedAts: Float64Array
}

type FoldedTitle = Readonly<Record<Audience, string>>

interface JoinedTitles {
  readonly text: string
  readonly ends: readonly number[]
}

const catalogs = new WeakMap<readonly SessionInfo[], Catalog>()
const titles = new WeakMap<SessionInfo, FoldedTitle>()

function foldedTitle(session: SessionInfo): FoldedTitle {
  let title = titles.get(session)
  if (!title) {
    // No folded keyword has a line break, so none can match across a secret.
    const agent = textsBetweenSecrets(session.title)
      .map((part) => fold(part))
      .join('\n')
    title = { person: fold(session.title), agent }
    titles.set(session, title)
  }
  return title
}

function joined(folded: readonly FoldedTitle[], audience: Audience): JoinedTitles {
  const lines = folded.map((title) => `${title[audience]}\n`)
  let end = 0
  return { text: lines.join(''), ends: lines.map((line) => (end += line.length)) }
}

/** The places in `sessions` of those whose folded title holds any of the texts. */
export function titledWith(catalog: Catalog, audience: Audience, texts: readonly string[]): Set<number> {
  const { text: all, ends } = catalog.allTitles[audience]
  const places = new Set<number>()
  for (const text of texts.filter(Boolean)) {
    let place = 0
    for (let at = all.indexOf(text); at >= 0; at = all.indexOf(text, ends[place])) {
      while ((ends[place] ?? Infinity) <= at) place++
      places.add(place)
    }
  }
  return places
}

export function catalogOf(sessions: readonly SessionInfo[]): Catalog {
  let catalog = catalogs.get(sessions)
  if (!catalog) {
    const folded = sessions.map(foldedTitle)
    catalog = {
      sessions,
      byId: new Map(sessions.map((session) => [session.id, session])),
      titles: folded,
      allTitles: { person: joined(folded, 'person'), agent: joined(folded, 'agent') },
      updatedAts: new Float64Array(
        sessions.flatMap(({ messageCount, updatedAt }) => (messageCount > 0 ? [updatedAt] : [])),
      ),
    }
    catalogs.set(sessions, catalog)
  }
  return catalog
}
