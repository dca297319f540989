// A file as it is kept between questions.
import type { Audience } from '../../history/corpus.ts'
import { hasIn, oneOf } from '../filters.ts'
import type { Standing } from '../protocol.ts'
import { shownTo } from '../view.ts'
import { datedEntries, type DatedEntry } from './dated-entries.ts'
import { datesIn } from './dates.ts'
import { readLines } from './lines.ts'
import { blocksOf, type Block } from './outline.ts'
import { recordDate } from './record-date.ts'
import { MINUTES, standingOf, whyNotInForce } from './standing.ts'
import { statedAuthor } from './stated-author.ts'

export interface ParsedDocument {
  /** From the workspace's folder, with forward slashes. */
  readonly path: string
  /** From its front matter or its first heading, or empty. */
  readonly title: string
  readonly standing: Standing
  /** It is the record of a decision that does not hold. */
  readonly isNotInForce?: boolean | undefined
  /** The date that a decision record gives as its own, at noon in UTC. */
  readonly statedAt?: number | undefined
  readonly statedAuthor: string | undefined
  readonly blocks: readonly Block[]
  /** Empty unless it is a log. */
  readonly entries: readonly DatedEntry[]
  readonly audience: Audience
}

export interface DocumentOrigin {
  readonly cwd: string
  /** The paths of the workspace's links to it. */
  readonly links: readonly string[]
  readonly time: number
  /** The history that could be read begins at `time`, and the file has not changed since. */
  readonly mayBeOlder?: boolean | undefined
  /** Who added it to the repository, where the history tells. */
  readonly creator?: string | undefined
  /** When they did. */
  readonly createdAt?: number | undefined
  /** The others who changed it, the latest first. */
  readonly editors: readonly string[]
}

export interface FoundDocument {
  readonly document: ParsedDocument
  readonly origin: DocumentOrigin
  /** Set for one entry of a log, which has that entry's blocks and day. It is the entry's first line. */
  readonly entryLine?: number | undefined
  /** This piece of a log is not to be taken for a later decision. */
  readonly isNoDecision?: boolean | undefined
}

/** The facet for `has:`. A document is itself a file. */
export function hasInBlocks(blocks: readonly Block[]): (value: string) => boolean {
  return (value) => oneOf('file')(value) || hasIn(blocks.map(({ text }) => text))(value)
}

/** The title of a record that is not in force says why. A superseded one is a plain document. */
export function withStatus(document: ParsedDocument): ParsedDocument {
  const { path, title, standing, blocks } = document
  const status = standing === 'decision-record' && !document.isNotInForce && whyNotInForce(`${path} ${title}`, blocks)
  if (!status) return document
  return {
    ...document,
    title: `(${status}) ${title}`.trim(),
    standing: status === 'superseded' ? 'document' : standing,
    isNotInForce: true,
  }
}

export function parseDocument(path: string, content: string, audience: Audience): ParsedDocument {
  const { lines, title, heading } = readLines(path, content, audience)
  const blocks = blocksOf(lines)
  const document = withStatus({
    path: shownTo(audience, path),
    title,
    standing: standingOf(path, `${title}/${heading}`, blocks),
    statedAuthor: statedAuthor(blocks),
    blocks,
    entries: datedEntries(path, blocks),
    audience,
  })
  if (document.standing !== 'decision-record') return document
  const name = `${path} ${title}`
  const isOfOneMeeting = MINUTES.test(name) && datesIn(name).length > 0 && document.entries.length === 0
  return { ...document, statedAt: recordDate(path, blocks, isOfOneMeeting) }
}
