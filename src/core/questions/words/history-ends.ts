// "Where did we leave off?" and "what was our first chat about?" ask for an end of history, and name nothing in it.
import type { Query } from '../query.ts'
import { trulyMatches } from './chance-matches.ts'

const CLOSES = String.raw`\s*(?:[?.,]|$)`
const TALK = '(?:session|conversation|chat)s?'
const LAST = '(?:last|previous|latest|most recent)'
const FIRST = '(?:first|earliest|oldest)'
const OCCASION = `(?:time|thing (?:we|i|you)|question|message|${TALK})`
const CHINESE_TALK = '的?(?:会话|对话|聊天)'

/** A pattern's source. These also go with a subject: "where did we leave off with the importer?" */
export const ASKS_WHERE_LEFT = [
  String.raw`(?:\b(?:continue|resume|carry on|pick (?:it )?up)(?: from)? )?\bwhere (?:did )?(?:we|i|you) (?:le(?:ft|ave)(?: it| things)? off\b|stop(?:ped)?(?=${CLOSES}| (?:with|last)\b))`,
  String.raw`\bwhere (?:were we|was i)(?=${CLOSES}| (?:on|with)\b)`,
  '[聊讲谈说做]到哪(?:一?步|[里儿])?了',
  String.raw`^\s*(?:我们)?(?:接着|继续)上次的?(?:工作|继续)?|从上次停下的地方(?:继续)?`,
].join('|')

/** A pattern's source. "How do I delete the oldest session?" has one for its subject instead. */
export const NAMES_AN_END = [
  String.raw`(?<=\b(?:what (?:was|were|is)|summari[sz]e|recap|show(?: me)?|in|during) (?:my|our|the) (?:very )?)(?:${LAST}|${FIRST}) ${TALK}(?=${CLOSES}| about\b)`,
  String.raw`(?<=\bwhat was my (?:very )?)(?:${LAST}|${FIRST}) (?:question|message)(?=${CLOSES}| to you\b)|\bthe first(?= thing (?:we|i) )`,
  String.raw`(?<=\bwhat (?:was i|were we) in the )middle(?= of${CLOSES})`,
  String.raw`(?<=^\s*(?:(?:总结|回顾)(?:一下)?|我们的?)?)(?:上一?[次个]|第一[次个]|最早的?(?:一[次个])?)${CHINESE_TALK}(?=[的是里中说聊讲做?？。\s]|$)`,
  '(?<=[上一]次)问了?你|(?<=之前在)忙(?=什么|啥)',
].join('|')

const WHERE_LEFT = new RegExp(ASKS_WHERE_LEFT)
const ENDS: readonly (readonly [Query['end'], RegExp])[] = [
  ['first', new RegExp(String.raw`\b${FIRST} ${OCCASION}\b|第一次|第一个${CHINESE_TALK}|最早`)],
  [
    'last',
    new RegExp(
      [
        String.raw`\b${LAST} ${OCCASION}\b|\b(?:you|say|do|discuss|about|on) last${CLOSES}`,
        String.raw`\bwhat (?:was i|were we|i was|we were) (?:working on|doing|talking about|in the middle of)\b`,
        '上一?[次回个]|之前在[忙做干]',
      ].join('|'),
    ),
  ],
]

/** For a folded question without its dates. Where it names what it asks for, only a question of where that was left counts. */
export function endAskedFor(folded: string, namesMatter: boolean): Query['end'] {
  if (trulyMatches(WHERE_LEFT, folded)) return 'last'
  return namesMatter ? undefined : ENDS.find(([, wording]) => trulyMatches(wording, folded))?.[0]
}
