// The invented sessions in test/fixtures/index-format-*.sqlite.zst. They never change.
// `node test/support/index-fixture.ts` adds the file for a new format; it refuses to replace one.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import type { Transcript } from '../../src/core/history/session.ts'
import { claimFile, indexPath } from '../../src/host/index/files.ts'
import { Database } from '../../src/host/index/store/database.ts'
import { FORMAT } from '../../src/host/index/store/schema.ts'
import { IndexWriter } from '../../src/host/index/store/writer.ts'
import { EPOCH, transcript } from './index-samples.ts'

const padding = 'lorem ipsum dolor '.repeat(3_000)

/** The first two are in segments, and the third is loose. */
export const FIXTURE_SESSIONS: readonly Transcript[] = [
  {
    ...transcript('parent', [
      '先清缓存 in C++ 🚀',
      ['assistant', padding],
      ['tool-result', `heron password="hunter2!x" ${padding}`],
    ]),
    tasks: [{ kind: 'todo', text: 'feed the heron', state: 'pending', turn: 1, seq: 1, time: EPOCH }],
  },
  transcript('fork', ['先清缓存 in C++ 🚀', 'a heron'], { kind: 'fork', parentId: 'parent', inheritedBefore: 1 }),
  transcript('loose', ['one more heron']),
]

export function fixturePath(format: number): string {
  return join(import.meta.dirname, '..', 'fixtures', `index-format-${format}.sqlite.zst`)
}

if (import.meta.main) {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-seek-fixture-'))
  const database = await Database.prepare(claimFile(indexPath(folder)))
  const writer = new IndexWriter(database, console.error)
  // The revisions are those that a MemoryHost gives.
  const updates = FIXTURE_SESSIONS.map((content, index) => ({
    id: content.info.id,
    record: { info: content.info, revision: String(index + 1) },
    content,
  }))
  for (const batch of [updates.slice(0, 2), updates.slice(2)]) {
    await writer.apply(batch)
    await writer.settle()
  }
  database.close()
  writeFileSync(fixturePath(FORMAT), zstdCompressSync(readFileSync(indexPath(folder))), { flag: 'wx' })
  rmSync(folder, { recursive: true })
}
