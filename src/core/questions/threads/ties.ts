// A long session decides many things, and may have every keyword somewhere without deciding anything about them.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import type { Query } from '../query.ts'
import { sentenceAt } from '../reading/cues.ts'
import { hasHalfOfKeywords, hasMostKeywords, namesSubject } from '../reading/mentions.ts'
import type { Closing } from './closings.ts'

/** In characters of prose. */
const LONG_SESSION = 5_000
/** In characters on each side of a decision's cue. */
const REACH = 500
/** Options are compared for some turns, without the subject being named again. */
const TURNS_OF_DEBATE = 6

export function isLong({ proseLength }: SessionInfo): boolean {
  return proseLength > LONG_SESSION
}

/** Whether it names the subject for short, or the words around it or a request that led to it have most keywords. */
export function isTiedToSubject(query: Query, { fragment, offset }: Closing, fragments: readonly Fragment[]): boolean {
  const { text, turn } = fragment
  const around = { text: text.slice(Math.max(0, offset - REACH), offset + REACH) }
  const requests = fragments.filter(
    (one) => one.source === 'user' && one.turn <= turn && one.turn >= turn - TURNS_OF_DEBATE,
  )
  return (
    [around, ...requests].some((near) => hasMostKeywords(query, near)) ||
    (hasHalfOfKeywords(query, around) && namesSubject(query, { text: sentenceAt(text, offset) }))
  )
}
