// Questions about the invented history of bench/support, whose words are drawn as often as that history uses them.
import { Random, times } from '../support/random.ts'
import { CHINESE, NOUNS } from '../support/vocabulary.ts'

export const LANGUAGES = ['English', 'Chinese'] as const
type Language = (typeof LANGUAGES)[number]

/** Each `_` of a frame stands for a word. */
const MATERIAL: Readonly<Record<Language, { words: readonly string[]; frames: readonly string[] }>> = {
  English: {
    words: NOUNS,
    frames: [
      'Why is the _ _ slow?',
      'What did we decide about the _ _?',
      'How did we fix the _ _ _ last month?',
      'Which _ _ broke the _ _?',
      'What is the status of the _ _?',
    ],
  },
  Chinese: {
    words: CHINESE.slice(CHINESE.indexOf('问题')),
    frames: ['为什么__很慢？', '___是怎么决定的？', '上周__怎么修的', '哪个__导致了__？', '__的进展如何？'],
  },
}

/** The same on every run. */
export function inventQuestions(language: Language, count: number): string[] {
  const { words, frames } = MATERIAL[language]
  const random = new Random(0)
  return times(count, (at) => (frames[at % frames.length] ?? '').replaceAll('_', () => random.zipf(words)))
}
