// The patterns that tell a question's type and dates are in simplified Chinese.

/** Each traditional character of those patterns, and then its simplified form. */
const PAIRS =
  '誰谁 麼么 嗎吗 們们 個个 這这 還还 沒没 為为 樣样 幾几 裡里 過过 時时 間间 週周 號号 決决 結结 論论 討讨 選选 進进 狀状 態态 務务 辦办 負负 責责 檔档 後后 終终 現现 條条'

const SIMPLIFIED: ReadonlyMap<string, string> = new Map(
  PAIRS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]),
)
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join('')}]`, 'g')

/** A copy for those patterns, with the same offsets. Nothing that is searched for may be taken from it. */
export function withSimplifiedCharacters(question: string): string {
  return question.replace(TRADITIONAL, (character) => SIMPLIFIED.get(character) ?? character)
}
