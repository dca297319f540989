// "I replaced Jest with Vitest" undoes a decision on the test runner, and has none of its keywords.
import { isProse, type Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import { seeksDecision } from '../asked.ts'
import { hasSubject, keywordNeedles, withoutVariants, type Query } from '../query.ts'
import { changesIn, conclusionsIn, SENTENCE_END, sentenceAt } from '../reading/cues.ts'
import { foldedOf } from '../reading/folded.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { holdsAny } from '../reading/needles.ts'
import { withPlainApostrophes } from '../words/apostrophes.ts'
import { canName } from '../words/generic-words.ts'
import { isIntentWord } from '../words/intent.ts'
import { isStopWord } from '../words/stop-words.ts'
import type { Closing } from './closings.ts'
import { answerOf, requestOf, type Spot } from './exchanges.ts'
import { objects } from './reactions.ts'
import { OPENING, openingOf } from './turn-taking.ts'

const NAME = String.raw`[a-z][\w.+-]*\w`
/** Nothing marks where a Chinese name such as 极光 ends, so it must close its clause. 新版 and 集群模式 are none. */
const CHINESE_NAME = String.raw`(?!最?[新旧老]|[同异]步)\p{sc=Han}{2,4}?(?<!版本?|环境|模式|账号|机器)(?=[了吧]?(?:[\s,;!。]|$))`
/** How a thing is run, by number (单例, 多实例), manner (分布式, 容器化) or grouping (连接池, 集群). The thing stays. */
const ARRANGEMENT = /^[单双多](?:实?例|机|活|节点|副本)$|(?:[式化池]|集群|主[从备])$/
const CHOSEN = new RegExp(
  String.raw`(?<=\b(?:use|using|on|with|to|chose|is|by) |[:用选为成到存放走] ?)${NAME}|(?<=[定就改采选]用)${CHINESE_NAME}`,
  'gu',
)
const PICKED_NAME = new RegExp(String.raw`(?<=^那?就? ?)${NAME}(?= ?(?:吧|then\b|it is\b|[,.!。]|$))`)
const ADVISED =
  /(?<=(?:\b(?:I(?:'d| would)? (?:(?:recommend|suggest)(?: using)?|use|go with)|Recommendation:) |(?<!不)(?:建议|推荐)(?:[使采选]?用|选)? ?))[A-Z][\w.+-]*\w/
const PUT_TO_USE = /(?<=\b(?:now uses|now runs on) |\b[Aa]dded (?=\S+ as ))[A-Z][\w.+-]*\w/
const KIND = '(?:(?:self-hosted|hosted|managed|plain) )?'
/** `object` is what was moved, if the sentence says. */
const REPLACES = [
  String.raw`\b(?:replaced?|swapped) (?<old>${NAME}) (?:with|by|for) ${KIND}(?<next>${NAME})`,
  String.raw`\b(?:switch|migrat|mov)(?:ed?)?(?<object>(?: \S+){0,4}) from (?<old>${NAME}) to ${KIND}(?<next>${NAME})`,
  String.raw`\b(?:switch|migrat|mov)ed(?: \S+){0,4} to ${KIND}(?<next>${NAME}),? and (?:removed|dropped|uninstalled) (?:the )?(?<old>${NAME})(?: dependency| package| sdk)?\.?$`,
  String.raw`(?<![\w.+-])(?<old>${NAME}) (?:has been|was|is) replaced (?:with|by) (?<next>${NAME})`,
  String.raw`\b(?:use|using|go with) (?<next>${NAME}) (?:instead of|in place of) (?<old>${NAME})`,
  String.raw`\bdrop(?:ped)? (?<old>${NAME}) (?:for|in favou?r of|and (?:use|switch(?:ed)? to|moved? to)) (?<next>${NAME})`,
  String.raw`(?<![\w.+-])(?<old>${NAME}) ?(?:太[^,]{1,6}了,)?不用了,[换改][成为用] ?(?<next>${NAME})`,
  String.raw`[把将从]? ?(?<![\w.+-])(?<old>${NAME}) ?(?:已经?)?被?(?:[切替]?换|改|迁移?)[成为到用]了? ?(?<next>${NAME})`,
  String.raw`(?:[把将从]|(?:移除|去掉)了?|^) ?(?<old>${NAME}|(?![已我])\p{sc=Han}{2,4}?)(?: ?sdk)?,? ?(?:已经?)?(?:(?:[切替]?换|迁移)[成为到用]了? ?(?=[a-z])|(?:换[成用]|替换为)了? ?)(?<next>${NAME}|${CHINESE_NAME})`,
].map((source) => new RegExp(source, 'u'))
/** All that may stand before a statement without narrowing it. */
const FILLERS =
  /\b(?:ok|okay|done|yes|now|so|and|i|we|ve|have|will|decided|agreed|to|please|let's)\b|好的?|我们?|已经?|决定|[\s\p{P}]/gu
/** Redis may stay the queue, though it is replaced "for the cache" or "in the tests". */
export const PURPOSE = /\b(?:for|in|as|only) .*|(?:用[于来]|做|作为|[只仅]).*/
const HEDGE = /\b(?:if|would|could|might|not|against|never)\b|如果|要是|可以|不[要会]/
const ORDERS = /(?<=(?:^|[.!] |\n)(?:please |let['’]s )?)(?:replace|switch|migrate|move|use|drop)\b(?![^.!\n]*\?)/gi
/** The complaint names what is to go. A fault would not: "Postgres is down, switch to replica". */
const COMPLAINS_AND_ORDERS = [
  String.raw`^(?:hmm+,? )?(?<old>${NAME}) is (?:(?:way |far )?too \w+|deprecated|unmaintained|overkill)[,.;] (?:so |please |let's )*(?:switch|move|migrate) to (?<next>${NAME})(?<!ing)(?: instead| everywhere)?(?:[.!]|$)`,
  String.raw`^(?<old>${NAME}) ?太[^,]{1,6}了[,。] ?(?:还是)?(?:换[成用]?|改用) ?(?<next>${NAME})吧?(?:[。!]|$)`,
].map((source) => new RegExp(source, 'u'))
const SAYS_DONE = /^(?:all )?done\b|^已/i
const GOES_BACK = /\b(?:revert\w*|back (?:to|on|from))\b|[换改退切]回|回[退滚]/

export interface Replacement extends Spot {
  /** The name that gave way, folded. */
  readonly replaced: string
  /** The name that took its place. */
  readonly next: string
}

function isName(word: string): boolean {
  return canName(word) && !isStopWord(word) && !isIntentWord(word)
}

function isProduct(query: Query, word: string): boolean {
  return isName(word) && !holdsAny(word, keywordNeedles(withoutVariants(query)))
}

/** The names of products that a deciding sentence picks, folded. */
export function chosenIn(query: Query, sentence: string): string[] {
  return [...new Set(fold(sentence).match(CHOSEN))].filter((word) => isProduct(query, word))
}

/** The same for a decision, which may be a bare pick such as "Biome" or "pnpm 吧". Unlike "yep", that word was said before. */
function productsOf(query: Query, { fragment: decision, offset, isPick }: Closing, spots: readonly Spot[]): string[] {
  const chosen = chosenIn(query, sentenceAt(decision.text, offset))
  if (chosen.length > 0 || !isPick) return chosen
  const [name] = PICKED_NAME.exec(foldedOf(decision)) ?? []
  if (name === undefined || !isProduct(query, name)) return []
  return spots.some(({ fragment }) => fragment.seq < decision.seq && foldedOf(fragment).includes(name)) ? [name] : []
}

/** The same for a choice that nobody called one: "I recommend BullMQ", "Added BullMQ as the job queue". */
function productsNamedIn(query: Query, replies: readonly Fragment[]): string[] {
  const sentences = replies.flatMap(({ text }) => withPlainApostrophes(text).split(SENTENCE_END))
  const used = sentences.flatMap((text) => (hasMostKeywords(query, { text }) && PUT_TO_USE.exec(text)) || [])
  const [name = ''] = [...used, ...sentences.flatMap((text) => ADVISED.exec(text) ?? [])]
  return name && isProduct(query, fold(name)) ? [fold(name)] : []
}

/** A folded sentence counts if it says no more than that, or says so of the subject. */
function namesIn(query: Query, sentence: string): Pick<Replacement, 'replaced' | 'next'> | undefined {
  const match = REPLACES.map((wording) => wording.exec(sentence)).find(Boolean)
  if (!match || HEDGE.test(sentence)) return undefined
  const { old = '', next = '', object = '' } = match.groups ?? {}
  const purpose = PURPOSE.exec(sentence.slice(match.index + match[0].length))?.[0] ?? ''
  const narrowing = `${sentence.slice(0, match.index)} ${object} ${purpose}`
  const isOfSubject = narrowing.replace(FILLERS, '') === '' || holdsAny(narrowing, keywordNeedles(query))
  const keepsOld = next.startsWith(old) || (ARRANGEMENT.test(next) && !ARRANGEMENT.test(old))
  return isOfSubject && !keepsOld && isName(next) ? { replaced: old, next } : undefined
}

/** The folded names that a record's decision replaces. */
export function namesReplacedIn(query: Query, text: string): string[] {
  return text.split(SENTENCE_END).flatMap((sentence) => namesIn(query, fold(sentence))?.replaced ?? [])
}

/** The offset at which a text says that what is asked about gave way to something else. */
export function replacementOfSubjectIn(query: Query, text: string): number | undefined {
  return changesIn(text).find((offset) =>
    namesReplacedIn(query, sentenceAt(text, offset)).some((name) => holdsAny(name, keywordNeedles(query))),
  )
}

function replacementAt(
  query: Query,
  chosen: readonly string[],
  fragment: Fragment,
  offsetsIn: (text: string) => number[],
): Replacement | undefined {
  const { source, text } = fragment
  if (!isProse(source) || !chosen.some((name) => foldedOf(fragment).includes(name))) return undefined
  for (const offset of offsetsIn(text)) {
    const names = namesIn(query, withPlainApostrophes(fold(sentenceAt(text, offset))))
    if (names && chosen.includes(names.replaced)) return { fragment, offset, ...names }
  }
  return undefined
}

function orderAfterComplaint(chosen: readonly string[], fragment: Fragment): Replacement | undefined {
  const opening = fold(openingOf(fragment.text))
  const { old = '', next = '' } =
    COMPLAINS_AND_ORDERS.map((wording) => wording.exec(opening)).find(Boolean)?.groups ?? {}
  const replaces = chosen.includes(old) && isName(next) && !next.startsWith(old)
  return replaces ? { fragment, offset: 0, replaced: old, next } : undefined
}

/** The replacement that the person orders in it, which may yet be turned down. */
export function orderIn(query: Query, chosen: readonly string[], message: Fragment): Replacement | undefined {
  if (message.source !== 'user' || chosen.length === 0) return undefined
  const ordersIn = (text: string): number[] => Array.from(text.slice(0, OPENING).matchAll(ORDERS), ({ index }) => index)
  return replacementAt(query, chosen, message, ordersIn) ?? orderAfterComplaint(chosen, message)
}

function isCarriedOut({ fragment }: Replacement, messages: readonly Fragment[]): boolean {
  const answer = answerOf(fragment, messages)
  const [opening = ''] = answer?.turn === fragment.turn ? openingOf(answer.text).split(SENTENCE_END) : []
  return SAYS_DONE.test(opening) || changesIn(opening).length > 0
}

function replacementIn(
  query: Query,
  chosen: readonly string[],
  message: Fragment,
  messages: readonly Fragment[],
): Replacement | undefined {
  const stated = replacementAt(query, chosen, message, (text) => [...changesIn(text), ...conclusionsIn(text)])
  const ordered = stated ? undefined : orderIn(query, chosen, message)
  return ordered && isCarriedOut(ordered, messages) ? ordered : stated
}

/** Whether it may return to one of the names. To miss a replacement is better than to show one that was undone. */
export function goesBackTo(names: readonly string[], message: Fragment): boolean {
  const folded = foldedOf(message)
  return names.some((name) => folded.includes(name)) && GOES_BACK.test(folded)
}

/** The last of the messages that replaces one of the `chosen` names, or what replaced that, and is not taken back. */
export function lastReplacement(
  query: Query,
  chosen: readonly string[],
  messages: readonly Fragment[],
): Replacement | undefined {
  let last: Replacement | undefined
  for (const message of messages) {
    const found = replacementIn(query, last ? [...chosen, last.next] : chosen, message, messages)
    if (last && goesBackTo([last.replaced], message)) last = undefined
    else if (found && !objects(requestOf(message.turn + 1, messages)?.text ?? '')) last = found
  }
  return last
}

/** The products that a thread settled on, and the message that did. */
export function choiceOf(
  query: Query,
  closings: readonly Closing[],
  spots: readonly Spot[],
  retold: readonly number[],
): { chosen: string[]; seq: number } {
  const decision = closings.findLast(({ isDecision }) => isDecision)
  const chosen = decision ? productsOf(query, decision, spots) : []
  if (decision && chosen.length > 0) return { chosen, seq: decision.fragment.seq }
  const messages = seeksDecision(query) && hasSubject(query) ? [...new Set(spots.map(({ fragment }) => fragment))] : []
  const replies = messages.filter(({ source, turn }) => source === 'assistant' && !retold.includes(turn))
  return { chosen: productsNamedIn(query, replies), seq: Math.max(...replies.map(({ seq }) => seq)) }
}
