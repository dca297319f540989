import { PROSE, type Source } from '../fragment.ts'
import type { Corpus, Period } from './corpus.ts'
import type { SessionInfo } from './session.ts'

/** Those that were worked on in the period. Only one that began before it and ended after it has to be read. */
export async function activeDuring(
  corpus: Corpus,
  sessions: readonly SessionInfo[],
  period: Period,
): Promise<SessionInfo[]> {
  const { since = -Infinity, until = Infinity } = period
  const hasText = async (id: string, sources: readonly Source[]): Promise<boolean> =>
    (await corpus.fragments(id, { sources, audience: 'person', period })).length > 0
  const active: SessionInfo[] = []
  for (const session of sessions) {
    const { id, createdAt, updatedAt, messageCount } = session
    if (messageCount === 0 || updatedAt < since || createdAt >= until) continue
    const isSure = createdAt >= since || updatedAt < until
    if (isSure || (await hasText(id, PROSE)) || (await hasText(id, ['tool-call']))) active.push(session)
  }
  return active
}
