// Two results may use the question's word for different things: "the orders database" and "the analytics database".
import { fold } from '../../../text/fold.ts'
import { findNeedles } from '../../../text/match.ts'
import type { Candidate } from '../../candidate.ts'
import { quotedTexts, titleAndQuotes } from '../../evidence.ts'
import { keywordNeedles, keywordsOf, type Query } from '../../query.ts'
import { holdsAny } from '../../reading/needles.ts'
import { canName } from '../../words/generic-words.ts'
import { keywordsIn, needlesFor, readWords } from '../../words/words.ts'
import { qualifierOf } from '../qualifiers.ts'

/** The words that say which one is meant. `§` stands for the keyword. */
const WHICH = new RegExp(
  [
    // After "a" comes what was chosen, as in "a MySQL database", and not what it was chosen for.
    String.raw`(?<=\b(?:the|our) )\w+(?= §)`,
    String.raw`(?<=§\w* for (?:the |our )?)(?!the |our )\w+`,
    // Unless the sentence goes on to speak of it, the word before it may be a verb: 更换数据库吧. 大促期间 only says when.
    String.raw`(?<=^|[,。:])\p{sc=Han}{2,4}?(?<!期间|[之以][前后])(?=的§|§(?![的了吗吧可])\p{sc=Han})`,
  ].join('|'),
  'gu',
)

function mentionsAny(result: Candidate, words: readonly string[]): boolean {
  return holdsAny(fold(titleAndQuotes(result).join('\n')), words.flatMap(needlesFor))
}

/** The words by which its title and its first quote say which one they mean. */
function whichIn(query: Query, result: Candidate): string[] {
  const needles = keywordNeedles(query)
  const beside = titleAndQuotes(result)
    .slice(0, 2)
    .map((text) => fold(text))
    .flatMap((text) =>
      findNeedles(text, needles).flatMap(
        ({ start, end }) => `${text.slice(0, start)}§${text.slice(end)}`.match(WHICH) ?? [],
      ),
    )
  return beside.flatMap(keywordsIn).filter((word) => canName(word) && !holdsAny(word, needles))
}

/** Those beside the question's own. */
function namesIn(query: Query, result: Candidate): string[] {
  return titleAndQuotes(result)
    .flatMap((text) => readWords(text))
    .flatMap(({ text, kind }) => (kind === 'name' && !holdsAny(text, keywordNeedles(query)) ? text : []))
}

/** Whether the later keeps to a name that the earlier never used, and recalls none of the names that it did use. */
function bringsUpAnother(query: Query, earlier: Candidate, later: Candidate): boolean {
  const qualifiers = keywordsOf(query)
    .flatMap((at) => query.terms[at] ?? [])
    .flatMap((term) => qualifierOf(term, later.title, quotedTexts(later.evidence)) ?? [])
    .filter(({ word, isSure }) => isSure && !holdsAny(word, keywordNeedles(query)))
  return qualifiers.some(({ word }) => !mentionsAny(earlier, [word])) && !mentionsAny(later, namesIn(query, earlier))
}

export function areNamesakes(query: Query, earlier: Candidate, later: Candidate): boolean {
  const [first, second] = [whichIn(query, earlier), whichIn(query, later)]
  if (first.length === 0 || second.length === 0) return bringsUpAnother(query, earlier, later)
  return !mentionsAny(later, first) && !mentionsAny(earlier, second)
}
