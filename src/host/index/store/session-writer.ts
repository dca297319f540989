// Brings one session's stored text up to date, touching only what differs. Call it inside a transaction.
import { hash } from 'node:crypto'
import { isProse, type Fragment, type Source } from '../../../core/fragment.ts'
import { secretsOf } from '../../../core/secrets/mask.ts'
import { SECRET_RULES_VERSION } from '../../../core/secrets/rules.ts'
import type { PartText } from '../segment/builder.ts'
import { checksumOf, decodeJson, encodeJson } from './codec.ts'
import type { Database } from './database.ts'
import { FROM_MEMORY, type SessionRecord, type SessionUpdate } from './records.ts'
import { TIERS, type Tier } from './schema.ts'

/** Large enough to compress well, and small enough to unpack for one snippet. A longer fragment is a part by itself. */
const PART_CHARACTERS = 32_000
/** What a fragment counts for beyond its text, so that many empty ones cannot make a part or segment without end. */
const FRAGMENT_OVERHEAD = 16

/** It ends a part's digest. Those of the first rules have none. */
const RULES_MARK = `/${SECRET_RULES_VERSION}`

interface PartRow {
  readonly id: number
  readonly segment: number | null
  readonly fragments: number
  readonly characters: number
  readonly digest: string
}

export function tierOf(source: Source): Tier {
  return isProse(source) ? 'prose' : 'other'
}

/** With `mayExtend`, new text joins a small last part that no segment holds yet. */
export function applyUpdate(database: Database, update: SessionUpdate, mayExtend: boolean): void {
  if (!update.record) return removeSession(database, update.id)
  const key = writeRecord(database, update.record)
  const { fragments, tasks } = update.content
  database.run('DELETE FROM tasks WHERE session = ?', key)
  if (tasks.length > 0) database.run('INSERT INTO tasks VALUES (?, ?)', key, encodeJson(tasks))
  for (const tier of TIERS) {
    const ofTier = fragments.filter(({ source }) => tierOf(source) === tier)
    const droppedText = writeParts(database, key, tier, ofTier, mayExtend)
    // A running session only completes its last lines. Text that left a log on disk was meant to go.
    if (droppedText && update.record.revision !== FROM_MEMORY) askForScrub(database)
  }
}

function nextChange(database: Database): number {
  return database.one<{ changes: number }>('UPDATE state SET changes = changes + 1 RETURNING changes').changes
}

function writeRecord(database: Database, record: SessionRecord): number {
  const json = JSON.stringify(record)
  const { id } = record.info
  const values = [nextChange(database), json, checksumOf(json), id]
  const updated = database.get<{ key: number }>(
    'UPDATE sessions SET change = ?, record = ?, checksum = ? WHERE id = ? RETURNING key',
    ...values,
  )
  return (
    updated?.key ?? database.run('INSERT INTO sessions (change, record, checksum, id) VALUES (?, ?, ?, ?)', ...values)
  )
}

function removeSession(database: Database, id: string): void {
  const removed = database.get<{ key: number }>('DELETE FROM sessions WHERE id = ? RETURNING key', id)
  if (!removed) return
  database.run('DELETE FROM tasks WHERE session = ?', removed.key)
  for (const tier of TIERS) for (const part of partsOf(database, removed.key, tier)) removePart(database, part)
  askForScrub(database)
}

function askForScrub(database: Database): void {
  database.run('UPDATE state SET needs_scrub = needs_scrub + 1')
}

function partsOf(database: Database, session: number, tier: Tier): PartRow[] {
  return database.all('SELECT * FROM parts WHERE session = ? AND tier = ? ORDER BY id', session, tier)
}

/** Gives whether any stored text is no longer there. */
function writeParts(
  database: Database,
  session: number,
  tier: Tier,
  fragments: Fragment[],
  mayExtend: boolean,
): boolean {
  const stored = partsOf(database, session, tier)
  const kept: PartRow[] = []
  let covered = 0
  for (const part of stored) {
    if (!confirmPart(database, part, fragments.slice(covered, covered + part.fragments))) break
    kept.push(part)
    covered += part.fragments
  }
  const droppedText = kept.length < stored.length

  const last = kept.at(-1)
  if (mayExtend && covered < fragments.length && last?.segment === null && last.characters < PART_CHARACTERS / 2) {
    kept.pop()
    covered -= last.fragments
  }
  for (const part of stored.slice(kept.length)) removePart(database, part)
  for (const group of inParts(fragments.slice(covered))) addPart(database, session, tier, group)
  return droppedText
}

/**
 * Whether a part still stands for these fragments. One that was stored by other rules for secrets does, and is marked
 * anew, if neither those nor today's find any in it.
 */
function confirmPart(database: Database, { id, digest }: PartRow, fragments: readonly Fragment[]): boolean {
  const ofText = digestOf(fragments)
  if (digest === ofText + RULES_MARK) return true
  if (!digest.startsWith(ofText)) return false
  const { data } = database.one<{ data: Uint8Array }>('SELECT data FROM texts WHERE part = ?', id)
  if (decodeJson<PartText>(data).withSecrets.length > 0 || secretsIn(fragments).length > 0) return false
  database.run('UPDATE parts SET digest = ? WHERE id = ?', ofText + RULES_MARK, id)
  return true
}

/** The indexes of those that have one. */
function secretsIn(fragments: readonly Fragment[]): number[] {
  return fragments.flatMap((fragment, index) => (secretsOf(fragment).length > 0 ? [index] : []))
}

function removePart(database: Database, { id, segment }: PartRow): void {
  database.run('DELETE FROM parts WHERE id = ?', id)
  database.run('DELETE FROM texts WHERE part = ?', id)
  if (segment !== null) database.run('INSERT INTO dead_parts VALUES (?, ?)', id, segment)
}

function addPart(database: Database, session: number, tier: Tier, fragments: Fragment[]): void {
  const withSecrets = secretsIn(fragments)
  const id = database.run(
    'INSERT INTO parts (session, tier, fragments, characters, digest) VALUES (?, ?, ?, ?, ?)',
    session,
    tier,
    fragments.length,
    fragments.reduce((sum, fragment) => sum + sizeOf(fragment), 0),
    digestOf(fragments) + RULES_MARK,
  )
  database.run('INSERT INTO texts VALUES (?, ?)', id, encodeJson({ fragments, withSecrets } satisfies PartText))
}

function sizeOf({ text }: Fragment): number {
  return text.length + FRAGMENT_OVERHEAD
}

function digestOf(fragments: readonly Fragment[]): string {
  return hash('sha256', JSON.stringify(fragments), 'base64').slice(0, 16)
}

function* inParts(fragments: readonly Fragment[]): Generator<Fragment[]> {
  let group: Fragment[] = []
  let characters = 0
  for (const fragment of fragments) {
    if (group.length > 0 && characters + sizeOf(fragment) > PART_CHARACTERS) {
      yield group
      group = []
      characters = 0
    }
    group.push(fragment)
    characters += sizeOf(fragment)
  }
  if (group.length > 0) yield group
}
