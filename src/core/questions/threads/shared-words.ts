// How many words a message has in common with those before it. It is asked often, so it uses no dictionary.
import { quickFold } from '../../history/quick-fold.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { isIntentWord } from '../words/intent.ts'
import { isStopWord } from '../words/stop-words.ts'
import { rootOf } from '../words/word-forms.ts'
import { OPENING } from './turn-taking.ts'

const ENGLISH_WORDS = /[a-z][a-z\d']+/g
const RUNS = new RegExp(String.raw`${ENGLISH_WORDS.source}|(?:(?![的了吗呢吧是我你一])\p{Script=Han})+`, 'gu')

/** Whether some texts are about a word: the root of an English one, or a pair of Chinese characters. */
export type KnowsWord = (word: string) => boolean

export interface Overlap {
  readonly shared: number
  /** Words that are new. Two Chinese characters count as one. */
  readonly fresh: number
}

function foldedOpening(text: string): string {
  return quickFold(text.slice(0, OPENING))
}

function isContentWord(word: string): boolean {
  return !isIntentWord(word) && !isStopWord(word)
}

export function vocabularyOf(texts: readonly string[]): KnowsWord {
  const folded = texts.map(foldedOpening).join(' ')
  let roots: ReadonlySet<string> | undefined
  return (word) => {
    if (hasUnspacedScript(word))
      return folded.includes(word) && isContentWord(word) && !Array.from(word).every(isStopWord)
    roots ??= new Set((folded.match(ENGLISH_WORDS) ?? []).filter(isContentWord).map(rootOf))
    return roots.has(word)
  }
}

export function overlap(text: string, isKnown: KnowsWord): Overlap {
  const shared = new Set<string>()
  let fresh = 0
  for (const run of foldedOpening(text).match(RUNS) ?? []) {
    if (isStopWord(run)) continue
    if (!hasUnspacedScript(run)) {
      const root = rootOf(run)
      if (isKnown(root)) shared.add(root)
      else fresh++
      continue
    }
    for (let at = 0; at < run.length; at++) {
      const pair = run.slice(at, at + 2)
      const isShared = pair.length === 2 && isKnown(pair)
      if (isShared) shared.add(pair)
      if (isShared || isStopWord(pair)) at++
      else if (!isStopWord(run.charAt(at))) fresh += 0.5
    }
  }
  return { shared: shared.size, fresh }
}

/** How many words of its own a message has. */
export function ownWordCount(text: string): number {
  return overlap(text, () => false).fresh
}

/** Whether a message has no more than one word of its own, as "how do we fix it?" and 帮我改一下 have. */
export function namesNothing(text: string): boolean {
  return ownWordCount(text) <= 1
}
