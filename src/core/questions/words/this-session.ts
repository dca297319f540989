// A long conversation is compacted, and the agent then has to look up its own earlier turns.
import { trulyMatches } from './chance-matches.ts'

/** A pattern's source. "Why does this session expire?" has one for its subject instead. */
export const NAMES_THIS_SESSION = [
  String.raw`(?:\b(?:at the (?:start|beginning) of|in|during|of)|(?<=\b(?:summari[sz]e|recap))) (?:this|the current) (?:session|conversation|chat)(?=\s*(?:[?.,]|$)| (?:so far|about|earlier)\b)`,
  String.raw`(?<=^\s*(?:(?:总结|回顾)(?:一下)?|(?:我们?)?在?))(?:这个|这次|本次|当前)的?(?:对话|会话|聊天)(?:[里中]|(?=一开始|我|都|[?？。\s]|$))(?:一开始)?`,
].join('|')

const ASKS_OF_THIS_SESSION = new RegExp(
  String.raw`${NAMES_THIS_SESSION}|\bwhat did (?:we|i|you) just\b|\bmy (?:last|previous) (?:question|message)\b`,
)

export function asksOfThisSession(folded: string): boolean {
  return trulyMatches(ASKS_OF_THIS_SESSION, folded)
}
