// What a document says of itself, before its first section.
import type { Block, Section } from './outline.ts'

const HEAD_SECTION = /^(?:date|status|日期|状态|会议信息)/i
/** Brackets hold an address or a handle, and alone a template's blank. */
const AUTHOR_FIELD = /^(?:authors?(?:\(s\))?|作者) ?[:：=] ?["']?(?!tbd|todo|your |name\b)([\p{L}@][^\n"<([{]{0,79})/iu
const ADDRESS = / \S+@\S+/g

const outermost = (section: Section): Section => (section.parent ? outermost(section.parent) : section)

/** A field further down is that of one entry in a log. So is one under the first of several titles. */
export function headOf(blocks: readonly Block[]): Block[] {
  const titles = new Set(blocks.flatMap(({ section }) => (section ? outermost(section) : [])))
  return blocks.filter(
    ({ section }) => !section || HEAD_SECTION.test(section.heading) || (titles.has(section) && titles.size === 1),
  )
}

/** The author that a document names as its own, who need not be the one who committed it. */
export function statedAuthor(blocks: readonly Block[]): string | undefined {
  const authors = headOf(blocks).flatMap(({ text, lines }) =>
    lines.flatMap(({ start, kind }) => (kind === 'code' ? [] : (AUTHOR_FIELD.exec(text.slice(start))?.[1] ?? []))),
  )
  // Several such fields are a list of other texts, as in a saved git log.
  return authors.length === 1 ? authors[0]?.replace(ADDRESS, '').replace(/[\s',]+$/, '') : undefined
}
