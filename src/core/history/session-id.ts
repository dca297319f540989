// DSH's ids are a UUID, mostly with `session-` before it. An agent cites them whole or cut short.
import { fold } from '../text/fold.ts'
import type { SessionInfo } from './session.ts'

/** A pattern's source. Eight digits tell millions of sessions apart. */
export const START_OF_UUID = String.raw`[\da-f]{8}(?:-[\da-f]{0,12}){0,4}`

const TYPED_ID = new RegExp(String.raw`^(?:[\w-]*session-)?(${START_OF_UUID})(?:…|\.\.\.)?$`)

/** The test for the ids that a folded text names. Undefined if it does not look like an id. */
export function idMatcher(folded: string): ((id: string) => boolean) | undefined {
  const start = TYPED_ID.exec(folded)?.[1]
  return start === undefined ? undefined : (id) => id.startsWith(start) || id.includes(`session-${start}`)
}

/** Whether any of the typed texts names this id. */
export function namesId(typed: readonly string[], id: string): boolean {
  return typed.some((text) => idMatcher(fold(text))?.(id))
}

/** Whether a folded `in:` value names this session, or the one that sent it as a subagent. */
export function isInSession({ id, kind, parentId = '' }: SessionInfo, folded: string): boolean {
  const isNamed = idMatcher(folded)
  return isNamed !== undefined && (isNamed(id) || (kind === 'subagent' && isNamed(parentId)))
}

/** The ids of the runs below some sessions that sent runs of their own. Tests of a session look only one level up. */
function sendersBelow(sessions: readonly SessionInfo[], isAbove: (id: string) => boolean): string[] {
  const runs = sessions.filter(({ kind }) => kind === 'subagent')
  const byParent = Map.groupBy(runs, ({ parentId }) => parentId)
  const below = new Set(runs.filter(({ parentId = '' }) => isAbove(parentId)))
  for (const { id } of below) for (const run of byParent.get(id) ?? []) below.add(run)
  return [...below].flatMap(({ id }) => (byParent.has(id) ? id : []))
}

/** The further values of `in:` that make one which names a session take in all its runs. */
export function placesBelow(sessions: readonly SessionInfo[], value: string): string[] {
  const isNamed = idMatcher(fold(value))
  return isNamed ? sendersBelow(sessions, isNamed) : []
}

/** The ids by which `isArchived` also knows the runs of runs. */
export function withArchivedSenders(sessions: readonly SessionInfo[], archivedIds: readonly string[]): string[] {
  const archived = new Set(archivedIds)
  return [...archivedIds, ...sendersBelow(sessions, (id) => archived.has(id))]
}
