// The rules that read a question know simplified Chinese. Its subject must stay as typed to be found, so only words
// that frame a question are rewritten, and none that is often part of a subject.

const PAIRS = `
  我們我们 你們你们 他們他们 咱們咱们 什麼什么 甚麼什么 怎麼怎么 怎樣怎样 這個这个 這些这些 這次这次 這樣这样 這裡这里
  那個那个 哪個哪个 哪裡哪里 哪種哪种 幾個几个 幾次几次 一個一个 關於关于 對於对于 有關有关 無關无关 相關相关 還有还有
  還是还是 還剩还剩 還沒还没 沒有没有 沒完没完 已經已经 應該应该 後來后来 之後之后 當時当时 時候时候 現在现在 最後最后
  最終最终 請問请问 幫我帮我 討論讨论 聊過聊过 說過说过 提過提过 決定决定 結論结论 選了选了 解決解决 修復修复 問題问题
  負責负责 進展进展 上週上周 本週本周 這週这周 下週下周 個月个月 週末周末 為何为何 為啥为啥 嗎吗 誰谁`

const SIMPLIFIED: ReadonlyMap<string, string> = new Map([
  ...PAIRS.trim()
    .split(/\s+/)
    .map((pair) => [pair.slice(0, pair.length / 2), pair.slice(pair.length / 2)] as const),
  ['為什麼', '为什么'],
  ['怎麼樣', '怎么样'],
  ['哪些任務', '哪些任务'],
])
const FRAMING_WORDS = new RegExp([...SIMPLIFIED.keys()].sort((a, b) => b.length - a.length).join('|'), 'g')

/** Offsets stay as they were. */
export function withSimplifiedFrame(question: string): string {
  return question.replace(FRAMING_WORDS, (word) => SIMPLIFIED.get(word) ?? word)
}
