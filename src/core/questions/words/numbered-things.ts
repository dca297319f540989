// "Phase 2", "the second phase" and 第二阶段 are one thing, and neither a 2 nor "phase" tells it from phase 3.
import { fold } from '../../text/fold.ts'
import { whole } from './compound-names.ts'
import { isKeyword, type Word } from './word.ts'

const NUMBERS = [
  ['1', 'one', 'first', '1st', '一'],
  ['2', 'two', 'second', '2nd', '二'],
  ['3', 'three', 'third', '3rd', '三'],
  ['4', 'four', 'fourth', '4th', '四'],
  ['5', 'five', 'fifth', '5th', '五'],
  ['6', 'six', 'sixth', '6th', '六'],
  ['7', 'seven', 'seventh', '7th', '七'],
  ['8', 'eight', 'eighth', '8th', '八'],
  ['9', 'nine', 'ninth', '9th', '九'],
] as const
type Numeral = readonly [digit: string, word: string, ordinal: string, shortOrdinal: string, character: string]

const LABELS = [
  ['phase', '阶段', '阶段', '个阶段'],
  ['stage', '阶段', '阶段', '个阶段'],
  ['step', '步骤', '步', '个步骤'],
  ['option', '方案', '个方案', '种方案'],
  ['option', '选项', '个选项'],
  ['approach', '方法', '个方法', '种方法'],
  ['milestone', '里程碑', '个里程碑'],
  ['sprint', '迭代', '个迭代', '轮迭代'],
] as const
type Label = readonly [english: string, beforeNumber: string, ...afterNumber: string[]]

/** A pasted plan has many, and none of them is its subject. */
const MOST_THINGS = 3

function inEnglish([label]: Label, [digit, word, ordinal, shortOrdinal]: Numeral): string[] {
  const joined = ['', ' ', '-', '_', ' #'].map((joint) => label + joint + digit)
  return [...joined, `${label} ${word}`, `${ordinal} ${label}`, `${shortOrdinal} ${label}`]
}

function inChinese([, before, ...after]: Label, [digit, , , , character]: Numeral): string[] {
  return [character, digit, ` ${digit} `].flatMap((number) => [
    before + number.trimEnd(),
    ...after.map((label) => `第${number}${label}`),
  ])
}

const THINGS = LABELS.flatMap((label) =>
  NUMBERS.map((number) => ({ number, ways: [inEnglish(label, number), inChinese(label, number)] })),
)

/** The number belongs to what follows in "step 2.5", "the option one would expect" and 方案一直没定. */
const NUMBER_GOES_ON = String.raw`(?<=[a-z\d])(?:[a-z\d]|\.\d)|(?<=one) (?:would|could|can|more|of)\b|(?<=一)[直致样般定起下些共旦]|(?<=[\d一二三四五六七八九]) ?[十百次天周月年]`
/** "A 30 second step" is none. */
const NUMBERED = new RegExp(
  String.raw`(?:(?<![a-z\d]|\d[ -])|(?![a-z\d]))(?:${THINGS.flatMap(({ ways }) => ways.flat()).join('|')})(?!${NUMBER_GOES_ON})`,
  'g',
)

const thingsWritten = (typed: string): typeof THINGS => THINGS.filter(({ ways }) => ways.flat().includes(typed))

function wordFor(typed: string): Word {
  const ways = thingsWritten(typed).flatMap((thing) => thing.ways)
  return {
    text: typed,
    // "The first step" is mostly whichever comes first.
    kind: /^(?:first|第一)/.test(typed) ? 'part' : 'keyword',
    spellings: ways.filter((inOneLanguage) => inOneLanguage.includes(typed)).flat(),
    needles: whole([...new Set(ways.flat())]),
  }
}

/** Adds each numbered thing of a text to its words. The number alone is then only a part. */
export function withNumberedThings(text: string, words: readonly Word[]): Word[] {
  const typed = [...new Set(fold(text).match(NUMBERED))]
  if (typed.length > MOST_THINGS) return [...words]
  const numbers = typed.flatMap(thingsWritten).flatMap(({ number }) => [...number, `第${number[4]}`])
  return [
    ...words
      .filter((word) => !typed.includes(word.text))
      .map((word): Word => (isKeyword(word) && numbers.includes(word.text) ? { text: word.text, kind: 'part' } : word)),
    ...typed.map(wordFor),
  ]
}
