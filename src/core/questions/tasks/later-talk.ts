// Work is often finished or given up in another session, which never touches the old list. No rule can tell that from
// the words, so an open task is shown with the last that was said of it, and the reader judges.
import { PROSE, type Fragment } from '../../fragment.ts'
import type { Corpus } from '../../history/corpus.ts'
import { isOpen } from '../../history/session.ts'
import { createMemo } from '../../memo.ts'
import type { Needle } from '../../text/match.ts'
import type { Candidate } from '../candidate.ts'
import type { LaterTalk } from '../protocol.ts'
import type { Query } from '../query.ts'
import { SessionScope } from '../scope/session-scope.ts'
import { shownSession, type View } from '../view.ts'
import { isSaidSince, mentions, quoteMention, soughtOf, type Sought } from './task-mentions.ts'

/** Of the newest sessions that have a mention's words anywhere. */
const MOST_READ = 3
/** A daily "what is left?" names every open task, so a session that searched history counts as this much of one. */
const COST_OF_RETELLING = 0.1

/** Any other filter would keep conversations out of the answer, or some of them. */
function allowsTalk({ filters }: Query): boolean {
  return filters.every(({ operator }) => operator === 'is' || operator === 'type')
}

/** The rows of the folder's sessions in which the person has a part, the newest first. */
function rowsOfFolder(scope: SessionScope, cwd: string, excluded: ReadonlySet<number>): number[] {
  const { byFolder, updatedAts } = scope.columns
  return (byFolder.get(cwd) ?? [])
    .filter((row) => scope.has(row) && !excluded.has(row) && scope.all[row]?.kind !== 'subagent')
    .sort((a, b) => (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0))
}

const wordsOf = ({ thing, others }: Sought): (readonly Needle[])[] => (others.length > 0 ? [thing, others] : [thing])

/** Finds the last mention of each of `all`, from one count of their words. */
async function createFinder(
  scope: SessionScope,
  view: View,
  all: readonly Sought[],
): Promise<(sought: Sought) => Promise<LaterTalk | undefined>> {
  const excluded = await scope.excluded()
  const groups = [...new Set(all.flatMap(wordsOf))]
  const hits = await scope.count(groups, PROSE)
  const rowsIn = createMemo<number[]>(all.length)
  const proseOf = createMemo<Promise<Fragment[]>>(all.length)
  return async (sought) => {
    const { cwd } = sought.session
    const columns = wordsOf(sought).map((word) => groups.indexOf(word))
    let read = 0
    for (const row of rowsIn(cwd, () => rowsOfFolder(scope, cwd, excluded))) {
      if (read >= MOST_READ || (scope.columns.updatedAts[row] ?? 0) <= sought.task.time) break
      const session = columns.every((column) => hits[row * groups.length + column]) && scope.all[row]
      if (!session) continue
      const holding = await scope.fragments(session, PROSE, sought.thing)
      const since = holding.filter((message) => isSaidSince(sought, session, message))
      const last = since.findLast((message) => mentions(sought, message))
      read += session.recallTurns ? COST_OF_RETELLING : 1
      if (!last) continue
      const messages = await proseOf(session.id, () => scope.fragments(session, PROSE))
      const message = messages.find(({ seq, source }) => seq === last.seq && source === last.source) ?? last
      return { session: shownSession(session, view), quotes: quoteMention(sought, session.id, message, messages) }
    }
    return undefined
  }
}

/** `candidates` are the likeliest first, and only as many open ones are looked up as can be shown. */
export async function withLaterTalk(
  corpus: Corpus,
  { query, view, limit }: { readonly query: Query; readonly view: View; readonly limit: number },
  candidates: readonly Candidate[],
): Promise<readonly Candidate[]> {
  const open = candidates.filter(({ evidence }) => evidence.kind === 'task' && isOpen(evidence.task))
  const all = allowsTalk(query) ? open.slice(0, limit).flatMap(soughtOf) : []
  if (all.length === 0) return candidates
  const lastTalkOf = await createFinder(await SessionScope.open(corpus, { ...query, filters: [] }, view), view, all)
  const talks = new Map<Candidate, LaterTalk>()
  const timeOf = (talk: LaterTalk | undefined): number => talk?.quotes[0]?.time ?? -Infinity
  for (const sought of all) {
    const talk = await lastTalkOf(sought)
    if (talk && timeOf(talk) > timeOf(talks.get(sought.candidate))) talks.set(sought.candidate, talk)
  }
  return candidates.map((candidate) => {
    const { evidence } = candidate
    const laterTalk = talks.get(candidate)
    return laterTalk && evidence.kind === 'task' ? { ...candidate, evidence: { ...evidence, laterTalk } } : candidate
  })
}
