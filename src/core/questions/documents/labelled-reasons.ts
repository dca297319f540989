// Within a section, the reason for a choice often follows it after a label such as `Reasoning:`.
import { fold } from '../../text/fold.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { labelledDecisions } from './decisions.ts'
import type { Block } from './outline.ts'

const REASON =
  /^[^\p{L}\n]{0,4}(?:rationale|reason(?:s|ing)?|justification|why(?: th(?:is|at|ese)\b[^\n:?]{0,30})?|(?:决[定策]|选[择型])?(?:理由|原因|依据)|为什么) ?[:：?？]/imu
/** In a list of questions the next one is about something else, so this counts only with a keyword. */
const WHY = /^[^\p{L}\n]{0,4}(?:why |为什么|为何)[^\n:：?？]{1,60}[:：?？]/imu
const LABELLED = /^[^\n:：.。]{1,30}[:：]/

function labelIn(query: Query, text: string): number {
  const why = WHY.exec(text)
  return why && holdsAny(fold(why[0]), keywordNeedles(query)) ? why.index : text.search(REASON)
}

/** The index of the block with the reason for `blocks[at]`. Only lists and other labels may stand between the two. */
export function labelledReasonAt(query: Query, blocks: readonly Block[], at: number): number | undefined {
  const own = blocks[at]
  if (!own || labelIn(query, own.text.slice(own.bodyStart)) >= 0) return undefined
  for (let next = at + 1; ; next++) {
    const block = blocks[next]
    if (!block || block.section !== own.section) return undefined
    if (labelIn(query, block.text) === 0) return next
    const goesOn = block.lines[0]?.kind !== undefined || LABELLED.test(block.text)
    if (!goesOn || labelledDecisions([block]).length > 0) return undefined
  }
}
