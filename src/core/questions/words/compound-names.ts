// Names with marks inside: how else they are written, and what they are called for short.
import type { Needle } from '../../text/match.ts'
import { isStopWord } from './stop-words.ts'
import { wholeWords, type Word } from './word.ts'

const IDENTIFIER = /^[a-z]{2,}(?:(?:[A-Z][a-z]+)+|(?:_[a-z]{2,})+)$|^[A-Z]{2,}(?:_[A-Z]{2,})+$/
const FILE_NAME = /(?<=[/\\])[^/\\]+\.[a-z]+$/i
/** The "log" of `console.log` is any word, but a name of several words is as telling alone. */
const LAST_MEMBER = /(?<=[./\\]|::)[A-Za-z][A-Za-z\d]*(?:[a-z][A-Z]|[_-][A-Za-z])[\w-]*$/
/** "MySQL/PostgreSQL" is no path. */
const ALTERNATIVES = /^[a-z]*[A-Z][A-Za-z]*\/[A-Za-z]+$/
const BARE_FILE_NAME = /(?<=[/\\])[A-Z][a-z]+file$/
const LIBRARY = /^([a-z]{2,})\.?js$/
const QUANTITY = /^(\d+(?:\.\d+)?)([a-z]{1,3})$/
const YAML_FILE = /^(.+)\.ya?ml$/

/** What stands between the marks of a folded name, apart from single characters. */
export function piecesOf(text: string): string[] {
  return text.split(/[^\p{L}\p{M}\p{N}]+/u).filter((piece) => piece !== text && piece.length > 1)
}

export function partsOf(text: string): Word[] {
  return piecesOf(text).flatMap((piece): Word[] => (isStopWord(piece) ? [] : [{ text: piece, kind: 'part' }]))
}

/** `retry_budget`, "retry budget" and the like for `retryBudget`. Undefined if the run is no such identifier. */
export function identifierSpellings(run: string): string[] | undefined {
  if (!IDENTIFIER.test(run)) return undefined
  const pieces = run.split(/_|(?<=[a-z])(?=[A-Z])/).map((piece) => piece.toLowerCase())
  return ['', '_', '-', ' '].map((joint) => pieces.join(joint))
}

/** People often give a file without its folder, and a class or a method without what it belongs to. */
export function shortNameOf(run: string): string | undefined {
  if (ALTERNATIVES.test(run)) return undefined
  return (FILE_NAME.exec(run) ?? BARE_FILE_NAME.exec(run) ?? LAST_MEMBER.exec(run))?.[0]
}

function otherSpellings(text: string): string[] {
  const [, library] = LIBRARY.exec(text) ?? []
  if (library) return ['', '.', ' '].map((joint) => `${library}${joint}js`)
  const [, number, unit] = QUANTITY.exec(text) ?? []
  if (number) return [`${number} ${unit}`]
  if (/^[a-z]\+\d$/.test(text)) return [text.replace('+', ' + ')]
  const [, file] = YAML_FILE.exec(text) ?? []
  return file ? [`${file}.yaml`, `${file}.yml`] : []
}

/** `nextjs` for "Next.js", "512 MB" for `512MB` and `ci.yml` for `ci.yaml`, all folded. */
export function otherFormsOfName(text: string): Needle[] | undefined {
  const others = otherSpellings(text).filter((other) => other !== text)
  return others.length > 0 ? wholeWords(others) : undefined
}
