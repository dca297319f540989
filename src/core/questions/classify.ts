import { fold } from '../text/fold.ts'
import type { QuestionType } from './protocol.ts'
import type { Query } from './query.ts'
import { requestIn } from './remarks.ts'

type Rule = readonly [QuestionType, ...wordings: RegExp[]]

/** The first rule that matches decides. What a question opens with says more than any word inside it. */
const RULES: readonly Rule[] = [
  [
    'person',
    /^(?:who|whom|whose)\b|^which (?:person|colleague|engineer)\b/,
    /^what(?:'s| is) (?!it\b)\S+ (?:working on|responsible for|assigned)\b/,
    /谁|哪位|负责人|负责(?:什么|哪|啥)/,
  ],
  [
    'temporal',
    /^(?:since |until |around |roughly )?when\b|^how long\b|^(?:on |in )?(?:what|which) (?:day|date|time|week|month|year)\b(?!-)/,
    /什么时候|啥时候|何时|哪一?天|哪一?[周年]|哪个月|几月|几号|多久|多少天/,
  ],
  [
    'decision',
    /\b(?:decid\w+|decisions?|agreed?|settled? on|cho(?:se|sen|ose)|conclu\w+|verdict|did we pick)\b/,
    /\b(?:(?:go|went) (?:with|for)|(?:land(?:ed)? on|opt(?:ed)? for|rule[ds]? out|(?:we|i|you) end(?:ed)? up)|in the end)\b/,
    /^why (?:did|do) we (?:not|drop|reject|abandon|switch|pick|prefer|stop)\b|^why (?:didn't|don't) we\b/,
    /决定|决策|结论|敲定|商定|定了|定的|定下|怎么定|拍板|选了|选择了|选型|选的|否掉|否决/,
    /(?:最后|最终|到底)[^,?]{0,6}[用选走]|为(?:什么|啥|何)(?:没有?|不)[用选上采]|为(?:什么|啥|何)(?:放弃|[改换][用成])/,
  ],
  [
    'status',
    /\b(?:status(?! (?:code|bar|page))|progress(?! bar)|to-?dos?|blockers?|outstanding|unfinished|latest on)\b/,
    /\bwhere (?:are we|do (?:we|things) stand|does .* stand|did we (?:get to|leave))|\bhow far\b/,
    /\b(?:left|remains) (?:to do|on|for|over)\b|\bwhat(?:'s| is) left\b|\bstill (?:open|pending|blocked|to do)\b/,
    /^(?:is|are|has|have|did) .*\b(?:done|finish(?:ed)?|ready|completed?|yet|by now)\b|^(?:is|are|do|does) .*\bstill\b/,
    /^(?:any|what(?:'s| is) the) (?:updates? on|news on|(?:current )?state of)\b|^what(?:'s| is) blocking\b/,
    /^how(?:'s| is| are) .* (?:going|coming along)\b/,
    /进展|进度(?!条)|现状|什么状态|状态(?:如何|怎|是什么)|怎么样了|待办|还剩|还差|(?:完|完成|好)了[吗没]|到哪一?步/,
    /(?:现在|目前|已经|都)[^,?]{0,12}了[吗没]|(?:上线|解决|通过|落地)了[吗没]/,
  ],
  [
    'document',
    /\b(?:docs?|documents?|documentation|documented|specs?|readme|runbooks?|adrs?|rfcs?|(?:which|what) files?)\b/,
    /\b(?:guides?|guidelines|manual|handbook|playbook|checklist|instructions|write-?ups?|wiki)\b(?! (?:step|test|run))/,
    /\b(?:writ(?:e|ten)|wrote)(?: \w+)? (?:down|up)\b|^where (?:is|are) .*\b(?:described|explained|listed)\b/,
    /文档|手册|说明书|指南|资料|书面|哪个文件|[哪那]份|[写记]在哪|哪[里儿]?有?写/,
  ],
  ['temporal', /\b(?:timeline|history|chronology) of\b|时间线|来龙去脉/],
  [
    'exploratory',
    /\b(?:everything|anything|overview|tell me about|know about|talk(?:ed)? about|discuss(?:ed)?|summari[sz]e)\b/,
    /\b(?:catch me up|fill me in|walk me through|recap|over time|so far)\b|^what .*\bhave we\b/,
    /所有|一切|了解|聊过|聊了|讨论过|讨论了|相关的?内容|梳理|回顾一下|总结一下|(?<![通经])过(?:哪些|些什么)/,
  ],
  [
    'factual',
    /^(?:what|which|where|why|how|is|are|was|were|do|does|did|can|should)\b|\?|什么|怎么|怎样|如何|哪|多少|是否|吗/,
  ],
]

export function classify(question: string): QuestionType {
  const text = fold(requestIn(question)).trim()
  return RULES.find(([, ...wordings]) => wordings.some((wording) => wording.test(text)))?.[0] ?? 'exploratory'
}

const LATEST = /\b(?:last time|latest|most recent(?:ly)?|(?:we|i|you|it) last)\b|(?:最近|最后|上)一次|上次/
const EARLIEST = /\b(?:first time|earliest|originally|(?:we|i|you|it) first)\b|第一次|首次|最早|最初/

/** Which of several occasions a temporal question asks for, if it says. */
export function occasionOf(question: string): Query['occasion'] {
  const text = fold(requestIn(question))
  if (LATEST.test(text) === EARLIEST.test(text)) return undefined
  return LATEST.test(text) ? 'latest' : 'earliest'
}
