import ignore, { type Ignore } from 'ignore'
import { existsSync } from 'node:fs'
import { lstat, readdir, readFile, realpath, stat } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { isExcluded } from '../../../core/history/workspace.ts'
import { decodeText } from './decode.ts'

const DOCUMENT =
  /\.(?:md|mdx|markdown|txt|text|rst|adoc|org)$|^(?:readme|changelog|changes|contributing|authors|maintainers|licen[cs]e|news|faq|notes|todo)$/i
const OTHER_DOCUMENT = /\.(?:pdf|docx?|od[tps]|rtf|pptx?|xlsx?|html?|epub|tex|ipynb)$/i
const VERSION_CONTROL = new Set(['.git', '.hg', '.svn'])
const DEPENDENCIES = new Set(['node_modules', '.venv', 'venv', 'site-packages'])
const MOST_FOLDERS = 5_000
const FOLDERS_AT_ONCE = 16

/** Takes the cause, and the path from the workspace's folder if it may be named. */
export type Skip = (cause: string, path?: string) => void

interface Rules {
  /** The folder that its patterns start from. */
  readonly base: string
  readonly patterns: Ignore
}

interface Folder {
  readonly path: string
  /** The outermost first. */
  readonly rules: readonly Rules[]
}

const slashed = (path: string): string => path.replaceAll(sep, '/')

function isInside(path: string, root: string): boolean {
  const way = relative(root, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Like git, this does not follow a link in place of the file. */
async function readRules(base: string, file = '.gitignore'): Promise<Rules[]> {
  const path = join(base, file)
  if (!(await lstat(path).catch(() => undefined))?.isFile()) return []
  return [{ base, patterns: ignore({ allowRelativePaths: true }).add(decodeText(await readFile(path)) ?? '') }]
}

/** The rules that a repository applies to the workspace from above it. */
async function inheritedRules(root: string): Promise<Rules[]> {
  const above: string[] = []
  let folder = root
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return []
    folder = dirname(folder)
    above.unshift(folder)
  }
  const rules = (
    await Promise.all([readRules(folder, '.git/info/exclude'), ...above.map((base) => readRules(base))])
  ).flat()
  // A workspace that the repository ignores, as one under a home folder kept in git, is no part of it.
  return above.length > 0 && isIgnored(root, true, rules) ? [] : rules
}

/** The innermost file that has a pattern for the path decides. */
function isIgnored(path: string, isFolder: boolean, rules: readonly Rules[]): boolean {
  const verdicts = rules.map(({ base, patterns }) =>
    patterns.test(slashed(relative(base, path)) + (isFolder ? '/' : '')),
  )
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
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

/** A link is never followed: what it points to inside the workspace is found where it lies. */
async function noteLink(path: string, name: string, { root, skip }: Walk): Promise<void> {
  const target = await realpath(path).catch(() => undefined)
  if (target === undefined) {
    if (DOCUMENT.test(path)) skip('broken link', name)
  } else if (!isInside(target, root) && (DOCUMENT.test(path) || (await stat(target)).isDirectory())) {
    skip('link out of the workspace', name)
  }
}

async function readFolder(folder: Folder, walk: Walk): Promise<{ files: string[]; folders: Folder[] }> {
  const { cwd, root, excluded, skip } = walk
  const entries = await readdir(folder.path, { withFileTypes: true })
  const hasRules = entries.some(({ name }) => name === '.gitignore')
  const rules = hasRules ? [...folder.rules, ...(await readRules(folder.path))] : folder.rules
  const files: string[] = []
  const folders: Folder[] = []
  for (const entry of entries) {
    const isFolder = entry.isDirectory()
    const isWanted = isFolder || entry.isSymbolicLink() || DOCUMENT.test(entry.name) || OTHER_DOCUMENT.test(entry.name)
    if (!isWanted || VERSION_CONTROL.has(entry.name)) continue
    const path = join(folder.path, entry.name)
    const name = slashed(relative(root, path))
    if (isIgnored(path, isFolder, rules)) skip('what .gitignore ignores')
    else if (entry.isSymbolicLink()) await noteLink(path, name, walk)
    else if (isFolder && (isExcluded(path, excluded) || isExcluded(join(cwd, name), excluded)))
      skip('folders that the user excluded')
    else if (isFolder && DEPENDENCIES.has(entry.name)) skip('installed packages', name)
    else if (isFolder) folders.push({ path, rules })
    else if (DOCUMENT.test(entry.name) && entry.isFile()) files.push(name)
    else skip('not Markdown or plain text', name)
  }
  return { files, folders }
}

/** The paths of a workspace's documents from its folder, the shallowest first. */
export async function listDocuments(walk: Walk): Promise<string[]> {
  const { root, skip, signal } = walk
  const queue: Folder[] = [{ path: root, rules: await inheritedRules(root) }]
  const documents: string[] = []
  for (let read = 0; read < queue.length;) {
    signal.throwIfAborted()
    if (read >= MOST_FOLDERS) {
      skip(`the deepest folders, beyond the first ${MOST_FOLDERS}`)
      break
    }
    const batch = queue.slice(read, read + FOLDERS_AT_ONCE)
    read += batch.length
    const outcomes = await Promise.allSettled(batch.map((folder) => readFolder(folder, walk)))
    outcomes.forEach((outcome, at) => {
      if (outcome.status === 'rejected')
        return skip('unreadable', slashed(relative(root, batch[at]?.path ?? root)) || '.')
      for (const file of outcome.value.files) documents.push(file)
      for (const folder of outcome.value.folders) queue.push(folder)
    })
  }
  return documents
}
