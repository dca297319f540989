// A changelog is a row of entries, each of which only its heading dates and names.
import { fold } from '../../text/fold.ts'
import { askedPeriods, keywordsOf, type Query } from '../query.ts'
import { distance } from '../relevance.ts'
import type { Line } from './lines.ts'
import type { Block } from './outline.ts'
import { datesIn } from './record-date.ts'

const CHANGELOG = /(?:^|\/)(?:change-?log|changes|history|news|releases?(?:[-_ ]notes)?|更新日志)\b[^/]*$|更新日志/i
const VERSION = /^(?:version |release |\S+@|\[)?v?(\d+(?:\.\d+)+(?:-[a-z][\w.]*)?)/i
/** It leads to a comparison, and so names the release before too. */
const LINK = / https?:\/\/\S+/g

export interface Release {
  readonly heading: string
  readonly version: string
  readonly time: number | undefined
}

/** Puts a changelog's releases on one level. Generators write a patch as a subsection of the later release above it. */
export function withEvenReleases(path: string, lines: readonly Line[]): readonly Line[] {
  if (!CHANGELOG.test(path)) return lines
  const isRelease = ({ text, level }: Line): boolean => level !== undefined && VERSION.test(text)
  const level = lines.filter(isRelease).reduce((least, line) => Math.min(least, line.level ?? least), Infinity)
  return lines.map((line) => (isRelease(line) ? { text: line.text.replace(LINK, ''), level, isRelease: true } : line))
}

export function readRelease(heading: string): Release {
  return { heading, version: fold(VERSION.exec(heading)?.[1] ?? ''), time: datesIn(heading)[0] }
}

/** The blocks of the releases that a question names by version, or else by date. None if it names none. */
export function askedReleases(query: Query, blocks: readonly Block[]): Block[] {
  const entries = blocks.filter(({ section }) => section?.release)
  if (entries.length === 0) return []
  const keywords = keywordsOf(query).map((term) => query.terms[term]?.text.replace(/^v(?=\d)/, ''))
  const ofVersion = entries.filter(({ section }) => keywords.includes(section?.release?.version ?? ''))
  if (ofVersion.length > 0) return ofVersion
  const days = askedPeriods(query)
  return entries.filter(({ section }) => distance(days, section?.release?.time ?? NaN) === 0)
}
