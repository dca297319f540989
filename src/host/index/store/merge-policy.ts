// When loose parts become a segment, and when segments become one. Sizes are in characters.
import type { Tier } from './schema.ts'

/** Bounds the memory that building a segment takes, and the work that deleting a session causes. */
const SEGMENT_CHARACTERS = 16_000_000

/** While `building`, more text is on its way and work is saved; once `settled`, searches are made fast. */
export type Phase = 'building' | 'settled'

interface Sized {
  readonly characters: number
}

/** Searches scan loose parts, so this much loose text is what they may have to read. */
const MOST_LOOSE: Readonly<Record<Phase, Record<Tier, number>>> = {
  building: { prose: 100_000, other: SEGMENT_CHARACTERS },
  settled: { prose: 10_000, other: 50_000 },
}

/** A merge must make its largest segment this many times larger, so that no text is indexed more than a few times. */
const LEAST_GROWTH: Readonly<Record<Phase, number>> = { building: 10, settled: 2 }

export function totalSize(items: readonly Sized[]): number {
  return items.reduce((sum, { characters }) => sum + characters, 0)
}

/** The first items that fit in a limit together, and at least one. */
function fitting<Item extends Sized>(items: readonly Item[]): Item[] {
  let size = 0
  return items.filter(({ characters }, index) => (size += characters) <= SEGMENT_CHARACTERS || index === 0)
}

/** The loose parts to index next; none if they can wait. */
export function partsToSeal<Part extends Sized>(loose: readonly Part[], tier: Tier, phase: Phase): Part[] {
  return totalSize(loose) > MOST_LOOSE[phase][tier] ? fitting(loose) : []
}

/** The segments of one tier to merge next; none if they are fine as they are. */
export function segmentsToMerge<Segment extends Sized>(segments: readonly Segment[], phase: Phase): Segment[] {
  const small = segments
    .filter(({ characters }) => characters < SEGMENT_CHARACTERS / 2)
    .sort((a, b) => a.characters - b.characters)
  const chosen = fitting(small)
  if (chosen.length < small.length) return chosen
  while (chosen.length > 1 && totalSize(chosen) < LEAST_GROWTH[phase] * (chosen.at(-1)?.characters ?? 0)) chosen.pop()
  return chosen.length > 1 ? chosen : []
}
