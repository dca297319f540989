// Reads one text closely: not only which terms it holds, but how near each other and in what part.
import { fold, unfolder } from '../text/fold.ts'
import { countNeedle, findNeedles, literalPattern, needleMatcher, type Needle } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { makeSnippet, type Snippet } from '../text/snippet.ts'
import { hasUnspacedScript, splitsLetters } from '../text/words.ts'
import { keywordsOf, type Query } from './query.ts'
import { saturation, sum } from './relevance.ts'

/** What each sign adds to a term's strength. They sum to 1. */
const SIGNS = { frequency: 0.37, sentence: 0.24, passage: 0.11, pair: 0.16, leading: 0.08, opening: 0.04 }
/** A term that is this strong is almost always part of the best sentence. */
export const IN_ONE_SENTENCE = SIGNS.sentence + SIGNS.passage
/** In characters of English. Chinese says as much in a third of them. */
const REACH = { pair: 8, sentence: 130, passage: 700 }
const DENSE_SCRIPT = 3
/** Hits of one term in one part that are placed; further ones are only counted. */
const MOST_HITS = 200
const QUOTE_SHAPE = { before: 100, length: 360 }

/** A message, a paragraph or a title. */
export interface Part {
  readonly text: string
  /** `fold(text)`, where the caller has it. */
  readonly folded?: string | undefined
  /** It sets the subject, as the person's own words and headings do. */
  readonly leading?: boolean
  /** It is the title or the first request. */
  readonly opening?: boolean
  /** Below 1 for text that matters less than prose. */
  readonly weight?: number
}

export interface Reading {
  readonly counts: readonly number[]
  readonly strengths: readonly number[]
  /** The index of the part that answers best, if any has a hit. */
  readonly focus: number | undefined
}

interface Hit extends TextRange {
  readonly term: number
  readonly part: number
  readonly weight: number
  /** Characters of English that one character here stands for. */
  readonly density: number
}

export function holdsAny(folded: string, needles: readonly Needle[]): boolean {
  return needles.some((needle) => countNeedle(folded, needle) > 0)
}

/** A quick first test of folded text: it passes whatever holds one of the needles, and a little more. */
export function anyOf(needles: readonly Needle[]): RegExp {
  return new RegExp(needles.map(({ text }) => literalPattern(text)).join('|'))
}

export function countTerms(query: Query, folded: string): number[] {
  return query.terms.map(({ needles }) => sum(needles.map((needle) => countNeedle(folded, needle))))
}

/** The hits in order, placed as if the folded parts were one text. */
function findHits(query: Query, parts: readonly Part[]): Hit[] {
  const densities = query.terms.map(({ text }) => (hasUnspacedScript(text) ? DENSE_SCRIPT : 1))
  const hits: Hit[] = []
  let offset = 0
  parts.forEach(({ text, folded = fold(text), weight = 1 }, part) => {
    query.terms.forEach(({ needles }, term) => {
      for (const { start, end } of findNeedles(folded, needles).slice(0, MOST_HITS)) {
        hits.push({ start: offset + start, end: offset + end, term, part, weight, density: densities[term] ?? 1 })
      }
    })
    offset += folded.length + 1
  })
  return hits.sort((a, b) => a.start - b.start)
}

/** The first hit of each term in the stretch of that length whose terms weigh most. */
function bestStretch(hits: readonly Hit[], weights: readonly number[], reach: number): Hit[] {
  let best: Hit[] = []
  let bestWeight = 0
  const seenFrom = weights.map(() => -1)
  hits.forEach((first, from) => {
    const inside: Hit[] = []
    let weight = 0
    for (let at = from, hit = hits[at]; hit && (hit.start - first.start) * hit.density < reach; hit = hits[++at]) {
      if (seenFrom[hit.term] === from) continue
      seenFrom[hit.term] = from
      inside.push(hit)
      weight += hit.weight * (weights[hit.term] ?? 0)
    }
    if (weight > bestWeight) [best, bestWeight] = [inside, weight]
  })
  return best
}

/** By term, on how many of its two sides it stands next to its neighbour in the question, from 0 to 1. */
function pairedShares(query: Query, hits: readonly Hit[]): number[] {
  const adjacent = new Set<string>()
  hits.forEach((first, from) => {
    for (
      let at = from + 1, hit = hits[at];
      hit && (hit.start - first.end) * hit.density <= REACH.pair;
      hit = hits[++at]
    ) {
      if (hit.start >= first.end) adjacent.add(`${first.term} ${hit.term}`)
    }
  })
  const shares = query.terms.map(() => 0)
  for (const { keywords } of query.wordings) {
    keywords.forEach((term, at) => {
      const sides = [`${keywords[at - 1]} ${term}`, `${term} ${keywords[at + 1]}`].filter((pair) => adjacent.has(pair))
      shares[term] = Math.max(shares[term] ?? 0, sides.length / 2)
    })
  }
  return shares
}

function totalByTerm(query: Query, hits: readonly Hit[]): number[] {
  const totals = query.terms.map(() => 0)
  for (const { term, weight } of hits) totals[term] = (totals[term] ?? 0) + weight
  return totals
}

/** The first part is the title. `weights` are the terms'; `relativeLength` is the text's length over the mean of its kind. */
export function readParts(
  query: Query,
  parts: readonly Part[],
  weights: readonly number[],
  relativeLength: number,
): Reading {
  const hits = findHits(query, parts)
  const sentence = bestStretch(hits, weights, REACH.sentence)
  const counts = totalByTerm(query, hits)
  const inSentence = totalByTerm(query, sentence)
  const inPassage = totalByTerm(query, bestStretch(hits, weights, REACH.passage))
  const inLeading = totalByTerm(
    query,
    hits.filter(({ part }) => parts[part]?.leading),
  )
  const inOpening = totalByTerm(
    query,
    hits.filter(({ part }) => parts[part]?.opening),
  )
  const paired = pairedShares(query, hits)
  const strengths = counts.map(
    (count, term) =>
      SIGNS.frequency * saturation(count, relativeLength) +
      SIGNS.sentence * (inSentence[term] ?? 0) +
      SIGNS.passage * (inPassage[term] ?? 0) +
      SIGNS.pair * (paired[term] ?? 0) +
      SIGNS.leading * saturation(inLeading[term] ?? 0, relativeLength) +
      SIGNS.opening * Math.min(1, inOpening[term] ?? 0),
  )
  return {
    counts,
    strengths,
    focus: focusOf(
      hits.filter(({ part }) => part > 0),
      weights,
    ),
  }
}

/** The part that holds most of the best sentence. Part 0, the title, is shown anyway and so is never the focus. */
function focusOf(hits: readonly Hit[], weights: readonly number[]): number | undefined {
  const weigh = (some: readonly Hit[], part: number): number => {
    const terms = new Set(some.filter((hit) => hit.part === part).map(({ term }) => term))
    return sum(Array.from(terms, (term) => weights[term] ?? 0))
  }
  // The sentence has only each term's first hit, which may lie in a short message just before the right one.
  const sentence = bestStretch(hits, weights, REACH.sentence)
  const worth = (part: number): number => weigh(sentence, part) + weigh(hits, part)
  return [...new Set(sentence.map(({ part }) => part))].sort((a, b) => worth(b) - worth(a))[0]
}

/** The piece of a text that best answers the query, or the piece around `offset`, with the keywords marked. */
export function excerpt(
  query: Query,
  text: string,
  weights: readonly number[],
  offset?: number,
): { snippet: Snippet; start: number } {
  const folded = fold(text)
  const first =
    offset === undefined ? bestStretch(findHits(query, [{ text, folded }]), weights, REACH.sentence)[0] : undefined
  const start = offset ?? (first && unfolder(text)([first])[0]?.start) ?? 0
  const marks = needleMatcher(keywordsOf(query).flatMap((term) => query.terms[term]?.needles ?? []))(text, folded)
  return {
    snippet: makeSnippet(
      text,
      start,
      marks.map((mark) => wholeWord(text, mark)),
      QUOTE_SHAPE,
    ),
    start,
  }
}

/** A stem marks only the start of its word. */
function wholeWord(text: string, { start, end }: TextRange): TextRange {
  let last = end
  while (splitsLetters(text, last)) last++
  return { start, end: last }
}
