// "Phase 2", "the second phase" and 第二阶段 are one thing, and neither a 2 nor "phase" tells it from phase 3.
import { fold } from '../../text/fold.ts'
import { isKeyword, isPiece, wholeWords, type Word } from './word.ts'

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
const NUMBER_GOES_ON = String.raw`(?<=[a-z\d])(?:[a-z\d]|\.\d)|(?<=one) (?:would|could|can|more|of)\b|(?<=一)(?:[直致样般定起下些共旦览]|开始)|(?<=方法一)..就|(?<=[\d一二三四五六七八九]) ?(?:[十百次天周月年级层]|方(?![案法便]))`
/** "A 30 second step" is none. */
const NUMBERED = new RegExp(
  String.raw`(?:(?<![a-z\d]|(?:\d|\bone)[ -])|(?![a-z\d]))(?:${THINGS.flatMap(({ ways }) => ways.flat()).join('|')})(?!${NUMBER_GOES_ON})`,
  'gu',
)

const thingsWritten = (typed: string): typeof THINGS => THINGS.filter(({ ways }) => ways.flat().includes(typed))

function wordFor(typed: string): Word {
  const ways = thingsWritten(typed).flatMap((thing) => thing.ways)
  return {
    text: typed,
    isNumbered: true,
    kind: 'part',
    spellings: ways.filter((inOneLanguage) => inOneLanguage.includes(typed)).flat(),
    needles: wholeWords([...new Set(ways.flat())]),
  }
}

function isNumberOf({ text: typed }: Word, { text }: Word): boolean {
  return typed.includes(text) && thingsWritten(typed).some(({ number }) => number.some((way) => text.includes(way)))
}

/** "Step 3 of the deploy" may be an item of a list, so the number stays the keyword, and finds the thing as well. */
function besideSubject(things: readonly Word[], words: readonly Word[]): Word[] {
  const widened = words.map((word): Word => {
    const thing = isKeyword(word) && things.find((one) => isNumberOf(one, word))
    if (!thing) return word
    const otherForms = [...(word.otherForms ?? []), ...(thing.needles ?? [])]
    return { ...word, otherForms, isNumbered: thing.text === word.text }
  })
  return [...widened, ...things]
}

/** Each thing takes the place of its number. A bare digit still finds "sprints 3 and 4". */
function asSubject(things: readonly Word[], words: readonly Word[]): Word[] {
  const isReplaced = (word: Word): boolean =>
    things.some((thing) => isNumberOf(thing, word) || (isPiece(word) && thing.text.includes(word.text)))
  return [
    ...words.filter((word) => !isReplaced(word)),
    ...words.flatMap(({ text }): Word[] => (/^\d$/.test(text) ? [{ text, kind: 'part' }] : [])),
    // "The first step" is mostly whichever comes first.
    ...things.map((thing): Word => (/^(?:first|第一)/.test(thing.text) ? thing : { ...thing, kind: 'keyword' })),
  ]
}

/** Adds each numbered thing of a text to its words. `step_2` is a name in code instead. */
export function withNumberedThings(text: string, words: readonly Word[]): Word[] {
  const typed = [...new Set(fold(text).match(NUMBERED))].filter((thing) => !thing.includes('_'))
  if (typed.length === 0 || typed.length > MOST_THINGS) return [...words]
  const isSubject = words.filter(isKeyword).every((word) => typed.some((thing) => thing.includes(word.text)))
  return (isSubject ? asSubject : besideSubject)(typed.map(wordFor), words)
}
