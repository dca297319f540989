// The second pass over conversations: one session's text becomes a candidate.
import { isProse, type Fragment } from '../../fragment.ts'
import { isRecallTurn, type SessionInfo } from '../../history/session.ts'
import { sourcesNamed } from '../../query/vocabulary.ts'
import { seeksDecision } from '../asked.ts'
import { sessionKey, type Candidate } from '../candidate.ts'
import { hasIn, namedIn, passes, wantsError } from '../filters.ts'
import { holdsAll, holdsPhrases, isMatch } from '../matching.ts'
import { hasSubject } from '../query.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { isOnSubject, rankTurns } from '../reading/turns.ts'
import { conversationFacets } from '../scope/session-scope.ts'
import type { Choice } from '../threads/choices.ts'
import { quotedReplies } from '../threads/exchanges.ts'
import { showsDeedAskedFor } from '../threads/occasions.ts'
import { wasOnlyAsked } from '../threads/only-asked.ts'
import { startOfThread } from '../threads/start.ts'
import { readThread } from '../threads/thread.ts'
import { fallsIn } from '../timeliness.ts'
import { shownSession } from '../view.ts'
import { readBest } from './best-reading.ts'
import { readChoices } from './forms.ts'
import type { Lead } from './leads.ts'
import type { ConversationSearch, Neighbour } from './search.ts'
import { fragmentsOf } from './session-text.ts'
import { failuresOnSubject, stepsOf } from './steps.ts'

/** An earlier asking, or a fork by its copied title, has all the question's words and is newer than the answer. */
const HEARSAY_WEIGHT = 0.3

/** They are in tool text, which is read for them only where they are likely to be the answer. */
async function choicesOf(
  { query, view, scope, sources }: ConversationSearch,
  session: SessionInfo,
  passage: Fragment,
): Promise<Choice[]> {
  const mayMatter = seeksDecision(query) || !isProse(passage.source)
  const forms = view.toolShapes?.forms
  return forms && mayMatter && sources.includes('tool-result') ? readChoices(scope, session, forms) : []
}

/** Undefined if its text shows that the session does not match after all. `neighbours` are its own, the closest first. */
export async function readCandidate(
  search: ConversationSearch,
  lead: Lead,
  neighbours?: readonly Neighbour[],
): Promise<Candidate | undefined> {
  const { query, view, scorer, sources } = search
  const { session } = lead
  const fragments = await fragmentsOf(search, lead)
  const searched = fragments.filter(({ source }) => sources.includes(source))
  const texts = searched.map(({ text }) => text)
  // For `has:error`, what the messages do not have may yet be in a tool's output.
  const needsFailure = query.filters.some(wantsError) && !hasIn(texts)('error')
  const asWritten = query.filters.filter(
    (filter) => (filter.operator !== 'from' || !sourcesNamed(filter.value)) && !wantsError(filter),
  )
  const facets = { ...conversationFacets(session, view), from: namedIn(texts), has: hasIn(texts) }
  if (searched.length === 0 || !passes(asWritten, facets)) return undefined

  // The closest turn may be of a date that is not searched, or one that a fork copied.
  // An earlier asking is closer to the question than any answer, and would set the bar for all.
  const timeOf = (near: Neighbour): number | undefined =>
    fragments.find(({ seq, turn }) => seq === near.seq && !isRecallTurn(session, turn))?.time
  const readable = neighbours?.filter((near) => timeOf(near) !== undefined) ?? []
  const neighbour = readable.find((near) => fallsIn(query.namedPeriods, timeOf(near) ?? NaN)) ?? readable[0]
  if (neighbours && !neighbour) return undefined

  const shown = shownSession(session, view)
  const { strengths, fragments: read, hits, ...reading } = readBest(search, shown, searched)
  const { counts } = reading
  if (!(neighbour ? holdsPhrases(query, counts) : isMatch(query, counts))) return undefined
  const turns = rankTurns(query, read, hits, scorer.weights)
  const byMeaning = neighbour && searched.find(({ seq }) => seq >= neighbour.seq)
  const isFoundByWords = holdsAll(query, counts) || (turns[0] && hasMostKeywords(query, turns[0].passage))
  const passage =
    byMeaning && !isFoundByWords ? byMeaning : startOfThread(query, view.toolShapes, { session, read, turns })
  if (!passage) return undefined
  const choices = await choicesOf(search, session, passage)
  const match = { session, fragments, read, passage, turns }
  const steps = await (needsFailure ? failuresOnSubject(search, match) : stepsOf(search, match))
  if (needsFailure && steps.length === 0) return undefined
  const { cited, ...thread } = readThread(query, scorer.weights, { ...match, choices, steps })
  // The person may have gone on to decide anew.
  const isEarlierAsking = thread.decidedAt === undefined && wasOnlyAsked(session, passage, fragments)
  // The compacted start of the asking turn speaks of the very thing that is being looked up.
  const isOwnTurn = session.id === view.asking?.sessionId && passage.turn === view.asking.turn
  const hasCopiedTitle = search.scope.hasCopiedTitle(session)
  const isHearsay =
    isOwnTurn ||
    isEarlierAsking ||
    (hasCopiedTitle && seeksDecision(query) && !turns.some((turn) => isOnSubject(query, turn)))
  return {
    key: sessionKey(session.id),
    family: sessionKey(search.scope.familyOf(session)),
    evidence: { kind: 'conversation', session: shown, ...cited },
    title: shown.title,
    replies:
      view.audience === 'agent' && hasSubject(query) && !cited.isRecap ? quotedReplies(cited.quotes, fragments) : [],
    ...thread,
    ...((isOwnTurn || isEarlierAsking) && { standing: 'chat', decidedAt: undefined }),
    isEarlierAsking: isEarlierAsking && hasSubject(query),
    ...reading,
    isOccasion: !isRecallTurn(session, passage.turn) && showsDeedAskedFor(query, view.toolShapes, passage.turn, read),
    isAsking: search.scope.isAsking(session),
    hasCopiedTitle,
    strengths: isHearsay ? strengths.map((strength) => HEARSAY_WEIGHT * strength) : strengths,
    similarity: neighbour?.similarity,
  }
}
