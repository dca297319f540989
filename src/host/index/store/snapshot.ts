import { createMemo } from '../../../core/memo.ts'
import { secretsOf, type Message } from '../../../core/secrets/mask.ts'
import type { TextRange } from '../../../core/text/range.ts'
import type { PartText } from '../segment/builder.ts'
import { Segment } from '../segment/segment.ts'
import { Catalog } from './catalog.ts'
import { decodeHead, decodeJson, verified } from './codec.ts'
import type { Database } from './database.ts'
import { PageCache } from './page-cache.ts'
import type { Tier } from './schema.ts'
import { partsIn, type PartPlace } from './segment-writer.ts'

/** Keys start at 1. */
const NO_SESSION = 0
/** The fragments whose secrets' places are remembered. */
const MOST_WITH_SECRETS = 10_000

interface DeadPart {
  readonly part: number
  readonly segment: number
}

/** A segment's id, and a part's index in it. */
export interface SegmentPlace {
  readonly segment: number
  readonly part: number
}

/** What searches read of the file, with what is worth keeping in memory between them. Use it inside a transaction. */
export class Snapshot {
  readonly database: Database
  readonly catalog: Catalog
  readonly pages = new PageCache()
  #dataVersion: number | undefined
  #tiers = new Map<number, Tier>()
  /** By segment. */
  #deadParts = new Map<number, Set<number>>()
  readonly #loose = new Map<Tier, PartPlace[]>()
  readonly #segments = new Map<number, Segment>()
  readonly #secrets = createMemo<readonly TextRange[]>(MOST_WITH_SECRETS)

  constructor(database: Database) {
    this.database = database
    this.catalog = new Catalog(database)
  }

  refresh(): void {
    const version = this.database.one<{ data_version: number }>('PRAGMA data_version').data_version
    if (version === this.#dataVersion) return
    this.catalog.refresh()
    const segments = this.database.all<{ id: number; tier: Tier }>('SELECT id, tier FROM segments')
    this.#tiers = new Map(segments.map(({ id, tier }) => [id, tier]))
    for (const id of this.#segments.keys()) if (!this.#tiers.has(id)) this.#segments.delete(id)
    this.#deadParts = new Map()
    for (const { part, segment } of this.database.all<DeadPart>('SELECT part, segment FROM dead_parts'))
      this.#deadParts.set(segment, (this.#deadParts.get(segment) ?? new Set<number>()).add(part))
    this.#loose.clear()
    this.#dataVersion = version
  }

  segmentIds(tier: Tier): number[] {
    return [...this.#tiers.keys()].filter((id) => this.#tiers.get(id) === tier)
  }

  segment(id: number): Segment {
    let segment = this.#segments.get(id)
    if (!segment) {
      const { head } = this.database.one<{ head: Uint8Array }>('SELECT head FROM segments WHERE id = ?', id)
      this.#segments.set(id, (segment = new Segment(decodeHead(head), (page) => this.#page(id, page))))
    }
    return segment
  }

  /** By part of a segment, its session's key; `NO_SESSION` if the part is gone, though the segment still has it. */
  partSessions(segment: number): Int32Array {
    const { partIds, partSessions } = this.segment(segment).head
    const dead = this.#deadParts.get(segment)
    return dead ? partSessions.map((key, part) => (dead.has(partIds[part] ?? 0) ? NO_SESSION : key)) : partSessions
  }

  /** The parts that no segment holds yet. */
  looseParts(tier: Tier): readonly PartPlace[] {
    const parts = this.#loose.get(tier) ?? partsIn(this.database, null, tier)
    this.#loose.set(tier, parts)
    return parts
  }

  /** A session's parts in order. */
  partsOf(session: number, tier: Tier): { id: number; place?: SegmentPlace }[] {
    const parts: { id: number; place?: SegmentPlace }[] = this.looseParts(tier).filter(
      (part) => part.session === session,
    )
    for (const segment of this.segmentIds(tier)) {
      const { partSessions, partIds } = this.segment(segment).head
      for (let part = partSessions.indexOf(session); part >= 0; part = partSessions.indexOf(session, part + 1)) {
        const id = partIds[part] ?? 0
        if (!this.#deadParts.get(segment)?.has(id)) parts.push({ id, place: { segment, part } })
      }
    }
    return parts.sort((a, b) => a.id - b.id)
  }

  text(part: number): PartText {
    return decodeJson(this.database.one<{ data: Uint8Array }>('SELECT data FROM texts WHERE part = ?', part).data)
  }

  /** Finding them takes many times as long as unpacking the text, and a part's text never changes. */
  secretsIn(part: number, index: number, message: Message): readonly TextRange[] {
    return this.#secrets(`${part}:${index}`, () => secretsOf(message))
  }

  #page(segment: number, page: number): Int32Array {
    return this.pages.get(`${segment}:${page}`, () => {
      const { data, checksum } = this.database.one<{ data: Uint8Array; checksum: number }>(
        'SELECT data, checksum FROM pages WHERE segment = ? AND page = ?',
        segment,
        page,
      )
      return verified(data, checksum)
    })
  }
}
