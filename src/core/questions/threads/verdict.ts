// What a thread counts for: its date, and how far it was settled.
import { isProse, type Fragment } from '../../fragment.ts'
import { mayBeSuperseded, seeksDecision } from '../asked.ts'
import type { Candidate } from '../candidate.ts'
import type { Query } from '../query.ts'
import { changesIn, confirms, sentenceAt } from '../reading/cues.ts'
import { distance } from '../timeliness.ts'
import { decides } from './choices.ts'
import { takesWholeSession } from './course.ts'
import type { Spot } from './exchanges.ts'
import type { Conversation, Followed } from './followed.ts'
import { isLong, isTiedToSubject } from './ties.ts'

/** A closing further from the passage is quoted, but may be about something else and so does not raise a fact's rank. */
const SURE_TURNS = 2
const CHANGES_IT = /\b\w+ed (?:it|that) to\b|^(?:好的?，)?(?:已经?)?(?:改|调整?)[成为到]/i
const SETTLED = { unanswered: 0, answered: 0.7, closed: 1 }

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

export type Verdict = Pick<
  Candidate,
  'time' | 'decidedAt' | 'decidesSomethingElse' | 'changedAt' | 'leftAt' | 'standing' | 'settled'
>

function standingOf({ spots }: Followed, isDecided: boolean): Verdict['standing'] {
  if (isDecided) return 'conclusion'
  return spots.some(({ fragment: { source, text } }) => isProse(source) && confirms(text)) ? 'confirmation' : 'chat'
}

function lastWordOf(query: Query, { spots }: Followed, decidedAt: number | undefined): number | undefined {
  if (query.type === 'status') return Math.max(...spots.map(({ fragment }) => fragment.time))
  return seeksDecision(query) ? decidedAt : undefined
}

export function verdictOf(query: Query, { session, passage, fragments }: Conversation, followed: Followed): Verdict {
  const { closings, answer, choice, outcome, ending } = followed
  const sure = closings.filter(({ fragment }) => mayBeSuperseded(query) || fragment.turn <= passage.turn + SURE_TURNS)
  const stated = sure.filter(({ isDecision }) => isDecision)
  const inForm = choice && decides(query, choice) ? choice.answer : undefined
  const decisions = [stated.at(-1)?.fragment.time ?? [], inForm?.time ?? []].flat()
  const isDecided = decisions.length > 0
  const decidedAt = isDecided ? Math.max(...decisions) : undefined
  const leftAt = ending.at(-1)?.time
  const ofSession = takesWholeSession(query, session.cwd) ? leftAt : undefined
  const unclosed = answer ? SETTLED.answered : SETTLED.unanswered
  return {
    time: ofSession ?? timeOf(query, passage.time, lastWordOf(query, followed, decidedAt)),
    leftAt,
    decidedAt,
    decidesSomethingElse:
      isLong(session) && !inForm && !stated.some((one) => one.isPick ?? isTiedToSubject(query, one, fragments)),
    changedAt: isDecided ? lastChangeTime(outcome) : undefined,
    standing: standingOf(followed, isDecided),
    settled: sure.length > 0 || choice ? SETTLED.closed : unclosed,
  }
}
