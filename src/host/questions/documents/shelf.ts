// Reads a workspace's documents, and parses again only those that have changed.
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Audience } from '../../../core/history/corpus.ts'
import { parseDocument, type FoundDocument, type ParsedDocument } from '../../../core/questions/documents/document.ts'
import { shownTo } from '../../../core/questions/view.ts'
import { decodeText } from './decode.ts'
import { isBlob, MOST_COMMITS, type GitHistory } from './git.ts'
import { openHistories } from './histories.ts'
import { SKIPPED } from './skips.ts'
import { listDocuments, type ListedDocument, type Walk } from './walk.ts'

const MEGABYTE = 1024 * 1024
const MOST_MEGABYTES = { file: 2, all: 16 }
const MOST_FILES = 5_000
interface Entry {
  /** Changes when the file does, or its version in git. */
  readonly stamp: string
  readonly parsed: ParsedDocument | undefined
  readonly isCommitted: boolean
}

/** What is remembered of one workspace for one audience. */
export interface Shelf {
  readonly documents: Map<string, Entry>
  /** By the repository's folder. */
  histories: ReadonlyMap<string, GitHistory | undefined>
  timer?: NodeJS.Timeout
}

export async function readDocuments(walk: Walk, shelf: Shelf, audience: Audience): Promise<FoundDocument[]> {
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
    if (size > MOST_MEGABYTES.file * MEGABYTE) return skip(SKIPPED.tooLarge(MOST_MEGABYTES.file), path)
    if (found.length >= MOST_FILES || bytes + size > MOST_MEGABYTES.all * MEGABYTE) {
      return skip(SKIPPED.tooMany(MOST_FILES, MOST_MEGABYTES.all), path)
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
    if (!entry.parsed) return skip(SKIPPED.otherEncoding, path)
    // A checkout gives every file the present date, though one that the log does not reach is older than all in it.
    const latestPossible = entry.isCommitted && history?.time === undefined ? logStart : undefined
    if (latestPossible !== undefined) skip(SKIPPED.oldCommits(MOST_COMMITS))
    const { time = Math.min(mtimeMs, latestPossible ?? Infinity), creator, createdAt, editors = [] } = history ?? {}
    const origin = {
      cwd,
      links: file.links.map((link) => shownTo(audience, link)),
      time: entry.isCommitted ? time : mtimeMs,
      mayBeOlder: latestPossible !== undefined || (entry.isCommitted && history?.mayBeOlder),
      creator: creator && shownTo(audience, creator),
      createdAt,
      editors: editors.map((editor) => shownTo(audience, editor)),
    }
    found.push({ document: entry.parsed, origin })
  }
  for (const file of files) {
    signal.throwIfAborted()
    await read(file).catch(() => skip(SKIPPED.unreadable, file.path))
  }
  shelf.histories = histories
  return found
}
