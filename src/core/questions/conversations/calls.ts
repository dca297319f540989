// The agent says what it did, but which command it ran or which file it wrote is often only in its tool calls.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { keywordsOf, type Query } from '../query.ts'
import { holdsTerm } from '../reading/places.ts'
import type { Spot } from '../threads/outcome.ts'
import type { SessionScope } from './session-scope.ts'

const MOST_CALLS = 2
const LABELS = { command: 'command:', file: 'path:' }
/** Each argument has a line. An editor's `command` is none, and a file that was only read has no text. */
const ARGUMENTS = {
  command: [/^command: (?!(?:view|create|str_replace|insert)$)/m],
  file: [/^(?:file_)?path: /m, /^(?:content|file_text|new_str(?:ing)?): /m],
} as const

/** The calls of a turn that show the command or file that is sought: those with most keywords, and of these the last. */
export async function readCalls(
  scope: SessionScope,
  query: Query,
  session: SessionInfo,
  messages: readonly Fragment[],
  turn: number,
): Promise<Spot[]> {
  const { seeks } = query
  if (seeks !== 'command' && seeks !== 'file') return []
  const since = messages.findLast((message) => message.turn < turn)?.time
  const until = (messages.find((message) => message.turn > turn)?.time ?? Infinity) + 1
  const near = await scope.callsDuring(session, { since, until }, [{ text: LABELS[seeks] }])
  const calls = near.filter((call) => call.turn === turn && ARGUMENTS[seeks].every((name) => name.test(call.text)))
  const keywordsIn = (call: Fragment): number => keywordsOf(query).filter((term) => holdsTerm(query, call, term)).length
  return calls
    .sort((a, b) => keywordsIn(b) - keywordsIn(a) || b.seq - a.seq)
    .slice(0, MOST_CALLS)
    .map((fragment) => ({ fragment, offset: fragment.text.search(ARGUMENTS[seeks][0]) }))
}
