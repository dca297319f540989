// A subject may consist of words that elsewhere only say what is wanted: "the docs", "the quick fix", 时间处理.
import { isIntentWord } from './intent.ts'
import { isKeyword, type Word } from './word.ts'
import { readWords } from './words.ts'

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

/** Makes keywords of the words of the question's topic, if it has no word of any other kind. */
export function withTopic(question: string, words: readonly Word[]): Word[] {
  const topic = TOPIC.exec(question)?.[0] ?? ''
  const named = TELLS_WHEN_OR_HOW.test(topic) || NAMES_THE_ANSWER.test(topic) ? [] : readWords(topic)
  if (named.some((word) => isKeyword(word) && !isIntentWord(word.text))) return [...words]
  const isNamed = ({ text, kind }: Word): boolean => kind === 'intent' && named.some((word) => word.text === text)
  return words.map((word) => (isNamed(word) ? { ...word, kind: 'keyword' } : word))
}
