// Words that say what kind of answer is wanted, rather than what it is about.
import { rootOf } from './word-forms.ts'

/** A question that uses one word of a family is answered in any of them. */
const FAMILIES: readonly (readonly string[])[] = [
  'decide, decision, agree, settle, choose, conclude, conclusion, 决定, 决策, 结论, 敲定, 商定, 定了, 定的, 定下, 拍板',
  'fix, solve, resolve, 解决, 修复, 修的, 修好',
  'owns, owner, responsible, assign, in charge, take over, takes over, took over, 负责人, 负责, 交给, 接手',
  'cause, reason, 原因, 根因',
].map((family) => family.split(', '))

const OTHERS = `
  pick latest current currently remain left outstanding pending unfinished finish done ready still todo
  discuss discussion talk say tell mention ask know remember recall remind find show look happen go come use work make
  explain describe write doc document documentation everything overview summarize summarise recent recently earlier
  previous previously last finally end long far stand guide instructions recap back morning afternoon evening
  选了 选的 待办 还剩 还差 完成 做完 讨论 聊过 聊了 说过 提到 提过 记得 知道 了解 找到 查找 找一下 梳理 写的 写在
  文档 所有 相关 内容 最近 最新 最后 最终 目前 现在 上次 情况 问题 发生 使用 处理 时间 指南 资料 书面 办法
  早上 上午 中午 下午 傍晚 晚上`
  .trim()
  .split(/\s+/)

const INTENT_ROOTS: ReadonlySet<string> = new Set([...FAMILIES.flat(), ...OTHERS].map(rootOf))

/** Whether a folded word says what kind of answer is wanted. The answer need not repeat it. */
export function isIntentWord(word: string): boolean {
  return INTENT_ROOTS.has(rootOf(word))
}

/** An intent word, and those that an answer may use in its place. */
export function intentFamily(word: string): readonly string[] {
  return FAMILIES.find((family) => family.some((member) => rootOf(member) === rootOf(word))) ?? [word]
}

/** Words such as "file" and "session" are a subject like any other, except where they only frame the question. */
const FRAMES = new RegExp(
  [
    String.raw`^\s*(?:please )?search(?: for)?\b`,
    String.raw`\b(?:which|what|an?|any|that|the last|previous|earlier|past|old|our|my) (?:session|conversation|chat|thread)s?(?= (?:did|do|was|were|is|has|had|we|i|about|on|where|mention)|\s*[?.,]|\s*$)`,
    String.raw`(?<=\b(?:find|show|list)(?: me)? )(?:session|conversation|chat)s\b`,
    String.raw`\b(?:which|what) files?\b|\bwhat (?:day|date|time)\b`,
    String.raw`(?<=\b(?:any|the|current) )(?:updates? on|news on|state of)\b|(?<=^what(?:'s| is) )blocking\b`,
    String.raw`\bstatus\b(?! (?:code|bar|page))|\bprogress\b(?! bar)|进展|进度(?!条)|现状`,
    String.raw`\b(?:(?:the )?(?:last|first)|over|that) time\b(?![ -](?:out|zone))|\b(?:catch me up|fill me in|walk me through|rule[ds]? out|run into|(?:to do|went|go) with)\b`,
    '[那这](?:件事|一?[份批])|几月份',
    String.raw`^\s*(?:请|帮我)*搜索|[哪那][个些次份](?:文件|会话|对话)|什么时候|什么状态|怎么样|怎么回事`,
  ].join('|'),
  'gi',
)

export function withoutFrames(question: string): string {
  return question.replace(FRAMES, ' ')
}
