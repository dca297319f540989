// A list of further reading names many subjects in a few lines, and explains none.
import { keywordsHeld } from '../matching.ts'
import type { Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { countTerms } from '../reading/needles.ts'
import { enclosing, type Block } from './outline.ts'

const FURTHER_READING =
  /\b(?:references|resources|links|see also|further reading|related(?: \w+)?|contents)\P{L}*$|(?:(?:相关|参考)(?:文档|资料|链接|资源|文献)?|延伸阅读|目录)\P{L}*$/iu
const ADDRESS = /https?:\/\/|\.mdx?\b/

function isLinkList({ section, text, lines, bodyStart }: Block): boolean {
  if (!enclosing(section, ({ heading }) => FURTHER_READING.test(heading))) return false
  const links = lines.flatMap(({ start, targets }, at) =>
    start < bodyStart ? [] : targets !== undefined || ADDRESS.test(text.slice(start, lines[at + 1]?.start)),
  )
  return 2 * links.filter(Boolean).length > links.length
}

/** Those that have no more of the keywords than some other block does. */
export function idleLinkLists(query: Query, blocks: readonly Block[]): Block[] {
  const lists = blocks.filter(isLinkList)
  if (lists.length === 0) return []
  const heldBy = (block: Block): number =>
    keywordsHeld(query, countTerms(query, `${block.section?.trail ?? ''} ${foldedOf(block)}`))
  const most = blocks.reduce((held, block) => (lists.includes(block) ? held : Math.max(held, heldBy(block))), 0)
  return lists.filter((list) => heldBy(list) <= most)
}
