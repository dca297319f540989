// Wording that shows how a message stands to the one before it, or to the next.
import { isQuestion } from '../is-question.ts'
import { withPlainApostrophes } from '../words/apostrophes.ts'

/** A message says what it is about in its first lines, so only this much of it is read. */
export const OPENING = 300
/** About as many characters as a last sentence has. */
export const LAST_SENTENCE = 120

const NEW_SUBJECT =
  /^\W*(?:separately|unrelated|while you(?:'re| are) (?:here|there|at it)|by the way|btw|on another note|(?:another|different|new) (?:thing|question|topic)|moving on)\b|^(?:另外|对了|顺便|换个|还有[一个])/i
const INTERRUPTS = /^(?:wait|stop|hold on|actually|等等|等一下)[\s,.!，。！]+/i
/** A bare name after the verb, as in "add pino", may be the very choice. A bare Chinese verb may be a noun: 实现成本. */
const ORDERS_WORK =
  /^(?:(?:ok|okay|thanks|now|next|also|please|(?:can|could) you)\W+)*(?:add|build|create|fix|implement|refactor|rename|translate|write) (?:an?|the)\b|^(?:好的?[，,。]|现在|接下来|[先再请])*(?:帮我.{0,12}|(?=.{1,2}(?:一?个|一下)))(?:写|加[上个一]|新增|添加|实现|修复|重构|翻译)(?![一个下 ]*[a-z])/i
const BETWEEN_CLAUSES = /[,;!?。]|\.(?!\w)/
const TAKES_UP =
  /^\s*(?:(?:ok|okay|and|now|next|then|please|let's|can you) )*(?:add|build|continue|create|design|finish|fix|implement|migrate|plan|refactor|rework|set up|start|switch|work on|write)\b|^\s*(?:现在|接下来|请|帮我|[先再来])*(?:做|设计|实现|开发|开始|继续|重构|迁移|修|写|加)/
const POINTS_BACK =
  /\b(?:it|its|that|this|these|those|them|both|each|either|instead|one|option)\b|[它这那两第]|方案|就[行好够]/i
/** So may a name further on: "add the Drizzle package". */
const HAS_NAME = /[a-z] [A-Z]/
const HANDS_OVER = /^(?:here(?:'s| is| are)|i (?:tried|get|got|see))\b|^(?:这是|试了|试过)/i
const ASKS_ON =
  /^(?:(?:so |but |and )?why(?: (?:is|was) that| did (?:it|that) happen)?|what (?:caused (?:it|that)|did you find)|any luck|(?:查|找)到(?:了?[没吗]|没有)|为(?:什么|啥)(?:会这样)?|什么原因|(?:结果|然后)呢)[?？。.]?$/i
const CHOICE =
  /\b(?:which|what|how|when|where|should|or|pick|choose|decide)\b|哪|怎么|如何|什么|多[少久长]|还是|[选定]/i
const OPTIONS =
  /(?:^|[\s:：])\(?[Aa][).）][^]*[\s,，；。]\(?[Bb][).）]|\b(?:options|alternatives)\b|[两三几][个种](?:方案|选择|办法|做法)|方案 ?[B二]/
const ASKS_BACK = /[?？]\s*$|\bplease (?:send|paste|share|show)\b|请(?:提供|发|贴)/i
const WILL_LOOK = /^(?:let me|i'll|i will) (?:look|check|see|take|investigate|dig)\b|^(?:我先|我来|让我)[看查排]/i
const RECOMMENDS = /\b(?:recommend\w*|suggest\w*|I(?:['’]d| would) (?:go|use|pick|choose))\b|建议|推荐/i
const OFFERS_MORE = /\b(?:want me to|would you like|shall i|anything else|let me know)\b|需要我|要我|还有什么|告诉我/i

/** The start of a message, as patterns of wording take it. */
export function openingOf(text: string): string {
  return withPlainApostrophes(text.slice(0, OPENING)).trim()
}

const withoutInterruption = (text: string): string => openingOf(text).replace(INTERRUPTS, '')

/** The person says that what follows is another matter. */
export function changesSubject(text: string): boolean {
  return NEW_SUBJECT.test(withoutInterruption(text))
}

/** The person orders a piece of work, in words that lean on nothing said before: "now add a dark mode". */
export function ordersWork(text: string): boolean {
  const opening = withoutInterruption(text)
  return ORDERS_WORK.test(opening) && !POINTS_BACK.test(opening) && !HAS_NAME.test(opening)
}

/** The clauses of a folded request that order work, whether or not it leans on what was said before. */
export function clausesTakingUpWork(folded: string): string[] {
  return folded.split(BETWEEN_CLAUSES).filter((clause) => TAKES_UP.test(clause))
}

/** A short question that stands by itself, unlike "is it the decoder?" and "can you check the logs first?" */
export function asksSomethingElse(text: string): boolean {
  return text.length <= LAST_SENTENCE && isQuestion(text) && !POINTS_BACK.test(text) && !/\byou\b|你/i.test(text)
}

/** The person brings a log or the result of a trial, whose words are all new. */
export function handsOver(text: string): boolean {
  return HANDS_OVER.test(openingOf(text))
}

/** The person asks for the rest of the last answer, in words that have no subject of their own: "why is that?" */
export function asksOn(text: string): boolean {
  return ASKS_ON.test(text.trim())
}

export function asksForChoice(text: string): boolean {
  return CHOICE.test(openingOf(text))
}

export function recommends(text: string): boolean {
  return RECOMMENDS.test(text)
}

export function offersMore(text: string): boolean {
  return OFFERS_MORE.test(text.slice(-LAST_SENTENCE))
}

/** The agent lists options, asks something back or only says that it will look. An offer of more work is none of these. */
export function leavesOpen(text: string): boolean {
  const opening = openingOf(text)
  const asksBack = ASKS_BACK.test(text.slice(-LAST_SENTENCE)) && !offersMore(text)
  return asksBack || OPTIONS.test(opening) || (text.length <= LAST_SENTENCE && WILL_LOOK.test(opening))
}
