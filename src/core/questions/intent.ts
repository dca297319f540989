import { fold } from '../text/fold.ts'
import { hasUnspacedScript } from '../text/words.ts'
import type { QuestionType } from './protocol.ts'
import { requestIn } from './remarks.ts'
import { rootOf } from './word-forms.ts'

/** The first rule that matches decides. What a question opens with says more than any word inside it. */
const RULES: readonly (readonly [QuestionType, RegExp])[] = [
  ['person', /^(?:who|whom|whose)\b|谁|哪位|负责人|负责(?:什么|哪|啥)/],
  ['person', /^what(?:'s| is) (?!it\b)\S+ (?:working on|responsible for|assigned)\b/],
  ['temporal', /^(?:since |until )?when\b|^how long\b|^(?:on )?(?:what|which) (?:day|date|time|month|year)\b(?!-)/],
  ['temporal', /什么时候|啥时候|何时|哪一?天|几月|几号|多久|多少天/],
  [
    'decision',
    /\b(?:decid\w+|decisions?|agreed?|settled? on|cho(?:se|sen|ose)|conclu\w+|(?:go|went) with|did we pick)\b/,
  ],
  ['decision', /决定|决策|结论|敲定|商定|定了|定的|定下|怎么定|拍板|选了|选择了|选型|选的/],
  [
    'status',
    /\b(?:status(?! (?:code|bar|page))|progress(?! bar)|to-?dos?|blockers?|outstanding|unfinished|latest on)\b/,
  ],
  [
    'status',
    /\bwhere (?:are we|do we stand)|\bhow far\b|\b(?:left|remains) (?:to do|on|for)\b|\bwhat(?:'s| is) left\b/,
  ],
  [
    'status',
    /^(?:is|are|has|have) .*\b(?:done|finished|ready|complete|completed)\b|\bstill (?:open|pending|blocked)\b/,
  ],
  ['status', /^(?:any|what(?:'s| is) the) (?:updates? on|news on|(?:current )?state of)\b|^what(?:'s| is) blocking\b/],
  ['status', /^how(?:'s| is| are) .* (?:going|coming along)\b/],
  [
    'status',
    /进展|进度(?!条)|现状|什么状态|状态(?:如何|怎|是什么)|怎么样了|待办|还剩|还差|(?:完|完成|好)了[吗没]|到哪一?步/,
  ],
  [
    'document',
    /\b(?:docs?|documents?|documentation|documented|specs?|readme|runbooks?|adrs?|rfcs?|(?:which|what) files?)\b/,
  ],
  ['document', /文档|手册|说明书|哪个文件|哪份|写在哪/],
  ['temporal', /\b(?:timeline|history|chronology) of\b|时间线|来龙去脉/],
  [
    'exploratory',
    /\b(?:everything|anything|overview|tell me about|know about|talk(?:ed)? about|discuss(?:ed)?|summari[sz]e)\b/,
  ],
  ['exploratory', /所有|一切|了解|聊过|聊了|讨论过|讨论了|相关的?内容|梳理/],
  [
    'factual',
    /^(?:what|which|where|why|how|is|are|was|were|do|does|did|can|should)\b|\?|什么|怎么|怎样|如何|哪|多少|是否|吗/,
  ],
]

export function classify(question: string): QuestionType {
  const text = fold(requestIn(question)).trim()
  return RULES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'exploratory'
}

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
  previous previously last finally end long far stand
  选了 选的 待办 还剩 还差 完成 做完 讨论 聊过 聊了 说过 提到 提过 记得 知道 了解 找到 查找 找一下 梳理 写的 写在
  文档 所有 相关 内容 最近 最新 最后 最终 目前 现在 上次 情况 问题 发生 使用 处理 时间`
  .trim()
  .split(/\s+/)

const INTENT_WORDS = [...FAMILIES.flat(), ...OTHERS]
const INTENT_ROOTS: ReadonlySet<string> = new Set(INTENT_WORDS.map(rootOf))

/** These are cut out before the rest is segmented, because the platform's dictionary splits many of them. */
export const CHINESE_INTENT_WORDS: readonly string[] = INTENT_WORDS.filter(hasUnspacedScript)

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
    String.raw`^\s*(?:请|帮我)*搜索|[哪那][个些次份](?:文件|会话|对话)|什么时候|什么状态|怎么样|怎么回事`,
  ].join('|'),
  'gi',
)

export function withoutFrames(question: string): string {
  return question.replace(FRAMES, ' ')
}
