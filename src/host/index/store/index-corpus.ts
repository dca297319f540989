import { isProse, type Fragment, type Source } from '../../../core/fragment.ts'
import type { Corpus, HitTable, Selection, SessionTasks, TableRequest } from '../../../core/history/corpus.ts'
import { countGroups, isWithin, selectFragments } from '../../../core/history/scan.ts'
import type { SessionInfo } from '../../../core/history/session.ts'
import { createMemo } from '../../../core/memo.ts'
import type { Needle } from '../../../core/text/match.ts'
import type { PartText } from '../segment/builder.ts'
import { findHits } from '../segment/find.ts'
import type { Hits } from '../segment/hit-counter.ts'
import { SEEN_BY, sourceBits } from '../segment/layout.ts'
import { toPattern, type Pattern } from '../segment/pattern.ts'
import { gallop } from '../segment/sorted.ts'
import { KnownHits } from './known-hits.ts'
import { TIERS, type Tier } from './schema.ts'
import { partsIn, type PartPlace } from './segment-writer.ts'
import { tierOf } from './session-writer.ts'
import type { SegmentPlace, Snapshot } from './snapshot.ts'
import { TallySheet } from './tally-sheet.ts'
import type { VisibleSessions } from './visible-sessions.ts'

export interface CorpusOptions {
  readonly sessions: VisibleSessions
  /** The characters of loose parts that one table may scan, in each tier. */
  readonly scanBudget: number
  /** Throws once the search is no longer wanted. */
  checkCancelled(): void
}

/** A part has about 32,000 characters. */
const MOST_PARTS_KEPT = 64

function tiersOf(sources: readonly Source[]): Tier[] {
  return TIERS.filter((tier) => sources.some((source) => tierOf(source) === tier))
}

function patternsOf(needles: readonly Needle[]): Pattern[] | undefined {
  const patterns = needles.map(toPattern)
  return patterns.every((pattern) => pattern !== undefined) ? patterns : undefined
}

/** Where one event has text of both tiers, reasoning comes before the reply. */
function inConversationOrder(a: Fragment, b: Fragment): number {
  return a.seq - b.seq || Number(isProse(a.source)) - Number(isProse(b.source))
}

/** The index as one search sees it. */
export class IndexCorpus implements Corpus {
  /** Sessions with loose text that was beyond the budget. */
  readonly unscanned = new Set<SessionInfo>()
  readonly #snapshot: Snapshot
  readonly #options: CorpusOptions
  /** A search asks for the same needles again when it picks passages. */
  readonly #hits = new KnownHits()
  /** It also comes back to a session's text, for another word or another turn. */
  readonly #texts = createMemo<PartText>(MOST_PARTS_KEPT)

  constructor(snapshot: Snapshot, options: CorpusOptions) {
    this.#snapshot = snapshot
    this.#options = options
  }

  async sessions(): Promise<readonly SessionInfo[]> {
    return this.#options.sessions.list
  }

  async table(request: TableRequest): Promise<HitTable> {
    const sheet = new TallySheet(this.#options.sessions, request)
    const patterns = request.groups.map(patternsOf)
    const isIndexable = patterns.every((group) => group !== undefined)
    for (const tier of request.groups.flat().length > 0 ? tiersOf(request.sources) : []) {
      for (const segment of this.#snapshot.segmentIds(tier)) {
        if (isIndexable) this.#tallySegment(sheet, segment, patterns)
        else this.#scanParts(sheet, request, partsIn(this.#snapshot.database, segment, tier), Infinity)
      }
      this.#scanParts(sheet, request, this.#snapshot.looseParts(tier), this.#options.scanBudget)
    }
    return sheet.table()
  }

  async fragments(sessionId: string, selection: Selection, holding?: readonly Needle[]): Promise<Fragment[]> {
    const key = this.#snapshot.catalog.keyOf(sessionId)
    if (key === undefined || !this.#options.sessions.at(key)) return []
    const tiers = tiersOf(selection.sources)
    const patterns = holding && patternsOf(holding)
    const parts = tiers.flatMap((tier) => this.#snapshot.partsOf(key, tier))
    const found = parts.flatMap(({ id, place }) => {
      this.#options.checkCancelled()
      const wanted = (patterns ?? selection.period) && place && this.#holders(place, selection, patterns)
      if (wanted?.includes(true) === false) return []
      const { fragments, withSecrets } = this.#textOf(id)
      return fragments.flatMap((fragment, index) =>
        wanted?.[index] === false
          ? []
          : selectFragments([fragment], selection, () =>
              withSecrets.includes(index) ? this.#snapshot.secretsIn(id, index, fragment) : [],
            ),
      )
    })
    return tiers.length > 1 ? found.sort(inConversationOrder) : found
  }

  async tasks(): Promise<readonly SessionTasks[]> {
    return this.#snapshot.catalog.tasks(this.#options.sessions)
  }

  find(sessionId: string): SessionInfo | undefined {
    return this.#options.sessions.at(this.#snapshot.catalog.keyOf(sessionId) ?? -1)
  }

  /** Fills in `unscanned` as a search of all sources would. */
  noteUnindexed(): void {
    for (const tier of TIERS) this.#affordable(this.#snapshot.looseParts(tier), this.#options.scanBudget)
  }

  #textOf(part: number): PartText {
    return this.#texts(String(part), () => this.#snapshot.text(part))
  }

  #hitsOf(segment: number, pattern: Pattern): Hits {
    return this.#hits.get(pattern, segment, () => {
      this.#options.checkCancelled()
      return findHits(this.#snapshot.segment(segment), pattern)
    })
  }

  #tallySegment(sheet: TallySheet, id: number, groups: readonly (readonly Pattern[])[]): void {
    const hits = groups.map((patterns) => patterns.map((pattern) => this.#hitsOf(id, pattern)))
    sheet.addSegment(this.#snapshot.segment(id), this.#snapshot.partSessions(id), hits)
  }

  /** The wanted parts that fit in the budget. The sessions of the others are noted. */
  #affordable(parts: readonly PartPlace[], budget: number, accepts?: TableRequest['accepts']): PartPlace[] {
    return parts.filter(({ session: key, characters }) => {
      const session = this.#options.sessions.at(key)
      if (!session || accepts?.(session) === false) return false
      const fits = characters <= budget
      if (fits) budget -= characters
      else this.unscanned.add(session)
      return fits
    })
  }

  #scanParts(sheet: TallySheet, request: TableRequest, parts: readonly PartPlace[], budget: number): void {
    for (const part of this.#affordable(parts, budget, request.accepts)) {
      this.#options.checkCancelled()
      const { fragments, withSecrets } = this.#textOf(part.id)
      fragments.forEach((fragment, index) => {
        if (!request.sources.includes(fragment.source) || !isWithin(fragment.time, request.period)) return
        const audience = withSecrets.includes(index) ? request.audience : 'person'
        sheet.addFragment(part.session, fragment, countGroups(fragment, request.groups, audience))
      })
    }
  }

  /**
   * By fragment of a part: whether it is selected and may hold one of the patterns, if there are any. A masked one may,
   * by the words of its mask.
   */
  #holders(
    { segment: id, part }: SegmentPlace,
    { audience, period, sources }: Selection,
    patterns: readonly Pattern[] | undefined,
  ): boolean[] {
    const { head, partStarts } = this.#snapshot.segment(id)
    const [first = 0, end = 0] = [partStarts[part], partStarts[part + 1]]
    const held = new Set<number>()
    for (const pattern of patterns ?? []) {
      const { entries } = this.#hitsOf(id, pattern)
      for (const entry of entries.subarray(gallop(entries, first), gallop(entries, end))) held.add(entry)
    }
    const wantedSources = sourceBits(sources)
    const holders = []
    for (let entry = first; entry < end; entry++) {
      const kind = head.kinds[entry] ?? 0
      const mayHold = !patterns || held.has(entry) || !(kind & SEEN_BY.person)
      const isSelected = (kind & wantedSources) !== 0 && isWithin(head.times[entry] ?? 0, period)
      if (kind & SEEN_BY[audience]) holders.push(mayHold && isSelected)
    }
    return holders
  }
}
