// A subject may consist of words that elsewhere only say what is wanted: "the docs", "the quick fix", 时间处理.
import { isIntentWord } from '../words/intent.ts'
import { isKeyword, type Word } from '../words/word.ts'
import { readWords } from '../words/words.ts'
import { handledDocuments } from './document-words.ts'

/** The places in a question that only its subject can fill. */
const TOPIC = new RegExp(
  [
    String.raw`(?<=(?<!\b(?:what|how) )\babout (?:the |our )?)[a-z]+(?: [a-z]+)?(?=\s*(?:[?.,]|$))`,
    String.raw`(?<=\bhow (?:does|did) )[a-z]+(?= work\b)`,
    String.raw`(?<=关于)\p{sc=Han}{2,4}?(?=[的我你咱是怎有，？]|$)`,
    String.raw`^\p{sc=Han}{4}(?=是?怎么(?:做|实现))`,
  ].join('|'),
  'iu',
)
/** "What did we talk about recently?" and "about the latest decisions" have no subject. */
const TELLS_WHEN_OR_HOW =
  /(?:ly|ing)\b|\b(?:last|latest|earlier|recent|previous|current|afternoon|so far|instead)\b|[最当目现次回午晚早般平直]/i
/** Nor has "tell me about the decisions", which asks for all of a kind. */
const NAMES_THE_ANSWER = /\b(?:decision|conclusion|todo|work|done)|[决结待]|问题|情况/i

/** The words of the question's topic, if it has no word of any other kind. */
function topicWords(question: string): string[] {
  const topic = TOPIC.exec(question)?.[0] ?? ''
  const named = TELLS_WHEN_OR_HOW.test(topic) || NAMES_THE_ANSWER.test(topic) ? [] : readWords(topic)
  return named.some((word) => isKeyword(word) && !isIntentWord(word.text)) ? [] : named.map(({ text }) => text)
}

/** Makes keywords of the intent words that are the question's subject. */
export function withTopic(question: string, words: readonly Word[]): Word[] {
  const named = [...topicWords(question), ...handledDocuments(question)]
  return words.map((word) =>
    word.kind === 'intent' && named.includes(word.text) ? { ...word, kind: 'keyword' } : word,
  )
}
