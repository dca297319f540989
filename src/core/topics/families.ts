import type { SessionInfo } from '../history/session.ts'
import type { Catalog } from './catalog.ts'
import { firstInOrder } from './first-in-order.ts'
import { orderOf, type Ranked } from './rank.ts'
import type { TopicRequest } from './types.ts'

/** Ends the climb in logs whose parents form a loop. */
const MAX_DEPTH = 100

/** The session at the top of a family. It may be one that no longer exists. */
function rootId(session: SessionInfo, catalog: Catalog, { forksApart }: TopicRequest): string {
  let id = session.id
  let member: SessionInfo | undefined = session
  for (let depth = 0; member?.parentId !== undefined && depth < MAX_DEPTH; depth++) {
    if (forksApart && member.kind !== 'subagent') break
    id = member.parentId
    member = catalog.find(id)
  }
  return id
}

/** Groups ranked sessions by the id of their root. */
export function groupFamilies(
  ranked: readonly Ranked[],
  catalog: Catalog,
  request: TopicRequest,
): Map<string, Ranked[]> {
  const { familyId } = request
  if (familyId === undefined) return Map.groupBy(ranked, ({ session }) => rootId(session, catalog, request))
  const relatives = ranked.filter(
    ({ session }) => session.id !== familyId && rootId(session, catalog, request) === familyId,
  )
  return Map.groupBy(relatives, ({ session }) => session.id)
}

/** The families on the requested page, each with its best member first. A family stands where that member would. */
export function pageOf(families: ReadonlyMap<string, Ranked[]>, request: TopicRequest): [string, Ranked[]][] {
  const order = orderOf(request)
  for (const members of families.values()) if (members.length > 1) members.sort(order)
  const byBestMember = (a: [string, Ranked[]], b: [string, Ranked[]]): number =>
    a[1][0] && b[1][0] ? order(a[1][0], b[1][0]) : 0
  return firstInOrder(families, request.offset + request.limit, byBestMember).slice(request.offset)
}
