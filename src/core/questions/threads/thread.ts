// Turns the place where a conversation matches into evidence: that message, and the ones that settled it.
import { isProse, type Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { mayBeSuperseded, seeksDecision } from '../asked.ts'
import type { Candidate } from '../candidate.ts'
import { isQuoted } from '../evidence.ts'
import type { ConversationEvidence } from '../protocol.ts'
import { hasSubject, type Query } from '../query.ts'
import { changesIn, confirms, sentenceAt } from '../reading/cues.ts'
import type { TurnMatch } from '../reading/turns.ts'
import { distance } from '../timeliness.ts'
import { decides, lastChoiceOn, type Choice } from './choices.ts'
import { closingsOf } from './closings.ts'
import { endingOf, isRecap, isSmallTalk, takesWholeSession, withOutline } from './course.ts'
import { answerOf, replyTo, requestOf, type Spot } from './exchanges.ts'
import { follow } from './following.ts'
import { answerInPassing, doubtfulReaction, latestNews, nextStep, restOfMatch } from './further-spots.ts'
import { nextTurnsOf } from './next-turns.ts'
import { otherTurns, unquotedTurns } from './other-turns.ts'
import { outcomeOf } from './outcome.ts'
import { quotesOf, quotesWithKeywords } from './quotes.ts'
import { choiceOf, lastReplacement } from './replacements.ts'
import { retellingTurns, withoutRetellings, withoutRetoldClosings, workOrAll } from './retellings.ts'
import { steeringOf } from './steering.ts'

/** A closing further from the passage is quoted, but may be about something else and so does not raise a fact's rank. */
const SURE_TURNS = 2
const CHANGES_IT = /\b\w+ed (?:it|that) to\b|^(?:好的?，)?(?:已经?)?(?:改|调整?)[成为到]/i
const SETTLED = { unanswered: 0, answered: 0.7, closed: 1 }

export interface Conversation {
  readonly session: SessionInfo
  /** In the order of the conversation. */
  readonly fragments: readonly Fragment[]
  /** Those of them that were searched, of the named days if those were enough. */
  readonly read: readonly Fragment[]
  /** The one of them where the thread starts. */
  readonly passage: Fragment
  /** The turns that match, the best first. */
  readonly turns: readonly TurnMatch[]
  readonly choices: readonly Choice[]
  /** The tool text that shows a command, a file or an error that is asked for. */
  readonly steps: readonly Spot[]
}

export interface Thread extends Pick<
  Candidate,
  'time' | 'decidedAt' | 'changedAt' | 'chosen' | 'replaces' | 'leftAt' | 'isSmallTalk' | 'standing' | 'settled'
> {
  readonly cited: Omit<ConversationEvidence, 'kind' | 'session'>
}

/** A decision or a state is as old as its last word, unless the question names the days on which it was raised. */
function timeOf({ namedPeriods }: Query, raised: number, lastWord = raised): number {
  return distance(namedPeriods, raised) < distance(namedPeriods, lastWord) ? raised : lastWord
}

/** When the thread last changed "it", which can only be what it is about. */
function lastChangeTime(outcome: readonly Spot[]): number | undefined {
  const changesIt = ({ source, text }: Fragment): boolean =>
    isProse(source) && changesIn(text).some((offset) => CHANGES_IT.test(sentenceAt(text, offset)))
  const times = outcome.flatMap(({ fragment }) => (changesIt(fragment) ? fragment.time : []))
  return times.length > 0 ? Math.max(...times) : undefined
}

export function readThread(query: Query, weights: readonly number[], conversation: Conversation): Thread {
  const { session, fragments, read, passage, turns, choices } = conversation
  const sessionId = session.id
  const later = fragments.slice(fragments.indexOf(passage) + 1).filter(({ source }) => isProse(source))
  const request = passage.source === 'user' ? passage : requestOf(passage.turn, fragments)
  const reply = replyTo(passage, [passage, ...later])
  const answer = answerOf(passage, fragments)
  const opening = [...new Set([request, passage, reply])].filter((fragment) => fragment !== undefined)

  const thread = [passage, ...follow(query, opening, later, turns)]
  const retold = retellingTurns(session, fragments)
  const closings = withoutRetoldClosings(closingsOf(query, thread, request?.text), fragments, retold)
  const outcome = outcomeOf(thread, closings, answer)
  const closesAt = closings.find(({ fragment }) => fragment === reply)?.offset
  const choice = lastChoiceOn(query, choices, passage)
  const feedback = choices.findLast(({ form, isReview }) => isReview && form.turn === passage.turn)
  // These are read apart from the rest, so the passage may be among them as another object.
  const isPassage = ({ seq }: Fragment): boolean => seq === passage.seq
  const spots: Spot[] = [
    ...(answer ? [{ fragment: answer, form: 'opening' } as const] : []),
    ...opening.map((fragment) => ({ fragment, offset: fragment === reply ? closesAt : undefined })),
    ...(choice ? [choice.form, choice.answer] : []).flatMap((fragment) => (isPassage(fragment) ? [] : { fragment })),
    ...outcome,
    ...latestNews(query, thread, outcome),
  ]
  // These may be on another subject, so they neither date the thread nor settle it.
  const beside = [
    ...answerInPassing(passage, fragments),
    ...steeringOf(request, fragments),
    ...(feedback && !isPassage(feedback.answer) ? [{ fragment: feedback.answer }] : []),
    ...(closings.length === 0 && hasSubject(query) ? nextStep(thread, spots) : []),
    ...doubtfulReaction(thread, spots, later),
    ...restOfMatch(query, spots, later),
  ]
  const steps = conversation.steps.filter(({ fragment }) => !isPassage(fragment))
  const lastExchange = endingOf(query, session.cwd, workOrAll(session, read))
  const ending = lastExchange.map((fragment): Spot => ({ fragment, form: 'opening' }))
  const quotes = quotesWithKeywords(query, weights, sessionId, fragments, [...ending, ...spots, ...steps, ...beside])

  const sure = closings.filter(({ fragment }) => mayBeSuperseded(query) || fragment.turn <= passage.turn + SURE_TURNS)
  const decisions = [
    sure.findLast(({ isDecision }) => isDecision)?.fragment.time ?? [],
    choice && decides(query, choice) ? choice.answer.time : [],
  ].flat()
  const decidedAt = decisions.length > 0 ? Math.max(...decisions) : undefined
  const lastSaid = Math.max(...spots.map(({ fragment }) => fragment.time))
  const lastWord = query.type === 'status' ? lastSaid : seeksDecision(query) ? decidedAt : undefined
  const isConfirmed = spots.some(({ fragment: { source, text } }) => isProse(source) && confirms(text))
  const isOutlined = isRecap(query, session.cwd)
  const leftAt = ending.at(-1)?.fragment.time
  const { chosen, seq: chosenAt } = choiceOf(query, closings, spots, retold)
  const replacement = lastReplacement(
    query,
    chosen,
    later.filter(({ seq }) => seq > chosenAt),
  )
  const matching = otherTurns(query, turns, fragments, quotes, replacement).flatMap((own) =>
    quotesOf(query, weights, sessionId, fragments, own),
  )
  const otherPassages = isOutlined ? withOutline(query, sessionId, read, quotes, matching) : matching
  const lastQuoted = quotes.at(-1)?.place.turn ?? 0
  return {
    cited: {
      quotes,
      isRecap: isOutlined || undefined,
      otherPassages,
      nextTurns: isOutlined || !hasSubject(query) ? [] : nextTurnsOf(session, fragments, lastQuoted, otherPassages),
      unquotedTurns: isOutlined ? [] : unquotedTurns(query, turns, [...quotes, ...otherPassages]),
      unquotedCalls:
        steps.filter(({ fragment }) => fragment.source === 'tool-call' && !isQuoted(fragment.seq, quotes)).length ||
        undefined,
      retoldTurns: retold.length > 0 ? retold : undefined,
      laterTurns: (fragments.at(-1)?.turn ?? 0) - lastQuoted,
    },
    time: (takesWholeSession(query, session.cwd) ? leftAt : undefined) ?? timeOf(query, passage.time, lastWord),
    leftAt,
    isSmallTalk: !hasSubject(query) && steps.length === 0 && isSmallTalk(withoutRetellings(session, read)),
    decidedAt,
    changedAt: decidedAt && lastChangeTime(outcome),
    replaces: replacement?.replaced,
    chosen: replacement ? [replacement.next] : chosen,
    standing: decidedAt !== undefined ? 'conclusion' : isConfirmed ? 'confirmation' : 'chat',
    settled: sure.length > 0 || choice ? SETTLED.closed : answer ? SETTLED.answered : SETTLED.unanswered,
  }
}
