import { fold } from '../text/fold.ts'
import { needleMatcher } from '../text/match.ts'
import { hasUnspacedScript } from '../text/words.ts'
import type { Candidate } from './candidate.ts'
import { textsOf } from './merge.ts'
import type { QuestionAnswer } from './protocol.ts'
import type { Term } from './query.ts'
import { isStopWord } from './stop-words.ts'
import { rootOf } from './word-forms.ts'
import { isKeyword } from './word.ts'
import { readWords } from './words.ts'

const MOST_OPTIONS = 5
/** Results that share more of their words than this are about the same thing, whatever they call it. */
const MOST_OVERLAP = 0.34
const CONTEXT = 24
/** Words that describe a thing, or say what was done to it, without saying which one it is. */
const TELLS_NO_KIND =
  /^(?:\d.*|.{3,}(?:ed|ly)|new|old|first|second|next|big|small|whole|full|main|final|good|bad|slow|fast|run|start|plan|add|set|check|need|keep|change|update|raise|开始|继续|计划|修改|调整|增加|整个|今天|这次)$/
const OBJECT_FOLLOWS = /^(?:\p{L}*(?:ing|e|ed) (?:the |our )?|\p{L}* of (?:the |our )?)(\p{L}+)/u

function keywordsIn(text: string): string[] {
  return readWords(text).flatMap((word) => (isKeyword(word) ? [word.text] : []))
}

/** The keyword that a text ends with, if it ends with one. */
function lastKeyword(text: string): string[] {
  const folded = fold(text).replace(/[ 的]$/, '')
  const last = keywordsIn(folded).at(-1)
  if (last === undefined) return []
  // The dictionary cuts the last character off a word such as 数据库.
  const rest = folded.slice(folded.lastIndexOf(last) + last.length)
  return rest === '' || (rest.length === 1 && hasUnspacedScript(rest) && !isStopWord(rest)) ? [last + rest] : []
}

/** The words that say which one is meant: "database" in "the database migration" or "migrating the database". */
function qualifiersIn(text: string, { needles }: Term): string[] {
  return needleMatcher(needles)(text).flatMap(({ start }) => {
    const object = hasUnspacedScript(text.charAt(start)) ? undefined : OBJECT_FOLLOWS.exec(text.slice(start))?.[1]
    const beside = [...lastKeyword(text.slice(Math.max(0, start - CONTEXT), start)), ...keywordsIn(object ?? '')]
    return beside.find((word) => !TELLS_NO_KIND.test(word)) ?? []
  })
}

interface Subject {
  readonly name: string
  readonly words: Set<string>
}

function subjectOf({ title, evidence }: Candidate, term: Term): Subject[] {
  const texts = [title, ...textsOf(evidence)]
  const qualifiers = Map.groupBy(
    texts.flatMap((text) => qualifiersIn(text, term)),
    rootOf,
  )
  const name = [...qualifiers.values()].sort((a, b) => b.length - a.length)[0]?.[0]
  const words = new Set(texts.flatMap(keywordsIn).map(rootOf))
  words.delete(rootOf(term.text))
  return name === undefined ? [] : [{ name, words }]
}

function isSame(a: Subject, b: Subject): boolean {
  const shared = [...a.words].filter((word) => b.words.has(word)).length
  const namesEachOther = a.words.has(rootOf(b.name)) || b.words.has(rootOf(a.name))
  return namesEachOther || shared > MOST_OVERLAP * Math.min(a.words.size, b.words.size)
}

/** Asks which is meant when the results use one word for things that have little else in common. */
export function clarify(term: Term, results: readonly Candidate[]): QuestionAnswer['clarify'] {
  const subjects: Subject[] = []
  const found = results.flatMap((result) => subjectOf(result, term))
  // Words that three or more results all have, such as "plan" and "deadline", come with the term and not with a subject.
  const common = [...(found[2]?.words ?? [])].filter((word) => found.every(({ words }) => words.has(word)))
  const isNamedByAll = ({ name }: Subject): boolean => common.includes(rootOf(name))
  if (found.some(isNamedByAll)) return undefined
  for (const { words } of found) for (const word of common) words.delete(word)
  for (const subject of found) {
    if (!subjects.some((known) => isSame(known, subject))) subjects.push(subject)
  }
  if (subjects.length < 2) return undefined
  return { subject: term.text, options: subjects.slice(0, MOST_OPTIONS).map(({ name }) => name) }
}
