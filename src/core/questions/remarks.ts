// An agent often passes on the person's whole message: "The import works now. I also renamed the table. What's next?"
import { fold } from '../text/fold.ts'

const SENTENCE_END = /(?<=[.!?]\s|[。！？])/
const FEWEST_SENTENCES = 3
/** A pasted log or error has none of these. */
const SPEAKS = /\b(?:i|me|my|we|our|us|let's)\b|[我咱]/
const REMINISCES = /\b(?:remember|recall|ago|back then)\b|记得|当时|以前|上次/
const PAST_TENSE = /\b(?:did|was|were)\b|[的了过][呢吗]?\?/

function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END).filter((sentence) => /\p{L}/u.test(sentence))
}

/** What a long message wants is in its questions, or else in its last sentence. The rest tells how things stand. */
export function requestIn(text: string): string {
  const sentences = sentencesOf(text)
  if (sentences.length < FEWEST_SENTENCES) return text
  return sentences.filter((sentence) => /[?？]\s*$/.test(sentence)).join('') || (sentences.at(-1) ?? text)
}

/** Whether a text is a message of several sentences that carries on some work, rather than asks about the past. */
export function isRemark(text: string): boolean {
  const folded = fold(text)
  const looksBack = REMINISCES.test(folded) || PAST_TENSE.test(fold(requestIn(text)))
  return sentencesOf(text).length >= FEWEST_SENTENCES && SPEAKS.test(folded) && !looksBack
}
