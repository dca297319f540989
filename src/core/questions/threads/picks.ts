// "Cursor it is" and 用游标吧 decide as surely as "we decided" does, but only where they answer a choice.
import { hasSubject, type Query } from '../query.ts'
import { mentionsSubject, qualifiesAnother } from '../reading/mentions.ts'
import { anyWording } from '../words/any-wording.ts'
import { onlyAccepts } from './reactions.ts'
import { rulesOn, type Exchanges } from './rulings.ts'
import { overlap, vocabularyOf } from './shared-words.ts'
import { leavesOpen, OPENING, openingOf, recommends } from './turn-taking.ts'

const FILLERS = String.raw`(?:(?:ok|okay|yes|yeah|fine|alright|then|so|just|please)\W+)*`
const CHINESE_FILLERS = '(?:(?:好的?|行|嗯|那|就|还是)[，,。]?)*'
const COMMITS = "go (?:with|for)|stick (?:to|with)|let's do(?! the )"
/** These make a choice of what the agent named, though the person had put none. "Switch to staging" may only take a tip. */
const MAKES_CHOICE = new RegExp(`^${FILLERS}(?:${COMMITS}) `, 'i')
const OFFERS_ALTERNATIVES = /\b(?:(?:we|you) (?:could|can)|options?|alternatives?)\b|, or\b/i
/** Each captures what is picked. */
const PICKS = [
  `^${FILLERS}(?:${COMMITS}|switch to|use|keep|pick) (.{1,40}?)(?:,? (?:then|please))?[.!]?$`,
  `^${FILLERS}(.{1,40}) it is(?:,? then)?[.!]?$`,
  `^${CHINESE_FILLERS}[用选] ?(.{1,20}?) ?(?:吧|好了)?[。！]?$`,
].map((source) => new RegExp(source, 'i'))
/** "How do I debug it?" asks for help, and to take that decides nothing. 还是 also means "still". */
const PUTS_CHOICE =
  /\b(?:or|vs|versus|which|should)\b.*\?|[用选].{1,24}还是|还是.{1,24}[?？]|哪[个种]|要不要|[用选](?:什么|啥)/i

const ASKS_WHAT_TO_USE =
  /\b(?:should|shall|to) (?:we |i )?(?:use|pick|choose|go with)\b|[用选](?:什么|啥|哪|.{1,24}还是)/i
const ADVISES_ONE =
  /\bI(?: recommend| suggest|(?:'d| would) (?:use|pick|go with))(?: using)? [A-Z]|(?<!不)(?:建议|推荐)[用选] ?[A-Za-z]/

/** Unlike a bare "ok", these choose what was proposed. */
const TAKES_PROPOSAL = anyWording(
  String.raw`^${FILLERS}(?:let's )?(?:go with|stick (?:to|with)) (?:that|this|it|your (?:suggestion|proposal|recommendation))(?: one)?(?:,? (?:then|please))?[.!]?$`,
  `^${CHINESE_FILLERS}(?:这么定|这样定|按(?:这个|你说的|你的建议)[来办定]?)[了吧]?[。！]?$`,
)
const ASKS_TO_CHANGE =
  /\b(?:can|could|shall|should) we (?:move|change|postpone|push|replace) (?:it|that|the (?:deadline|date))\b|(?:能不能|能否|可不可以|要不要)(?:延期|推迟|提前|换)/i

function takesProposal(request: string, reply: string, next: string): boolean {
  const isOpen = [PUTS_CHOICE, ASKS_TO_CHANGE].some((wording) => wording.test(openingOf(request)))
  return isOpen && recommends(reply) && TAKES_PROPOSAL.test(openingOf(next))
}

function namesOne(request: string, reply: string, next: string): boolean {
  const picked = PICKS.map((wording) => wording.exec(openingOf(next))?.[1]).find(Boolean)
  if (!picked) return false
  const { shared, fresh } = overlap(picked, vocabularyOf([request, reply, reply.slice(-OPENING)]))
  return shared > 0 && fresh === 0
}

function takesAdvice(request: string, reply: string, next: string): boolean {
  const isAdvised = ASKS_WHAT_TO_USE.test(openingOf(request)) && ADVISES_ONE.test(openingOf(reply))
  return isAdvised && onlyAccepts(next) && !leavesOpen(reply)
}

function answersChoice(request: string, reply: string, next: string): boolean {
  const makesChoice = MAKES_CHOICE.test(openingOf(next)) && OFFERS_ALTERNATIVES.test(reply)
  if (!makesChoice && !PUTS_CHOICE.test(openingOf(request))) return false
  return namesOne(request, reply, next) || takesAdvice(request, reply, next)
}

/** Whether the person's `next` words answer a choice on the subject. */
export function picks(query: Query, exchanges: Exchanges): boolean {
  const { request, reply, next } = exchanges
  if (!takesProposal(request, reply, next) && !answersChoice(request, reply, next) && !rulesOn(exchanges)) return false
  const choice = { text: request }
  return !hasSubject(query) || (mentionsSubject(query, choice) && !qualifiesAnother(query, choice))
}
