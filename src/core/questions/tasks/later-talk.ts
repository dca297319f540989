// Work is often finished or given up in another session, which never touches the old list. No rule can tell that from
// the words, so an open task is shown with the last that was said of it, and the reader judges.
import { PROSE } from '../../fragment.ts'
import type { Corpus } from '../../history/corpus.ts'
import { isOpen, type SessionInfo } from '../../history/session.ts'
import type { Needle } from '../../text/match.ts'
import type { Candidate } from '../candidate.ts'
import { testsText, type Filter } from '../filters.ts'
import type { LaterTalk } from '../protocol.ts'
import type { Query } from '../query.ts'
import { SessionScope } from '../scope/session-scope.ts'
import { namesState } from '../task-states.ts'
import { shownSession, type View } from '../view.ts'
import { lastMention, quoteMention, soughtOf, type Mention, type Sought } from './task-mentions.ts'

/** Of the newest sessions that have a mention's words anywhere. */
const MOST_READ = 3
/** A daily "what is left?" names every open task, so a session that searched history counts as this much of one. */
const COST_OF_RETELLING = 0.1

/** The others say which tasks are wanted. */
function holdsForTalk(filter: Filter): boolean {
  return filter.operator === 'in' || (filter.operator === 'is' && filter.negated && !namesState(filter))
}

/** By each of `all`, the rows of its folder's sessions that have its words and went on after its task, the newest first. */
async function rowsWithWords(scope: SessionScope, all: readonly Sought[]): Promise<Map<Sought, Iterable<number>>> {
  const wordsOf = ({ thing, others }: Sought): (readonly Needle[])[] => (others.length > 0 ? [thing, others] : [thing])
  const groups = [...new Set(all.flatMap(wordsOf))]
  const [hits, excluded] = [await scope.count(groups, PROSE), await scope.excluded()]
  const { byFolder, updatedAts } = scope.columns
  const newestFirst = new Map(
    Array.from(new Set(all.map(({ session }) => session.cwd)), (folder) => [
      folder,
      byFolder.get(folder)?.toSorted((a, b) => (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || a - b),
    ]),
  )
  function* rowsOf(sought: Sought): Generator<number> {
    const columns = wordsOf(sought).map((word) => groups.indexOf(word))
    for (const row of newestFirst.get(sought.session.cwd) ?? []) {
      if ((updatedAts[row] ?? 0) <= sought.task.time) return
      if (columns.every((column) => hits[row * groups.length + column]) && !excluded.has(row)) yield row
    }
  }
  return new Map(all.map((sought) => [sought, rowsOf(sought)]))
}

/** The last mention in the first few of the sessions. Only those in which the person has a part count. */
async function lastTalkOf(
  scope: SessionScope,
  view: View,
  sought: Sought,
  rows: Iterable<number>,
): Promise<LaterTalk | undefined> {
  let last: { session: SessionInfo; mention: Mention } | undefined
  let read = 0
  for (const row of rows) {
    const session = scope.all[row]
    if (!session || session.kind === 'subagent') continue
    // A session that was resumed for other work is newer than what it says of this.
    const saidAt = last?.mention.message.time ?? -Infinity
    if (read >= MOST_READ || session.updatedAt <= saidAt) break
    const mention = lastMention(sought, session, await scope.fragments(session, PROSE, sought.thing))
    if (mention && mention.message.time > saidAt) last = { session, mention }
    read += session.recallTurns ? COST_OF_RETELLING : 1
  }
  if (!last) return undefined
  const { session, mention } = last
  const messages = await scope.fragments(session, PROSE)
  return { session: shownSession(session, view), quotes: quoteMention(session.id, mention, messages) }
}

/** `candidates` are the likeliest first, and only as many open ones are looked up as can be shown. */
export async function withLaterTalk(
  corpus: Corpus,
  { query, view, limit }: { readonly query: Query; readonly view: View; readonly limit: number },
  candidates: readonly Candidate[],
): Promise<readonly Candidate[]> {
  const open = candidates.filter(({ evidence }) => evidence.kind === 'task' && isOpen(evidence.task))
  const all = query.filters.some(testsText) ? [] : soughtOf(open.slice(0, limit))
  if (all.length === 0) return candidates
  const scope = await SessionScope.open(corpus, { ...query, filters: query.filters.filter(holdsForTalk) }, view)
  const talks = new Map<Candidate, LaterTalk>()
  const timeOf = (talk: LaterTalk | undefined): number => talk?.quotes[0]?.time ?? -Infinity
  for (const [sought, rows] of await rowsWithWords(scope, all)) {
    const talk = await lastTalkOf(scope, view, sought, rows)
    if (talk && timeOf(talk) > timeOf(talks.get(sought.candidate))) talks.set(sought.candidate, talk)
  }
  return candidates.map((candidate) => {
    const { evidence } = candidate
    const laterTalk = talks.get(candidate)
    return laterTalk && evidence.kind === 'task' ? { ...candidate, evidence: { ...evidence, laterTalk } } : candidate
  })
}
