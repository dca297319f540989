import { DAY } from '../query/calendar.ts'
import type { Candidates } from './candidates.ts'
import type { Catalog } from './catalog.ts'
import type { TopicAnswer, TopicRequest } from './types.ts'

const RECENCY_BONUS = 3
const RECENCY_HALF_LIFE = 14 * DAY

function topicScore(hits: number, age: number): number {
  return hits + RECENCY_BONUS * 2 ** (-Math.max(0, age) / RECENCY_HALF_LIFE)
}

/** Scores the candidates. They are named by their rows, since a common word has thousands and a page shows ten. */
export class Ranking {
  readonly candidates: Candidates
  readonly #catalog: Catalog
  readonly #request: TopicRequest
  /** By row: how many of the keywords a session has, and how many hits. */
  readonly #distinct: Int32Array
  readonly #hits: Int32Array
  /** The rows with inherited hits alone. */
  readonly #echoes = new Set<number>()

  constructor(candidates: Candidates, catalog: Catalog, request: TopicRequest) {
    this.candidates = candidates
    this.#catalog = catalog
    this.#request = request
    this.#distinct = new Int32Array(catalog.sessions.length)
    this.#hits = new Int32Array(catalog.sessions.length)
    const keywords = request.query.keywords.length
    for (const row of candidates.rows) {
      let distinct = 0
      let hits = 0
      for (let keyword = 0; keyword < keywords; keyword++) {
        const count = this.#count(row, keyword)
        hits += count
        if (count > 0) distinct++
      }
      this.#distinct[row] = distinct
      this.#hits[row] = hits
    }
    for (const row of keywords > 0 ? candidates.inherited.keys() : []) {
      const own = candidates.counts.subarray(row * candidates.width, row * candidates.width + keywords)
      if (!own.some(Boolean) && catalog.sessions[row]?.parentId !== undefined) this.#echoes.add(row)
    }
  }

  /** By keyword. */
  countsOf(row: number): number[] {
    return this.#request.query.keywords.map((_, keyword) => this.#count(row, keyword))
  }

  /** The better first. */
  readonly order = (a: number, b: number): number =>
    (this.#request.sort === 'date' ? 0 : this.#byRelevance(a, b)) || this.#byDate(a, b)

  /**
   * The sessions that match in this mode and were active since then, in no order. One that has only inherited hits is
   * left out when that text is reported elsewhere: by its parent, by a better sibling, or because the parent is the
   * caller.
   */
  matches(mode: TopicAnswer['mode'], since: number): number[] {
    const holdsEnough = this.#testFor(mode)
    const { sessions } = this.#catalog
    const { updatedAts } = this.#catalog.measures
    const isMatch = new Uint8Array(sessions.length)
    const matches: number[] = []
    const echoes: number[] = []
    for (const row of this.candidates.rows) {
      if (!holdsEnough(row) || (updatedAts[row] ?? 0) < since) continue
      isMatch[row] = 1
      if (this.#echoes.has(row)) echoes.push(row)
      else matches.push(row)
    }

    const reported = new Set([this.#request.callerId])
    for (const row of echoes.sort(this.order)) {
      const parentId = sessions[row]?.parentId
      if (!reported.has(parentId) && !isMatch[this.#catalog.rowOf(parentId) ?? -1]) matches.push(row)
      reported.add(parentId)
    }
    return matches
  }

  #testFor(mode: TopicAnswer['mode']): (row: number) => boolean {
    const { keywords, alternatives } = this.#request.query
    if (mode === 'any' || !alternatives) {
      const needed = mode === 'all' ? keywords.length : 1
      return (row) => (this.#distinct[row] ?? 0) >= needed
    }
    const columnsOf = (choice: readonly string[]): number[] => choice.map((keyword) => keywords.indexOf(keyword))
    const columns = alternatives.map((parts) => parts.map(columnsOf))
    return (row) => columns.some((parts) => parts.every((choice) => choice.some((at) => this.#count(row, at) > 0)))
  }

  /** Inherited hits are the parent's to count; here they only stand in for a keyword that is otherwise missing. */
  #count(row: number, keyword: number): number {
    const { counts, inherited, width } = this.candidates
    return counts[row * width + keyword] || (inherited.get(row)?.[keyword] ?? 0)
  }

  #byRelevance(a: number, b: number): number {
    const moreHits = (this.#hits[b] ?? 0) - (this.#hits[a] ?? 0)
    return (
      (this.#distinct[b] ?? 0) - (this.#distinct[a] ?? 0) ||
      // Most pairs are further apart than recency can make up for.
      (Math.abs(moreHits) > RECENCY_BONUS ? moreHits : this.#score(b) - this.#score(a))
    )
  }

  #score(row: number): number {
    return topicScore(this.#hits[row] ?? 0, this.#request.clock.now - (this.#catalog.measures.updatedAts[row] ?? 0))
  }

  #byDate(a: number, b: number): number {
    const { sessions } = this.#catalog
    const { updatedAts } = this.#catalog.measures
    return (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || ((sessions[a]?.id ?? '') < (sessions[b]?.id ?? '') ? -1 : 1)
  }
}
