// A fork may take up a thread of its parent and end it otherwise, in words that match nothing by themselves.
import type { SessionInfo } from '../../history/session.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import { holdsAll } from '../query.ts'
import type { Lead, Leads } from './leads.ts'
import { readSession, type Search } from './session-reading.ts'

const MOST_FORKS = 3

const quotesOf = ({ evidence }: Candidate): readonly Quote[] =>
  evidence.kind === 'conversation' ? evidence.quotes : []

/** Its forks and theirs that have a copy of that message, the newest first. */
function forksAfter({ scope }: Search, leads: Leads, session: SessionInfo, seq: number): Lead[] {
  const forks = new Map<SessionInfo, Lead | undefined>([[session, undefined]])
  for (const parent of forks.keys())
    for (const lead of scope.childRows(parent, 'fork').flatMap((row) => leads.at(row) ?? []))
      if (lead.session.inheritedBefore > seq && !forks.has(lead.session)) forks.set(lead.session, lead)
  return [...forks.values()].flatMap((lead) => lead ?? []).sort((a, b) => b.session.updatedAt - a.session.updatedAt)
}

async function readFork(search: Search, lead: Lead, parent: Candidate): Promise<Candidate | undefined> {
  const whole = await readSession(search, { ...lead, withInherited: true })
  if (!whole || quotesOf(whole).some(({ place }) => place.seq >= lead.session.inheritedBefore)) return whole
  // "What batch size should it have?" leaves the rest of the subject to the turns that were copied.
  const completes = holdsAll(search.query, whole.counts) && !holdsAll(search.query, parent.counts)
  const own = completes ? await readSession(search, lead) : undefined
  return own && { ...own, counts: whole.counts, strengths: whole.strengths }
}

/** Those of the session's newest forks that go on with the thread that `parent` quotes, or have what it lacks. */
export async function readForks(
  search: Search,
  leads: Leads,
  session: SessionInfo,
  parent: Candidate,
): Promise<Candidate[]> {
  const opensAt = quotesOf(parent)[0]?.place.seq ?? Infinity
  const forks: (Candidate | undefined)[] = []
  for (const lead of forksAfter(search, leads, session, opensAt).slice(0, MOST_FORKS))
    forks.push(await readFork(search, lead, parent))
  return forks.filter((fork) => fork !== undefined)
}
