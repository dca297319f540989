// The wordings, in English and Chinese, that show each type of question. They are tried on folded text.
import { ASKS_WHERE_LEFT } from '../phrasing/history-ends.ts'
import { ASKS_FOR_OPEN_WORK } from '../phrasing/open-work.ts'
import { WORKED_ON } from '../phrasing/sought.ts'
import { STATUS_AS_FRAME } from '../phrasing/status-words.ts'
import { NAMES_TASK_LIST, SAYS_WHICH_TASKS } from '../phrasing/task-kinds.ts'
import type { QuestionType } from '../protocol.ts'
import { ASKS_FOR_AGENDA } from './agenda.ts'
import { ASKS_WHAT_SOMEONE_DOES } from './people.ts'

type Rule = readonly [QuestionType, ...wordings: RegExp[]]

const PEOPLE = 'person|people|colleagues?|teammates?|engineers?|devs?|developers?|guy|folks|team'

/** "Why did the page show one clip instead of all?" asks about a fault, and not about a choice. */
const MISBEHAVES = String.raw`(?:(?!\b(?:us(?:e|ing)|pick|cho[os]+e|go with)\b).)*\b(?:show|display|return|print|render|redirect|throw|get|give)(?:s|t?ing)? (?!instead|rather)`

const ASKS_WHO: Rule = [
  'person',
  /(?:^|[,:;] |\b(?:to|by|with|from|know|remember|recall|me|forget|forgot|and) )who(?:m|se)?\b/,
  new RegExp(String.raw`\b(?:which|what) (?:of (?:the|our) )?(?:${PEOPLE})\b(?! (?:server|env|tool|depend))`),
  /\bwhat(?:'s| is| does| did| has)? (?!it\b|we\b|i\b)\S+ (?:been )?(?:work(?:ing|ed)? on|responsible for|assigned|own)\b/,
  /\b(?:what|which) (?:tasks|tickets|issues) (?:did|has) (?!we\b|i\b|you\b|it\b|the\b)\S+ (?:creat|open|fil|report)(?:e|ed)?\b/,
  /\b(?:(?:his|her|their) name|\w's (?:role|job|responsibilit\w+)|(?<!(?:tasks|dos) are (?=assigned to me\b)|\b(?:status|progress) (?:of|on) .{1,60})assigned to|looks? after|(?:author|owner) of)\b/,
  /(?<![选用]了?的?是?)谁|哪位|(?:什么|啥)人(?![工脸机群员物])|哪(?:个|些|几个)(?:人|同[事学]|团队)|负责(?:什么|哪|啥|的.{0,12}(?:任务|工作|模块)有哪些\??$)|[管干做]哪一?块|什么角色|的作者$/,
  new RegExp(ASKS_WHAT_SOMEONE_DOES, 'u'),
]

const ASKS_WHEN: Rule = [
  'temporal',
  /(?:^|[,:;] |\b(?:since|until|by|around|roughly|remember|recall|know|me) )when (?:did|do|does|is|was|were|are|will|we|i|you)\b/,
  /^(?:since |until |around |roughly )?when\b(?![^,]*, (?:what|why|how|which|does|is)\b|.*\. (?:what|why|how|was|is|did)\b)|(?<!\b(?:decided?|agreed?) (?:on|about) )\bhow (?:long(?! (?:can|may|should|must)\b.* be\??$|(?! ago).* (?:allowed to be|are|is)\??$| (?:do|does|is|are)\b(?!.*\b(?:take|since|until|ago)\b))|old|recently)\b/,
  /\b(?:what|which) (?:day|date|time|week|month|quarter|year|sprint)\b(?![ -](?:out|zone|format|librar|limit)|-)/,
  /\bhow many (?:days|weeks|months|years)\b|\b(?:before or after|earlier or later|(?:came|happened) first|in (?:what|which) order(?! (?:do|does|should)\b))\b/,
  /什么时[候间](?!格式)|啥时候|[何几]时|哪一?[天周年]|哪[个几两](?:月|星期|季度|日期|天)|几[月号点]|(?:周|星期)几/,
  /(?<!(?:期|期限|超时|超时时间)[是为])(?:多久|多长时间|多少天)(?!是?怎么决?定的)|[了第]几(?:[天周年]|个月)|先.{1,20}还是先|前还是.{0,20}后(?![端台])|哪个在[前先]|先后|什么顺序/,
]

const DECISION: Rule = [
  'decision',
  /\b(?:decid\w+|decisions?(?! tree)|agreed?|settled? on|cho(?:se|sen|ose|ice)|conclu\w+|verdict|consensus|(?:we|i) (?:pick|adopt|reject)(?:ed)?)\b/,
  /\b(?:(?:go|went|going|stuck|stick) (?:with|for)|land(?:ed)? on|we land|opt(?:ed)? for|rule[ds]? out|in the end)\b/,
  /\b(?:(?:we|i|you) end(?:ed)? up|committed to|(?:final|the) call|in favou?r of|what won|outcome of)\b/,
  /\b(?:rationale|reasoning behind|justification|trade-?offs?|reason (?:why |that )?we|how come we|what made us)\b/,
  /\b(?:our stance on|the thinking behind|reasoning for|pros and cons of|what (?:led|convinced|swayed|prompted|pushed|drove) us)\b/,
  /\bwhy(?:'d)? (?:(?:did|do|are|were|didn't|don't|aren't) )?we (?!(?:get|see|hav|need|los|hit|fail|run))|\bwhy not\b/,
  /\bwhy\b.*\b(?:rejected|abandoned|dropped from|cut from)\b/,
  new RegExp(String.raw`\bwhy\b(?!${MISBEHAVES}).*\b(?:instead of|rather than|and not)\b`),
  /(?<![制确固指设肯否稳锁绑预搞])定(?:了|的|下|成|为|在)|决定|决策(?!树)|结论|[敲商约选]定|怎么定|拍的?板|共识(?!算法|协议|机制)|说好了|采纳|理由|定论|达成一致|最终方案(?!的?文档)|我们倾向/,
  /(?<![筛勾多])选[了的]|选择了|选型|否[掉决了]|取舍|权衡|(?:出于|基于)(?:什么|啥|哪些)考虑|(?:商量|讨论|评审)的?结果/,
  /(?:最后|最终|到底)[^,?]{0,6}(?:[用选走拿说]|上不上|换不换|做不做)|(?:弃用|放弃|不用|改用).{0,20}原因|为(?:什么|啥|何).{0,12}(?:(?:没有?|不)[用选上采]|放弃|[改换][用成]|(?<!(?:显示|返回|出现|变成|跳到).{0,12})而不是)/,
]

const STATUS: Rule = [
  'status',
  new RegExp(STATUS_AS_FRAME),
  ASKS_FOR_AGENDA,
  new RegExp(ASKS_FOR_OPEN_WORK),
  new RegExp(ASKS_WHERE_LEFT),
  new RegExp(NAMES_TASK_LIST),
  ...SAYS_WHICH_TASKS,
  /\b(?:progress(?! bar)|to-?dos?(?! app)|blockers?|outstanding|unfinished|latest on)\b/,
  /\b(?:where (?:are we|did we (?:get to|leave))|(?:where|how) (?:do|does) .* stand|how (?:far|close)|on track)\b/,
  /\b(?:left|remains?) (?:to|on|for|over|in)\b|\b(?:what(?:'s| is)|work) (?:left|done|next|blocking|blocked|remaining)\b|^what remains\b/,
  /\bstill (?:open|pending|unresolved|stuck|blocked|to do|needs?|ha(?:ve|s) to|waiting)\b|\b(?:haven't|hasn't) (?:been|we)\b|\bwhat haven't i\b/,
  /\b(?:open|pending|remaining) (?:items?|tasks?|work|issues?|steps?)\b|\b(?:next steps|my tasks|what tasks(?! were| did)|which tasks are (?:blocked|open|pending|left|remaining|done|finished|complete\w*))\b/,
  /^(?:is|are|has|have|did) .*\b(?:done|finish(?:ed)?|ready|completed?|live|yet|by now)\b|^(?:is|are|do|does) .*\bstill\b/,
  /^(?:is|are|has|have) .*\b(?:fixed|(?:re)?solved|set up)\W*$|^did .*\bget (?:fixed|(?:re)?solved)\W*$/,
  /^(?:is|are) .*\bon hold\W*$|^what(?:'s| is) holding up\b/,
  /\b(?:yet|right now|at the moment)\??$|^(?:is|are) .*\bnow\??$/,
  /(?:^|\b(?:any|the|an|quick) )(?:updates? on|news on|(?:current )?state of)\b|^any updates?\W*$/,
  /\bhow(?:'s| is| are) .* (?:going|coming along|looking)\b/,
  /进展|进度(?!条)|现状|(?:什么|啥)(?:状态|阶段)|状态(?:如何|怎|是什么)|(?:怎么|咋)样[了啦]|得如何了|(?:到什么程度|哪个阶段)了|处于哪个阶段|待办|我的任务|收尾|到哪(?:一?步|儿?了)/,
  /还[剩差]|剩[下余]?的?(?:什么|哪些|啥)|还没[有做完]|还有[^,?]{0,8}没|还在.{1,10}[吗么]|是不是还|没[做干弄搞]完|遗留|卡点|卡在哪|完成(?:度|了?多少)/,
  /(?:[完好通过]|完成|搞定|上线|解决|落地|开始.{0,4}|差不多)了(?:[吗么吧]|还是)|[了完]没[有啊]?(?:[,?]|$)/,
  /(?:现在|目前|眼下|当前)[^,?]{0,12}(?:了[吗没]|还.{1,8}吗|顺利|(?:什么|啥)情况)|(?:已经|都)[^,?]{0,12}了(?:[吗没]|还是)/,
]

const DOCUMENT: Rule = [
  'document',
  /\b(?:docs?|documents?|documentation|documented|readme|runbooks?|adrs?|rfcs?|prds?)\b/,
  new RegExp(String.raw`\b(?:which|what) (?:files?|folder)\b(?!${WORKED_ON})`),
  /\b(?:guides?|guidelines|manual|handbook|playbook|checklist|write-?ups?|wiki)\b(?! (?:step|test|run))/,
  // Tests are called specs too, and a model or a processor has instructions.
  /(?<!\b(?:fix|flaky|failing|cpu|simd) (?:the |our )?)\b(?:specs?|instructions)\b(?! (?:step|test|run|fail|pass|flak|slow|ignored))/,
  /\b(?:changelog|diagram|spreadsheet|slides|slide(?! (?:up|down|in|out)\b)|deck|cheat ?sheet|(?:meeting|release) notes|post-?mortem|test plan|api reference|ppt|mockups?)\b/,
  /\b(?:writ(?:e|ten)|wrote)(?: \w+)? (?:down|up)\b|^where (?:is|are) .*\b(?:described|explained|listed)\b/,
  /(?<!\b(?:why|how)\b.{0,40})\b(?:where(?:'s| is| are)|(?:path|link) to|looking for|send me|find|locate|need|(?:pull|dig) up|got a)\b.*\b(?:files?|template|notes|report|script)\b/,
  /文档|手册|说明书|指南|教程|资料|书面|纪要|设计稿|(?:架构|流程|时序)图|需求说明|哪个文件|[哪那][份篇]|[写记]在?哪|哪[里儿]?有?[写看]/,
  /(?:文件|表格|模板|报告|清单|(?<!解决)方案|笔记|记录(?=放))(?:放?在哪|放哪|链接|发我)|的(?:那个)?(?:表格|模板|报告|清单|笔记)呢?\??$|有.{0,8}模板/,
]

/** Weaker signs of the first two types. "Who changed the deadline?" and "the owner field's docs" have other types. */
const NAMES_A_ROLE: Rule = [
  'person',
  /\b(?:owner|author|maintainers?|assignee)(?: for\b|\??$)|\b(?:(?:tech|team) lead|point person|point of contact|our contact|on-?call for)\b/,
  /负责人|对接人|联系人|维护者|作者是/,
]
const NAMES_A_TIME: Rule = [
  'temporal',
  /\b(?:timeline|history|chronology|sequence|duration|dates?) of\b|\b(?:deadline|eta|date) for\b|\b(?:due date|(?:last|first) time)\b/,
  /时间线|来龙去脉|.日期(?:是|\??$)|(?:截止|起止|开始|结束|上线|发布)时间/,
]

const EXPLORATORY: Rule = [
  'exploratory',
  /\b(?:everything|anything|overview|tell me about|know about|talk(?:ed)? about|discuss(?:ed)?|summari[sz]e)\b/,
  /\b(?:catch me up|fill me in|walk me through|recap|over time|so far|pull together|big picture|background on)\b/,
  /^what (?:about|.*\bhave we)\b|\b(?:been said|come up|(?:we|i)(?:'ve| have) (?:learn|done|tried))/,
  /所有|一切|了解|[聊说谈][到]?过|聊了|讨论[过了]|相关的?内容|梳理|回顾一下|总结一下|(?<![通经])过(?:哪些|些什么)/,
]

const FACTUAL: Rule = [
  'factual',
  /^(?:is|are|was|were|do|does|did|can|should)\b|\b(?:what|which|where|why|how)\b|\?/,
  /^(?:the )?(?:steps|command|flag|default|workaround|fix) (?:to|for)\b/,
  /什么|怎么|怎样|如何|为何|干嘛|哪|多[少大长久]|是否|是不是|还是|有没有|[吗啥咋几]|原因|的(?:命令|步骤)$/,
]

/** The first rule that matches decides, so what a question asks with comes before any word inside it. */
export const TYPE_RULES: readonly Rule[] = [
  ASKS_WHO,
  ASKS_WHEN,
  DECISION,
  STATUS,
  DOCUMENT,
  NAMES_A_ROLE,
  NAMES_A_TIME,
  EXPLORATORY,
  FACTUAL,
]
