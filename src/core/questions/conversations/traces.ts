// The words by which another session may be known to speak of the same things as a result: its rare ones.
import { PROSE } from '../../fragment.ts'
import type { Candidate } from '../candidate.ts'
import { titleAndQuotes } from '../evidence.ts'
import { keywordsOf, type Query, type Term } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { rarity } from '../relevance.ts'
import { canName } from '../words/generic-words.ts'
import { rootOf } from '../words/word-forms.ts'
import { isKeyword } from '../words/word.ts'
import { needlesFor, readWords } from '../words/words.ts'
import type { ConversationSearch } from './search.ts'

/** Each word is counted in every session, and more of them found no more. */
const MOST_WORDS = 16
const CHARACTERS_READ = 600
/** A word is as rare as a shared one can be when two sessions have it. */
const RAREST = 2
const NO_NEIGHBOURS = { before: [], after: [] }

export interface Traces {
  readonly terms: readonly Term[]
  /** By term, from 0 to 1: how unlikely it is that another session has it by chance. */
  readonly weights: readonly number[]
  /** By term, how many of the project's sessions have it. */
  readonly holding: readonly number[]
  /** A session's hits, by term. */
  countsOf(row: number): Int32Array
}

/** The question's keywords, and then the first words of the result's title and quotes, names before others. */
function termsOf(query: Query, result: Candidate): Term[] {
  const asked = keywordsOf(query).flatMap((term) => query.terms[term] ?? [])
  const words = readWords(titleAndQuotes(result).join('\n').slice(0, CHARACTERS_READ))
    .filter((word) => isKeyword(word) && word.text.length > 1 && canName(word.text))
    .filter(({ text }) => !asked.some(({ needles }) => holdsAny(text, needles)))
    .sort((a, b) => Number(b.kind === 'name') - Number(a.kind === 'name'))
  const added = [...Map.groupBy(words, ({ text }) => rootOf(text)).values()]
    .slice(0, MOST_WORDS)
    .flatMap((forms) => forms.slice(0, 1))
    .map(({ text }) => ({
      text,
      needles: needlesFor(text),
      spellings: [text],
      standsAlone: true,
      neighbours: NO_NEIGHBOURS,
    }))
  return [...asked, ...added]
}

function holdingIn(rows: readonly number[], hits: Int32Array, width: number): number[] {
  const holding = new Array<number>(width).fill(0)
  for (const row of rows)
    for (let term = 0; term < width; term++) if (hits[row * width + term]) holding[term] = (holding[term] ?? 0) + 1
  return holding
}

/** Squared, since several fairly rare words stand together by chance more often than two very rare ones. */
function weightOf(holding: number, searched: number): number {
  return Math.min(1, rarity(holding, searched) / rarity(RAREST, searched)) ** 2
}

/** `project` has the rows of the result's. A word must be rare both there and in all sessions, as a project may have few. */
export async function tracesOf(
  { query, scope }: ConversationSearch,
  result: Candidate,
  project: readonly number[],
): Promise<Traces> {
  const terms = termsOf(query, result)
  const width = terms.length
  const hits = await scope.count(
    terms.map(({ needles }) => needles),
    PROSE,
  )
  const holding = holdingIn(project, hits, width)
  const inAll = project.length === scope.rows.length ? holding : holdingIn(scope.rows, hits, width)
  return {
    terms,
    holding,
    weights: holding.map((count, term) =>
      Math.min(weightOf(count, project.length), weightOf(inAll[term] ?? 0, scope.rows.length)),
    ),
    countsOf: (row) => hits.subarray(row * width, (row + 1) * width),
  }
}
