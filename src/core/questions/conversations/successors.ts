// A later session may replace what a decision chose, and name only that: "I replaced Jest with Vitest".
import { PROSE, type Fragment } from '../../fragment.ts'
import { isRecallTurn, type SessionInfo } from '../../history/session.ts'
import { mayBeOneProject } from '../../history/workspace.ts'
import { fold } from '../../text/fold.ts'
import { firstInOrder } from '../../topics/first-in-order.ts'
import { seeksDecision } from '../asked.ts'
import { sessionKey, type Candidate } from '../candidate.ts'
import { testsText } from '../filters.ts'
import { holdsAll } from '../matching.ts'
import { hasSubject, type Query } from '../query.ts'
import { sentenceAt } from '../reading/cues.ts'
import { countTerms } from '../reading/needles.ts'
import { exchangeAt } from '../threads/exchanges.ts'
import { quotesOf } from '../threads/quotes.ts'
import { goesBackTo, lastReplacement, orderIn, type Replacement } from '../threads/replacements.ts'
import { shownSession } from '../view.ts'
import { wholeWords } from '../words/word.ts'
import type { Leads } from './leads.ts'
import type { ConversationSearch } from './search.ts'

/** Of the decisions that match best. */
const MOST_FOLLOWED = 2
/** What was replaced is seldom spoken of for long afterwards, so the last sessions that name it are enough. */
const MOST_READ = 8
/** Mocha, then Jest, then Vitest. */
const MOST_STEPS = 3

interface Succession extends Replacement {
  readonly session: SessionInfo
  readonly messages: readonly Fragment[]
}

/** A session's last word on the names: a replacement, or a return to one of them. */
interface News {
  readonly time: number
  readonly succession?: Succession
}

async function newsIn(
  { query, scope }: ConversationSearch,
  session: SessionInfo,
  names: readonly string[],
  since: number,
): Promise<News | undefined> {
  // A subagent's brief may order no more than a trial.
  const isNews = ({ time, turn, source }: Fragment): boolean =>
    time > since && !isRecallTurn(session, turn) && (session.kind !== 'subagent' || source !== 'user')
  const naming = (await scope.fragments(session, PROSE, wholeWords(names))).filter(isNews)
  if (!lastReplacement(query, names, naming)) {
    const back = naming.findLast((message) => goesBackTo(names, message))
    if (back) return { time: back.time }
    if (!naming.some((message) => orderIn(query, names, message))) return undefined
  }
  // A reply or an objection to it need not have the name.
  const messages = await scope.fragments(session, PROSE)
  const replacement = lastReplacement(query, names, messages.filter(isNews))
  return replacement && { time: replacement.fragment.time, succession: { ...replacement, session, messages } }
}

/** The last replacement of one of the names after that time, in the last few sessions of the project, if it stands. */
async function nextSuccession(
  search: ConversationSearch,
  { excluded }: Leads,
  { session: earlier, names, time }: { session: SessionInfo; names: readonly string[]; time: number },
): Promise<Succession | undefined> {
  const { scope } = search
  const hits = await scope.count([wholeWords(names)], PROSE)
  const later = scope.rows
    .filter((row) => hits[row] !== 0 && !excluded.has(row))
    .flatMap((row) => scope.all[row] ?? [])
    .filter(({ id, cwd, updatedAt }) => updatedAt > time && id !== earlier.id && mayBeOneProject(cwd, earlier.cwd))
  let latest: News = { time }
  for (const session of firstInOrder(later, MOST_READ, (a, b) => b.updatedAt - a.updatedAt)) {
    // A session that was resumed for other work is newer than what it says of this.
    if (session.updatedAt <= latest.time) break
    const news = await newsIn(search, session, names, time)
    if (news && news.time > latest.time) latest = news
  }
  return latest.succession
}

function candidateOf({ query, view, scope, scorer }: ConversationSearch, succession: Succession): Candidate {
  const { session, messages, fragment, offset, replaced } = succession
  const shown = shownSession(session, view)
  const none = query.terms.map(() => 0)
  return {
    key: sessionKey(session.id),
    family: sessionKey(scope.familyOf(session)),
    evidence: {
      kind: 'conversation',
      session: shown,
      quotes: quotesOf(query, scorer.weights, session.id, messages, exchangeAt(succession, messages)),
      otherPassages: [],
      laterTurns: (messages.at(-1)?.turn ?? 0) - fragment.turn,
    },
    title: shown.title,
    time: fragment.time,
    standing: 'conclusion',
    counts: none,
    together: countTerms(query, fold(sentenceAt(fragment.text, offset ?? 0))),
    strengths: none,
    settled: 1,
    replaces: replaced,
  }
}

async function successorOf(
  search: ConversationSearch,
  leads: Leads,
  decision: Candidate,
): Promise<Candidate | undefined> {
  const { evidence, chosen = [], time = Infinity, decidedAt = time } = decision
  if (evidence.kind !== 'conversation') return undefined
  let state = { session: evidence.session, names: chosen, time: decidedAt }
  let last: Succession | undefined
  for (let step = 0; step < MOST_STEPS; step++) {
    const found = await nextSuccession(search, leads, state)
    if (!found) break
    last = found
    state = { session: found.session, names: [found.next], time: found.fragment.time }
  }
  return last && candidateOf(search, last)
}

/** A filter on the text could not be tested on a session that is found this way. */
function isFollowed(query: Query, { chosen = [], counts }: Candidate): boolean {
  const isFiltered = query.filters.some(testsText)
  return seeksDecision(query) && hasSubject(query) && !isFiltered && chosen.length > 0 && holdsAll(query, counts)
}

export async function withSuccessors(
  search: ConversationSearch,
  leads: Leads,
  candidates: readonly Candidate[],
): Promise<Candidate[]> {
  const { query, scorer } = search
  const isDecided = ({ decidedAt }: Candidate): number => Number(decidedAt !== undefined)
  const followed = candidates
    .filter((candidate) => isFollowed(query, candidate))
    .sort((a, b) => isDecided(b) - isDecided(a) || scorer.relevance(b.strengths) - scorer.relevance(a.strengths))
    .slice(0, MOST_FOLLOWED)
  const all: Candidate[] = []
  for (const one of candidates)
    all.push(followed.includes(one) ? { ...one, successor: await successorOf(search, leads, one) } : one)
  return all
}
