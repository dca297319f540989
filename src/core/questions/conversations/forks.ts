// A fork may take up a thread of its parent and end it otherwise, in words that match nothing by themselves.
import type { SessionInfo } from '../../history/session.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import { holdsAll } from '../query.ts'
import { changesSubject } from '../threads/turn-taking.ts'
import type { Lead, Leads } from './leads.ts'
import { readSession, type Search } from './session-reading.ts'

const MOST_FORKS = 3

const quotesOf = ({ evidence }: Candidate): readonly Quote[] =>
  evidence.kind === 'conversation' ? evidence.quotes : []

/** The newest of its forks that have a copy of that message, and then the newest of theirs. */
function forksAfter({ scope }: Search, leads: Leads, session: SessionInfo, seq: number): Lead[] {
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

async function readFork(search: Search, lead: Lead, parent: Candidate): Promise<Candidate | undefined> {
  const whole = await readSession(search, { ...lead, withInherited: true })
  if (!whole || quotesOf(whole).some(({ place }) => place.seq >= lead.session.inheritedBefore)) return whole
  // "What batch size should it have?" leaves the rest of the subject to the turns that were copied.
  const completes = holdsAll(search.query, whole.counts) && !holdsAll(search.query, parent.counts)
  const own = completes ? await readSession(search, lead) : undefined
  if (!own || quotesOf(own).some(({ place, snippet }) => place.source === 'user' && changesSubject(snippet.text)))
    return undefined
  return { ...own, counts: whole.counts, borrowsWords: true }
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
  for (const lead of forksAfter(search, leads, session, opensAt)) forks.push(await readFork(search, lead, parent))
  return forks.filter((fork) => fork !== undefined)
}
