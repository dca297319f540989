// The agent says what it did, but which command it ran or which file it wrote is often only in its tool calls.
import type { Fragment } from '../../fragment.ts'
import { argumentsIn } from '../commands.ts'
import type { SessionScope, Turns } from '../scope/session-scope.ts'
import type { CallArgument } from '../tool-shapes.ts'

/** Each is cut to the tool's name and that one argument. What was written to a file is not asked for. */
export async function readCalls(
  scope: SessionScope,
  shapes: readonly CallArgument[],
  turns: Turns,
): Promise<Fragment[]> {
  const labels = shapes.map(({ label }) => ({ text: label }))
  return (await scope.during(turns, 'tool-call', labels)).flatMap((call) => {
    const lines = argumentsIn(shapes, call)
    return lines.length === 0 ? [] : { ...call, text: [call.text.split('\n', 1)[0], ...lines].join('\n') }
  })
}
