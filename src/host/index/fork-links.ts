import type { SessionInfo } from '../../core/history/session.ts'

/** Gives the parent's id to each fork that knows only its opening. Other sessions keep their objects. */
export function linkForks(sessions: readonly SessionInfo[]): SessionInfo[] {
  const ids = new Map<string | undefined, string>()
  for (const { id, opening } of sessions) {
    // A copied log has the opening of its original, and the choice must not depend on the order of the list.
    if (opening !== undefined && id <= (ids.get(opening) ?? id)) ids.set(opening, id)
  }
  return sessions.map((session) => {
    const parentId = ids.get(session.parentId)
    return parentId === undefined ? session : { ...session, parentId }
  })
}
