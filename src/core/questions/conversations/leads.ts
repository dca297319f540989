// The first pass over conversations. It has counts from the index, and no text.
import { isProse, type Source } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { hasSubject, holdsAll, isLiteral, keywordsOf, seeksCall, tellingNeedles, type Query } from '../query.ts'
import { countTerms } from '../reading/needles.ts'
import { HitSums } from './hit-sums.ts'
import type { SessionScope } from './session-scope.ts'

/** A session that is worth reading. */
export interface Lead {
  readonly session: SessionInfo
  /** Keywords that only its tool calls and their output hold. */
  readonly inTools: readonly number[]
  /** It is a fork, to be read with what it copied. */
  readonly withInherited?: boolean
}

export interface Leads {
  readonly skipsTools: boolean
  readonly hits: HitSums
  /** The rows of the sessions that hold a word that the question excludes. */
  readonly excluded: ReadonlySet<number>
  /** Undefined for a session that is excluded. */
  at(row: number): Lead | undefined
}

async function countSaid(
  scope: SessionScope,
  query: Query,
  sources: readonly Source[],
  withTitles: boolean,
): Promise<Int32Array> {
  const needles = query.terms.map((term) => term.needles)
  const said = await scope.count(needles, sources.filter(isProse))
  const titles = withTitles ? scope.titlesWith(tellingNeedles(query)) : []
  for (const [row, title] of [...titles, ...scope.inNamedProjects()]) {
    const first = row * needles.length
    countTerms(query, title).forEach((hits, term) => (said[first + term] = (said[first + term] ?? 0) + hits))
  }
  return said
}

function hasFullMatch(query: Query, rows: readonly number[], hits: HitSums, excluded: ReadonlySet<number>): boolean {
  const needsHit = hasSubject(query)
  for (const row of rows)
    if ((!needsHit || hits.hasHit(row)) && holdsAll(query, hits.countsOf(row)) && !excluded.has(row)) return true
  return false
}

export async function findLeads(
  scope: SessionScope,
  query: Query,
  sources: readonly Source[],
  withTitles: boolean,
): Promise<Leads> {
  const excluded = await scope.excluded()
  const width = query.terms.length
  const said = await countSaid(scope, query, sources, withTitles)

  // Tool output is many times the prose. Plain words are sought there only if no session's prose has them all.
  const isAnswered =
    !isLiteral(query) && !seeksCall(query) && hasFullMatch(query, scope.rows, new HitSums(width, said), excluded)
  const others = sources.filter((source) => !isProse(source))
  const keywords = keywordsOf(query)
  const keywordNeedles = query.terms.map(({ needles }, term) => (keywords.includes(term) ? needles : []))
  const hits = new HitSums(width, said, isAnswered ? undefined : await scope.count(keywordNeedles, others))
  return {
    skipsTools: isAnswered && hasSubject(query) && others.length > 0,
    hits,
    excluded,
    at(row) {
      const session = excluded.has(row) ? undefined : scope.all[row]
      return session && { session, inTools: keywords.filter((term) => hits.isOnlyInTools(row, term)) }
    },
  }
}
