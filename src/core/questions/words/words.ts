import { fold, unfolder } from '../../text/fold.ts'
import type { Needle } from '../../text/match.ts'
import type { TextRange } from '../../text/range.ts'
import { spacingsOf } from '../../text/spacings.ts'
import { hasUnspacedScript, UNSPACED_SCRIPTS } from '../../text/words.ts'
import { hasOwnCapital, isSurelyName } from './capitals.ts'
import { chineseWords } from './chinese-words.ts'
import { asCode } from './code-words.ts'
import { identifierSpellings, otherFormsOfName, partsOf, piecesOf, shortNameOf } from './compound-names.ts'
import { monthWord } from './days.ts'
import { needlesOfFixedTerm } from './fixed-terms.ts'
import { findIntent, isIntentWord } from './intent.ts'
import { findKnownTerms, joinedForms } from './known-terms.ts'
import { GROUPED_NUMBER, numberWord } from './numerals.ts'
import { referenceWords } from './references.ts'
import { regionalForms } from './regional-spellings.ts'
import { isStopWord } from './stop-words.ts'
import { wordForms } from './word-forms.ts'
import { isKeyword, wholeWords, type Word } from './word.ts'

const LETTERS = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}])+`
/** As in N+1, of which neither half says anything. */
const LETTER_PLUS_DIGIT = String.raw`[A-Za-z]\+\d(?![\w+]|\.\d)`
const RUNS = new RegExp(
  String.raw`[${UNSPACED_SCRIPTS}]+|${GROUPED_NUMBER}|${LETTER_PLUS_DIGIT}|(?<!\w)#\d+(?![\w.-]?\w)|${LETTERS}(?:(?:[-_./\\@'’]|::)${LETTERS})*(?:\+\+|#)?|\p{Extended_Pictographic}`,
  'gu',
)
const PLAIN_WORDS = /^[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*$/u
/** `X-Forwarded-For` is more than the one word of it that is no stop word. */
const HEADER = /^(?:x|if)-[a-z]+-/
const OPENS_WITH_LETTER = /^[a-z]-[a-z]{2,}$/
const POSSESSIVE = /['’]s$/i
/**
 * PROJ-12 is not PROJ-123, nor v2.4 v2.45, nor `:has` `:hash`, nor "log in" "log info". A bare number may go on into
 * its unit, as in 2.4s.
 */
const ENDS_AS_WRITTEN = /^\D.*\d$|^[-:.@$]+[a-z]+$|[ -](?:in|on|up|out)$/

/** Needles for a folded word or phrase: its English forms, or the text itself. */
export function needlesFor(text: string): Needle[] {
  if (hasUnspacedScript(text)) return spacingsOf(text).map((spacing) => ({ text: spacing }))
  if (isStopWord(text)) return [{ text, edge: 'both' }]
  if (/^[\p{L}\p{M}\p{N}]+$/u.test(text)) return wordForms(text)
  return [{ text, edge: ENDS_AS_WRITTEN.test(text) ? 'both' : 'start' }]
}

function plainWord(text: string, isIntent: boolean, isName = false): Word[] {
  if (isIntent) return [{ text, kind: 'intent' }]
  if (isStopWord(text)) return []
  return [isName ? { text, kind: 'name' } : { text, kind: 'keyword', otherForms: regionalForms(text) }]
}

/** A B-tree is no tree, nor is X-Ray Ray. */
function wordsOfLettered(text: string): Word[] {
  const [letter = '', word = ''] = text.split('-')
  const otherForms = ['-', '', ' ', '_'].flatMap((joint) =>
    wordForms(word).map((form) => ({ ...form, text: letter + joint + form.text })),
  )
  return [{ text, kind: 'keyword', otherForms }, ...partsOf(text)]
}

function hyphenatedWords(text: string): Word[] {
  const pieces = piecesOf(text)
  // Beside a keyword, as in "auto-fix", an intent word is part of the name.
  const isName = pieces.some((piece) => !isIntentWord(piece) && !isStopWord(piece))
  const words = pieces.flatMap((piece) => plainWord(piece, !isName && isIntentWord(piece)))
  if (HEADER.test(text) && words.length < text.split('-').length) return [{ text, kind: 'name' }, ...words]
  if (OPENS_WITH_LETTER.test(text)) return wordsOfLettered(text)
  if (words.some(isKeyword)) return [...words, { text, kind: 'part' }]
  // Two such words stand together by chance, as those of "to-do" do.
  const open = text.split('-').length > 2 ? [text.replaceAll('-', ' ')] : []
  return [...words, { text, kind: 'keyword', otherForms: wholeWords(open) }]
}

function nameOf(run: string): Word {
  const text = fold(run)
  return { text, kind: 'name', spellings: identifierSpellings(run), otherForms: otherFormsOfName(text) }
}

function spacedWords(run: string, text: string, isIntent: boolean, isName: boolean): Word[] {
  const reference = referenceWords(text)
  if (reference) return reference
  const number = numberWord(text)
  if (number) return [number]
  const name = nameOf(run)
  if (PLAIN_WORDS.test(text) && !name.spellings && !name.otherForms)
    return text.includes('-') ? hyphenatedWords(text) : plainWord(text, isIntent, isName)
  const short = shortNameOf(run)
  return [name, ...(short ? [nameOf(short)] : []), ...partsOf(text)]
}

function wordsOfRuns(text: string, { start, end }: TextRange): Word[] {
  const runs = [...text.slice(start, end).matchAll(RUNS)]
  const folded = runs.map(([run]) => fold(run).replace(/'s$/, ''))
  const isIntent = findIntent(folded)
  return runs.flatMap(({ 0: run, index }, at) => {
    const word = folded[at] ?? ''
    if (hasUnspacedScript(run)) return chineseWords(word)
    const range = { start: start + index, end: start + index + run.length }
    const code = (isIntent[at] || isStopWord(word)) && asCode(text, range, word)
    if (code) return [code]
    if (isStopWord(word)) return isSurelyName(text, range) ? [{ text: word, kind: 'name' }] : []
    return spacedWords(run.replace(POSSESSIVE, ''), word, isIntent[at] ?? false, hasOwnCapital(text, range))
  })
}

/** Its words still find "the pool ran out of connections", though as no full match for "connection pool". */
function wordsOfTerm(typed: string, term: string): Word[] {
  const words = wordsOfRuns(typed, { start: 0, end: typed.length }).filter(isKeyword)
  const parts = words.filter(({ text }) => text.length > 1 && text !== fold(typed))
  const ofFixedTerm = needlesOfFixedTerm(term)
  const keepsParts = ofFixedTerm.length > 0 || (parts.length > 1 && !term.includes('-'))
  const otherForms = [...ofFixedTerm, ...joinedForms(term), ...wholeWords([fold(typed)])]
  return [
    { text: term, kind: 'keyword', otherForms },
    ...(keepsParts ? parts : []).map(({ text }): Word => ({
      text,
      kind: 'part',
      partOf: term,
    })),
  ]
}

/** The words of a text that say what it is about, in order. The `known` folded terms are kept whole. */
export function readWords(text: string, known: readonly string[] = []): Word[] {
  const terms = findKnownTerms(fold(text), known)
  const words: Word[] = []
  let from = 0
  for (const [at, range] of unfolder(text)(terms).entries()) {
    words.push(
      ...wordsOfRuns(text, { start: from, end: range.start }),
      ...wordsOfTerm(text.slice(range.start, range.end), terms[at]?.term ?? ''),
    )
    from = range.end
  }
  return [...words, ...wordsOfRuns(text, { start: from, end: text.length })]
}

/**
 * A date may also be what was talked about, as in "the cutover on 6 July" or "moved here 4 years ago". `day` is its
 * word as a whole, if it is one day of the calendar.
 */
export function readDateWords(date: string, day?: Word): Word[] {
  const month = monthWord(date)
  if (month) return [month]
  const text = fold(date)
  const words = (text.match(/[a-z]{3,}/g) ?? []).filter((word) => !isStopWord(word))
  return [
    ...words.map((word): Word => ({ text: word, kind: 'date' })),
    ...(day ? [day] : /\d/.test(text) ? [{ text, kind: 'part' } as const] : []),
  ]
}

export function keywordsIn(text: string): string[] {
  return readWords(text).flatMap((word) => (isKeyword(word) ? [word.text] : []))
}
