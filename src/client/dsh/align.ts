// Finds each character of a fragment in the text that DSH drew for it. Either side has text that the other lacks
// (labels, line numbers, JSON escapes, lines cut out), and white space means nothing.
import type { Steps } from './slices.ts'

/** For each offset in the fragment, its offset in the drawn text, or `NOWHERE`. */
export type Places = Int32Array

export const NOWHERE = -1

/** Two stretches that are still to be compared, and where they begin. */
interface Gap {
  readonly source: string
  readonly drawn: string
  readonly sourceAt: number
  readonly drawnAt: number
}

/** Text of one length that both sides have, and where; the lists pair up in order. */
interface Anchors {
  readonly length: number
  readonly inSource: readonly number[]
  readonly inDrawn: readonly number[]
}

const CHUNK = 16_384
/** Up to this product of lengths, comparing every pair of characters takes under a millisecond. */
const SMALL_GAP = 100_000
const MAX_COMPARISONS = 50_000_000
/** A lone pair still counts, but far less than one more pair in a run. */
const PAIR_SCORE = 4
const RUN_COST = 3
const PROBE_LENGTHS = [32, 12, 4, 2]
/** Where probes are cut from. The middle comes first, which keeps the halves even. */
const PROBE_PLACES = [0.5, 0.25, 0.75, 0.375, 0.625, 0.125, 0.875, 0, 1]

export function isSpace(code: number): boolean {
  return code <= 0x20 || code === 0xa0
}

/** The characters that are neither white space nor `taken`, with the offset of each. */
function* squeeze(text: string, taken?: Uint8Array): Steps<{ text: string; offsets: Int32Array }> {
  const offsets = new Int32Array(text.length)
  let kept = ''
  for (let from = 0; from < text.length; from += CHUNK) {
    const codes: number[] = []
    for (let at = from, end = Math.min(from + CHUNK, text.length); at < end; at++) {
      const code = text.charCodeAt(at)
      if (!isSpace(code) && !taken?.[at]) offsets[kept.length + codes.push(code) - 1] = at
    }
    kept += String.fromCharCode(...codes)
    yield
  }
  return { text: kept, offsets }
}

/** The pairing of characters with the best score, which is exact but costs the product of the lengths. */
function bestPairs({ source, drawn }: Gap): Anchors {
  const width = drawn.length + 1
  // For the rest of both texts from a cell: the best score, and the best that pairs this cell within a run.
  const best = new Int16Array((source.length + 1) * width)
  const paired = new Int16Array(best.length)
  for (let s = source.length - 1; s >= 0; s--) {
    for (let d = drawn.length - 1, at = s * width + d; d >= 0; d--, at--) {
      const next = at + width + 1
      if (source[s] === drawn[d]) paired[at] = PAIR_SCORE + Math.max(paired[next] ?? 0, best[next] ?? 0)
      best[at] = Math.max((paired[at] ?? 0) - RUN_COST, best[at + 1] ?? 0, best[at + width] ?? 0)
    }
  }

  const pairs = { length: 1, inSource: [] as number[], inDrawn: [] as number[] }
  for (let at = 0, cost = RUN_COST; best[at];) {
    if ((paired[at] ?? 0) - cost >= (best[at] ?? 0)) {
      pairs.inSource.push(Math.floor(at / width))
      pairs.inDrawn.push(at % width)
      at += width + 1
      cost = 0
    } else {
      at += best[at + 1] === best[at] ? 1 : width
      cost = RUN_COST
    }
  }
  return pairs
}

function* occurrences(text: string, probe: string): Steps<number[]> {
  const found: number[] = []
  for (let at = text.indexOf(probe); at >= 0; at = text.indexOf(probe, at + 1)) {
    if (found.push(at) % CHUNK === 0) yield
  }
  yield
  return found
}

/** A probe that occurs equally often on both sides pairs its occurrences in order, however repetitive the text. */
function* probeAnchors({ source, drawn }: Gap): Steps<Anchors | undefined> {
  const shorter = source.length < drawn.length ? source : drawn
  let uneven: Anchors | undefined
  for (const length of PROBE_LENGTHS.filter((each) => each <= shorter.length)) {
    for (const place of PROBE_PLACES) {
      const at = Math.floor((shorter.length - length) * place)
      const probe = shorter.slice(at, at + length)
      const inSource = yield* occurrences(source, probe)
      const inDrawn = yield* occurrences(drawn, probe)
      if (inSource.length === inDrawn.length) return { length, inSource, inDrawn }
      if (inSource.length > 0 && inDrawn.length > 0) {
        uneven ??= { length, inSource: inSource.slice(0, 1), inDrawn: inDrawn.slice(0, 1) }
      }
    }
  }
  return uneven
}

/** Gives up where repetitive text could make the search compare all of `part` at every offset. */
function quickIndexOf(text: string, part: string): number {
  return (text.length - part.length) * part.length <= MAX_COMPARISONS ? text.indexOf(part) : -1
}

function* anchorsIn(gap: Gap): Steps<Anchors | undefined> {
  const { source, drawn } = gap
  const inDrawn = quickIndexOf(drawn, source)
  if (inDrawn >= 0) return { length: source.length, inSource: [0], inDrawn: [inDrawn] }
  const inSource = quickIndexOf(source, drawn)
  if (inSource >= 0) return { length: drawn.length, inSource: [inSource], inDrawn: [0] }
  return source.length * drawn.length <= SMALL_GAP ? bestPairs(gap) : yield* probeAnchors(gap)
}

/** The stretches, as `[in source, in drawn, length]`, that the two texts share in the same order. */
function* commonRuns(source: string, drawn: string): Steps<[number, number, number][]> {
  const runs: [number, number, number][] = []
  const gaps: Gap[] = []
  const addGap = (sourceAt: number, sourceEnd: number, drawnAt: number, drawnEnd: number): void => {
    if (sourceAt >= sourceEnd || drawnAt >= drawnEnd) return
    gaps.push({ source: source.slice(sourceAt, sourceEnd), drawn: drawn.slice(drawnAt, drawnEnd), sourceAt, drawnAt })
  }

  addGap(0, source.length, 0, drawn.length)
  for (let gap = gaps.pop(); gap; gap = gaps.pop()) {
    const anchors = yield* anchorsIn(gap)
    if (!anchors?.inSource.length) continue
    const sourceEnd = gap.sourceAt + gap.source.length
    const drawnEnd = gap.drawnAt + gap.drawn.length
    let { sourceAt, drawnAt } = gap
    for (const [index, offset] of anchors.inSource.entries()) {
      let s = gap.sourceAt + offset
      let d = gap.drawnAt + (anchors.inDrawn[index] ?? 0)
      if (s < sourceAt || d < drawnAt) continue
      // An anchor grows in both directions for as long as the texts agree.
      let length = anchors.length
      for (; s > sourceAt && d > drawnAt && source[s - 1] === drawn[d - 1]; s--, d--) length++
      while (s + length < sourceEnd && d + length < drawnEnd && source[s + length] === drawn[d + length]) length++
      addGap(sourceAt, s, drawnAt, d)
      runs.push([s, d, length])
      sourceAt = s + length
      drawnAt = d + length
      yield
    }
    addGap(sourceAt, sourceEnd, drawnAt, drawnEnd)
  }
  return runs
}

/** Shorter runs may be chance, and must not keep a later zone from claiming their characters. */
const SURE_RUN = 4

/**
 * Places the characters of `source` in `drawn`. Those marked in `taken` are left out, and those that it places for
 * sure are marked, so that a second call finds the rest elsewhere.
 */
export function* align(source: string, drawn: string, taken = new Uint8Array(source.length)): Steps<Places> {
  const places = new Int32Array(source.length).fill(NOWHERE)
  const from = yield* squeeze(source, taken)
  const to = yield* squeeze(drawn)
  for (const [s, d, length] of yield* commonRuns(from.text, to.text)) {
    for (let step = 0; step < length; step++) {
      const offset = from.offsets[s + step] ?? 0
      places[offset] = to.offsets[d + step] ?? NOWHERE
      if (length >= Math.min(SURE_RUN, to.text.length)) taken[offset] = 1
      if (step % CHUNK === 0) yield
    }
  }
  return places
}
