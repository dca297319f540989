// A fork may take up a thread of its parent and end it otherwise, in words that match nothing by themselves.
import type { SessionInfo } from '../../history/session.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import type { Lead, Leads } from './leads.ts'
import type { ConversationSearch } from './search.ts'
import { readCandidate } from './session-reading.ts'

const MOST_FORKS = 3

const quotesOf = ({ evidence }: Candidate): readonly Quote[] =>
  evidence.kind === 'conversation' ? evidence.quotes : []

/** The newest of its forks that have a copy of that message, and then the newest of theirs. */
function forksAfter({ scope }: ConversationSearch, leads: Leads, session: SessionInfo, seq: number): Lead[] {
  const forksOf = (parent: SessionInfo): Lead[] =>
    scope
      .childRows(parent, 'fork')
      .flatMap((row) => leads.at(row) ?? [])
      .filter((fork) => fork.session.inheritedBefore > seq && fork.session !== session)
  const newest = (forks: readonly Lead[]): Lead[] =>
    forks.toSorted((a, b) => b.session.updatedAt - a.session.updatedAt).slice(0, MOST_FORKS)
  const direct = forksOf(session)
  const all = [...direct]
  for (const fork of all) all.push(...forksOf(fork.session))
  return [...newest(direct), ...newest(all.slice(direct.length))]
}

/** Those of the session's newest forks that go on with the thread that `parent` quotes. */
export async function readForks(
  search: ConversationSearch,
  leads: Leads,
  session: SessionInfo,
  parent: Candidate,
): Promise<Candidate[]> {
  const opensAt = quotesOf(parent)[0]?.place.seq ?? Infinity
  const continuing: Candidate[] = []
  for (const lead of forksAfter(search, leads, session, opensAt)) {
    const fork = await readCandidate(search, { ...lead, withInherited: true })
    if (fork && quotesOf(fork).some(({ place }) => place.seq >= lead.session.inheritedBefore)) continuing.push(fork)
  }
  return continuing
}
