// Work is often finished or given up in another session, which never touches the old list. No rule can tell that from
// the words, so an open task is shown with the last that was said of it, and the reader judges.
import { PROSE } from '../../fragment.ts'
import type { Corpus } from '../../history/corpus.ts'
import { mayBeOneProject } from '../../history/workspace.ts'
import { firstInOrder } from '../../topics/first-in-order.ts'
import type { Candidate } from '../candidate.ts'
import type { LaterTalk } from '../protocol.ts'
import type { Query } from '../query.ts'
import { SessionScope } from '../scope/session-scope.ts'
import { shownSession, type View } from '../view.ts'
import { soughtOf, talkIn, type Sought } from './task-mentions.ts'

const MOST_TASKS = 10
/** Of the newest sessions that have those words anywhere. */
const MOST_READ = 3

/** Any other filter would keep conversations out of the answer, or some of them. */
function allowsTalk({ filters }: Query): boolean {
  return filters.every(({ operator }) => operator === 'is' || operator === 'type')
}

/** `candidates` are the likeliest first. */
export async function withLaterTalk(
  corpus: Corpus,
  query: Query,
  view: View,
  candidates: readonly Candidate[],
): Promise<readonly Candidate[]> {
  const all = allowsTalk(query)
    ? candidates
        .map(soughtOf)
        .filter(({ length }) => length > 0)
        .slice(0, MOST_TASKS)
        .flat()
    : []
  if (all.length === 0) return candidates
  const scope = await SessionScope.open(corpus, { ...query, filters: [] }, view)
  const { updatedAts } = scope.columns
  const excluded = await scope.excluded()
  const groups = [...new Set(all.flatMap(({ needles }) => needles))]
  const hits = await scope.count(groups, PROSE)

  async function lastTalkOf(sought: Sought): Promise<LaterTalk | undefined> {
    const columns = sought.needles.map((word) => groups.indexOf(word))
    const rows = scope.rows.filter(
      (row) =>
        (updatedAts[row] ?? 0) > sought.task.time &&
        columns.every((column) => hits[row * groups.length + column]) &&
        !excluded.has(row),
    )
    const sessions = rows
      .flatMap((row) => scope.all[row] ?? [])
      .filter(({ cwd, kind }) => kind !== 'subagent' && mayBeOneProject(cwd, sought.session.cwd))
    for (const session of firstInOrder(sessions, MOST_READ, (a, b) => b.updatedAt - a.updatedAt)) {
      const quotes = talkIn(session, await scope.fragments(session, PROSE), sought)
      if (quotes.length > 0) return { session: shownSession(session, view), quotes }
    }
    return undefined
  }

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
