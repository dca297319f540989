// Records and minutes state a decision apart from its subject, under a heading or after a label.
import { fold } from '../../text/fold.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { canName } from '../words/generic-words.ts'
import { isKeyword, type Word } from '../words/word.ts'
import { needlesFor, readWords } from '../words/words.ts'
import { afterNumber, enclosing, type Block, type Section } from './outline.ts'

const DECISION = afterNumber(
  /(?:(?:final )?(?:decisions?(?: outcome)?|decided|conclusions?|outcome|resolution|agreed)|(?:最终|会议|评审)?(?:结论|决定|决策|决议)) ?(?:[:：]|$)/im,
)
/** The headings that divide the record of one subject, where any other brings a new subject. */
const DIVISION = afterNumber(
  /(?:status|context|background|problem|summary|motivation|discussion|considered|options|alternatives|pros and cons|rationale|consequences|decisions?|conclusions?|outcome|resolution|状态|背景|上下文|问题|讨论|备选|方案|理由|后果|影响|最终|(?:会议|评审)?结论|决[定策议])/i,
)
const OPTIONS = afterNumber(/(?:considered|options|alternatives|pros and cons|备选)/i)
/** These tell what else a decision touches. */
const AFTERMATH = /consequences|confirmation|pros and cons|后果|影响/i
/** What comes after a decision's first clause gives its reasons. */
const CLAUSE_END = /[,;，；。\n]|\.\s| (?:because|since|as|for) /
/** "Switch to Stripe" only makes a choice. With this many common words, "hire more engineers" has a subject. */
const FEWEST_OF_SUBJECT = 2
/** What follows these is the choice, in however many words. */
const CHOOSES =
  /^(?:(?:we(?:'ll| will)? )?(?:adopt|use|choose|pick|go with|switch to|stay with)\b|(?:我们)?(?:[采使改选]用|选择))/i
/** A paragraph tells its subject within this many characters. */
const OPENING = 500

/** The section that names what this one is about. */
function subjectOf(section: Section | undefined): Section | undefined {
  let subject = section
  for (let above = section; above; above = above.parent) if (DIVISION.test(above.heading)) subject = above.parent
  return subject
}

/** Whether a labelled decision takes up a word of the paragraph, or else has no subject of its own. */
function concludes(decision: Block, paragraph: Block): boolean {
  const label = DECISION.exec(decision.text)
  if (!label) return false
  if (decision === paragraph) return true
  const stated = decision.text
    .slice(label.index + label[0].length)
    .trim()
    .slice(0, OPENING)
  const thingsIn = (text: string): Word[] => readWords(text).filter((word) => isKeyword(word) && canName(word.text))
  const said = thingsIn(`${decision.text.slice(0, Math.min(label.index, OPENING))}\n${stated}`)
  if (
    holdsAny(
      fold(paragraph.text),
      said.flatMap(({ text }) => needlesFor(text)),
    )
  )
    return true
  const commonWords = thingsIn(stated.split(CLAUSE_END)[0] ?? '').filter(({ kind }) => kind !== 'name')
  return label.index === 0 && (CHOOSES.test(stated) || commonWords.length < FEWEST_OF_SUBJECT)
}

/** The block that says what was decided about the subject of `blocks[at]`, and the offset at which it does. */
export function decisionFor(
  query: Query,
  blocks: readonly Block[],
  at: number,
): { block: Block; start: number } | undefined {
  const paragraph = blocks[at]
  if (!paragraph) return undefined
  const { section } = paragraph
  const subject = subjectOf(section)
  const isNamedAbove = holdsAny(fold(subject?.heading ?? ''), keywordNeedles(query))
  const mayLieApart = isNamedAbove || subject !== section
  const decides = (other: Block): boolean => {
    // Under a heading such as "Monday" or "Discussion" every paragraph may have its own subject.
    if (other.section === section && !isNamedAbove) {
      return (other === paragraph || other === blocks[at + 1]) && concludes(other, paragraph)
    }
    return mayLieApart && subjectOf(other.section) === subject && DECISION.test(other.text)
  }
  const block = (mayLieApart ? [...blocks.slice(at), ...blocks.slice(0, at)] : blocks.slice(at, at + 2)).find(decides)
  return block && { block, start: block.text.search(DECISION) }
}

/** The sections of the record that `blocks[at]` is in. None unless its subject has just one section for a decision. */
export function recordAround(blocks: readonly Block[], at: number): Block[] {
  const subject = subjectOf(blocks[at]?.section)
  const own = blocks.filter(({ section }) => section && subjectOf(section.parent) === subject)
  const decisions = new Set(own.flatMap(({ section }) => (section && DECISION.test(section.heading) ? section : [])))
  return decisions.size === 1 ? own : []
}

export function isAmongOptions({ section }: Block): boolean {
  return enclosing(section, ({ heading }) => OPTIONS.test(heading)) !== undefined
}

/** The section for a decision with its subsections. None unless there is just one. */
export function decisionBlocks(blocks: readonly Block[]): Block[] {
  // A title such as "Decision: logging" stands above the context too.
  const around = blocks.map(({ section }) =>
    enclosing(section, (one) => (one === section || one.level > 1) && DECISION.test(one.heading)),
  )
  if (new Set(around.filter(Boolean)).size !== 1) return []
  const isAftermath = (one: Section): boolean => one.level > 2 && AFTERMATH.test(one.heading)
  return blocks.filter(({ section }, at) => around[at] && (section === around[at] || !enclosing(section, isAftermath)))
}

/** The paragraphs with a label such as `Decision:`. None where one section has the decision, and they may weigh options. */
export function labelledDecisions(blocks: readonly Block[]): Block[] {
  return decisionBlocks(blocks).length > 0 ? [] : blocks.filter(({ text }) => DECISION.test(text))
}
