// A long conversation is compacted, and the agent then has to look up its own earlier turns.
import { trulyMatches } from '../words/chance-matches.ts'

const TELLS_OF_TALK = String.raw`\b(?:(?:did|have) (?:we|i|you)|(?:we|i|you) (?:asked|said|did)|(?<=^\s*(?:what|which)\b.{0,40})(?:was|were)|mentioned|discussed|my (?:first|last)|summari[sz]e|recap|earlier|left(?: to do)?(?= in)|(?:pending|open|to-?dos|tasks)(?= in))\b`
const WITHIN = String.raw`\b(?:at the (?:start|beginning) of|in|during)`
/** What a web session does with its data. */
const HOLDS_DATA = String.raw`(?<!\b(?:we|i|you) )\b(?:stored|cached|persisted) `
const ENDS_CLAUSE = String.raw`(?=\s*(?:[?.,]|$)| (?:so far|about|earlier)\b)`
const CHINESE_THIS = '(?:这个|这次|这段|本次|当前)的?'
const CHINESE_NAME = `${CHINESE_THIS}(?:对话|会话|聊天)(?:里面?|中)?`
const CHINESE_TALK = '(?:[说问聊做改]|讨论|决?定|提到?)[了过]|提到|[说聊]到'

/** A pattern's source. "What is stored in this session?" has one for its subject instead. */
export const NAMES_THIS_SESSION = [
  String.raw`(?=[\w ]{0,24}this )(?<=${TELLS_OF_TALK}.{0,120})(?<!${HOLDS_DATA}(?=in this session))(?:${WITHIN}|(?<=summari[sz]e|recap)) this (?:session|conversation|chat)${ENDS_CLAUSE}`,
  String.raw`(?<=^\s*)${WITHIN} this (?:session|conversation|chat)(?=,| (?:wh[a-z]+|how|did)\b)`,
  String.raw`${WITHIN} this conversation${ENDS_CLAUSE}`,
  String.raw`(?<=^\s*(?:总结|回顾)(?:一下)?)${CHINESE_NAME}(?=[?？。\s]|$)`,
  String.raw`(?<=^\s*(?:我们?|你)?在?)${CHINESE_NAME}(?:一开始)?(?=[,，]?(?:我们?|你)?都?(?:${CHINESE_TALK})|还(?:[剩差]|有(?:哪些|什么|啥)))`,
  String.raw`(?<=^\s*在?)(?!当前)${CHINESE_THIS}[对会]话(?:里面?|中)(?=[,，我你])`,
  String.raw`(?<=^\s*what (?:was|were|is) )my (?:original|initial) (?:request|question|message|prompt|instructions?)${ENDS_CLAUSE}`,
].join('|')

const ASKS_OF_THIS_SESSION = new RegExp(String.raw`${NAMES_THIS_SESSION}|\bmy (?:last|previous) (?:question|message)\b`)
const ASKS_OF_JUST_NOW =
  /\bwhat did (?:(?:we|i|you) just\b|i (?:ask|tell) you(?: to do| for)? (?:earlier|before|originally|at (?:first|the (?:start|beginning)))\W*$)|^我?(?:一开始|最初)我?(?:让你|叫你|问你?|跟你说)/

/** With a subject, "just" may as well mean the session before this one. */
export function asksOfThisSession(folded: string, hasSubject = false): boolean {
  return trulyMatches(ASKS_OF_THIS_SESSION, folded) || (!hasSubject && ASKS_OF_JUST_NOW.test(folded))
}
