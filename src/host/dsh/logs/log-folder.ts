// Where DSH keeps JSONL logs: <root>/<workspace>/<session id>/session[.v<format>].jsonl[.zstd].
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Blindness } from '../../ports.ts'
import { FolderWatch, type Place } from './folder-watch.ts'
import { readHeader } from './log-file.ts'

export interface LogFile {
  readonly id: string
  readonly path: string
  readonly size: number
  readonly modifiedAt: number
  readonly revision: string
}

const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/
/** Enough to keep Node's file threads busy, and few enough that DSH's own reads do not queue for long. */
const FILES_AT_ONCE = 16
/** A keystroke waits for a look at each changed log. More than these are left to a listing, which it does not wait for. */
const MOST_CHANGES = 64

function folderNameOf(id: string): string {
  const escape = (unit: string): string => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
  return id.replace(/^\.\.?$/.test(id) ? /\./g : /[^\w.-]/g, escape)
}

function idOf(folderName: string): string {
  return folderName.replace(/~([\dA-F]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}

/** Sessions come and go while we look, and a user's id need not be a name that the file system allows. */
function ignoreAbsence(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR' || error.code === 'ENAMETOOLONG') return undefined
  throw error
}

async function foldersIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ignoreAbsence)) ?? []
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
}

export interface ListedLog {
  readonly id: string
  /** Missing when the session's folder cannot be read. */
  readonly file?: LogFile
  readonly cwd?: string | undefined
}

/** Finds logs without DSH's listing, which one ruined header either breaks or leaves out, by release. */
export class LogFolder {
  private readonly root: string
  private readonly newestFormat: number
  /** From the last listing. It spares `find` a search, and the next listing the headers. */
  private known = new Map<string, ListedLog & { readonly workspaceFolder: string }>()
  private readonly watch: FolderWatch
  /** Each log's revision as `changed` last gave it, or else as it was first listed. */
  private reported: Map<string, string | undefined> | undefined

  /** A migration leaves the older file beside the new one; the newest up to `newestFormat` is the session. */
  constructor(root: string, newestFormat: number) {
    this.root = root
    this.newestFormat = newestFormat
    this.watch = new FolderWatch(root)
  }

  async list(signal?: AbortSignal): Promise<ListedLog[]> {
    const found: typeof this.known = new Map()
    this.watch.cover()
    for (const workspaceFolder of await foldersIn(this.root)) {
      this.watch.cover(workspaceFolder)
      // A folder that cannot be opened stands in for its sessions, so that it is named and hides no others.
      const ids = (await foldersIn(join(this.root, workspaceFolder)).catch(() => [workspaceFolder])).map(idOf)
      for (let from = 0; from < ids.length; from += FILES_AT_ONCE) {
        signal?.throwIfAborted()
        const batch = ids.slice(from, from + FILES_AT_ONCE).map((id) => this.describe(workspaceFolder, id))
        for (const log of await Promise.all(batch)) if (log) found.set(log.id, { ...log, workspaceFolder })
      }
    }
    this.known = found
    this.reported ??= new Map(Array.from(found, ([id, { file }]) => [id, file?.revision]))
    return [...found.values()]
  }

  /** The sessions whose logs were written or deleted since the last call. One that `isOpen` waits until it is not. */
  async changed(isOpen: (id: string) => boolean): Promise<string[] | Blindness> {
    const places = this.watch.take(([, sessionFolder]) => !isOpen(idOf(sessionFolder)))
    if (typeof places === 'string') return places
    if (places.length > MOST_CHANGES) return 'lost'
    return (await Promise.all(places.map((place) => this.idIfChanged(place)))).flat()
  }

  close(): void {
    this.watch.close()
  }

  async find(id: string): Promise<LogFile | undefined> {
    const known = this.known.get(id)
    const file = known && (await this.fileIn(known.workspaceFolder, id))
    if (file) return file
    const lookIn = (folder: string): Promise<LogFile | undefined> => this.fileIn(folder, id).catch(() => undefined)
    const candidates = await Promise.all((await foldersIn(this.root)).map(lookIn))
    return candidates.findLast((candidate) => candidate !== undefined)
  }

  /** An event need not be a write: Windows may report our own reading. */
  private async idIfChanged([workspaceFolder, sessionFolder]: Place): Promise<string[]> {
    const id = idOf(sessionFolder)
    const revision = (await this.describe(workspaceFolder, id))?.file?.revision
    if (revision !== undefined && revision === this.reported?.get(id)) return []
    this.reported?.set(id, revision)
    return [id]
  }

  /** What cannot be read is listed all the same. Reading it then names the cause. */
  private async describe(workspaceFolder: string, id: string): Promise<ListedLog | undefined> {
    this.watch.cover(workspaceFolder, folderNameOf(id))
    try {
      const file = await this.fileIn(workspaceFolder, id)
      if (!file) return undefined
      const known = this.known.get(id)
      if (known?.file?.revision === file.revision) return { id, file, cwd: known.cwd }
      return { id, file, cwd: (await readHeader(file.path))?.cwd }
    } catch {
      return { id }
    }
  }

  private async fileIn(workspaceFolder: string, id: string): Promise<LogFile | undefined> {
    const folder = join(this.root, workspaceFolder, folderNameOf(id))
    const [newest] = ((await readdir(folder).catch(ignoreAbsence)) ?? [])
      .filter((name) => LOG_NAME.test(name))
      .map((name) => ({ path: join(folder, name), format: Number(LOG_NAME.exec(name)?.[1] ?? 0) }))
      .filter(({ format }) => format <= this.newestFormat)
      .sort((a, b) => b.format - a.format)
    const stats = newest && (await stat(newest.path).catch(ignoreAbsence))
    if (!newest || !stats) return undefined
    const revision = [newest.format, stats.size, stats.mtimeMs, stats.ctimeMs].join(':')
    return { id, path: newest.path, size: stats.size, modifiedAt: Math.ceil(stats.mtimeMs), revision }
  }
}
