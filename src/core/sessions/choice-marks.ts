// A row is cut at its first mark, and the name of what was chosen or replaced is seldom a keyword.
import { inTalkOrder } from '../questions/evidence.ts'
import { seeksDecision } from '../questions/asked.ts'
import type { ConversationEvidence, Quote } from '../questions/protocol.ts'
import type { Query } from '../questions/query.ts'
import { decisionsOrChangesIn, sentenceAt } from '../questions/reading/cues.ts'
import { chosenIn } from '../questions/threads/replacements.ts'
import { wholeWords } from '../questions/words/word.ts'
import { needleMatcher } from '../text/match.ts'
import { mergeRanges, type TextRange } from '../text/range.ts'
import type { Snippet } from '../text/snippet.ts'

const DENIES = /\b(?:not|against)\b|n['’]t\b|不/i

/** Where each sentence that decides or changes something has the names that `namesOf` gives for it. */
function namesIn(text: string, namesOf: (sentence: string) => readonly string[]): TextRange[] {
  return decisionsOrChangesIn(text).flatMap((offset) => {
    const sentence = sentenceAt(text, offset)
    const from = text.lastIndexOf(sentence, offset)
    const needles = wholeWords(namesOf(sentence))
    return needleMatcher(needles)(sentence).map(({ start, end }) => ({ start: from + start, end: from + end }))
  })
}

const withMarks = ({ text, marks }: Snippet, more: readonly TextRange[]): Snippet => ({
  text,
  marks: mergeRanges([...marks, ...more]),
})

/** A Latin name without a capital may be any word, and one of several may be what was turned down. */
export function withChoiceMarked(query: Query, snippet: Snippet): Snippet {
  const { text, marks } = snippet
  if (!seeksDecision(query) || marks.length === 0) return snippet
  const soleChoiceIn = (sentence: string): string[] => {
    const names = chosenIn(query, sentence)
    return names.length === 1 && !DENIES.test(sentence) ? names : []
  }
  const names = namesIn(text, soleChoiceIn).filter(({ start, end }) =>
    /[A-Z\p{Script=Han}]/u.test(text.slice(start, end)),
  )
  return withMarks(snippet, names.slice(-1))
}

/** The evidence with the last quote that replaces this name marked there, and that quote. */
export function withReplacementMarked(
  evidence: ConversationEvidence,
  replaced: string | undefined,
): { evidence: ConversationEvidence; replacement?: Quote } {
  const placesIn = ({ snippet }: Quote): TextRange[] => namesIn(snippet.text, () => (replaced ? [replaced] : []))
  const found =
    replaced &&
    [...evidence.quotes, ...evidence.otherPassages].sort(inTalkOrder).findLast((quote) => placesIn(quote).length > 0)
  if (!found) return { evidence }
  const replacement = { ...found, snippet: { text: found.snippet.text, marks: placesIn(found).slice(-1) } }
  const marked = (quotes: readonly Quote[]): Quote[] =>
    quotes.map((quote) =>
      quote === found ? { ...quote, snippet: withMarks(quote.snippet, replacement.snippet.marks) } : quote,
    )
  return {
    evidence: { ...evidence, quotes: marked(evidence.quotes), otherPassages: marked(evidence.otherPassages) },
    replacement,
  }
}
