// What a run of Chinese is about: its keywords, and the characters and pairs that find them where they are put otherwise.
import { withAffixesJoined } from './chinese-affixes.ts'
import { chineseSegments, isGrammar } from './chinese-segments.ts'
import { isPredicate, isVerbWithResult } from './chinese-verbs.ts'
import { findIntent, isIntentWord } from './intent.ts'
import { isStopWord } from './stop-words.ts'
import type { Word } from './word.ts'

/** Alone, each of these only counts things, or is an everyday verb or adverb. */
const LIGHT_CHARACTERS: ReadonlySet<string> = new Set(
  '第次项件位种份段天周月家套块条遍点样边事人干搞弄看写聊讲提叫拿放带帮求记选走管懂想打跑发设配搭定找翻开算改加换传完出成好多大只先曾因某每各此挺太挑敲甩盯捋扒鬼忘犯',
)
/** Two light characters make a word, as in 套件 and 大写, unless one only leads up to the other or completes it. */
const LIGHT_PAIR = /^[第想帮求只先曾因某每各此挺太搞弄干聊讲找看]|[完出成好]$/
const PARTICLES = /[的了吗呢是在和我你]/
/** Stop words that also open a term, and tell it from its opposite. */
const PREFIX = /^(?:[上下前后从去再过不被]|向[上下前后])$/

const isSingle = (word: string): boolean => word.length === 1
const isLight = (word: string): boolean => LIGHT_CHARACTERS.has(word)

/** Puts neighbours together for as long as they pass the test. A word that fails it is a run of its own. */
function runsOf(words: readonly string[], passes: (word: string) => boolean): string[][] {
  const runs: string[][] = []
  for (const word of words) {
    const last = runs.at(-1)
    if (passes(word) && last?.[0] !== undefined && passes(last[0])) last.push(word)
    else runs.push([word])
  }
  return runs
}

/** Characters that the dictionary left single make a name, or else words of two, as most words are. */
function joinSingles(singles: readonly string[]): string[] {
  const [first = '', ...rest] = singles
  if (singles.every(isLight) && (singles.length !== 2 || LIGHT_PAIR.test(singles.join('')))) return []
  if (singles.length > 2 && isLight(first)) return joinSingles(rest)
  if (singles.length > 2 && isLight(rest.at(-1) ?? '')) return joinSingles(singles.slice(0, -1))
  return singles.length <= 3 ? [singles.join('')] : [singles.slice(0, 2).join(''), ...joinSingles(singles.slice(2))]
}

/** A single character is a keyword only where it stands alone. Beside a word it is joined to that or left off. */
function keywordsOf(stretch: readonly string[]): Word[] {
  const words = runsOf(stretch, isSingle).flatMap((run) => (run.every(isSingle) ? joinSingles(run) : run))
  return withAffixesJoined(words)
    .filter((word) => word.length > 1 || stretch.length === 1)
    .map((text) => ({ text, kind: 'keyword' }))
}

function charactersAndPairs(text: string): Word[] {
  const characters = Array.from(text)
  const pairs = characters.slice(1).map((character, at) => `${characters[at]}${character}`)
  return [
    ...pairs.map((pair): Word => ({ text: pair, kind: 'part' })),
    ...characters.map((character): Word => ({ text: character, kind: 'character' })),
  ]
}

/** Whether two segments may be a word that no list knows, of which one half is dropped: 有损, 上采样, 讨论区. */
function mayBeCut(first: string, second: string): boolean {
  if (PARTICLES.test(first + second) || second === '') return false
  if (isSingle(first) && isSingle(second)) return isStopWord(first) !== isStopWord(second)
  if (PREFIX.test(first)) return !isGrammar(second)
  return isIntentWord(first) && isSingle(second) && !isStopWord(second) && !isLight(second)
}

/** As parts, they count only where the history has them. */
function cutWords(segments: readonly string[]): Word[] {
  return segments.flatMap((first, at): Word[] => {
    const second = segments[at + 1] ?? ''
    return mayBeCut(first, second) ? [{ text: first + second, kind: 'part' }] : []
  })
}

export function chineseWords(run: string): Word[] {
  const segments = chineseSegments(run)
  const isIntent = findIntent(segments)
  const intent = new Set(segments.filter((word, at) => isIntent[at] || isVerbWithResult(word)))
  const isContentWord = (word: string): boolean => !intent.has(word) && !isGrammar(word)
  const stretchesOf = (words: readonly string[]): string[][] =>
    runsOf(words, isContentWord).filter((run) => run.every(isContentWord))
  // A stop word takes the verb's place, so that it joins nothing.
  const withoutVerbs = segments.map((word, at) => (isPredicate(segments, at) ? '了' : word))
  return [
    ...stretchesOf(withoutVerbs).flatMap(keywordsOf),
    ...stretchesOf(segments).flatMap((stretch) => charactersAndPairs(stretch.join(''))),
    ...Array.from(intent, (text): Word => ({ text, kind: 'intent' })),
    ...cutWords(segments),
  ]
}
