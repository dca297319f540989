// One attempt at a problem shares no word with the last: "try a newer Node", and then "take a heap snapshot".
import { conclusionsIn, resolvesAt, SENTENCE_END } from '../reading/cues.ts'
import { changesSubject, LAST_SENTENCE, openingOf, ordersWork } from './turn-taking.ts'

const TRIES_ANOTHER =
  /^(?:(?:ok|okay|then|now|so|let's|maybe)\W+)*(?:try\b(?! (?:to )?(?:add|build|creat|writ|implement)\w* an? )|forget (?:it|that)\b|(?:rip|take) (?:it|that) out\b|keep (?:it|that)\W*$)|^(?:那|再|要不)?(?:就?试试|[换用].{1,24}(?:试试看?|(?<![测调重])试一下)[吧呢。？?]?$)/i
/** "With no change in behaviour" is good news. */
const NO_LUCK =
  /(?:^|[.,;:] )no (?:change|effect|luck|difference)(?=[.,;]|$)|\b(?:did(?:n['’]t| not) (?:help|work)|still (?:too|fails|grows|leaks|crashes|happens|hangs|broken|slow))\b|^不行|还是不行|没有?效果/i
/** A short order or suggestion, and not a question of its own or the report of another fault. */
const SUGGESTS =
  /^(?:what (?:about|if)|how about|take|use|switch|disable|turn|check|run|set|increase|lower|downgrade|upgrade|restart|clear)\b.{0,60}$|^(?:那|再|要不)?[换用改].{0,24}$/i

const GIVES_CAUSE = /\bbecause\b|因为|由于/i
/** "It might be because" leaves the problem open, and "I cleared it because" only explains an attempt. */
const GUESSES_OR_ACTS = /\b(?:might|may(?:be)?|could|probably|likely|perhaps|I)\b|可能|也许|大概|我/i

function givesCause(text: string): boolean {
  return text.split(SENTENCE_END).some((sentence) => GIVES_CAUSE.test(sentence) && !GUESSES_OR_ACTS.test(sentence))
}

/** Whether the person goes on with a problem that the `last` reply has not settled. */
export function triesAgain(text: string, last: string): boolean {
  const opening = openingOf(text)
  const goesOn = TRIES_ANOTHER.test(opening) || (SUGGESTS.test(opening) && NO_LUCK.test(last.slice(-LAST_SENTENCE)))
  if (!goesOn || changesSubject(text) || ordersWork(text)) return false
  const isExplained = givesCause(last) && !NO_LUCK.test(last)
  return !isExplained && resolvesAt(last) === undefined && conclusionsIn(last).length === 0
}
