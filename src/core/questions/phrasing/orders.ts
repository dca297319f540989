// "Bring up the sessions about Kafka" and 列一下关于灰度的讨论 order a search. Their verbs are subjects as often
// ("print the invoice"), so they only frame it where what they order is something in history.

const COURTESY = [
  String.raw`(?:hi|hey|ok(?:ay)?|now|so|just|please|pls|kindly|quickly|help me|let me|(?:can|could|would|will) (?:you|u|i)(?: mind)?|i(?: want| need| would like|'d like) to)\b`,
  '你好|烦?请问?|麻烦|劳驾|辛苦|你|[帮给替]我|帮忙|我?想|我要|能不能|能否?|可不可以|可以|再|先',
].join('|')
/** What may come between the start of a clause and its verb. */
const POLITELY = String.raw`(?:^|(?<=[,.:;!?]\s|[，。：；！？]))\s{0,9}(?:(?:${COURTESY})[\s,，]{0,9}){0,5}`
const VERB = [
  'list(?:ing)?(?: out)?|show(?:ing)?|give|gimme|get|tell|remind|print(?: out)?|display|enumerate|outline|review|recap',
  'find|fetch|retrieve|search(?: through)?|scan|check|see|view|look (?:up|at|through)|go(?:ing)? (?:through|over)',
  '(?:pull|bring|dig|sum|round) up|pull together|track down|comb through|gather|collect(?:ing)?|compile|summari[sz]e',
].join('|')
const ACCOUNT = '(?:an?|the) (?:(?:full|complete|quick|short) )?(?:list|summary|overview|rundown|recap) of'
/** With 一下 or 出 after it, a verb is an order whatever follows. */
const SURE_CHINESE_VERB =
  '(?:罗列|列举|盘点|检索|搜索|查找|查询|回想|[列查搜翻捋])一?下(?![载单拉游架发线级属标限午周沉降面划推]|一[条页个]|个月)|[列找调]出来?(?![错口现差参])|列给我|查查(?![询看找])|搜搜(?!索)|找找(?!回)|翻翻'
const CHINESE_VERB = `${SURE_CHINESE_VERB}|(?:罗列|列举|盘点|梳理|查看|查询|查找|显示|展示|给出|汇总|整理|总结|回顾|看看|说说|告诉我|[看找说列])(?:一?下|一[份个])?|一[份个]`

const OPENING = new RegExp(
  String.raw`^${POLITELY}(?:(?:${VERB})(?: me)?(?: for| of)?(?: ${ACCOUNT})?(?![\w'-])|(?:have|(?:i )?need|(?:i )?want) ${ACCOUNT}|${CHINESE_VERB}|把|(?<=给我))`,
  'i',
)
const CLOSING =
  /(?:都|全部?)?(?:给我)?(?:[列找调翻整]理?出来?|(?:列|看|整理|汇总|总结)一?下|列?给我|发我下?|(?:汇总|整理|总结)下?|一览|过一遍)[吧吗哈]?(?=[\s。？?！!]*$)/

/** What is ordered. Undefined if the text is no order. */
export function objectOfOrder(text: string): string | undefined {
  const object = text.replace(OPENING, ' ').replace(CLOSING, ' ')
  return object === text ? undefined : object
}

const WHICH = '(?:(?:all|of|the|my|our|any|every|past|previous|earlier|old|recent) ){0,4}'
const TALK = '(?:(?:session|conversation|chat|discussion|thread|mention|note)s?|(?:chat |session )?history)'
/** With a looser word after them, as in "fetch sessions for a user", they need one such as "my" before them. */
const ABOUT = String.raw`(?:about|regarding|concerning|mentioning|where|that (?:mention|discuss)|(?<=\b(?:all mentions |(?:my|our|past|previous|earlier|old|search) \w+ )|the (?:chat|conversation|discussion)s? )(?:on|for|of|and find))`
const TASKS = '(?:open|pending|remaining|unfinished|outstanding) (?:tasks|to-?dos) (?:for|on|in|about)'
const CHINESE_TALK = '(?:历史|聊天|对话|讨论)?(?:会话|对话|聊天|记录|笔记)'
const CHINESE_ABOUT = '(?:所有|全部)?(?:关于|有关|涉及|提到|[跟和与].{1,30}[有相]关)'

const FRAMES = new RegExp(
  [
    String.raw`${POLITELY}(?:${VERB})(?: me)?(?: for)?(?: ${ACCOUNT})?\s+(?:${WHICH}${TALK}\s+(?=${ABOUT}\b)|${WHICH}(?=(?:decisions|discussions|${TASKS})\b)|(?=(?:what|whatever|whether|everything|anything)\b))`,
    String.raw`(?<=\b(?:look|search|find) .{1,80} in )(?=(?:my|our|past|previous|earlier|old) )${WHICH}(?:notes|history|chats|conversations)(?=\s*[?.]?$)`,
    String.raw`(?<=${POLITELY}|[，,\s]帮?我?)(?:${SURE_CHINESE_VERB})`,
    String.raw`${POLITELY}(?:${CHINESE_VERB})(?=${CHINESE_ABOUT}|(?<=[下出]|[看查]看).{1,30}的待办)`,
    String.raw`${POLITELY}[在从](?:我们?的|之前的|以前的|过去的)?(?:历史|${CHINESE_TALK})[里中]面?(?:搜索|查找|[找查搜](?![索找]))一?下?(?![的很太是]|功能)`,
    String.raw`(?=${CHINESE_TALK})(?<=(?:[相有]关|${POLITELY}(?:${SURE_CHINESE_VERB}|(?:把|${CHINESE_VERB})${CHINESE_ABOUT}).{1,40})的)${CHINESE_TALK}(?=[都有\s，,。？?]|$)`,
    String.raw`(?<=把.{1,60})(?:列|[找调翻]|整理)出来?(?=[吧\s。？?]*$)|(?<=\s)列一?下\s*$`,
  ].join('|'),
  'gi',
)

export function withoutOrder(text: string): string {
  return text.replace(FRAMES, ' ')
}
