// What a document says of itself, before its first section.
import type { Block, Section } from './outline.ts'

const HEAD_SECTION = /^(?:date|status|日期|状态|会议信息)/i

const outermost = (section: Section): Section => (section.parent ? outermost(section.parent) : section)

/** A field further down is that of one entry in a log. So is one under the first of several titles. */
export function headOf(blocks: readonly Block[]): Block[] {
  const titles = new Set(blocks.flatMap(({ section }) => (section ? outermost(section) : [])))
  return blocks.filter(
    ({ section }) => !section || HEAD_SECTION.test(section.heading) || (titles.has(section) && titles.size === 1),
  )
}
