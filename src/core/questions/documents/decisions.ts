// Records and minutes state a decision apart from its subject, under a heading or after a label.
import { fold } from '../../text/fold.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import type { Block, Section } from './outline.ts'

const DECISION =
  /^[\d.、一二三四五六 ]{0,6}(?:(?:final )?(?:decisions?(?: outcome)?|decided|conclusions?|outcome|resolution|agreed)|(?:最终|会议)?(?:结论|决定|决策|决议)) ?(?:[:：]|$)/im
/** The headings that divide the record of one subject, where any other brings a new subject. */
const DIVISION =
  /^[\d.、一二三四五六 ]{0,6}(?:status|context|background|problem|summary|motivation|discussion|considered|options|alternatives|pros and cons|rationale|consequences|decisions?|conclusions?|outcome|resolution|状态|背景|上下文|问题|讨论|备选|方案|理由|后果|影响|最终|结论|决[定策议])/i

/** The section that names what this one is about. */
function subjectOf(section: Section | undefined): Section | undefined {
  let subject = section
  for (let above = section; above; above = above.parent) if (DIVISION.test(above.heading)) subject = above.parent
  return subject
}

/** The block that says what was decided about the subject of `blocks[at]`, and the offset at which it does. */
export function decisionFor(
  query: Query,
  blocks: readonly Block[],
  at: number,
): { block: Block; start: number } | undefined {
  const section = blocks[at]?.section
  const subject = subjectOf(section)
  // Under a heading such as "Monday" every paragraph may have its own subject, so only the next one can be trusted.
  const hasOneSubject = subject !== section || holdsAny(fold(subject?.heading ?? ''), keywordNeedles(query))
  const near = hasOneSubject ? [...blocks.slice(at), ...blocks.slice(0, at)] : blocks.slice(at, at + 2)
  const block = near.find(
    (other) =>
      (hasOneSubject ? subjectOf(other.section) === subject : other.section === section) && DECISION.test(other.text),
  )
  return block && { block, start: block.text.search(DECISION) }
}
