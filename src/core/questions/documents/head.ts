// What a document says of itself, before its first section.
import type { Block, Section } from './outline.ts'

const HEAD_SECTION = /^(?:date|status|日期|状态|会议信息)/i
const AUTHOR_FIELD = /^(?:authors?(?:\(s\))?|作者) ?[:：=] ?(.{1,200})/iu
/** A handle, an address, a template's blank, or the next field of the line. */
const BESIDE_NAMES = / ?(?:[(<[{][^)>\]}]*[)>\]}]|\S+@\S+|(?:\||(?<= )\S+[:：]).*)|^['"]|['"]$/g
const BETWEEN_NAMES = /,? (?:and|&) |[,，、] ?/
const NAME = /^(?:\p{Lu}[\p{L}.'-]*(?: \p{Lu}[\p{L}.'-]*){0,3}|@?[\w-]{2,30}|\p{sc=Han}{2,4})$/u
const PLACEHOLDER = /^(?:tbd|todo|null|none|unknown|string|(?:your |author )?name|待定|佚名)$/i

const outermost = (section: Section): Section => (section.parent ? outermost(section.parent) : section)

/** A field further down is that of one entry in a log. So is one under the first of several titles. */
export function headOf(blocks: readonly Block[]): Block[] {
  const titles = new Set(blocks.flatMap(({ section }) => (section ? outermost(section) : [])))
  return blocks.filter(
    ({ section }) => !section || HEAD_SECTION.test(section.heading) || (titles.has(section) && titles.size === 1),
  )
}

const namesIn = (value: string): string[] => value.replace(BESIDE_NAMES, '').trim().split(BETWEEN_NAMES)

/** The author that a document names as its own, who need not be the one who committed it. */
export function statedAuthor(blocks: readonly Block[]): string | undefined {
  const authors = headOf(blocks).flatMap(({ text, lines }) =>
    lines.flatMap(({ start, kind }) => (kind === 'code' ? [] : (AUTHOR_FIELD.exec(text.slice(start))?.[1] ?? []))),
  )
  // Several such fields are a list of other texts, as in a saved git log.
  const names = authors.length === 1 ? authors.flatMap(namesIn) : []
  return names.length > 0 && names.every((name) => NAME.test(name) && !PLACEHOLDER.test(name))
    ? names.join(', ')
    : undefined
}
