import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { SessionRevision } from '../../../core/questions/conversations/chunks.ts'
import type { Settings } from '../../../core/settings.ts'

/** Part of the folder's name. Raise it when the stored files can no longer be used. */
const FORMAT = 1

const fileSchema = z.array(z.object({ seq: z.int(), vector: z.base64() }))

export interface Embedded {
  readonly seq: number
  readonly vector: Int8Array
}

const digest = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32)
const fileOf = ({ id, revision }: SessionRevision): string => `${digest(id, revision)}.json`

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => [])

async function removeAllBut(folder: string, isKept: (name: string) => boolean): Promise<void> {
  for (const name of await namesIn(folder))
    if (!isKept(name)) await rm(join(folder, name), { recursive: true, force: true })
}

/** Drafts stay, as another question may be writing one. */
function keepFiles(folder: string, wanted: ReadonlySet<string>): Promise<void> {
  return removeAllBut(folder, (file) => wanted.has(file) || file.endsWith('.tmp'))
}

/**
 * A file of vectors for each revision of a session, and no text. Files are put in place whole, so two hosts can share them.
 * The folder is named after the settings, so another model or a newly excluded workspace starts an empty one.
 */
export class VectorCache {
  readonly name: string
  private readonly root: string
  private readonly loaded = new Map<string, readonly Embedded[]>()
  private readonly begun = new Map<string, Map<number, Int8Array>>()
  private readonly writes = new Set<Promise<void>>()
  private readonly closing = new AbortController()
  /** Aborts when its settings no longer hold. */
  readonly closed: AbortSignal = this.closing.signal

  constructor(dataDirectory: string, { embeddings, excludedWorkspaces }: Settings) {
    this.root = join(dataDirectory, 'embeddings')
    this.name = `v${FORMAT}-${digest(embeddings.url, embeddings.model, excludedWorkspaces)}`
  }

  /** Undefined also for a file that is damaged or was made with another number of dimensions. */
  async get(session: SessionRevision, dimensions: number): Promise<readonly Embedded[] | undefined> {
    const file = fileOf(session)
    const chunks = this.loaded.get(file) ?? (await this.read(file).catch(() => undefined))
    if (!chunks?.every(({ vector }) => vector.length === dimensions)) return undefined
    this.loaded.set(file, chunks)
    return chunks
  }

  private async read(file: string): Promise<Embedded[]> {
    const rows = fileSchema.parse(JSON.parse(await readFile(join(this.root, this.name, file), 'utf8')))
    return rows.map(({ seq, vector }) => ({ seq, vector: new Int8Array(Buffer.from(vector, 'base64')) }))
  }

  /** A session's vectors so far, by `seq`, to be added to. A file stands for all of them, so they wait in memory. */
  unfinished(session: SessionRevision, dimensions: number): Map<number, Int8Array> {
    // Another question may have finished it since this one found it missing.
    const stored = this.loaded.get(fileOf(session)) ?? []
    const vectors = this.begun.get(fileOf(session)) ?? new Map(stored.map(({ seq, vector }) => [seq, vector]))
    for (const [seq, { length }] of vectors) if (length !== dimensions) vectors.delete(seq)
    this.begun.set(fileOf(session), vectors)
    return vectors
  }

  async set(session: SessionRevision, chunks: readonly Embedded[]): Promise<void> {
    this.closed.throwIfAborted()
    const write = this.write(session, chunks)
    this.writes.add(write)
    await write.finally(() => this.writes.delete(write))
  }

  /** Once it resolves, no file is added. */
  async close(reason: Error): Promise<void> {
    this.closing.abort(reason)
    await Promise.allSettled(this.writes)
  }

  private async write(session: SessionRevision, chunks: readonly Embedded[]): Promise<void> {
    const folder = join(this.root, this.name)
    const draft = join(folder, `${randomUUID()}.tmp`)
    const rows = chunks.map(({ seq, vector }) => ({ seq, vector: Buffer.from(vector).toString('base64') }))
    await mkdir(folder, { recursive: true, mode: 0o700 })
    await writeFile(draft, JSON.stringify(rows), { mode: 0o600 })
    await rename(draft, join(folder, fileOf(session)))
    this.loaded.set(fileOf(session), chunks)
    this.begun.delete(fileOf(session))
  }

  async keepOnly(sessions: readonly SessionRevision[]): Promise<void> {
    const wanted = new Set(sessions.map(fileOf))
    for (const held of [this.loaded, this.begun])
      for (const file of held.keys()) if (!wanted.has(file)) held.delete(file)
    await keepFiles(join(this.root, this.name), wanted)
  }

  private async others(): Promise<string[]> {
    return (await namesIn(this.root)).flatMap((name) => (name === this.name ? [] : join(this.root, name)))
  }

  async hasOthers(): Promise<boolean> {
    return (await this.others()).length > 0
  }

  /** A session's file has one name under any settings. */
  async keepOnlyInOthers(sessions: readonly SessionRevision[]): Promise<void> {
    const wanted = new Set(sessions.map(fileOf))
    for (const folder of await this.others()) await keepFiles(folder, wanted)
  }

  /** Removes the caches of other settings and formats. */
  removeOthers(): Promise<void> {
    return removeAllBut(this.root, (name) => name === this.name)
  }
}
