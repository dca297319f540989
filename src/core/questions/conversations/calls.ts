// The agent says what it did, but which command it ran or which file it wrote is often only in its tool calls.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { holdsAll, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { countTerms, holdsAny } from '../reading/needles.ts'
import type { SessionScope } from './session-scope.ts'

interface Argument {
  readonly label: string
  readonly shown: RegExp
  readonly beside?: RegExp
}

const MOST_CALLS = 3
/** Each argument has a line. An editor's `command` is none, and a file that was only read has no text. */
const ARGUMENTS = {
  command: { label: 'command:', shown: /^command: (?!(?:view|create|str_replace|insert)$)[^]*/m },
  file: { label: 'path:', shown: /^(?:file_)?path: .*/m, beside: /^(?:content|file_text|new_str(?:ing)?): /m },
} satisfies Record<string, Argument>

export function seeksCall({ seeks }: Query): boolean {
  return seeks === 'command' || seeks === 'file'
}

/** The tool's name and that one argument. What was written to a file is not asked for. */
function cutTo({ shown, beside }: Argument, call: Fragment): Fragment[] {
  const argument = beside?.test(call.text) === false ? undefined : shown.exec(call.text)?.[0]
  return argument === undefined ? [] : [{ ...call, text: `${call.text.split('\n', 1)[0]}\n${argument}` }]
}

/** Those of a turn that show what is sought: any with every keyword first, then the longest, as `ls` tells least. */
export async function readCalls(
  scope: SessionScope,
  query: Query,
  session: SessionInfo,
  messages: readonly Fragment[],
  turn: number,
): Promise<Fragment[]> {
  const argument = ARGUMENTS[query.seeks === 'file' ? 'file' : 'command']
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
