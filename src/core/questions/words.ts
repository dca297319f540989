import { fold } from '../text/fold.ts'
import { needleMatcher, type Needle } from '../text/match.ts'
import { hasUnspacedScript, segmentWords, UNSPACED_SCRIPTS } from '../text/words.ts'
import { CHINESE_INTENT_WORDS, isIntentWord } from './intent.ts'
import { isStopWord } from './stop-words.ts'
import { wordForms } from './word-forms.ts'

/** A folded piece of a question. */
export interface Word {
  readonly text: string
  /** A `name` is a keyword written as one: `Redis`, `E_TAIL_77`. A `part` or a `character` is a piece of one. */
  readonly kind: 'keyword' | 'name' | 'intent' | 'date' | 'part' | 'character'
  /** Other ways to write an identifier: `retry_budget` and `retry budget` for `retryBudget`. */
  readonly spellings?: readonly string[]
}

export function isKeyword({ kind }: Word): boolean {
  return kind === 'keyword' || kind === 'name'
}

export function isPiece({ kind }: Word): boolean {
  return kind === 'part' || kind === 'character'
}

const LETTERS = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}])+`
const RUNS = new RegExp(
  String.raw`[${UNSPACED_SCRIPTS}]+|${LETTERS}(?:(?:[-_./\\@'’]|::)${LETTERS})*(?:\+\+|#)?|\p{Extended_Pictographic}`,
  'gu',
)
// 定 may end the word before it, as in 制定了, and a suffix makes a subject of an intent word, as in 处理器.
const CHINESE_INTENT = new RegExp(
  `((?!(?<=[制确固指约设选肯否稳锁绑])定)(?:${CHINESE_INTENT_WORDS.join('|')})(?![器率者戳树性量度]))`,
)
/** Alone, each of these only counts or orders things. */
const COUNTS_THINGS = '第次项件位种份段天'
const PARTICLES = /[的了吗呢是在和我你]/
const PLAIN_WORDS = /^[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*$/u
const SENTENCE_START = /(?:^|[.!?]\s)\s*$/
const IDENTIFIER = /^[a-z]{2,}(?:(?:[A-Z][a-z]+)+|(?:_[a-z]{2,})+)$|^[A-Z]{2,}(?:_[A-Z]{2,})+$/
const FILE_NAME = /(?<=[/\\])[^/\\]+\.[a-z]+$/
/** Intent words that are also the names of tools, when they are written with a capital. */
const TOOL_NAMES = ['go', 'make']

/** Needles for a folded word or phrase: its English forms, or the text itself. */
export function needlesFor(text: string): Needle[] {
  if (hasUnspacedScript(text)) return [{ text }]
  return /^[\p{L}\p{M}\p{N}]+$/u.test(text) ? wordForms(text) : [{ text, edge: 'start' }]
}

function plainWord(text: string, isName = false): Word[] {
  if (isIntentWord(text) && !(isName && TOOL_NAMES.includes(text))) return [{ text, kind: 'intent' }]
  return isStopWord(text) ? [] : [{ text, kind: isName ? 'name' : 'keyword' }]
}

function hyphenatedWords(text: string, pieces: readonly string[]): Word[] {
  const words = pieces.flatMap((piece) => plainWord(piece))
  return [...words, { text, kind: words.some(isKeyword) ? 'part' : 'keyword' }]
}

function identifierSpellings(run: string): string[] {
  const pieces = run.split(/_|(?<=[a-z])(?=[A-Z])/).map((piece) => piece.toLowerCase())
  return ['', '_', '-', ' '].map((joint) => pieces.join(joint))
}

function spacedWords(run: string, startsSentence: boolean): Word[] {
  const text = fold(run).replace(/'s$/, '')
  if (isStopWord(text)) return []
  const pieces = text.split(/[^\p{L}\p{M}\p{N}]+/u).filter((piece) => piece !== text && piece.length > 1)
  const parts = pieces.filter((piece) => !isStopWord(piece)).map((piece): Word => ({ text: piece, kind: 'part' }))
  if (IDENTIFIER.test(run)) return [{ text, kind: 'name', spellings: identifierSpellings(run) }, ...parts]
  if (PLAIN_WORDS.test(text)) {
    if (text.includes('-')) return hyphenatedWords(text, pieces)
    return plainWord(text, /\p{Lu}/u.test(startsSentence ? run.slice(1) : run))
  }
  // People often give a file by its name alone.
  const names = [text, ...(FILE_NAME.exec(text) ?? [])]
  return [...names.map((name): Word => ({ text: name, kind: 'name' })), ...parts]
}

/** The stretches of dictionary words between stop words. */
function stretches(run: string): string[][] {
  const found: string[][] = [[]]
  for (const { segment } of segmentWords(run)) {
    if (isStopWord(segment) || Array.from(segment).every(isStopWord)) found.push([])
    else found.at(-1)?.push(segment)
  }
  return found.filter((stretch) => stretch.length > 0)
}

/** The dictionary leaves a word that it does not know, such as a name, as single characters. They are joined again. */
function joinSingles(stretch: readonly string[]): string[] {
  const words: string[] = []
  stretch.forEach((word, at) => {
    words.push(word.length === 1 && stretch[at - 1]?.length === 1 ? `${words.pop()}${word}` : word)
  })
  return words
}

/** Characters and their pairs find a word that is cut or put together differently in the answer. */
function charactersAndPairs(text: string): Word[] {
  const characters = Array.from(text)
  const pairs = characters.slice(1).map((character, at) => `${characters[at]}${character}`)
  return [
    ...pairs.map((pair): Word => ({ text: pair, kind: 'part' })),
    ...characters.map((character): Word => ({ text: character, kind: 'character' })),
  ]
}

/** A word that the dictionary lacks may start or end with a stop word, as 去重 and 对账 do. */
function pairsWithStopWords(run: string): Word[] {
  const segments = Array.from(segmentWords(run), ({ segment }) => segment)
  return segments.flatMap((first, at): Word[] => {
    const second = segments[at + 1] ?? ''
    const isMixedPair = first.length === 1 && second.length === 1 && isStopWord(first) !== isStopWord(second)
    return isMixedPair && !PARTICLES.test(first + second) ? [{ text: first + second, kind: 'part' }] : []
  })
}

function unspacedWords(run: string): Word[] {
  return run.split(CHINESE_INTENT).flatMap((piece, at): Word[] => {
    if (at % 2 === 1) return [{ text: piece, kind: 'intent' }]
    const words = stretches(piece).flatMap((stretch) => [
      ...joinSingles(stretch)
        .filter((word) => word.length > 1 || (stretch.length === 1 && !COUNTS_THINGS.includes(word)))
        .map((word): Word => ({ text: word, kind: 'keyword' })),
      ...charactersAndPairs(stretch.join('')),
    ])
    return [...words, ...pairsWithStopWords(piece)]
  })
}

function wordsOfRuns(text: string, opensText: boolean): Word[] {
  return [...text.matchAll(RUNS)].flatMap(({ 0: run, index }) => {
    if (hasUnspacedScript(run)) return unspacedWords(fold(run))
    return spacedWords(run, (opensText || index > 1) && SENTENCE_START.test(text.slice(Math.max(0, index - 3), index)))
  })
}

/** The words of a text that say what it is about, in order. Each of the `known` folded terms stays in one piece. */
export function readWords(text: string, known: readonly string[] = []): Word[] {
  const compound = known.filter((term) => hasUnspacedScript(term) || /[ -]/.test(term))
  const ranges = needleMatcher(compound.map((term) => ({ text: term, edge: 'both' })))(text)
  const words: Word[] = []
  let from = 0
  for (const { start, end } of ranges) {
    const term = fold(text.slice(start, end))
    words.push(...wordsOfRuns(text.slice(from, start), from === 0), { text: term, kind: 'keyword' })
    from = end
  }
  return [...words, ...wordsOfRuns(text.slice(from), from === 0)]
}

/** A date may also be what was talked about, as in "the cutover on 6 July" or "moved here 4 years ago". */
export function readDateWords(date: string): Word[] {
  const text = fold(date)
  const words = (text.match(/[a-z]{3,}/g) ?? []).filter((word) => !isStopWord(word))
  return [
    ...words.map((word): Word => ({ text: word, kind: 'date' })),
    ...(/\d/.test(text) ? [{ text, kind: 'part' } as const] : []),
  ]
}
