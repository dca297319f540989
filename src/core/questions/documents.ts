import type { Audience } from '../history/corpus.ts'
import { matchesWorkspace } from '../history/workspace.ts'
import { markdownText } from '../project/markdown.ts'
import { readableText } from '../project/readable.ts'
import { findSecrets, maskSecrets } from '../secrets/mask.ts'
import { fold } from '../text/fold.ts'
import { hasIn, oneOf } from './filters.ts'
import type { Item } from './items.ts'
import type { Standing } from './protocol.ts'
import type { Part } from './hits.ts'
import { shownTo } from './view.ts'

/** A paragraph, with the heading above it if there is no text between them. */
interface Block extends Part {
  /** The line of the file on which each of its own lines stands. */
  readonly lines: readonly number[]
}

export interface ParsedDocument {
  /** From the workspace's folder, with forward slashes. */
  readonly path: string
  /** Its first heading, or empty. */
  readonly title: string
  readonly blocks: readonly Block[]
}

export interface DocumentOrigin {
  readonly cwd: string
  readonly time: number
  /** The latest first; empty outside a repository. */
  readonly authors: readonly string[]
}

/** The first rule that matches the path or the title decides. */
const STANDINGS: readonly (readonly [Standing, RegExp])[] = [
  ['decision-record', /\b(?:adrs?|decisions?|rfcs?|meetings?|minutes)\b|决策|决议|会议|纪要/],
  ['status-doc', /\b(?:status|roadmap|progress|todo|standups?|weekly)\b|进度|进展|周报|路线图/],
  ['announcement', /\b(?:changelog|announce\w*|release notes|news|updates?)\b|公告|通知|更新日志/],
  ['document', /\b(?:drafts?|scratch|notes?|wip|old|archived?)\b|草稿|笔记/],
  [
    'official-doc',
    /\b(?:readme|contributing|architecture|docs?|documentation|specs?|polic(?:y|ies)|handbook|manual|guides?|reference|runbooks?)\b|文档|手册|规范|指南/,
  ],
]
const MARKDOWN = /\.(?:md|mdx|markdown)$/i
const HEADING = /^ {0,3}#{1,6}\s/
const FENCE = /^\s*(?:```|~~~)/

/** A secret may span lines, as a private key does. Its line breaks are put back, so that later lines keep their numbers. */
function maskKeepingLines(text: string): string {
  let padded = text
  for (const { start, end } of findSecrets(text).reverse()) {
    const breaks = text.slice(start, end).replace(/[^\n]/g, '')
    if (breaks !== '') padded = padded.slice(0, end) + breaks + padded.slice(end)
  }
  return maskSecrets(padded)
}

export function parseDocument(path: string, content: string, audience: Audience): ParsedDocument {
  // A saved log has terminal colours, and a page may have images inline, just as a tool's output does.
  const even = readableText('tool-result', content).text.replace(/\r\n?/g, '\n')
  const isMarkdown = MARKDOWN.test(path)
  const drafts: { texts: string[]; lines: number[]; isHeading: boolean }[] = []
  let title = ''
  let isFenced = false
  let isOpen = false
  ;(audience === 'agent' ? maskKeepingLines(even) : even).split('\n').forEach((raw, at) => {
    if (isMarkdown && FENCE.test(raw)) isFenced = !isFenced
    const isProse = isMarkdown && !isFenced
    // Marks may have hidden a secret from the first masking, as in `**password**: …`.
    const text = (isProse ? shownTo(audience, markdownText(raw).text) : raw).replaceAll('\n', ' ').trim()
    const isHeading = isProse && HEADING.test(raw)
    const last = drafts.at(-1)
    if (text !== '' && last && (last.isHeading || (isOpen && !isHeading))) {
      last.texts.push(text)
      last.lines.push(at + 1)
      last.isHeading = isHeading
    } else if (text !== '') {
      drafts.push({ texts: [text], lines: [at + 1], isHeading })
    }
    if (isHeading) title ||= text
    isOpen = text !== ''
  })
  const blocks = drafts.map(({ texts, lines }) => {
    const text = texts.join('\n')
    return { text, lines, folded: fold(text), leading: true }
  })
  return { path: shownTo(audience, path), title, blocks }
}

export function documentItem({ path, title, blocks }: ParsedDocument, { cwd, time, authors }: DocumentOrigin): Item {
  const name = `${path.replace(/\.\w+$/, '').replace(/[-_/]/g, ' ')} ${title}`
  const standing = STANDINGS.find(([, pattern]) => pattern.test(fold(name)))?.[0] ?? 'document'
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase()
  return {
    key: `document:${path}`,
    family: `document:${path}`,
    time,
    author: authors[0],
    standing,
    settled: 1,
    parts: [{ text: `${name} ${path}` }, ...blocks],
    facets: {
      in: (value) => value === 'documents' || fold(path).includes(value) || matchesWorkspace(fold(cwd), value),
      type: oneOf('document', 'doc', 'file', extension, MARKDOWN.test(path) ? 'markdown' : 'text'),
      from: (value) => authors.some((author) => fold(author).includes(value.replace(/^@/, ''))),
      has: (value) => value === 'file' || hasIn(blocks.map(({ text }) => text))(value),
      is: () => false,
    },
    cite(snippet, part, start) {
      const block = blocks[part - 1]
      const line = block?.lines[block.text.slice(0, start).split('\n').length - 1] ?? 1
      return { title, evidence: { kind: 'document', path, line, snippet } }
    },
  }
}
