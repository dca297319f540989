import { readFile, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Audience } from '../../../core/history/corpus.ts'
import { isExcluded } from '../../../core/history/workspace.ts'
import {
  documentItem,
  isAskedFor,
  parseDocument,
  type DocumentOrigin,
  type ParsedDocument,
} from '../../../core/questions/documents/documents.ts'
import { searchItems } from '../../../core/questions/items.ts'
import { shownTo } from '../../../core/questions/view.ts'
import type { Dsh } from '../../ports.ts'
import type { QuestionSource } from '../source.ts'
import { decodeText } from './decode.ts'
import { isBlob, readGitHistory, type GitHistory } from './git.ts'
import { listDocuments, type Skip, type Walk } from './walk.ts'

const DEADLINE = 10_000
const MEGABYTE = 1024 * 1024
const MOST_MEGABYTES = { file: 2, all: 16 }
const MOST_FILES = 5_000
const PATHS_NAMED = 5
/** A workspace's parsed documents stay in memory this long after a question. */
const KEPT_FOR = 300_000

interface Entry {
  /** Changes when the file does, or its version in git. */
  readonly stamp: string
  readonly parsed: ParsedDocument | undefined
  readonly isCommitted: boolean
}

interface Found {
  readonly document: ParsedDocument
  readonly origin: DocumentOrigin
}

/** What is remembered of one workspace for one audience. */
interface Shelf {
  readonly documents: Map<string, Entry>
  git?: GitHistory | undefined
  timer?: NodeJS.Timeout
}

function createSkipList(): { skip: Skip; notes(): string[] } {
  const byCause = new Map<string, string[]>()
  return {
    skip(cause, path) {
      const paths = byCause.get(cause) ?? []
      if (path !== undefined) paths.push(path)
      byCause.set(cause, paths)
    },
    notes: () =>
      Array.from(byCause, ([cause, paths]) => {
        const more = paths.length > PATHS_NAMED ? ` and ${paths.length - PATHS_NAMED} more` : ''
        return paths.length === 0 ? cause : `${paths.sort().slice(0, PATHS_NAMED).join(', ')}${more} (${cause})`
      }).sort(),
  }
}

async function readDocuments(walk: Walk, shelf: Shelf, audience: Audience): Promise<Found[]> {
  const { cwd, root, skip, signal } = walk
  const paths = await listDocuments(walk)
  // Starting a process holds DSH's thread for some milliseconds, which is wasted without a file to date.
  const history = paths.length > 0 ? readGitHistory(root, shelf.git, signal) : undefined
  const git = await history?.catch(() => void skip('authors and dates from git, which did not answer'))
  shelf.git = git
  const listed = new Set(paths)
  for (const path of shelf.documents.keys()) if (!listed.has(path)) shelf.documents.delete(path)

  const found: Found[] = []
  let bytes = 0
  async function read(path: string): Promise<void> {
    const { size, mtimeMs, ctimeMs } = await stat(join(root, path))
    if (size > MOST_MEGABYTES.file * MEGABYTE) return skip(`over ${MOST_MEGABYTES.file} MB`, path)
    if (found.length >= MOST_FILES || bytes + size > MOST_MEGABYTES.all * MEGABYTE) {
      return skip(`beyond ${MOST_FILES} files or ${MOST_MEGABYTES.all} MB in all`, path)
    }
    bytes += size
    const blob = git?.blobs.get(path)
    const stamp = `${size} ${mtimeMs} ${ctimeMs} ${blob ?? ''}`
    let entry = shelf.documents.get(path)
    if (entry?.stamp !== stamp) {
      const content = await readFile(join(root, path))
      const text = decodeText(content)
      const parsed = text === undefined ? undefined : parseDocument(path, text, audience)
      entry = { stamp, parsed, isCommitted: blob !== undefined && isBlob(content, blob) }
      shelf.documents.set(path, entry)
    }
    if (!entry.parsed) return skip('not text in UTF-8, UTF-16, GBK or Windows-1252', path)
    const { time = mtimeMs, creator, editors = [] } = git?.files.get(path) ?? {}
    const origin = {
      cwd,
      time: entry.isCommitted ? time : mtimeMs,
      creator: creator && shownTo(audience, creator),
      editors: editors.map((editor) => shownTo(audience, editor)),
    }
    found.push({ document: entry.parsed, origin })
  }
  for (const path of paths) {
    signal.throwIfAborted()
    await read(path).catch(() => skip('unreadable', path))
  }
  return found
}

/** The Markdown and text files of the asking session's workspace. */
export function documentSource(dsh: Pick<Dsh, 'settings'>): QuestionSource {
  const shelves = new Map<string, Shelf>()
  function shelfFor(key: string): Shelf {
    const shelf: Shelf = shelves.get(key) ?? { documents: new Map() }
    clearTimeout(shelf.timer)
    shelf.timer = setTimeout(() => shelves.delete(key), KEPT_FOR).unref()
    shelves.set(key, shelf)
    return shelf
  }

  async function load(
    cwd: string | undefined,
    audience: Audience,
    skip: Skip,
    signal: AbortSignal,
  ): Promise<Found[] | undefined> {
    if (!cwd) return void skip('all, as there is no workspace')
    const root = await realpath(cwd).catch(() => undefined)
    if (root === undefined) return void skip("all, as the workspace's folder cannot be found")
    const excluded = dsh.settings().excludedWorkspaces
    if (isExcluded(cwd, excluded) || isExcluded(root, excluded))
      return void skip('all, as the user excluded this workspace')
    return readDocuments({ cwd, root, excluded, skip, signal }, shelfFor(`${audience} ${root}`), audience)
  }

  return {
    name: 'documents',
    deadline: DEADLINE,
    async open({ workspace, view, limit }, signal) {
      const { skip, notes } = createSkipList()
      const found = (await load(workspace, view.audience, skip, signal)) ?? []
      return (query) => {
        const items = found
          .filter(({ document, origin }) => isAskedFor(document, origin, query))
          .map(({ document, origin }) => documentItem(document, origin, query))
        return { ...searchItems(query, items, limit), skipped: notes() }
      }
    },
  }
}
