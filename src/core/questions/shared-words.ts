// How many words a message has in common with those before it. It is asked often, so it uses no dictionary.
import { fold } from '../text/fold.ts'
import { hasUnspacedScript } from '../text/words.ts'
import { isIntentWord } from './intent.ts'
import { isStopWord } from './stop-words.ts'
import { rootOf } from './word-forms.ts'

/** A message says what it is about in its first lines. */
const OPENING = 300
const RUNS = /[a-z][a-z\d']+|(?:(?![的了吗呢吧是我你一])\p{Script=Han})+/gu

export interface Overlap {
  readonly shared: number
  /** Words that are new. Two Chinese characters count as one. */
  readonly fresh: number
}

function runsOf(text: string): string[] {
  return (fold(text.slice(0, OPENING)).match(RUNS) ?? []).filter((run) => !isStopWord(run))
}

function pairsOf(run: string): string[] {
  return Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2))
}

/** What the texts are about: the roots of their English words, and the pairs of their Chinese characters. */
export function wordsOf(texts: readonly string[]): Set<string> {
  const words = texts.flatMap(runsOf).flatMap((run) => (hasUnspacedScript(run) ? pairsOf(run) : run))
  const isEmpty = (word: string): boolean =>
    isIntentWord(word) || isStopWord(word) || (hasUnspacedScript(word) && Array.from(word).every(isStopWord))
  return new Set(words.filter((word) => !isEmpty(word)).map(rootOf))
}

export function overlap(text: string, known: ReadonlySet<string>): Overlap {
  const shared = new Set<string>()
  let fresh = 0
  for (const run of runsOf(text)) {
    if (!hasUnspacedScript(run)) {
      if (known.has(rootOf(run))) shared.add(rootOf(run))
      else fresh++
      continue
    }
    for (let at = 0; at < run.length; at++) {
      const pair = run.slice(at, at + 2)
      if (known.has(pair)) shared.add(pair)
      else if (!isStopWord(pair) && !isStopWord(run.charAt(at))) fresh += 0.5
      if (known.has(pair) || isStopWord(pair)) at++
    }
  }
  return { shared: shared.size, fresh }
}
