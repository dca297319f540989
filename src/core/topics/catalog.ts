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
}

type FoldedTitle = Readonly<Record<Audience, string>>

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

export function catalogOf(sessions: readonly SessionInfo[]): Catalog {
  let catalog = catalogs.get(sessions)
  if (!catalog) {
    catalog = {
      sessions,
      byId: new Map(sessions.map((session) => [session.id, session])),
      titles: sessions.map(foldedTitle),
    }
    catalogs.set(sessions, catalog)
  }
  return catalog
}
