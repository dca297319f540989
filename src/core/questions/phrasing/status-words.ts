// "Status" asks how some work stands, unless it is the thing that is asked about.
import type { Needle } from '../../text/match.ts'

const NAMED_BY = 'git|svn|systemctl|http|exit|return'
const NAMES = String.raw`code|bar|page|field|column|enum|line|endpoint|header|\d{3}\b`
/** These ask for something else than how it stands: "why is the order status wrong?" */
const ASKS_OTHERWISE = String.raw`(?:\bwhy|\b(?:which|what) command|\bhow (?:did|do) (?:we|i) (?:fix|set)|\bdecided? (?:about|on))\b(?:(?! and )[^.?!]){0,60}`

/** A pattern's source, to be matched in any case. */
export const STATUS_AS_FRAME = String.raw`\bstatus(?= (?:of|on|update)\b)|(?<!\b(?:${NAMED_BY}) |${ASKS_OTHERWISE})\bstatus\b(?! (?:${NAMES}))`

/** A goal that is held up ends in "(blocked …)". Without the bracket, that would also find each request that was blocked. */
export function statesFor(keyword: string): Needle[] {
  return /^(?:blockers|卡点)$/.test(keyword) ? [{ text: '(blocked' }] : []
}
