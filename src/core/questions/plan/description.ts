// Mends the sentence that is left when a question's operators, exclusions and dates are taken out.
import type { TextRange } from '../../text/range.ts'

/** More characters than any preposition has. */
const LEAD_LENGTH = 16
const PREPOSITION =
  /(?:\b(?:back in|in|on|at|during|from|for|of|over|between|around|by|until) |(?<![现正存所关对由])[在于从] ?)$/i
const PREPOSITION_AND_ARTICLE = /\b(?:in|during|from|for|over|within|at|on) the $/i
/** "What did we work on last week?" has a preposition of its own. */
const NEEDS_NO_PREPOSITION = /^(?:yesterday|today|last|this)\b/i
const TAKES_ARTICLE = /^(?:last|past|previous|first|second|third|end|start|beginning|middle|weekend)\b/i
const POSSESSIVE = /^(?:['’]s\b|(?:期间|份|里)? ?的)/

/** A date with the words that tie it into its sentence: "in March", "last week's", 在三月, 三月的. */
export function withTies(text: string, { start, end }: TextRange): TextRange {
  const possessive = POSSESSIVE.exec(text.slice(end))?.[0]
  if (possessive) return { start, end: end + possessive.length }
  const date = text.slice(start, end)
  const before = text.slice(Math.max(0, start - LEAD_LENGTH), start)
  const lead = (TAKES_ARTICLE.test(date) ? PREPOSITION_AND_ARTICLE.exec(before) : null) ?? PREPOSITION.exec(before)
  const isTied = lead && !(lead[0] === 'on ' && NEEDS_NO_PREPOSITION.test(date))
  return {
    start: start - (isTied ? lead[0].length : 0),
    end: end + (/^(?:期间|份)/.exec(text.slice(end))?.[0].length ?? 0),
  }
}

/** Closes the gaps, and drops the brackets and commas that they leave with nothing to set off. */
export function closeGaps(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/ ?[(（] [)）]/g, '')
    .replace(/ (?=[,，:?？。]|\. ?$)|(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')
    .replace(/[,，](?=[,，?？.。]| ?$)|(?<=[?？.。]) ?[.。] ?$|^[ ,，.。]+/g, '')
    .trim()
}
