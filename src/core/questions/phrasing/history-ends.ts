// "Where did we leave off?" and "what was our first chat about?" ask for an end of history, and name nothing in it.
import type { Query } from '../query.ts'
import { trulyMatches } from '../words/chance-matches.ts'

const CLOSES = String.raw`\s*(?:[?.,]|$)`
const TALK = '(?:session|conversation|chat)s?'
const LAST = '(?:last|previous|latest|most recent)'
const FIRST = '(?:first|earliest|oldest)'
const OCCASION = `(?:time|thing (?:we|i|you)|question|message|${TALK})`
const CHINESE_TALK = '的?(?:会话|对话|聊天)'
const THIS_PROJECT = [
  String.raw`(?<=\b(?:recap|catch me up on) )this (?:project|repo|repository|workspace)(?=\s*[?.]?\s*$)`,
  String.raw`(?<=回顾(?:一下)?)(?:这个|本|当前)项目(?=\s*[?？。]?\s*$)`,
].join('|')

/** A pattern's source. These also go with a subject: "where did we leave off with the importer?" */
export const ASKS_WHERE_LEFT = [
  String.raw`\bwhere did (?:we|i|you) (?:leave(?: it| things)? off\b|stop(?=${CLOSES}| (?:with|last)\b))`,
  // Further on in a sentence this is a feature: "how do I resume where I left off in vim?"
  String.raw`(?<=^\s*(?:(?:ok|okay|let['’]s|please|can we|remind me|tell me|show me),? )*)(?:(?:continue|resume|carry on|pick (?:it )?up)(?: from)? )?where (?:we|i|you) (?:left(?: it| things)? off\b|stopped(?=${CLOSES}| (?:with|last)\b))`,
  String.raw`\bwhere (?:were we|was i)(?=${CLOSES}| (?:on|with)\b)`,
  '[聊讲谈说做]到哪(?:一?步|[里儿])?了',
  String.raw`^\s*(?:我们)?(?:接着|继续)上次的?(?:工作|继续)?|从上次停下的地方(?:继续)?`,
].join('|')

/** A pattern's source. "How do I delete the oldest session?" has one for its subject instead. */
export const NAMES_AN_END = [
  String.raw`(?<=\b(?:what (?:was|were|is)|summari[sz]e|recap|show(?: me)?|in|during) (?:my|our|the) (?:very )?)(?:${LAST}|${FIRST}) ${TALK}(?=${CLOSES}| about\b)`,
  String.raw`(?<=\bwhat was my (?:very )?)(?:${LAST}|${FIRST}) (?:question|message)(?=${CLOSES}| to you\b| in this )|\bthe first(?= thing (?:we|i) )`,
  String.raw`(?<=\bwhat (?:was i|were we) in the )middle(?= of${CLOSES})`,
  String.raw`(?<=^\s*(?:(?:总结|回顾)(?:一下)?|我们的?)?)(?:上一?[次个]|第一[次个]|最早的?(?:一[次个])?)${CHINESE_TALK}(?=[的是里中说聊讲做?？。\s]|$)`,
  String.raw`(?<=\bwhen did (?:we|i) last )touch\b`,
  '(?<=[上一]次)问了?你|(?<=[我你] *)问了?(?=什么|啥)|(?<=之前在)忙(?=什么|啥)',
  THIS_PROJECT,
].join('|')

const WHERE_LEFT = new RegExp(ASKS_WHERE_LEFT)
const ENDS: readonly (readonly [Query['end'], RegExp])[] = [
  ['first', new RegExp(String.raw`\b${FIRST} ${OCCASION}\b|第一次|第一个${CHINESE_TALK}|最早`)],
  [
    'last',
    new RegExp(
      [
        String.raw`\b${LAST} ${OCCASION}\b|\b(?:you|say|do|discuss|about|on) last${CLOSES}|\bwhat did (?:we|i|you) just\b`,
        '上一?[次回个]|最后(?:做|干|聊|说)',
        THIS_PROJECT,
      ].join('|'),
    ),
  ],
]

const WHEN_LAST = /\bwhen did (?:we|i) last (?:work on|touch)\b/
/** With a date, these ask for all of that time. */
const WHAT_WAS_GOING_ON =
  /\bwhat (?:was i|were we|i was|we were) (?:working on|doing|talking about|in the middle of)\b|\bwhat have (?:we|i) been (?:working on|doing)\b|之前在[忙做干]|\bwhat\b.{0,60}\b(?:recently|lately)\b|最近(?!一?次).{0,20}(?:什么|啥)/
/** "How did we fix it last time?" asks for the last fix, whatever came after it. */
const ASKS_FOR_FIX = /\b(?:fix|solv|resolv)|解决|修/

/** For a folded question without its dates. Where it names what it asks for, only where that was left counts. */
export function endAskedFor(folded: string, { namesMatter = false, isDated = false } = {}): Query['end'] {
  if (trulyMatches(WHERE_LEFT, folded) || WHEN_LAST.test(folded)) return 'last'
  if (namesMatter || ASKS_FOR_FIX.test(folded)) return undefined
  if (!isDated && trulyMatches(WHAT_WAS_GOING_ON, folded)) return 'last'
  return ENDS.find(([, wording]) => trulyMatches(wording, folded))?.[0]
}
