import { setImmediate } from 'node:timers/promises'
import { damaged } from '../fault.ts'
import { SegmentBuilder, type PartText } from '../segment/builder.ts'
import type { SegmentData } from '../segment/layout.ts'
import { bytesOf, checksumOf, decodeJson, encodeHead } from './codec.ts'
import type { Database } from './database.ts'
import { totalSize } from './merge-policy.ts'
import type { Tier } from './schema.ts'

/** New messages are stored between slices of this length. */
const SLICE_MS = 40

export interface PartPlace {
  readonly id: number
  readonly session: number
  readonly segment: number | null
  readonly characters: number
}

export function partsIn(database: Database, segment: number | null, tier: Tier): PartPlace[] {
  return database.all(
    'SELECT id, session, segment, characters FROM parts INDEXED BY parts_by_segment WHERE segment IS ? AND tier = ? ORDER BY id',
    segment,
    tier,
  )
}

/**
 * Indexes the parts as one new segment, in place of the `replaced` ones. The work is done outside any transaction,
 * and is dropped if a part has meanwhile gone or been taken by another host.
 */
export async function writeSegment(
  database: Database,
  tier: Tier,
  parts: readonly PartPlace[],
  replaced: readonly number[],
): Promise<void> {
  // Counting letters adds a twentieth to the size, which is worth it for the text that the panel searches by default.
  const builder = new SegmentBuilder({ countLetters: tier === 'prose' })
  let sliceEnd = performance.now() + SLICE_MS
  for (const { id, session } of parts) {
    const row = database.get<{ data: Uint8Array | null }>(
      'SELECT data FROM parts LEFT JOIN texts ON part = id WHERE id = ?',
      id,
    )
    if (!row) return
    if (!row.data) throw damaged('a row is missing')
    builder.add(id, session, decodeJson<PartText>(row.data))
    if (performance.now() > sliceEnd) sliceEnd = (await setImmediate(), performance.now() + SLICE_MS)
  }
  const { head, pages } = builder.finish()
  const encodedHead = encodeHead(head)

  await database.write(() => {
    const isInPlace = ({ id, segment }: PartPlace): boolean =>
      database.get('SELECT 1 FROM parts WHERE id = ? AND segment IS ?', id, segment) !== undefined
    if (!parts.every(isInPlace)) return
    for (const segment of replaced) removeSegment(database, segment)
    if (parts.length > 0) addSegment(database, tier, parts, encodedHead, pages)
  })
}

function removeSegment(database: Database, segment: number): void {
  database.run('DELETE FROM segments WHERE id = ?', segment)
  database.run('DELETE FROM pages WHERE segment = ?', segment)
  database.run('DELETE FROM dead_parts WHERE segment = ?', segment)
}

function addSegment(
  database: Database,
  tier: Tier,
  parts: readonly PartPlace[],
  head: Uint8Array,
  pages: SegmentData['pages'],
): void {
  const segment = database.run(
    'INSERT INTO segments (tier, characters, head) VALUES (?, ?, ?)',
    tier,
    totalSize(parts),
    head,
  )
  pages.map(bytesOf).forEach((data, page) => {
    database.run('INSERT INTO pages VALUES (?, ?, ?, ?)', segment, page, checksumOf(data), data)
  })
  for (const { id } of parts) database.run('UPDATE parts SET segment = ? WHERE id = ?', segment, id)
}
