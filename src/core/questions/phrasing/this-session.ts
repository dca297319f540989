// A long conversation is compacted, and the agent then has to look up its own earlier turns.
import { trulyMatches } from '../words/chance-matches.ts'

const TELLS_OF_TALK = String.raw`\b(?:(?:did|have) (?:we|i|you)|(?:we|i|you) (?:asked|said|did)|my (?:first|last)|summari[sz]e|recap|earlier|left(?: to do)?(?= in)|(?:pending|open|to-?dos|tasks)(?= in))\b`
const CHINESE_NAME = '(?:这个|这次|本次|当前)的?(?:对话|会话|聊天)[里中]?'

/** A pattern's source. "What is stored in this session?" has one for its subject instead. */
export const NAMES_THIS_SESSION = [
  String.raw`(?=[\w ]{0,24}this )(?<=${TELLS_OF_TALK}.{0,120})(?:\b(?:at the (?:start|beginning) of|in|during)|(?<=summari[sz]e|recap)) this (?:session|conversation|chat)(?=\s*(?:[?.,]|$)| (?:so far|about|earlier)\b)`,
  String.raw`(?<=^\s*(?:总结|回顾)(?:一下)?)${CHINESE_NAME}(?=[?？。\s]|$)`,
  String.raw`(?<=^\s*(?:我们?)?在?)${CHINESE_NAME}(?:一开始)?(?=(?:我们?|你)?都?(?:[说问聊做改]|讨论|决?定)[了过]|还(?:[剩差]|有(?:哪些|什么|啥)))`,
].join('|')

const ASKS_OF_THIS_SESSION = new RegExp(String.raw`${NAMES_THIS_SESSION}|\bmy (?:last|previous) (?:question|message)\b`)
const ASKS_OF_JUST_NOW = /\bwhat did (?:we|i|you) just\b/

/** With a subject, "just" may as well mean the session before this one. */
export function asksOfThisSession(folded: string, hasSubject = false): boolean {
  return trulyMatches(ASKS_OF_THIS_SESSION, folded) || (!hasSubject && ASKS_OF_JUST_NOW.test(folded))
}
