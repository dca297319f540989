// An error quotes its own value, as in `No module named 'yaml'`. The same fault with another value is the answer too.

const LABEL = /(?:error|exception|fatal|warning)(?: \w+)?: \S.*$/im

/** One word, which Chinese text without spaces need not be. */
export const mayBeValue = (phrase: string): boolean => /^[!-~]+$/.test(phrase)

/** Whether every phrase is one word that an error's message quotes. */
export function areErrorValues(question: string, phrases: readonly string[]): boolean {
  const message = LABEL.exec(question)?.[0] ?? ''
  const afterFirstWord = message.slice(message.indexOf(': ') + 2).replace(/^\S+/, '')
  return phrases.every((phrase) => mayBeValue(phrase) && afterFirstWord.includes(phrase))
}
