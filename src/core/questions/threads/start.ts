// A thread is followed forward, so it must not start at a passing mention after the matter was settled.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { hasSubject, seeksCall, type Query } from '../query.ts'
import type { TurnMatch } from '../reading/turns.ts'
import type { ToolShapes } from '../tool-shapes.ts'
import { asksFor } from '../words/intent.ts'
import { closingsOf } from './closings.ts'
import { firstWords } from './course.ts'
import { isDeed, ranDeed } from './deeds.ts'
import { namesOwner } from './owners.ts'

/** Earlier turns beyond these are not looked at. */
const MOST_TRIED = 3
const WHO = /^who\b|谁/i
const TALK = /^(?:talk|discuss|mention|聊|讨论|提[到过])/

export interface Matches {
  readonly session: SessionInfo
  /** The messages that were searched, in order. */
  readonly read: readonly Fragment[]
  /** The best first. */
  readonly turns: readonly TurnMatch[]
  readonly toolShapes: ToolShapes | undefined
}

/** Tells whether the messages of a turn have something. */
type TurnTest = (messages: readonly Fragment[]) => boolean

/** What makes a turn one of the times of which the last or the first is asked for. */
function occasionTest(query: Query, toolShapes: ToolShapes | undefined): TurnTest {
  if (query.type === 'decision' || asksFor(query, 'fix')) return (messages) => closingsOf(query, messages).length > 0
  if (query.terms.some(({ text }) => TALK.test(text))) return () => true
  return (messages) => messages.some((one) => isDeed(query, toolShapes, one))
}

/** The best turn's passage, unless another turn that matches in full is more of an answer. */
export function startOfThread(
  query: Query,
  { session, read: fragments, turns, toolShapes }: Matches,
): Fragment | undefined {
  const [best] = turns
  if (!best) return firstWords(fragments)
  const messagesOf = ({ passage }: TurnMatch): Fragment[] => fragments.filter(({ turn }) => turn === passage.turn)
  const settles = (turn: TurnMatch): boolean => closingsOf(query, messagesOf(turn)).length > 0
  // If only the title has the subject, the best turn may merely share a word such as "fix".
  const isOnSubject = ({ terms }: TurnMatch): boolean => [...terms].some((term) => query.terms[term]?.standsAlone)
  if (hasSubject(query) && !turns.some(isOnSubject) && !settles(best)) return firstWords(fragments)

  // To search history is not to do what was searched for.
  const inFull = turns.filter(({ isPointed, passage }) => isPointed && !session.recallTurns?.includes(passage.turn))
  const atOccasion = (): TurnMatch | undefined => {
    const { occasion, isRemark, type } = query
    const direction = occasion === 'latest' ? -1 : occasion === 'earliest' ? 1 : 0
    if (direction === 0 || isRemark || !(hasSubject(query) || type === 'decision')) return undefined
    const inOrder = inFull.toSorted((a, b) => direction * (a.passage.turn - b.passage.turn))
    const isOccasion = occasionTest(query, toolShapes)
    // What only tools reported, such as an error, is told of in no message.
    const onlyReported = inOrder.every(({ passage }) => passage.source === 'tool-result')
    return onlyReported ? inOrder[0] : inOrder.find((turn) => isOccasion(messagesOf(turn)))
  }
  // Its reply is the answer, in whatever words.
  const asksWho = (turn: TurnMatch): boolean =>
    query.type === 'person' && messagesOf(turn).some(({ source, text }) => source === 'user' && WHO.test(text))
  const answers = (one: Fragment): boolean =>
    namesOwner(query, one) || (seeksCall(query) && !best.isPointed && ranDeed(query, toolShapes, one))
  const earlier = inFull.filter((turn) => turn.passage.turn < best.passage.turn).slice(0, MOST_TRIED)
  const start =
    atOccasion() ??
    (asksWho(best) ? undefined : inFull.find(({ passage }) => answers(passage))) ??
    (earlier.length > 0 ? [best, ...earlier].find(settles) : undefined)
  return (start ?? best).passage
}
