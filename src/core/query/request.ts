import { blankRanges, restoreRanges } from '../text/range.ts'
import { segmentWords } from '../text/words.ts'
import { parseQuery } from './parse.ts'
import { CLAUSES, SURE_CLAUSES, type Clause, type RequestOptions } from './request-clauses.ts'
import { FRAMES } from './request-frames.ts'
import { SHIELD } from './request-words.ts'
import type { Token } from './tokens.ts'

export type { RequestOptions, Scope } from './request-clauses.ts'

/** A text with some of its words blanked out, and what they said. */
interface Reading {
  readonly rest: string
  readonly options: RequestOptions
}

/** Each costs a pass over the text. A request has three kinds of clause, so this leaves room to repeat them. */
const MOST_CLAUSES = 8

const THANKS = /[\s,，](?:please|thanks|thank you|谢谢)[\s.!。！]*$/i
/** A full stop needs a word before it, or it is a keyword, as in `cd ..`. */
const SENTENCE_END = /(?<![?？!！。])[?？!！。]+(?!\S)|(?<![\s.])\.+(?=[\s,]*$)|(?<=\s)\.\s*$/g
const CLOSING_PARTICLE = /(?<=\S{2} ?)[吗呢](?=[\s?？]*$)/g
// As substrings these would match nearly anything. Case and place tell them from `vitamin A` and `for loop`.
const ARTICLES = /(?<![^\s,，])(?:the|an?|and|our|my)(?=\s+\S)/g
const PREPOSITIONS = /\b(?<=\S\s+)(?:of|in|on|for|with|to|about)(?=\s+\S)/g
const CHINESE_JOINERS = new Set(['的', '和', '与', '以及'])
const ALTERNATIVES = new Set(['或', '或者'])
const OR_IN_WORDS = /(?<![^\s,，])or(?=\s+\S)/g
/** These offer no choice. */
const OR_IN_TERMS =
  /(?<=\bsuch file )or(?= )|(?<=(?<![差变])异|按位)或(?!者)|(?<=逻辑)或(?=运算|操作[符数]|表达式|短路|赋值|[和与的])/g
/** Stands for a word for "or" while offsets must stay as they are. */
const OR_MARK = '\uE001'
const MARK_BETWEEN_WORDS = new RegExp(String.raw`(?<=[^\s,，][\s,，]*)${OR_MARK}(?=\s*[^\s,，])`, 'g')

const spaces = (text: string): string => ' '.repeat(text.length)

function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, spaces)
}

/** The dictionary tells the 和 that joins two keywords from the one in 饱和. */
function withoutGlue(topic: string): string {
  const mark = (word: string): string => OR_MARK.padEnd(word.length)
  const words = segmentWords(
    [CLOSING_PARTICLE, SENTENCE_END, ARTICLES, PREPOSITIONS, OR_IN_TERMS]
      .reduce(blank, topic)
      .replace(OR_IN_WORDS, mark),
  )
  return Array.from(words, ({ segment }) =>
    CHINESE_JOINERS.has(segment) ? spaces(segment) : ALTERNATIVES.has(segment) ? mark(segment) : segment,
  ).join('')
}

/** Some clauses count only at the end, where taking one can leave another. */
function withoutClauses(text: string, clauses: readonly Clause[], most = MOST_CLAUSES): Reading {
  for (const clause of most > 0 ? clauses : []) {
    const match = clause.pattern.exec(text)
    if (!match) continue
    const said = clause.read(match.groups ?? {})
    const others = said.limit === undefined ? clauses : clauses.filter(({ yields }) => !yields)
    const { rest, options } = withoutClauses(blank(text, clause.pattern), others, most - 1)
    return { rest, options: { ...options, ...said } }
  }
  return { rest: text, options: {} }
}

function withoutFrame({ rest, options }: Reading): Reading | undefined {
  const frame = FRAMES.find((patterns) => patterns.every((pattern) => pattern.test(rest)))
  return frame && { rest: withoutGlue(frame.reduce(blank, rest)), options }
}

/** The ways to read a text as a request, from the one that takes the most words to the one that takes the fewest. */
function* readingsOf(text: string): Generator<Reading | undefined> {
  const request = blank(text, THANKS)
  const withOptions = withoutClauses(request, CLAUSES)
  yield withoutFrame(withOptions)
  yield withoutFrame({ rest: request, options: {} })
  if (!SURE_CLAUSES.some(({ pattern }) => pattern.test(text))) return
  yield withOptions
  yield withoutClauses(text, SURE_CLAUSES)
}

/** The filters and exclusions before the first word. Most frames are known by how they start. */
function openingFilters(tokens: readonly Token[]): Token[] {
  const firstWord = tokens.findIndex(({ operator, negated }) => !operator && !negated)
  return tokens.slice(0, Math.max(0, firstWord))
}

/**
 * Takes a request as typed, in English or Chinese, and gives the query in it, with `OR` for a word for "or".
 * Words go only as part of a whole frame, so bare keywords such as `session cache` are never lost.
 */
export function readRequest(text: string, operators: readonly string[]): RequestOptions & { readonly query: string } {
  const tokens = parseQuery(text, operators)
  const opening = openingFilters(tokens)
  const untouchable = tokens.filter((token) => token.quoted || token.operator)
  const shielded = blankRanges(text, untouchable, SHIELD)
  for (const reading of readingsOf(blankRanges(shielded, opening))) {
    if (!reading) continue
    const query = restoreRanges(reading.rest, opening, text)
      .replaceAll(SHIELD, (_, at: number) => text.charAt(at))
      .replace(MARK_BETWEEN_WORDS, ' OR ')
      .replaceAll(OR_MARK, ' ')
    if (parseQuery(query, operators).length > 0) return { ...reading.options, query }
  }
  return { query: text }
}
