import { isDeepStrictEqual } from 'node:util'
import { foldersOf, type SessionInfo } from '../../../core/history/session.ts'
import { isAnyExcluded } from '../../../core/history/workspace.ts'
import { linkForks } from '../fork-links.ts'

/** Whether two states of a session are alike in all that decides who is visible and who is whose parent. */
export function hasSamePlace(a: SessionInfo, b: SessionInfo): boolean {
  return a.opening === b.opening && a.parentId === b.parentId && isDeepStrictEqual(foldersOf(a), foldersOf(b))
}

/** The sessions that a search may see. It never changes. */
export class VisibleSessions {
  readonly list: readonly SessionInfo[]
  /** By key, each session's place in `list`, or -1. */
  readonly rows: Int32Array
  /** In the order of `list`, each session's `inheritedBefore`, which every hit is compared with. */
  readonly firstOwnSeqs: Float64Array

  private constructor(list: readonly SessionInfo[], rows: Int32Array, firstOwnSeqs: Float64Array) {
    this.list = list
    this.rows = rows
    this.firstOwnSeqs = firstOwnSeqs
  }

  static of(byKey: ReadonlyMap<number, SessionInfo>, excludedWorkspaces: readonly string[]): VisibleSessions {
    const list: SessionInfo[] = []
    const rows: number[] = []
    const firstOwnSeqs: number[] = []
    for (const [key, info] of byKey) {
      if (isAnyExcluded(foldersOf(info), excludedWorkspaces)) continue
      while (rows.length < key) rows.push(-1)
      rows[key] = list.length
      list.push(info)
      firstOwnSeqs.push(info.inheritedBefore)
    }
    return new VisibleSessions(linkForks(list), new Int32Array(rows), new Float64Array(firstOwnSeqs))
  }

  at(key: number): SessionInfo | undefined {
    const row = this.rows[key] ?? -1
    return row < 0 ? undefined : this.list[row]
  }

  /** With later states, by key, of sessions that were stored already and have the same place. */
  updated(states: ReadonlyMap<number, SessionInfo>): VisibleSessions {
    const list = this.list.slice()
    const firstOwnSeqs = this.firstOwnSeqs.slice()
    for (const [key, info] of states) {
      const row = this.rows[key] ?? -1
      if (row < 0) continue
      const parentId = list[row]?.parentId
      list[row] = parentId === undefined ? info : { ...info, parentId }
      firstOwnSeqs[row] = info.inheritedBefore
    }
    return new VisibleSessions(list, this.rows, firstOwnSeqs)
  }
}
