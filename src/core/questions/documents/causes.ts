// A postmortem names what broke in one section, and gives the cause in another.
import type { Block } from './outline.ts'

const SYMPTOMS = /^(?:impact|summary|symptoms?|what happened|timeline|影响|现象|概述|经过|时间线)$/i
const CAUSE = /^(?:(?:root )?causes?(?: analysis)?|(?:根本|故障)?原因(?:分析)?|根因(?:分析)?)$/i

/** The block that opens the cause of what `blocks[at]` tells of, and the offset at which it does. */
export function causeFor(blocks: readonly Block[], at: number): { block: Block; start: number } | undefined {
  const own = blocks[at]?.section
  if (!own || !SYMPTOMS.test(own.heading)) return undefined
  const block = blocks
    .slice(at)
    .find(({ section }) => section && section.parent === own.parent && CAUSE.test(section.heading))
  return block && { block, start: 0 }
}
