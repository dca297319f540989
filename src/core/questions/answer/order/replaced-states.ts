// The call that recorded a task stays in its conversation, with a state and a wording that may have changed since.
import { isProse } from '../../../fragment.ts'
import type { SessionInfo } from '../../../history/session.ts'
import { foldedWordsOf } from '../../../text/folded-words.ts'
import { holdsAll } from '../../matching.ts'
import type { Quote } from '../../protocol.ts'
import type { Query } from '../../query.ts'
import type { Ranked } from '../ranked.ts'
import { withSuccessorsFirst } from './precedence.ts'

/** A call with this share of a task's words is taken to have recorded it. */
const SAME_TASK = 0.7

function repeats({ snippet }: Quote, task: string): boolean {
  const quoted = new Set(foldedWordsOf(snippet.text))
  const words = foldedWordsOf(task)
  return words.filter((word) => quoted.has(word)).length >= SAME_TASK * words.length
}

function carriesOn({ id, kind, parentId }: SessionInfo, sessionId: string): boolean {
  return id === sessionId || (kind === 'fork' && parentId === sessionId)
}

/** The best task that changed after the tool call or output that a result quotes, and is what that was about. */
function laterState(query: Query, { evidence: said }: Ranked, all: readonly Ranked[]): Ranked | undefined {
  const call = said.kind === 'conversation' && said.quotes.find(({ place }) => !isProse(place.source))
  if (!call) return undefined
  const asksForState = query.type === 'status' || query.terms.some(({ taskKinds }) => taskKinds)
  return all.find(({ evidence, counts }) => {
    if (evidence.kind !== 'task' || !carriesOn(evidence.session, call.place.sessionId)) return false
    if (evidence.task.seq < call.place.seq || !counts.some(Boolean)) return false
    return (asksForState && holdsAll(query, counts)) || repeats(call, evidence.snippet.text)
  })
}

/** `kept` are the results to be shown, in order, and `all` includes those that were cut. */
export function withLatestStatesFirst(query: Query, kept: readonly Ranked[], all: readonly Ranked[]): Ranked[] {
  return withSuccessorsFirst(kept, (result) => laterState(query, result, all))
}
