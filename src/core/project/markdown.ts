import type { ReadableText } from '../fragment.ts'
import { inlineText, type Links } from './markdown-inline.ts'

const QUOTES = /^(?:[ \t]*> ?)+/
const CONTAINERS = /^(?:[ \t]*(?:> ?|(?:[-*+]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?))+/
/** DSH draws a box. Without it, what a reply lists as still to do would read as done. */
export const EMPTY_BOX = '☐'
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,}|\$\$$)/
const HEADING = /^#{1,6}(?:[ \t]+|$)/
const RULE = /^([-*_])(?:[ \t]*\1){2,}$/
const UNDERLINE = /^(?:=+|-+)$/
const TABLE_RULE = /^(?=.*\|)\|?(?: *:?-+:? *(?:\||$))+$/
const DEFINITION = /^ {0,3}\[([^[\]^\n]{1,200})\]:[ \t]*<?([^\s<>]+)>?(?:[ \t]+["'(].*["')])?[ \t]*$/
const DEFINITIONS = new RegExp(DEFINITION, 'gm')

function tableRowText(row: string, links: Links): string {
  const cells = row.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/)
  return cells.map((cell) => inlineText(cell.trim().replaceAll('\\|', '|'), links)).join('\t')
}

/** The index of the line that closes the fence opened just before `from`, or the end of the text. */
function fenceEnd(lines: readonly string[], from: number, fence: string): number {
  const closes = (line: string): boolean => line.startsWith(fence) && line.replaceAll(fence.charAt(0), '') === ''
  let end = from
  while (end < lines.length && !closes((lines[end] ?? '').replace(QUOTES, '').trim())) end++
  return end
}

function blockTexts(
  lines: readonly string[],
  links: Links,
  onFence?: (opens: number, closes: number) => void,
): string[] {
  const blocks: string[] = []
  let paragraph: string[] = []
  let inList = false
  let inTable = false
  const endBlock = (): void => {
    if (paragraph.length > 0) blocks.push(inlineText(paragraph.join('\n'), links))
    paragraph = []
    inTable = false
  }

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? ''
    const unquoted = line.replace(QUOTES, '').trim()
    const containers = CONTAINERS.exec(line)?.[0] ?? ''
    const body = line.slice(containers.length).trim()
    if (/^(?: {4}|\t)/.test(line) && !inList && paragraph.length === 0) {
      blocks.push(line.trim())
      continue
    }
    if (unquoted === '' || RULE.test(unquoted) || (paragraph.length > 0 && UNDERLINE.test(unquoted))) {
      endBlock()
      continue
    }
    if (/[^\s>]/.test(containers)) {
      endBlock()
      inList = true
    } else if (paragraph.length === 0 && /^\S/.test(line)) inList = false

    const fence = FENCE.exec(body)?.[0]
    const definition = paragraph.length === 0 ? DEFINITION.exec(body)?.[2] : undefined
    if (fence) {
      endBlock()
      const code = lines.slice(index + 1, fenceEnd(lines, index + 1, fence))
      blocks.push((containers.includes('>') ? code.map((quoted) => quoted.replace(QUOTES, '')) : code).join('\n'))
      onFence?.(index, index + code.length + 1)
      index += code.length + 1
    } else if (HEADING.test(body)) {
      endBlock()
      blocks.push(inlineText(body.replace(HEADING, '').replace(/ #+$/, ''), links))
    } else if (paragraph.length > 0 && TABLE_RULE.test(body)) {
      const header = paragraph.pop() ?? ''
      endBlock()
      blocks.push(tableRowText(header, links))
      inTable = true
    } else if (inTable) blocks.push(tableRowText(body, links))
    else if (definition) links.targets.push(definition)
    else paragraph.push(containers.includes('[ ]') ? `${EMPTY_BOX} ${body}` : body)
  }
  endBlock()
  return blocks
}

/** For each fenced block, the indexes of the lines that open and close it. One that is never closed ends past the last. */
export function fencesIn(lines: readonly string[]): [opens: number, closes: number][] {
  const fences: [number, number][] = []
  blockTexts(lines, { targets: [], labels: new Set() }, (opens, closes) => fences.push([opens, closes]))
  return fences
}

/** Those that it defines, for links such as `[guide][label]`. */
export function linkLabelsIn(markdown: string): Set<string> {
  return new Set([...markdown.matchAll(DEFINITIONS)].map(([, label = '']) => label.toLowerCase()))
}

/**
 * Markdown as DSH draws it, a block to a line, followed by the targets of its links. HTML stays text, as it does there.
 * Both halves need the same result, at indexing speed and within the client's size; a full parser gives neither.
 */
export function markdownText(markdown: string, labels = linkLabelsIn(markdown)): ReadableText {
  const links: Links = { targets: [], labels }
  const text = blockTexts(markdown.split(/\r\n?|\n/), links)
    .filter((block) => block !== '')
    .join('\n')
  const targets = links.targets.filter((target) => target !== '').join('\n')
  return targets === '' ? { text } : { text: `${text}\n${targets}`, linksAt: text.length + 1 }
}
