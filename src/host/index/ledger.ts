import { isDeepStrictEqual } from 'node:util'
import type { Gaps } from '../../core/history/coverage.ts'
import { foldersOf } from '../../core/history/session.ts'
import type { SearchOptions } from '../history.ts'
import type { LogEntry } from '../ports.ts'
import { flawGaps, mayMatter } from './flaw-list.ts'
import type { SearchOutcome } from './index-reader.worker.ts'
import { listedFolders, type Flaws, type Reading } from './read-session.ts'
import { FROM_MEMORY, type SessionUpdate, type StoreChanges, type StoredSession } from './store/records.ts'

/** A read that failed, or found no log, is tried again after this long, since the cause may have passed. */
const RETRY_READ_MS = 60_000

export type Needs = Omit<SearchOptions['needs'], 'sources'>

/** The sessions that an answer may have had only in part. */
export interface Shortfall extends Pick<SearchOutcome, 'unscanned' | 'counted'> {
  /** Those that were pending when it began. One that has caught up since may have done so too late. */
  readonly behind?: readonly string[]
}

/** The task of bringing one session up to date. */
export interface Job {
  readonly id: string
  /** As it was listed when the job was taken. */
  readonly entry: LogEntry | undefined
  /** What to store with the text. */
  readonly revision: string
  /** When the session changed or was asked for, by `performance.now()`; 0 if only the listing called for the job. */
  readonly changedAt: number
  /** It was taken to remove the session, and may do so even if the reason passes meanwhile. */
  readonly isRemoval: boolean
}

/** What came of this process's last job for a session. */
interface Outcome extends Omit<Reading, 'transcript'> {
  readonly listedRevision: string | undefined
  readonly wasStored: boolean
  /** The last turn of which something was stored. A log only grows, so the turns before it are complete. */
  readonly lastTurn: number | undefined
  readonly at: number
}

/** Compares the logs with the index, and so knows what is left to do and what an answer could not look at. */
export class Ledger {
  readonly #isExcluded: (folders: readonly string[] | undefined) => boolean
  #listed = new Map<string, LogEntry>()
  readonly #stored = new Map<string, StoredSession>()
  readonly #outcomes = new Map<string, Outcome>()
  /** The time of the first change in this process that no job has taken yet. */
  readonly #changed = new Map<string, number>()
  readonly #running = new Set<string>()
  readonly #working = new Map<string, Job>()

  // These follow from the above, and `#review` keeps them so.
  /** In the order of work. */
  #stale = new Set<string>()
  readonly #excluded = new Set<string>()
  readonly #flawed = new Map<string, Flaws>()

  constructor(isExcluded: (folders: readonly string[] | undefined) => boolean) {
    this.#isExcluded = isExcluded
  }

  get backlog(): number {
    return this.#stale.size
  }

  get searchable(): number {
    return [...this.#stored.keys()].filter((id) => !this.#excluded.has(id)).length
  }

  noteListing(entries: readonly LogEntry[]): void {
    this.#listed = new Map(entries.map((entry) => [entry.id, entry]))
    for (const [id, { folders, at }] of this.#outcomes) {
      const isWorthRetrying = folders === undefined && performance.now() - at > RETRY_READ_MS
      if (isWorthRetrying || !this.#listed.has(id)) this.#outcomes.delete(id)
    }
    this.reviewAll()
  }

  noteStored(changes: StoreChanges): void {
    for (const [id, stored] of changes) {
      if (stored) this.#stored.set(id, stored)
      else this.#stored.delete(id)
      this.#review(id)
    }
  }

  /** The session is running in this process, and has changed. */
  noteChange(id: string): void {
    this.#running.add(id)
    this.putFirst(id)
  }

  /** Has the session read before all others, whatever the listing says of it. */
  putFirst(id: string): void {
    if (!this.#changed.has(id)) this.#changed.set(id, performance.now())
  }

  isUpToDate(id: string): boolean {
    return this.#listed.has(id) && !this.#stale.has(id)
  }

  /** Call it when the excluded workspaces change. Removals come first in the order of work, then the newest logs. */
  reviewAll(): void {
    this.#stale.clear()
    this.#excluded.clear()
    this.#flawed.clear()
    for (const id of this.#listed.keys()) this.#review(id)
    for (const id of [...this.#stored.keys(), ...this.#outcomes.keys()]) if (!this.#listed.has(id)) this.#review(id)
    const urgency = (id: string): number => {
      const entry = this.#excluded.has(id) ? undefined : this.#listed.get(id)
      return entry ? (entry.modifiedAt ?? 0) : Number.MAX_SAFE_INTEGER
    }
    this.#stale = new Set([...this.#stale].sort((a, b) => urgency(b) - urgency(a)))
  }

  /** The next job. Changes made after `dueBy` wait, so that a burst of them costs one read. */
  take(dueBy: number): Job | undefined {
    for (const [id, changedAt] of this.#changed) {
      if (changedAt <= dueBy && !this.#working.has(id)) return this.#start(id)
    }
    for (const id of this.#stale) if (!this.#working.has(id) && !this.#changed.has(id)) return this.#start(id)
    return undefined
  }

  finish({ id, entry }: Job, { transcript, ...rest }: Reading): void {
    const wasStored = transcript !== undefined
    this.#working.delete(id)
    const lastTurn = transcript?.fragments.at(-1)?.turn
    this.#outcomes.set(id, { ...rest, listedRevision: entry?.revision, wasStored, lastTurn, at: performance.now() })
    // A log that vanished during its job may come back unchanged, and must then be read.
    if (entry && !this.#listed.has(id) && !wasStored) this.#outcomes.delete(id)
    this.#review(id)
  }

  isStored(id: string): boolean {
    return this.#stored.has(id)
  }

  /** Whether the update leaves all that is noted here of the stored session as it is. */
  isUnaffectedBy({ id, record }: SessionUpdate): boolean {
    const stored = this.#stored.get(id)
    if (!stored || !record || !isDeepStrictEqual(stored.folders, foldersOf(record.info))) return false
    return (['revision', 'unreadable', 'clipped'] as const).every((fact) => stored[fact] === record[fact])
  }

  /** The sessions that matter to a search asked at `askedAt` and are not up to date. */
  pending(needs: Needs, askedAt: number): Set<string> {
    const { since = -Infinity, asking } = needs
    const pending = new Set<string>()
    const add = (id: string): void => {
      if (this.#mayMatter(needs, id) && !this.#isHidden(id)) pending.add(id)
    }
    for (const id of this.#stale) if ((this.#listed.get(id)?.modifiedAt ?? Infinity) >= since) add(id)
    for (const [id, changedAt] of this.#changed) if (changedAt <= askedAt) add(id)
    for (const { id, entry, changedAt } of this.#working.values()) {
      // It may yet store the text of a log that has been deleted since.
      const isOvertaken = entry !== undefined && !this.#listed.has(id)
      if (isOvertaken || (changedAt > 0 && changedAt <= askedAt)) add(id)
    }
    if (asking && this.#hasTurnsBefore(asking)) pending.delete(asking.sessionId)
    return pending
  }

  /** Those of the pending sessions of which the index has an earlier state. */
  outdated(needs: Needs, askedAt: number): string[] {
    return [...this.pending(needs, askedAt)].filter((id) => this.#stored.has(id))
  }

  gaps(needs: Needs, askedAt: number, { behind = [], unscanned, counted }: Shortfall): Gaps {
    const pending = this.pending(needs, askedAt)
    for (const id of behind) pending.add(id)
    for (const id of unscanned) if (this.#mayMatter(needs, id)) pending.add(id)
    const outdated = new Set(counted.filter((id) => pending.has(id))).size
    return {
      pending: pending.size,
      ...(outdated > 0 && { outdated }),
      excluded: this.#excluded.size,
      ...flawGaps(this.#flawed, (id) => this.#mayMatter(needs, id)),
    }
  }

  #mayMatter(needs: Needs, id: string): boolean {
    return mayMatter(needs, id, this.#listed.get(id)?.cwd)
  }

  #hasTurnsBefore({ sessionId, turn = Infinity }: NonNullable<Needs['asking']>): boolean {
    return this.#stored.has(sessionId) && (this.#outcomes.get(sessionId)?.lastTurn ?? -Infinity) >= turn
  }

  /** Searches go by the stored workspace, so they show a session that has moved into an excluded one until its purge. */
  #isHidden(id: string): boolean {
    if (!this.#excluded.has(id)) return false
    const stored = this.#stored.get(id)
    return !stored || this.#isExcluded(stored.folders)
  }

  #start(id: string): Job {
    const [entry, stored] = [this.#listed.get(id), this.#stored.get(id)]
    const changedAt = this.#changed.get(id) ?? 0
    const known = entry?.revision ?? stored?.revision
    const revision = this.#running.delete(id) || known === undefined ? FROM_MEMORY : known
    const isRemoval = this.#stale.has(id) && (!entry || this.#excluded.has(id) || this.#isExcluded(stored?.folders))
    const job = { id, entry, revision, changedAt, isRemoval }
    this.#changed.delete(id)
    this.#working.set(id, job)
    return job
  }

  #review(id: string): void {
    const [entry, stored, outcome] = [this.#listed.get(id), this.#stored.get(id), this.#outcomes.get(id)]
    const isCurrent = outcome !== undefined && outcome.listedRevision === entry?.revision
    const isExcluded = this.#isExcluded(listedFolders(entry)) || (isCurrent && this.#isExcluded(outcome.folders))
    // A session is passed over only for as long as its workspace is excluded.
    const wasPassedOver = isCurrent && !outcome.wasStored && outcome.folders !== undefined

    let isFresh
    if (isExcluded) isFresh = !stored
    else if (stored && (this.#isExcluded(stored.folders) || this.#working.get(id)?.isRemoval)) isFresh = false
    else if (stored) isFresh = stored.revision === entry?.revision || (isCurrent && outcome.wasStored)
    else isFresh = !entry || (isCurrent && !outcome.wasStored && !wasPassedOver)

    const flaws = isExcluded ? undefined : (stored ?? outcome)
    setMembership(this.#stale, id, !isFresh)
    setMembership(this.#excluded, id, isExcluded)
    if (flaws?.unreadable !== undefined || flaws?.clipped !== undefined) this.#flawed.set(id, flaws)
    else this.#flawed.delete(id)
  }
}

function setMembership(set: Set<string>, id: string, isMember: boolean): void {
  if (isMember) set.add(id)
  else set.delete(id)
}
