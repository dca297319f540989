import type { Fragment } from '../fragment.ts'
import type { Period } from './corpus.ts'

/**
 * A time that holds these turns, told by the session's messages on either side. A long session has megabytes of tool
 * text, of which the index then reads only that time's.
 */
export function periodOfTurns(messages: readonly Fragment[], first: number, last: number): Period {
  return {
    since: messages.findLast(({ turn }) => turn < first)?.time,
    until: (messages.find(({ turn }) => turn > last)?.time ?? Infinity) + 1,
  }
}
