// A fork may take up a thread of its parent and end it otherwise, in words that match nothing by themselves.
import type { SessionInfo } from '../../history/session.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import type { Leads } from './leads.ts'
import { readSession, type Search } from './session-reading.ts'

const MOST_FORKS = 3

const quotesOf = ({ evidence }: Candidate): readonly Quote[] =>
  evidence.kind === 'conversation' ? evidence.quotes : []

/** Those of the session's newest forks that go on with the thread that `parent` quotes. */
export async function readForks(
  search: Search,
  leads: Leads,
  session: SessionInfo,
  parent: Candidate,
): Promise<Candidate[]> {
  const opensAt = quotesOf(parent)[0]?.place.seq ?? Infinity
  const forks = search.scope
    .childRows(session, 'fork')
    .flatMap((row) => leads.at(row) ?? [])
    .filter((fork) => fork.session.inheritedBefore > opensAt)
    .sort((a, b) => b.session.updatedAt - a.session.updatedAt)
  const continuing: Candidate[] = []
  for (const lead of forks.slice(0, MOST_FORKS)) {
    const fork = await readSession(search, { ...lead, withInherited: true })
    if (fork && quotesOf(fork).some(({ place }) => place.seq >= lead.session.inheritedBefore)) continuing.push(fork)
  }
  return continuing
}
