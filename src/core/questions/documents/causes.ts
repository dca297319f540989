// A postmortem names what broke in one section, and gives the cause in another. So it is with a decision and its reasons.
import { recordAround } from './decisions.ts'
import { afterNumber, type Block } from './outline.ts'

const SYMPTOMS = afterNumber(
  /(?:impact|summary|symptoms?|what happened|timeline|(?:故障|事故|问题)?(?:影响(?:范围)?|现象|概述|描述|经过|时间线))$/i,
)
const CAUSE = afterNumber(/(?:(?:root )?causes?(?: analysis)?|(?:根本|故障|事故|问题)?原因(?:分析)?|根因(?:分析)?)$/i)
const RATIONALE = /^(?:rationale|reasons?|reasoning|why|justification|(?:决[定策])?(?:理由|原因|依据))$/i
const CONTEXT = /^(?:context(?: and problem statement)?|background|背景)$/i
/** An option is given with its own reasons. */
const OPTIONS = /\b(?:considered options|alternatives|pros and cons)\b|备选/

/** The block that opens the cause of what `blocks[at]` tells of, and the offset at which it does. */
export function causeFor(blocks: readonly Block[], at: number): { block: Block; start: number } | undefined {
  const own = blocks[at]?.section
  if (!own || !SYMPTOMS.test(own.heading)) return undefined
  const block = blocks
    .slice(at)
    .find(({ section }) => section && section.parent === own.parent && CAUSE.test(section.heading))
  return block && { block, start: 0 }
}

/** The block that opens the reasons for what `blocks[at]` tells of, or else what led up to it. */
export function reasonFor(blocks: readonly Block[], at: number): Block | undefined {
  if (OPTIONS.test(blocks[at]?.section?.trail ?? '')) return undefined
  const record = recordAround(blocks, at)
  const headed = (heading: RegExp): Block | undefined =>
    record.find(({ section }) => heading.test(section?.heading ?? ''))
  return headed(RATIONALE) ?? headed(CONTEXT)
}
