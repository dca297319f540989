// Words that say which sessions to look in are no keywords: a session's text does not hold its own id.
import { START_OF_UUID } from '../../history/session-id.ts'

/** Eight bare digits are more likely a date, or a key of some program. */
const ID = String.raw`(?<![\w/.:-])(?!session-\d{8}(?![-…]|\.\.))(session-${START_OF_UUID})(?:…|\.\.\.)?(?![\w/-]|\.\w)`
/** Elsewhere, as in "who mentioned ID?" and "why does ID not load?", the id is a subject. */
const SESSION_AS_PLACE = [
  String.raw`^\s*(?:(?:continue|resume|pick up)(?: from)? (?:session )?|继续 ?(?:会话 ?)?)${ID}(?=\s*(?:$|[.,，。]|and\b))`,
  String.raw`\b(?:in|from|within|during) (?:(?:the )?(?:session|conversation|chat) )?${ID}`,
  String.raw`(?<=\b(?:summari[sz]e|recap|summary of|what did) |(?:总结|回顾)(?:一下)? ?)(?:session |会话 ?)?${ID}`,
  String.raw`(?<=\bwhat (?:was|is) )(?:session )?${ID}(?= about\b)`,
  String.raw`在? ?(?:会话 ?)?${ID} ?(?:这[个次])?(?:会话|对话)?(?:(?:里面?|中(?![间文断心止途转继]))的?|(?=都?(?:[做讲说聊改]|讨论)[了的]))`,
  String.raw`^\s*${ID}(?:[:：,，]|\s*$)`,
]
const SESSION_RULED_OUT = [
  String.raw`\b(?:(?:other than|apart from|except|besides|outside(?: of)?|excluding)(?: in| from)?|(?<!\b(?:is|are|was|were)\b[\w ]{0,40})not (?:in|from)) (?:session )?${ID}`,
  String.raw`(?:除了|不包括|不要|排除) ?(?:会话 ?)?${ID} ?(?:[里中]的?|[之以]?外)?`,
]

const AS_CODE = new RegExp(`\`(session-${START_OF_UUID}…?)\``, 'g')

/** Backticks would make a phrase of it. */
export function withBareIds(question: string): string {
  return question.replace(AS_CODE, '$1')
}

/** Each wording with the filter that it means. */
export const PLACES_IN_WORDS: readonly (readonly [typed: RegExp, meant: string])[] = [
  ...SESSION_RULED_OUT.map((source) => [new RegExp(source, 'gi'), ' -in:$1 '] as const),
  ...SESSION_AS_PLACE.map((source) => [new RegExp(source, 'gi'), ' in:$1 '] as const),
]
