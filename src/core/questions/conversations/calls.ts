// The agent says what it did, but which command it ran or which file it wrote is often only in its tool calls.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { holdsAll, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { countTerms, holdsAny } from '../reading/needles.ts'
import type { CallArgument } from '../tool-shapes.ts'
import type { SessionScope } from './session-scope.ts'

const MOST_CALLS = 3

interface Turn {
  readonly session: SessionInfo
  /** Those of the whole session, which tell when the turn began and ended. */
  readonly messages: readonly Fragment[]
  readonly turn: number
}

/** The tool's name and that one argument. What was written to a file is not asked for. */
function cutTo({ shown, beside }: CallArgument, call: Fragment): Fragment[] {
  const argument = beside?.test(call.text) === false ? undefined : shown.exec(call.text)?.[0]
  return argument === undefined ? [] : [{ ...call, text: `${call.text.split('\n', 1)[0]}\n${argument}` }]
}

/** Those of a turn that show what is sought: any with every keyword first, then the longest, as `ls` tells least. */
export async function readCalls(
  scope: SessionScope,
  query: Query,
  argument: CallArgument,
  { session, messages, turn }: Turn,
): Promise<Fragment[]> {
  const since = messages.findLast((message) => message.turn < turn)?.time
  const until = (messages.find((message) => message.turn > turn)?.time ?? Infinity) + 1
  const near = await scope.callsDuring(session, { since, until }, [{ text: argument.label }])
  const calls = near
    .flatMap((call) => (call.turn === turn ? cutTo(argument, call) : []))
    .filter((call) => !holdsAny(foldedOf(call), query.without))
  const matching = new Set(calls.filter((call) => holdsAll(query, countTerms(query, foldedOf(call)))))
  return calls
    .sort((a, b) => Number(matching.has(b)) - Number(matching.has(a)) || b.text.length - a.text.length)
    .slice(0, MOST_CALLS)
}
