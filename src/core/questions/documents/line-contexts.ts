// A file's Markdown is converted a line at a time, so that each keeps its number. Some lines mean something else alone.

const ITEM = /^ *(?:[-*+]|\d{1,9}[.)]) /
/** Only a 1 starts a list in the middle of a paragraph. Any other number ends a sentence that was wrapped. */
const NUMBER_IN_PROSE = /^(?!1[.)])(\d{1,9})(?=[.)](?:\s|$))/
const ENDS_PARAGRAPH = /^ *(?:#|`{3}|~{3}|[-=]{3})/
/** Beyond the text of its item, this much makes code. */
const CODE_INDENT = 4

/** Each line as it must be written to mean by itself what it means in the file. */
export function standingAlone(raws: readonly string[]): string[] {
  /** Where the text of each open item starts, the outermost first. */
  let items: number[] = []
  let isInParagraph = false
  return raws.map((raw) => {
    const line = raw.replace(/^\t+/, (tabs) => ' '.repeat(CODE_INDENT * tabs.length))
    const indent = line.search(/\S/)
    if (indent < 0) {
      isInParagraph = false
      return raw
    }
    if (isInParagraph && items.length === 0 && NUMBER_IN_PROSE.test(raw)) return raw.replace(NUMBER_IN_PROSE, '$1\\')
    const marker = ITEM.exec(line)?.[0]
    const endsParagraph = ENDS_PARAGRAPH.test(line)
    if (marker !== undefined || endsParagraph || !isInParagraph) items = items.filter((start) => start <= indent)
    if (!isInParagraph && indent >= (items.at(-1) ?? 0) + CODE_INDENT) return raw
    if (marker !== undefined) items.push(marker.length)
    isInParagraph = !endsParagraph
    return items.length > 0 ? raw.trimStart() : raw
  })
}
