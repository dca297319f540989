// The author that a document names as its own, who need not be the one who committed it.
import { headOf } from './head.ts'
import type { Block } from './outline.ts'

/** reStructuredText and AsciiDoc open a field with a colon, and Org with `#+`. */
const AUTHOR_FIELD = /^(?::|#\+)?(?:authors?(?:\(s\))?|作者) ?[:：=] *(.{0,200})/iu
/** In YAML or TOML. After a key with a capital, brackets are a template's blank. */
const INLINE_LIST = /^authors? ?[:=] *\[(.{1,200})\]$/
const NAME_FIELD = /^name: (.*)/
const ANY_FIELD = /^[\p{L} ]+[:：](?!\/)/u
const BULLET = /^[-*+] /
/** A handle, an address, a template's blank, or the next field of the line. */
const BESIDE_NAMES = / ?(?:[(<[{][^)>\]}]*[)>\]}]|\S+@\S+|(?:\||(?<= )\S+[:：]).*)/g
const BETWEEN_NAMES = /,? (?:and|&) |[,;，、] ?/
const QUOTES = /^['"]|['"]$/g
const NAME_WORD = String.raw`(?:(?:v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|te[nr]|bin|al) ){0,2}\p{Lu}[\p{L}.'-]*`
const NAME = new RegExp(String.raw`^(?:${NAME_WORD}(?: ${NAME_WORD}){0,3}|@?[\w-]{2,30}|\p{sc=Han}{2,4})$`, 'u')
const PLACEHOLDER = /^(?:tbd|todo|default|admin|null|none|unknown|string|(?:your |author )?name|待定|佚名)$/i

function lineText({ text, lines }: Block, at: number): string {
  return text.slice(lines[at]?.start, lines[at + 1]?.start).trim()
}

/** The list under a field. An item is a name, or has one among fields of its own. */
function listBelow(block: Block, field: number): string[] {
  // Depths are not kept, so after a field that is an item itself, its list cannot be told from the next field.
  if (block.lines[field]?.kind === 'listed') return []
  const items: string[] = []
  for (let at = field + 1; block.lines[at]?.kind === 'listed'; at++) items.push(lineText(block, at).replace(BULLET, ''))
  const named = items.flatMap((item) => NAME_FIELD.exec(item)?.[1] ?? [])
  // Nor can an author's name be told from that of an affiliation.
  if (named.length > 0) return items.some((item) => item.endsWith(':')) ? named.slice(0, 1) : named
  const end = items.findIndex((item) => ANY_FIELD.test(item))
  return items.slice(0, end < 0 ? undefined : end)
}

/** The values of each field that names authors. */
function fieldsIn(block: Block): string[][] {
  return block.lines.flatMap(({ kind }, at) => {
    const line = kind === 'code' ? '' : lineText(block, at)
    const value = (INLINE_LIST.exec(line) ?? AUTHOR_FIELD.exec(line))?.[1]
    return value === undefined ? [] : [value === '' ? listBelow(block, at) : [value]]
  })
}

function namesIn(value: string): string[] {
  const names = value.replace(BESIDE_NAMES, '').trim().split(BETWEEN_NAMES)
  return names.map((name) => name.replace(QUOTES, ''))
}

export function statedAuthor(blocks: readonly Block[]): string | undefined {
  const [values = [], ...others] = headOf(blocks)
    .flatMap(fieldsIn)
    .filter((field) => field.length > 0)
  // Several such fields are a list of other texts, as in a saved git log.
  const names = others.length === 0 ? values.flatMap(namesIn) : []
  return names.length > 0 && names.every((name) => NAME.test(name) && !PLACEHOLDER.test(name))
    ? names.join(', ')
    : undefined
}
