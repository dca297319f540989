// "What did I say about tabs?" asks for the person's own words, which the agent's longer replies would outweigh.
import type { Query } from '../query.ts'
import { trulyMatches } from '../words/chance-matches.ts'

const SAY = '(?:say|tell|ask|mention|suggest|recommend|propose)'
const SAID = '(?:said|told|asked|mentioned|suggested|recommended|proposed)'

const spokenBy = (english: string, chinese: string): RegExp =>
  new RegExp(
    String.raw`\bwhat (?:did ${english} ${SAY}|(?:have )?${english} ${SAID})\b|${chinese}(?:之前|以前|上次|当时)?(?:是?怎么(?:说|建议)|(?:说|建议|推荐)[过了](?:什么|啥))`,
  )

const SPEAKERS: readonly (readonly [Query['speaker'], RegExp])[] = [
  ['user', spokenBy('i', '我')],
  ['assistant', spokenBy('you', '你')],
]

/** In "what did you say when I asked about tabs?" the subject is in the other's words. */
const AS_REPLY = /\bwhen (?:i|you) (?:asked|said|mentioned|suggested)\b/

export function speakerAskedFor(folded: string): Query['speaker'] {
  if (AS_REPLY.test(folded)) return undefined
  const [only, other] = SPEAKERS.filter(([, wording]) => trulyMatches(wording, folded))
  return other ? undefined : only?.[0]
}
