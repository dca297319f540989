import { readFile, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Audience } from '../../../core/history/corpus.ts'
import { isExcluded, matchesWorkspace } from '../../../core/history/workspace.ts'
import { parseDocument, type FoundDocument, type ParsedDocument } from '../../../core/questions/documents/document.ts'
import { searchDocuments } from '../../../core/questions/documents/documents.ts'
import { pathFilter } from '../../../core/questions/documents/path-filter.ts'
import { namesPlace, namesSession } from '../../../core/questions/filters.ts'
import type { Query } from '../../../core/questions/query.ts'
import { shownTo } from '../../../core/questions/view.ts'
import { fold } from '../../../core/text/fold.ts'
import type { Dsh } from '../../ports.ts'
import type { QuestionSource } from '../source.ts'
import { decodeText } from './decode.ts'
import { isBlob, MOST_COMMITS, type GitHistory } from './git.ts'
import { openHistories } from './histories.ts'
import { listDocuments, type ListedDocument, type Skip, type Walk } from './walk.ts'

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

/** What is remembered of one workspace for one audience. */
interface Shelf {
  readonly documents: Map<string, Entry>
  /** By the repository's folder. */
  histories: ReadonlyMap<string, GitHistory | undefined>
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

async function readDocuments(walk: Walk, shelf: Shelf, audience: Audience): Promise<FoundDocument[]> {
  const { cwd, root, skip, signal } = walk
  const { histories, inGit } = openHistories(walk, shelf.histories)
  const files = await listDocuments(walk, async (entry) => (await inGit(entry)).id !== undefined)
  const listed = new Set(files.map(({ path }) => path))
  for (const path of shelf.documents.keys()) if (!listed.has(path)) shelf.documents.delete(path)

  const found: FoundDocument[] = []
  let bytes = 0
  async function read(file: ListedDocument): Promise<void> {
    const { path } = file
    const { size, mtimeMs, ctimeMs } = await stat(join(root, path))
    if (size > MOST_MEGABYTES.file * MEGABYTE) return skip(`over ${MOST_MEGABYTES.file} MB`, path)
    if (found.length >= MOST_FILES || bytes + size > MOST_MEGABYTES.all * MEGABYTE) {
      return skip(`beyond ${MOST_FILES} files or ${MOST_MEGABYTES.all} MB in all`, path)
    }
    bytes += size
    const { id: blob, history, logStart } = await inGit(file)
    const stamp = `${size} ${mtimeMs} ${ctimeMs} ${blob ?? ''}`
    let entry = shelf.documents.get(path)
    if (entry?.stamp !== stamp) {
      const content = await readFile(join(root, path))
      const text = decodeText(content)
      const parsed = text === undefined ? undefined : parseDocument(path, text, audience)
      entry = { stamp, parsed, isCommitted: blob !== undefined && isBlob(content, blob) }
      shelf.documents.set(path, entry)
    }
    if (!entry.parsed) return skip('not text in UTF-8, UTF-16, GBK, Big5 or Windows-1252', path)
    // A checkout gives every file the present date, though one that the log does not reach is older than all in it.
    const latestPossible = entry.isCommitted && history?.time === undefined ? logStart : undefined
    if (latestPossible !== undefined) skip(`authors and dates before the last ${MOST_COMMITS} commits`)
    const { time = Math.min(mtimeMs, latestPossible ?? Infinity), creator, editors = [] } = history ?? {}
    const origin = {
      cwd,
      links: file.links.map((link) => shownTo(audience, link)),
      time: entry.isCommitted ? time : mtimeMs,
      mayBeOlder: latestPossible !== undefined || (entry.isCommitted && history?.mayBeOlder),
      creator: creator && shownTo(audience, creator),
      editors: editors.map((editor) => shownTo(audience, editor)),
    }
    found.push({ document: entry.parsed, origin })
  }
  for (const file of files) {
    signal.throwIfAborted()
    await read(file).catch(() => skip('unreadable', file.path))
  }
  shelf.histories = histories
  return found
}

/** Whether an `in:` names what may be another workspace, whose sessions are then searched but not its files. */
function namesOtherPlace({ filters }: Query, cwd: string, found: readonly FoundDocument[]): boolean {
  const places = filters.filter((filter) => namesPlace(filter) && !namesSession(filter))
  if (places.length === 0) return false
  const sources = filters.filter(({ namesSource, negated }) => namesSource && !negated)
  if (sources.length > 0 && !sources.some(({ value }) => fold(value) === 'documents')) return false
  const paths = found.flatMap(({ document, origin }) => [document.path, ...origin.links])
  const isIn = pathFilter(cwd, paths)
  const isHere = (value: string): boolean =>
    matchesWorkspace(fold(cwd), value) || paths.some((path) => isIn(value, path))
  return places.some((place) => !isHere(fold(place.value)))
}

/** The Markdown and text files of the asking session's workspace. */
export function documentSource(dsh: Pick<Dsh, 'settings'>): QuestionSource {
  const shelves = new Map<string, Shelf>()
  function shelfFor(key: string): Shelf {
    const shelf: Shelf = shelves.get(key) ?? { documents: new Map(), histories: new Map() }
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
  ): Promise<FoundDocument[] | undefined> {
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
    async open({ plan, workspace, view, limit }, signal) {
      const { skip, notes } = createSkipList()
      const found = (await load(workspace, view.audience, skip, signal)) ?? []
      return (query) => {
        // The note stays when that filter is then dropped.
        if (workspace && namesOtherPlace(query, workspace, found)) skip('those of other workspaces')
        const findings = searchDocuments(found, query, plan.timeZone, limit)
        return { ...findings, skipped: [...findings.skipped, ...notes()] }
      }
    },
  }
}
