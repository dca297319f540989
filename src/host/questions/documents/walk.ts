import type { Dirent } from 'node:fs'
import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, isAbsolute, join, posix, relative, sep } from 'node:path'
import { isExcluded } from '../../../core/history/workspace.ts'
import { isDocument, isOtherDocument, mayBeData } from './file-names.ts'
import { ignores, repositoryRules, rulesAbove, rulesWithin, withGitignore, type Rules } from './ignore-rules.ts'
import { SKIPPED, type Skip } from './skips.ts'

const VERSION_CONTROL = new Set(['.git', '.hg', '.svn'])
const DEPENDENCIES = new Set(['node_modules', '.venv', 'venv', 'site-packages'])
const MOST_FOLDERS = 5_000
const FOLDERS_AT_ONCE = 16

interface Folder {
  readonly path: string
  /** From the workspace's folder, which itself has an empty one. */
  readonly name: string
  /** The name of its repository's top folder. Empty if that is not below the workspace's. */
  readonly repository: string
  readonly rules: Rules
  /** It is entered only for the files in it that git tracks. */
  readonly isIgnored: boolean
}

export interface Listed {
  /** From the workspace's folder. */
  readonly path: string
  /** The folder whose history has it, from the workspace's. */
  readonly repository: string
}

export interface ListedDocument extends Listed {
  /** The paths of the links to it. */
  readonly links: readonly string[]
}

function isInside(path: string, root: string): boolean {
  const way = relative(root, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

export interface Walk {
  /** The workspace's folder as sessions name it. */
  readonly cwd: string
  /** The same without links. */
  readonly root: string
  readonly excluded: readonly string[]
  readonly skip: Skip
  readonly signal: AbortSignal
}

/** Whether a repository tracks the file, or any in the folder. */
type Tracks = (entry: Listed) => Promise<boolean>

/** Both are paths from the workspace's folder. */
interface Link {
  readonly name: string
  readonly target: string
}

/** Undefined unless it leads to something in the workspace. */
async function readLink(path: string, name: string, { root, skip }: Walk): Promise<Link | undefined> {
  const isWanted = isDocument(basename(path)) || isOtherDocument(path)
  const target = await realpath(path).catch(() => undefined)
  if (target === undefined) return isWanted ? void skip(SKIPPED.brokenLink, name) : undefined
  const isFolder = (await stat(target).catch(() => undefined))?.isDirectory()
  if (!isInside(target, root)) return isWanted || isFolder ? void skip(SKIPPED.outwardLink, name) : undefined
  return isFolder ? undefined : { name, target: relative(root, target).replaceAll(sep, '/') }
}

/** Nothing is read through a link, so no rule is got around by one. It only gives a listed document another name. */
function withLinks(documents: readonly Listed[], links: readonly Link[], skip: Skip): ListedDocument[] {
  const byPath = new Map(documents.map((document) => [document.path, { ...document, links: [] as string[] }]))
  for (const { name, target } of links) {
    const document = byPath.get(target)
    if (document) document.links.push(name)
    else if (isDocument(posix.basename(name))) skip(SKIPPED.linkToSkipped, name)
  }
  return [...byPath.values()]
}

/** Adds the folder's own rules. Those around a nested repository still hide what that does not track. */
async function open(folder: Folder): Promise<Folder & { entries: Dirent[] }> {
  const entries = await readdir(folder.path, { withFileTypes: true })
  const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted)
  const own = folder.name !== '' && has('.git') ? await repositoryRules(folder.path) : undefined
  const opened = own
    ? {
        ...folder,
        repository: folder.name,
        rules: { ...own, files: [...folder.rules.files, ...own.files] },
        isIgnored: false,
      }
    : folder
  return {
    ...opened,
    entries,
    rules: has('.gitignore') ? await withGitignore(opened.rules, folder.path) : opened.rules,
  }
}

const lateness = ({ path }: Listed): number => Number(mayBeData(posix.basename(path)))

/** The documents of a workspace, the shallowest first, and after them what may be data. */
export async function listDocuments(walk: Walk, tracks: Tracks): Promise<ListedDocument[]> {
  const { cwd, root, excluded, skip, signal } = walk
  const queue: Folder[] = [{ path: root, name: '', repository: '', rules: await rulesAbove(root), isIgnored: false }]
  const documents: Listed[] = []
  const links: (Link | undefined)[] = []

  async function visit(entry: Dirent, folder: Folder): Promise<void> {
    const { repository, rules } = folder
    const isFolder = entry.isDirectory()
    const isWanted = isFolder || entry.isSymbolicLink() || isDocument(entry.name) || isOtherDocument(entry.name)
    if (!isWanted || VERSION_CONTROL.has(entry.name)) return
    const path = join(folder.path, entry.name)
    const name = posix.join(folder.name, entry.name)
    const isIgnored = folder.isIgnored || ignores(rules, path, isFolder)
    if (isIgnored && !(await tracks({ path: name, repository }))) skip(SKIPPED.ignored)
    else if (entry.isSymbolicLink()) links.push(await readLink(path, name, walk))
    else if (isFolder && (isExcluded(path, excluded) || isExcluded(join(cwd, name), excluded)))
      skip(SKIPPED.excludedFolders)
    else if (isFolder && DEPENDENCIES.has(entry.name)) skip(SKIPPED.packages, name)
    else if (isFolder) queue.push({ path, name, repository, rules: rulesWithin(rules, path), isIgnored })
    else if (isDocument(entry.name) && entry.isFile()) documents.push({ path: name, repository })
    else skip(SKIPPED.otherFormat, name)
  }

  for (let read = 0; read < queue.length;) {
    signal.throwIfAborted()
    if (read >= MOST_FOLDERS) {
      skip(SKIPPED.deepFolders(MOST_FOLDERS))
      break
    }
    const batch = queue.slice(read, read + FOLDERS_AT_ONCE)
    read += batch.length
    const opened = await Promise.all(
      batch.map((folder) => open(folder).catch(() => void skip(SKIPPED.unreadable, folder.name || '.'))),
    )
    // One by one, so that the same repositories are always the first to be asked.
    for (const folder of opened) if (folder) for (const entry of folder.entries) await visit(entry, folder)
  }
  documents.sort((a, b) => lateness(a) - lateness(b))
  return withLinks(
    documents,
    links.filter((link) => link !== undefined),
    skip,
  )
}
