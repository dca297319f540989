// Hears of writes under <root>/<workspace>/<session>. An append changes no folder's time, so polling folders would not do.
import { readFileSync, realpathSync, statfsSync, statSync, watch, type FSWatcher } from 'node:fs'
import { basename, join, sep } from 'node:path'
import type { Blindness } from '../../ports.ts'

export type Place = readonly [workspaceFolder: string, sessionFolder: string]

/** Elsewhere Node imitates it with a watch on every file, set up in one go on DSH's thread. */
const HAS_RECURSIVE_WATCH = process.platform === 'darwin' || process.platform === 'win32'
/** ext, XFS, Btrfs, ZFS, F2FS, bcachefs, eCryptfs, overlayfs and tmpfs. A network's other writers send no event. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0xca451a4e, 0xf15f, 0x794c7630, 0x01021994,
])
/** Linux limits the watches of a user, whose editor and other DSH processes need theirs. */
const SHARE_OF_WATCHES = 1 / 8
/** The system drops events when its queue is full, and Node does not say so. This many at once may mean that. */
const FLOOD = 1_000
/** A folder that is gone, or that the listing names as unreadable. Its parent reports when that changes. */
const NOTHING_TO_WATCH = new Set(['ENOENT', 'ENOTDIR', 'EACCES'])

/** Throws where watching one folder at a time cannot be relied on. */
function affordableWatches(root: string): number {
  if (!LOCAL_FILE_SYSTEMS.has(statfsSync(root).type)) throw new Error('the logs are not on a local disk')
  return SHARE_OF_WATCHES * Number(readFileSync('/proc/sys/fs/inotify/max_user_watches', 'utf8'))
}

/** Closing a watch is an event too, and too many at once would push DSH's own out of the queue. */
function closeGradually(watchers: readonly FSWatcher[]): void {
  for (const watcher of watchers.slice(0, FLOOD)) watcher.close()
  if (watchers.length > FLOOD) setTimeout(closeGradually, 0, watchers.slice(FLOOD)).unref()
}

function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true })
  return `${dev}:${ino}`
}

export class FolderWatch {
  private readonly root: string
  private readonly isRecursive: boolean
  /** By the folder's names below the root, joined with a slash. */
  private readonly watchers = new Map<string, FSWatcher>()
  private readonly touched = new Map<string, Place>()
  private rootIdentity: string | undefined
  private mostWatches = Infinity
  private eventsAtOnce = 0
  private isLost = false
  private isClosed = false

  constructor(root: string, isRecursive = HAS_RECURSIVE_WATCH) {
    this.root = root
    this.isRecursive = isRecursive
  }

  /** Call it before reading the root, a workspace's folder or a session's, so that no write falls between the two. */
  cover(...names: string[]): void {
    const key = names.join('/')
    if (this.isClosed || (this.isRecursive && names.length > 0)) return
    try {
      if (names.length === 0) this.checkRoot()
      if (this.watchers.has(key)) return
      if (names.length === 0 && !this.isRecursive) this.mostWatches = affordableWatches(this.root)
      if (this.watchers.size >= this.mostWatches) return this.close()
      // On Windows, Node can abort over a watched path that has a short name in it.
      const path = this.isRecursive ? realpathSync.native(this.root) : join(this.root, ...names)
      const watcher = watch(path, { persistent: false, recursive: this.isRecursive }, (type, name) =>
        this.hear(type, name === null ? [] : [...names, ...name.split(sep)]),
      )
      this.watchers.set(key, watcher)
      watcher.on('error', () => this.close())
    } catch (error) {
      if (!NOTHING_TO_WATCH.has((error as NodeJS.ErrnoException).code ?? '')) this.close()
    }
  }

  /** The session folders that were touched since the last call. Those that are not `wanted` wait for a later one. */
  take(isWanted: (place: Place) => boolean): Place[] | Blindness {
    if (this.isClosed) return 'unwatched'
    if (this.isLost || !this.watchers.has('')) {
      this.isLost = false
      return 'lost'
    }
    const places = [...this.touched.values()].filter(isWanted)
    for (const place of places) this.touched.delete(place.join('/'))
    return places
  }

  /** For good: a watch on only some folders could vouch for nothing. */
  close(): void {
    this.isClosed = true
    this.dropAll()
  }

  /** A folder above the root may have been replaced, as by a restore, which no watch reports. */
  private checkRoot(): void {
    const identity = identityOf(this.root)
    if (this.watchers.size > 0 && identity !== this.rootIdentity) this.dropAll()
    this.rootIdentity = identity
  }

  private hear(type: string, [workspace, session, file]: readonly string[]): void {
    if (this.eventsAtOnce++ === 0) setImmediate(() => (this.eventsAtOnce = 0))
    // The root's own removal is reported under its name.
    if (workspace === undefined || workspace === basename(this.root) || this.eventsAtOnce > FLOOD) {
      this.dropAll()
    } else if (session !== undefined) {
      const key = `${workspace}/${session}`
      this.touched.set(key, [workspace, session])
      // A watch stays with its folder, which may no longer be the one of that name.
      if (file === undefined) this.drop(key)
    } else if (type === 'rename') {
      this.isLost = true
      for (const key of this.watchers.keys()) if (`${key}/`.startsWith(`${workspace}/`)) this.drop(key)
    }
  }

  private drop(key: string): void {
    this.watchers.get(key)?.close()
    this.watchers.delete(key)
  }

  private dropAll(): void {
    this.isLost = true
    this.touched.clear()
    closeGradually([...this.watchers.values()].map((watcher) => watcher.removeAllListeners('change')))
    this.watchers.clear()
  }
}
