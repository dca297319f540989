// Words that say which sessions to look in are no keywords: a session does not hold its own id, nor a run "subagent".
import { START_OF_UUID } from '../../history/session-id.ts'

const ID = String.raw`(?<![\w/.:-])(session-${START_OF_UUID})(?:…|\.\.\.)?(?![\w/-]|\.\w)`
/** Elsewhere, as in "who mentioned ID?" and "why does ID not load?", the id is a subject. */
const SESSION_AS_PLACE = [
  String.raw`\b(?:in|from|within|during) (?:(?:the )?(?:session|conversation|chat) )?${ID}`,
  String.raw`(?<=\b(?:summari[sz]e|recap|summary of|what did) |(?:总结|回顾)(?:一下)? ?)(?:session |会话 ?)?${ID}`,
  String.raw`(?<=\bwhat (?:was|is) )(?:session )?${ID}(?= about\b)`,
  String.raw`在? ?(?:会话 ?)?${ID} ?(?:这[个次])?(?:会话|对话)?(?:(?:里面?|中)的?|(?=都?(?:[做讲说聊改]|讨论)[了的]))`,
  String.raw`^\s*${ID}(?:[:：,，]|\s*$)`,
]
/** "Why did the subagent fail?" may be about a program's own subagents. */
const RUN_AS_SPEAKER = [
  String.raw`(?<=\b(?:what|which \w+) (?:did|has|have) )(?:the|that|our|my|your) sub-?agents? (?:find(?: out)?|found|discover(?:ed)?|report(?:ed)?|say|said)\b`,
  '(?:那个)?子(?:代理|智能体)都?(?:发现|查到|查出|汇报|说)(?=了?(?:什么|啥|哪些))',
]

const AS_CODE = new RegExp(`\`(session-${START_OF_UUID}…?)\``, 'g')

/** Backticks would make a phrase of it. */
export function withBareIds(question: string): string {
  return question.replace(AS_CODE, '$1')
}

/** Each wording with the filter that it means. */
export const PLACES_IN_WORDS: readonly (readonly [typed: RegExp, meant: string])[] = [
  ...SESSION_AS_PLACE.map((source) => [new RegExp(source, 'gi'), ' in:$1 '] as const),
  ...RUN_AS_SPEAKER.map((source) => [new RegExp(source, 'gi'), ' is:subagent '] as const),
]
