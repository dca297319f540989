// A person may write "colour" where the agent, and the code, write "color".
import type { Needle } from '../../text/match.ts'
import { regularForms } from './word-forms.ts'
import { wholeWords } from './word.ts'

type Respelling = readonly [pattern: RegExp, replacement: string]

const OUR_ROOTS = '(?<=colo|behavio|favo|flavo|hono|neighbo|labo|humo|harbo)'
const VERB_ENDING = '(?=(?:e[dsr]?|ers|ing|ations?|able)$)'

/** Each pair turns one way and back. What they make of "promise" is no word, and finds nothing. */
const RESPELLINGS: readonly Respelling[] = [
  [new RegExp(`${OUR_ROOTS}ur`), 'r'],
  [new RegExp(`${OUR_ROOTS}r(?!at)`), 'ur'],
  [new RegExp(`(?<=[a-z]{3}[iy])s${VERB_ENDING}`), 'z'],
  [new RegExp(`(?<=[a-z]{3}[iy])z${VERB_ENDING}`), 's'],
  [/(?<=^cent|^theat|^fib)r(?:e(?!d)|(?=ed|ing))/, 'er'],
  [/(?<=^cent|^theat|^fib)er(?:e(?=d$)|(?=s?$))/, 're'],
  [/(?<=^licen|^defen)c/, 's'],
  [/(?<=^licen|^defen)s/, 'c'],
  [/(?<=^catalog|^dialog|^analog)ue/, ''],
  [/(?<=^catalog|^dialog|^analog)(?=s?$)/, 'ue'],
  [/^grey/, 'gray'],
  [/^gray/, 'grey'],
]

/** The British forms of a folded American word, or the reverse. They are whole words: "realise" is not "realistic". */
export function regionalForms(word: string): Needle[] | undefined {
  const [pattern, replacement = ''] = RESPELLINGS.find(([spelling]) => spelling.test(word)) ?? []
  return pattern && wholeWords(regularForms(word.replace(pattern, replacement)))
}
