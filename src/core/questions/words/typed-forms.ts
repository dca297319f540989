// Words are read without their marks, so `$HOME` is "home" and Shift+Enter two common words. The form as typed is
// sought too, and puts a text that has it ahead of those that only have its pieces.
import { fold } from '../../text/fold.ts'
import { MOST_KEYWORDS } from '../query.ts'
import { isKeyword, wholeWords, type Word } from './word.ts'

const TOKEN = /[!-~⌘]+/g
const SENTENCE_MARKS = /^["'`(]+|(?<=.)["'`.,;:!?]+$/g
const HAS_SIGN = /^(?:-{1,2}|\.+\/?|__)\w|[+:(<[{=!$@#%*~&⌘]/
/** A股 and 大V, whose letter alone says nothing. */
const ACROSS_SCRIPTS = /(?<![A-Za-z])(?=([A-Z]{1,2}\p{sc=Han}))|(?=(\p{sc=Han}[A-Z])(?![A-Za-z]))/gu
const OPERATOR =
  /(?<![!-~])(?:[!=]==|!=|\?\?(?:=|(?= \p{L}))|\?\.|=>|(?<=(?:about|use|关于|用|是) )(?:&&|\|\|)|:=|<=>|\|>|\$[?@])(?=[?.,]?(?![!-~]))/gu
const LONGEST_FORM = 40

function withoutSentenceMarks(token: string): string {
  const bare = token.replace(SENTENCE_MARKS, '')
  return bare.includes('(') ? bare : bare.replace(/\)+$/, '')
}

function formsIn(text: string): string[] {
  const signed = (text.match(TOKEN) ?? [])
    .filter(({ length }) => length <= LONGEST_FORM)
    .map(withoutSentenceMarks)
    .filter((token) => HAS_SIGN.test(token) && /[A-Za-z]|^-\d/.test(token))
  return [...signed, ...Array.from(text.matchAll(ACROSS_SCRIPTS), ([, opening, closing]) => opening ?? closing ?? '')]
}

const asWord = (text: string, kind: Word['kind']): Word => ({ text, kind, needles: wholeWords([text]) })

/** An operator is the subject only where nothing else is, since it may as well join two words. */
export function withTypedForms(text: string, words: readonly Word[]): Word[] {
  const keywords = words.filter(isKeyword).length
  // A paragraph or a pasted line of code is found well by its words.
  if (keywords > MOST_KEYWORDS) return [...words]
  const operators = text.match(OPERATOR) ?? []
  if (keywords === 0) return [...words, ...operators.map((operator) => asWord(operator, 'name'))]
  const forms = [...new Set([...formsIn(text), ...operators].map((form) => fold(form)))]
  const added = forms.filter((form) => !words.some((word) => word.text === form))
  return [...words, ...added.map((form) => asWord(form, 'form'))]
}
