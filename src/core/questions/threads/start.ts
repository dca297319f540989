// A thread is followed forward, so it must not start at a passing mention after the matter was settled.
import type { Fragment } from '../../fragment.ts'
import { isRecallTurn } from '../../history/session.ts'
import { seeksAnyCommand, seeksCall } from '../asked.ts'
import { hasSubject, type Query } from '../query.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { isOnSubject, messagesOf, type TurnMatch } from '../reading/turns.ts'
import type { ToolShapes } from '../tool-shapes.ts'
import { closingsOf } from './closings.ts'
import { firstWords } from './course.ts'
import { ranDeed } from './deeds.ts'
import { requestOf } from './exchanges.ts'
import type { Conversation } from './followed.ts'
import { turnAskedFor } from './occasions.ts'
import { namesOwner } from './owners.ts'
import { retellingTurns, workOrAll } from './retellings.ts'

/** Earlier turns beyond these are not looked at. */
const MOST_TRIED = 3
const ASKS_WHO = /^who\b|谁/i

/** A turn that retells the session's own work has all the question's words, and would pass that work. */
function beforeRetelling(query: Query, turns: readonly TurnMatch[], retold: readonly number[]): TurnMatch | undefined {
  if (!hasSubject(query)) return turns.find(({ passage }) => !retold.includes(passage.turn))
  const [best] = turns
  if (!best || !retold.includes(best.passage.turn)) return best
  const isSource = ({ passage }: TurnMatch): boolean =>
    passage.turn < best.passage.turn && !retold.includes(passage.turn) && hasMostKeywords(query, passage)
  return turns.find(isSource) ?? best
}

/** The best turn's passage, unless another turn that matches in full is more of an answer. */
export function startOfThread(
  query: Query,
  toolShapes: ToolShapes | undefined,
  { session, read, turns }: Pick<Conversation, 'session' | 'read' | 'turns'>,
): Fragment | undefined {
  const opening = (): Fragment | undefined => firstWords(workOrAll(session, read))
  if (seeksAnyCommand(query)) return read.findLast(({ source }) => source === 'tool-call') ?? opening()
  const best = beforeRetelling(query, turns, retellingTurns(session, read))
  if (!best) return opening()
  const settles = ({ passage }: TurnMatch): boolean => closingsOf(query, messagesOf(passage.turn, read)).length > 0
  // If only the title has the subject, the best turn may merely share a word such as "fix".
  if (hasSubject(query) && !turns.some((turn) => isOnSubject(query, turn)) && !settles(best)) return opening()

  // To search history is not to do what was searched for.
  const inFull = turns.filter(({ isPointed, passage }) => isPointed && !isRecallTurn(session, passage.turn))
  // The reply to "who has it?" names the owner, in whatever words.
  const lacksOwner = query.type === 'person' && !ASKS_WHO.test(requestOf(best.passage.turn, read)?.text ?? '')
  const lacksCall = seeksCall(query) && !best.isPointed
  const hasWhatIsLacking = ({ passage }: TurnMatch): boolean =>
    (lacksOwner && namesOwner(query, passage)) || (lacksCall && ranDeed(query, toolShapes, passage))
  const earlier = inFull.filter((turn) => turn.passage.turn < best.passage.turn).slice(0, MOST_TRIED)
  const start =
    turnAskedFor(query, toolShapes, inFull, read) ??
    inFull.find(hasWhatIsLacking) ??
    (earlier.length > 0 ? [best, ...earlier].find(settles) : undefined)
  return (start ?? best).passage
}
