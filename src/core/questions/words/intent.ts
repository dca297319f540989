// Words that say what kind of answer is wanted, rather than what it is about.
import { isStopWord } from './stop-words.ts'
import { inflect, rootOf } from './word-forms.ts'

/** A question that uses one word of a family is answered in any of them. */
const FAMILIES: readonly (readonly string[])[] = [
  'decide, decision, agree, settle, choose, conclude, conclusion, 决定, 决策, 结论, 敲定, 商定, 约定, 定了, 定的, 定下, 拍板',
  'fix, solve, resolve, 解决, 修复, 修的, 修了, 修好',
  'owns, owner, responsible, assign, in charge, take over, takes over, took over, 负责人, 负责, 交给, 接手',
  'cause, reason, rationale, 原因, 根因, 理由',
].map((family) => family.split(', '))

const OTHERS = `
  pick latest current currently remain left outstanding pending unfinished finish done ready still todo
  discuss discussion talk say tell mention ask know remember recall remind find show look happen go come use work make
  explain describe write doc document documentation everything overview summarize summarise recent recently lately earlier
  previous previously last finally ultimately eventually end long far stand guide instructions recap morning afternoon evening
  选了 选的 待办 还剩 还差 剩下 完成 做完 讨论 聊过 聊了 说过 问过 提到 提过 记得 知道 了解 找到 查找 找一下 梳理 写的 写在
  文档 所有 相关 内容 最近 最新 最后 最终 目前 现在 上次 情况 问题 发生 使用 处理 时间 指南 资料 书面 办法
  wonder exactly actually roughly basically pls consider instead own responsibility final finalize actual exact
  quickly lastly instruction ultimate eventual basics rough useful recapping forgetting
  regarding concerning pertaining involving anymore anywhere somewhere often usually originally vaguely kindly sorry curious
  rundown lowdown takeaways upshot downside culprit gotcha
  当初 眼下 平时 一直 记不清 想起 好像 大概 有人 考虑 出于 打算 提议 商量 取舍 采用 继续 顺利 差不多 收尾 搞定
  方面 方方面面 地方 出现 导致 涉及 围绕 熟悉 看看 瞅瞅 说说 讲讲 聊聊 聊到 讲到 谈到 整体 整个 全面 各种 各个
  回忆 截至 上回 一般 大致 全部 全貌 探讨 来龙去脉 采纳 权衡 怎么说 意思 第一次
  最早 出来 回来 放在 写成 做到 搞得 完了 我想
  遇到 碰到 碰见 见过 试过 说法 思路 毛病 定论 初衷 利弊 症结 根源 缘故 解法 对策 看法 难点 后果
  突然 通常 平常 死活 才好 偏偏 难道 非得 暂时 依然 彻底 专门 动不动 原来 一开始 此前 现阶段 前阵子 现成 合适
  折腾 采取 纠结 达成 完毕 牵头 主导 琢磨 引起 处于 麻烦 告诉 请教 概括 归纳 话说 不好意思 翻翻 搜搜 捋捋
  討論 負責 決定 解決 聊過 說過 提過
  早上 上午 中午 下午 傍晚 晚上`
  .trim()
  .split(/\s+/)

/** These also name things: "the back button", "forgot password", 日期格式. */
const TWO_WAY_WORDS: ReadonlySet<string> = new Set(
  `back send try give need want think guess forget suggest suggestion findings quick justification rationale
  日期 总结 介绍 整理 汇总 概览 回顾 话题 方式 依据 共识 约定 做法 要点 倾向`
    .split(/\s+/)
    .flatMap(inflect),
)
/** Commands and labels, where they open a name: "the make error", "the overview tab". */
const LABEL = /^(?:make|find|explain|describe|show|go|use|ask|resolve|assign|finish|overview|ready|done)$/
const BEFORE_NAME = /^(?:the|our|my|about)$/
const SPEAKER = /^(?:i|we|you|please|to|a|[我你咱]们?|帮我|请)(?:'[a-z]+)?$/
/** As in "What did Ana suggest regarding retries?" */
const AUXILIARY = /^(?:did|does|has|would|should)$/
const BEFORE_TOPIC = /^(?:about|关于)$/
const AFTER_TOPIC = /^(?:is|是|怎么|[里中])$/

/** Not all words of one root: a "response" is a subject, unlike "responsible", and so are a "reminder" and a "resolver". */
const INTENT_WORDS: ReadonlySet<string> = new Set([
  ...[...FAMILIES.flat(), ...OTHERS].flatMap(inflect),
  ...TWO_WAY_WORDS,
])

/** Whether a folded word says what kind of answer is wanted. The answer need not repeat it. */
export function isIntentWord(word: string): boolean {
  // Only "left" tells of what remains to do.
  return word !== 'leave' && INTENT_WORDS.has(word)
}

/** Which of the folded words of a sentence say what kind of answer is wanted, where they stand. */
export function findIntent(words: readonly string[]): boolean[] {
  const isKeywordList = !words.some(isStopWord)
  return words.map((word, at) => {
    const [before = '', after] = [words[at - 1], words[at + 1]]
    const opensName = after !== undefined && !isStopWord(after)
    if (LABEL.test(word) && BEFORE_NAME.test(before) && opensName && !isIntentWord(after)) return false
    const isVerb = SPEAKER.test(before) || (AUXILIARY.test(words[at - 2] ?? '') && !isStopWord(before))
    if (!TWO_WAY_WORDS.has(word) || isVerb) return isIntentWord(word)
    const isTopic = BEFORE_TOPIC.test(before) || (at === 0 && AFTER_TOPIC.test(after ?? ''))
    return !(isKeywordList || isTopic || opensName)
  })
}

/** An intent word, and those that an answer may use in its place. */
export function intentFamily(word: string): readonly string[] {
  return FAMILIES.find((family) => family.some((member) => rootOf(member) === rootOf(word))) ?? [word]
}
