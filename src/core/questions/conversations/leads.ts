// The first pass over conversations. It has counts from the index, and no text.
import { isProse, type Source } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { hasSubject, holdsAll, isLiteral, keywordsOf, tellingNeedles, type Counts, type Query } from '../query.ts'
import { countTerms } from '../reading/needles.ts'
import type { SessionScope } from './session-scope.ts'

/** What a hit in a command or its output counts for. */
const TOOL_HIT = 0.3

/** A session that is worth reading. */
export interface Lead {
  readonly session: SessionInfo
  /** Keywords that only its tool calls and their output hold. */
  readonly inTools: readonly number[]
}

/** `counts` are the session's hits by term. The array is used again for the next, since there may be thousands. */
type Visitor = (row: number, counts: Counts) => void

export interface Leads {
  readonly skipsTools: boolean
  /** Whether a session holds a word that the question excludes. */
  isExcluded(row: number): boolean
  /** Visits the sessions in scope that have a hit; all of them, if the question has no subject. */
  forEach(visit: Visitor): void
  at(row: number): Lead | undefined
}

/** Those of the rows that have a hit in one of the tables. */
function rowsWithHit(rows: readonly number[], width: number, tables: readonly Int32Array[]): number[] {
  return rows.filter((row) => {
    let hits = 0
    for (const table of tables) for (let cell = row * width; cell < (row + 1) * width; cell++) hits |= table[cell] ?? 0
    return hits !== 0
  })
}

export async function findLeads(
  scope: SessionScope,
  query: Query,
  sources: readonly Source[],
  withTitles: boolean,
): Promise<Leads> {
  const excluded = await scope.excluded()
  const isExcluded = (row: number): boolean => excluded.size > 0 && excluded.has(row)
  const needles = query.terms.map((term) => term.needles)
  const width = needles.length
  const said = await scope.count(needles, sources.filter(isProse))
  for (const [row, title] of withTitles ? scope.titlesWith(tellingNeedles(query)) : []) {
    countTerms(query, title).forEach(
      (hits, term) => (said[row * width + term] = (said[row * width + term] ?? 0) + hits),
    )
  }

  const counts = new Float64Array(width)
  function countsOf(row: number, ran?: Int32Array): Counts {
    const first = row * width
    for (let term = 0; term < width; term++) counts[term] = said[first + term] ?? 0
    if (ran)
      for (let term = 0; term < width; term++) counts[term] = (counts[term] ?? 0) + TOOL_HIT * (ran[first + term] ?? 0)
    return counts
  }

  // Tool output is many times the prose. Plain words are sought there only if no session's prose has them all.
  const needsHit = hasSubject(query)
  const rowsOf = (...tables: Int32Array[]): readonly number[] =>
    needsHit ? rowsWithHit(scope.rows, width, tables) : scope.rows
  const saidIn = rowsOf(said)
  const isAnswered = !isLiteral(query) && saidIn.some((row) => holdsAll(query, countsOf(row)) && !isExcluded(row))
  const others = sources.filter((source) => !isProse(source))
  const keywords = keywordsOf(query)
  const keywordNeedles = needles.map((group, term) => (keywords.includes(term) ? group : []))
  const ran = isAnswered ? undefined : await scope.count(keywordNeedles, others)
  const rows = ran ? rowsOf(said, ran) : saidIn
  return {
    skipsTools: isAnswered && needsHit && others.length > 0,
    isExcluded,
    forEach(visit) {
      for (const row of rows) visit(row, countsOf(row, ran))
    },
    at(row) {
      const session = scope.all[row]
      const inTools = keywords.filter((term) => ran?.[row * width + term] && !said[row * width + term])
      return session && { session, inTools }
    },
  }
}
