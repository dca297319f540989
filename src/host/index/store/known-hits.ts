import type { Hits } from '../segment/hit-counter.ts'
import type { Pattern } from '../segment/pattern.ts'

/** The hits that one search has found, by needle and segment. */
export class KnownHits {
  readonly #byPattern = new Map<string, Map<number, Hits>>()

  get({ key }: Pattern, segment: number, find: () => Hits): Hits {
    const bySegment = this.#byPattern.get(key) ?? new Map<number, Hits>()
    let hits = bySegment.get(segment)
    if (!hits) this.#byPattern.set(key, bySegment.set(segment, (hits = find())))
    return hits
  }
}
