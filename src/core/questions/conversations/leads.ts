// The first pass over conversations. It has counts from the index, and no text.
import { coversTitles, isProse, PROSE, type Source } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { seeksCall, seeksLastDeed } from '../asked.ts'
import { wantsError } from '../filters.ts'
import { holdsAll } from '../matching.ts'
import { UNSEARCHED, type Note } from '../notes.ts'
import { isFolderCounted } from '../projects.ts'
import {
  askedWords,
  hasSubject,
  isLiteral,
  keywordNeedlesByTerm,
  keywordsOf,
  tellingNeedles,
  withoutBroaderVariants,
  withoutVariants,
  type Query,
} from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { countTerms } from '../reading/needles.ts'
import { namedFolders, namesOnlyProject } from '../scope/named-places.ts'
import type { SessionScope } from '../scope/session-scope.ts'
import { withoutRetellings } from '../threads/retellings.ts'
import { fallsIn } from '../timeliness.ts'
import { HitSums } from './hit-sums.ts'
import { QUESTION_SOURCES } from './sources.ts'

/** Of the sessions that have searched history, so many are read to see whether their own work has the keywords. */
const MOST_DOUBTFUL = 16

/** A session that is worth reading. */
export interface Lead {
  readonly session: SessionInfo
  /** Keywords that only its tool calls and their output hold, or perhaps an earlier asking too. */
  readonly inTools: readonly number[]
  /** Where those were counted. */
  readonly toolSources: readonly Source[]
  /** A call with every keyword may be the answer, though the prose has them too. */
  readonly mayHaveDeed: boolean
  /** By its counts, it holds every keyword. */
  readonly isFull: boolean
  /** It is a fork, to be read with what it copied. */
  readonly withInherited?: boolean
  /** Only the prose of the turns that pass is read. */
  readonly readsTurn?: ((turn: number) => boolean) | undefined
}

export interface Leads {
  /** The tool text that could hold the keywords and was not searched, if any. */
  readonly skipped: readonly Note[]
  readonly hits: HitSums
  /** The rows of the sessions that hold a word that the question excludes. */
  readonly excluded: ReadonlySet<number>
  /** Undefined for a session that is excluded. */
  at(row: number): Lead | undefined
}

async function countSaid(scope: SessionScope, query: Query, sources: readonly Source[]): Promise<Int32Array> {
  const needles = query.terms.map((term) => term.needles)
  const said = await scope.count(needles, sources.filter(isProse))
  for (const [row, title] of coversTitles(sources) ? scope.titlesWith(tellingNeedles(query)) : []) {
    const first = row * needles.length
    countTerms(query, title).forEach((hits, term) => (said[first + term] = (said[first + term] ?? 0) + hits))
  }
  return said
}

/** A month-old mention does not say what was done or what failed yesterday, so it must then be of that date. */
async function hasFullMatch(
  query: Query,
  scope: SessionScope,
  hits: HitSums,
  excluded: ReadonlySet<number>,
): Promise<boolean> {
  const needsHit = hasSubject(query)
  const { createdAts, updatedAts } = scope.columns
  const isOfDate = (row: number): boolean =>
    (query.seeks !== 'deed' && query.seeks !== 'error') ||
    query.namedPeriods.length === 0 ||
    fallsIn(query.namedPeriods, createdAts[row] ?? 0, updatedAts[row])
  const doubtful: SessionInfo[] = []
  for (const row of scope.rows) {
    if ((needsHit && !hits.hasHit(row)) || !holdsAll(query, hits.countsOf(row)) || excluded.has(row) || !isOfDate(row))
      continue
    const session = scope.all[row]
    if (!needsHit || !session?.recallTurns) return true
    doubtful.push(session)
  }
  // These may have the words only because the question was asked there before.
  for (const session of doubtful.slice(-MOST_DOUBTFUL)) {
    const work = withoutRetellings(session, await scope.fragments(session, PROSE))
    if (holdsAll(query, countTerms(query, work.map(foldedOf).join('\n')))) return true
  }
  return false
}

/** The hits, with those that the sessions of a named project have by their folder. */
function withFolders(scope: SessionScope, query: Query, hits: HitSums): HitSums {
  for (const { implied, rows } of namedFolders(scope, query))
    for (const row of rows) if (isFolderCounted(query, implied, hits.countsOf(row))) hits.imply(row, implied)
  return hits
}

/** No message shows that something was not done once more without a word, but a call does. */
function isAnsweredByCall({ seeks, namedPeriods }: Query): boolean {
  return seeks === 'command' || seeksLastDeed({ seeks }) || (seeks === 'deed' && namedPeriods.length > 0)
}

function unsearchedToolText(wanted: readonly Source[], counted: readonly Source[], hits: HitSums): Note | undefined {
  if (counted.length < wanted.length) return counted.length > 0 ? UNSEARCHED.toolOutput : UNSEARCHED.toolText
  return hits.isAnyInBoth() ? UNSEARCHED.someToolText : undefined
}

export async function findLeads(scope: SessionScope, query: Query, sources: readonly Source[]): Promise<Leads> {
  const excluded = await scope.excluded()
  const width = query.terms.length
  const said = await countSaid(scope, query, sources)

  // Tools print English, so a Chinese text that matches a translation is no reason to pass them over.
  const answerable = askedWords(query).some(hasUnspacedScript) ? withoutBroaderVariants(query) : withoutVariants(query)
  // Tool output is many times the prose. Plain words are sought there only if no session's prose has them all, and they
  // are more than a project's name. Whoever asks for still other text gets all of it.
  const proseSuffices =
    sources.every((source) => QUESTION_SOURCES.includes(source)) &&
    !isLiteral(query) &&
    !seeksCall(query) &&
    !query.filters.some(wantsError) &&
    ((await hasFullMatch(answerable, scope, new HitSums(width, said), excluded)) || namesOnlyProject(scope, query))
  const others = sources.filter((source) => !isProse(source))
  const readsDeeds = isAnsweredByCall(query) && others.includes('tool-call') && !namesOnlyProject(scope, query)
  const toolSources = proseSuffices ? others.filter((source) => readsDeeds && source === 'tool-call') : others
  const keywords = keywordsOf(query)
  const ran = toolSources.length > 0 ? await scope.count(keywordNeedlesByTerm(query), toolSources) : undefined
  const hits = withFolders(scope, query, new HitSums(width, said, ran))
  const unsearched = unsearchedToolText(others, toolSources, hits)
  return {
    skipped: hasSubject(query) && unsearched && !query.triedToolText ? [unsearched] : [],
    hits,
    excluded,
    at(row) {
      const session = excluded.has(row) ? undefined : scope.all[row]
      const inTools = keywords.filter((term) =>
        session?.recallTurns ? hits.isInTools(row, term) : hits.isOnlyInTools(row, term),
      )
      const ranCounts = (): number[] => query.terms.map((_, term) => Number(hits.isInTools(row, term)))
      const mayHaveDeed = readsDeeds && hasSubject(query) && holdsAll(query, ranCounts())
      return session && { session, toolSources, inTools, mayHaveDeed, isFull: holdsAll(query, hits.countsOf(row)) }
    },
  }
}
