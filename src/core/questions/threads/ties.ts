// A long session decides many things, and may have every keyword somewhere without deciding anything about them.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import type { Query } from '../query.ts'
import { sentenceAt } from '../reading/cues.ts'
import { hasHalfOfKeywords, hasMostKeywords, namesSubject } from '../reading/mentions.ts'
import type { Closing } from './closings.ts'
import { requestOf } from './exchanges.ts'

/** In characters of prose. */
const LONG_SESSION = 5_000
/** In characters on each side of a decision's cue. */
const REACH = 200

export function isLong({ proseLength }: SessionInfo): boolean {
  return proseLength > LONG_SESSION
}

/** Whether it names the subject for short, or the words around it, its request or the one before have most keywords. */
export function isTiedToSubject(query: Query, { fragment, offset }: Closing, fragments: readonly Fragment[]): boolean {
  const { text, turn } = fragment
  const around = { text: text.slice(Math.max(0, offset - REACH), offset + REACH) }
  const requests = [turn, turn - 1].flatMap((one) => requestOf(one, fragments) ?? [])
  return (
    [around, ...requests].some((near) => hasMostKeywords(query, near)) ||
    (hasHalfOfKeywords(query, around) && namesSubject(query, { text: sentenceAt(text, offset) }))
  )
}
