// Words such as "file", "task" and "session" are a subject like any other, except where they only frame the question.
import { isChanceMatch } from '../words/chance-matches.ts'
import { ASKS_FOR_EDIT } from './edits.ts'
import { ASKS_WHERE_LEFT, NAMES_AN_END } from './history-ends.ts'
import { NAMES_THE_FIRST } from './occasions.ts'
import { IDIOMS } from './idioms.ts'
import { ASKS_FOR_OPEN_WORK, NAMES_ALL_WORK } from './open-work.ts'
import {
  ASKS_FOR_COMMAND,
  ASKS_FOR_CONTACT,
  ASKS_FOR_FILE,
  ASKS_IF_RUN,
  NAMES_LAST_COMMAND,
  WORKED_ON,
} from './sought.ts'
import { STATUS_AS_FRAME } from './status-words.ts'
import { NAMES_TASK_LIST, SAYS_FINISHED } from './task-kinds.ts'
import { NAMES_THIS_SESSION } from './this-session.ts'

/** A verb of their own makes them the subject: "Why do my sessions expire?" */
const NO_VERB_FOLLOWS = String.raw`(?=\s*(?:[?.,]|$)|\s+(?:about|on|for|in|from|with|of|to|where|that|which|we|i|are|were|is|do|does|did|ha(?:s|ve)|needs?|still|left|blocked|regarding|containing|remain\w*|mention\w*|assigned|related)\b)`
/** After an opening "search" or 搜索, these show that it is no order. */
const SEARCH_AS_SUBJECT = String.raw`(?:is|was|does|returns|fails|bar|box|engine|results?|page|feature|latency|decision(?=\W*$))\b(?![./_-]\w)|[是的很太栏页]|框(?!架)|怎么|为什么|功能|引擎|结果|排序|接口|模块|服务(?!器)|改版|重构|优化`

const FRAMES = new RegExp(
  [
    ASKS_FOR_OPEN_WORK,
    NAMES_ALL_WORK,
    String.raw`^\s*(?:please search(?: for)?\b|search(?: for\b|\b(?! (?:${SEARCH_AS_SUBJECT})))|(?:please )?list(?= (?:my|our|all|the|everything)\b))`,
    String.raw`\b(?:which|what|an?|any|that|the last|previous|earlier|past|old|our|my) (?:session|conversation|chat|thread)s?(?= (?:did|do|was|were|is|has|had|we|i|about|on|where|mention)|\s*[?.,]|\s*$)`,
    String.raw`(?<=\b(?:(?:find|show|list)(?: me)?(?: all)?(?: my| our| the)?|my) )(?:session|conversation|chat)s${NO_VERB_FOLLOWS}`,
    NAMES_TASK_LIST,
    String.raw`(?:${SAYS_FINISHED})(?=\s*(?:[?.]|$)| (?:so far|for|on|in)\b)`,
    String.raw`\bleave(?= (?:unfinished|undone|incomplete|pending)\b)`,
    String.raw`(?:\bopen |(?<=\b(?:what|which|my|our|any|pending|remaining|unfinished|outstanding) ))(?:tasks${NO_VERB_FOLLOWS}|to-?dos|action items|items(?= (?:on|for|are|remain)))\b`,
    String.raw`(?<=\b(?:still|is|are|remains?|what's) )open(?=\s*(?:[?.,]|$|(?:on|for|in|from)\b))|\bnext steps\b`,
    String.raw`\b(?:kind|sort)s? of\b|\b(?:what|which|that|this|some|any) (?:kind|sort)s?(?=\s*[?.,]|\s*$| (?:is|are|was|were|do|did)\b)`,
    String.raw`\bwhat (?:day|date|time)\b`,
    String.raw`(?<=\b(?:any|the|current) )(?:updates? on|news on|state of)\b|(?<=^what(?:'s| is) )blocking\b`,
    String.raw`\b(?:in|on|for) this (?:project|repo|repository|workspace|codebase)(?=\s*(?:[?.,]|$)| so far\b)|(?<=^\s*在?)(?:这个|本|当前)(?:项目|仓库|工作区)(?=[里中的我\s]|[都还]?[做有用])`,
    String.raw`\b(?:apart|aside) from\b|\bprior to\b|\bbesides\b|(?<=^|[\s,，们我])除了|^\s*(?:请|帮我|麻烦)*查一下`,
    IDIOMS,
    STATUS_AS_FRAME,
    ASKS_WHERE_LEFT,
    NAMES_AN_END,
    NAMES_THIS_SESSION,
    ASKS_FOR_COMMAND,
    ASKS_FOR_CONTACT,
    ASKS_IF_RUN,
    NAMES_LAST_COMMAND,
    ASKS_FOR_EDIT,
    `(?:${ASKS_FOR_FILE})(?:${WORKED_ON})?`,
    String.raw`\bprogress\b(?! bar)|进展|进度(?!条)|现状|状态(?=(?:如何|怎么?样|是什么)了?(?:[?？。，]|\s*$))`,
    String.raw`\b(?:(?:the )?(?:last|first)|over|that) time\b(?![ -](?:out|zone))|\b(?:catch me up|(?:bring|get) me up to speed|refresh my memory|fill me in|walk me through|(?:has|have) (?:anyone|we|i|you) seen|leave (?:off|it|things)|rule[ds]? out|run into|turn(?:ed|s)? out(?= to be|[?.,]|$)|(?<!\b(?:an?|the|our|my|this|that) )deal with|(?:to do|went|go) with)\b`,
    String.raw`^\s*任务(?=进[展度]|[都还做])|(?<=哪些|什么|啥|[我们]的|待办|剩[下余]的|完成?的)(?:任务|工作|事项)(?=[没还要在是都有吗呢进?？。\s]|被?(?:取消|放弃)了|$)`,
    String.raw`(?:(?<=^\s+的?|[我们]的)(?:对话|会话|聊天)|(?<=关于.{1,20}的)对话)(?:记录)?(?=[有都?？。\s]|$)`,
    String.raw`\b(?:right now|at the moment|these days|nowadays)\b|\bthe last thing (?:we|i|you) (?:did|worked on|discussed|talked about)\b|(?<=\bwhen was (?:the|our|my) )last(?= (?!time))`,
    String.raw`(?<=\bdid (?:we|i|you) )first(?= )|(?<=\bdid (?:we|i|you) (?:(?:first|last|ever) )?)see(?= )`,
    String.raw`\b(?:important|major|big|main|(?<=\b(?:the|our|any) |^)key)(?= decisions\b)|(?:重[要大]|关键|主要)的?(?=决[定策])`,
    String.raw`^\s*(?:我们?)?(?:接下来|下一步)(?=[我们还都要应该需]*[做干])|(?<=\b(?:do|finish) |\b(?:we|i|to) work on )next(?=\s*\??$)`,
    String.raw`总结一下|(?<=(?:写(?:一?[下份个])|(?:[帮给]我|请)生成)\s{0,9}的?)[周日月]报\s*$`,
    '(?<=[我你咱]们?|没有?|[以之]前|曾经)谈[过了]',
    String.raw`(?<=(?:^\s*|最近|[我你咱]们?)[都在]*)忙(?=[了过]?些?(?:什么|啥))|(?<=还有(?:什么|啥|哪些)(?:事情?|活儿?)?)没(?:干完|收尾)`,
    String.raw`(?:写[下个]|(?<=[帮给]我|请)生成)(?=\s*的?[周日月]报\s*$)`,
    '要写(?=[周日]报)|(?<=的决策)记录(?=[?？。]?$)',
    String.raw`(?<=^\s*|\bthe )(?:last|most recent)(?= (?:weekly )?meeting\b)`,
    String.raw`\bsum up\b`,
    NAMES_THE_FIRST,
    '[那这](?:件事|一?[份批])|几月份|(?<=[好完])了吗|(?<!回)归谁管?|(?<=谁)(?:提出|要求)',
    String.raw`^\s*(?:(?:请|帮我)+搜索|搜索(?!${SEARCH_AS_SUBJECT}))|[哪那][个些次份](?:文件(?!夹)|会话|对话)|(?<=怎么|咋)整(?=的?[?？。]?$)|什么时候|什么状态|怎么样|怎么回事`,
  ].join('|'),
  'gi',
)

export function withoutFrames(question: string): string {
  return question.replace(FRAMES, (frame: string, start: number) =>
    isChanceMatch(question, { start, end: start + frame.length }) ? frame : ' ',
  )
}
