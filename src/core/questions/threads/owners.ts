// "Ana owns the queue" answers who owns it, and a turn that only says "queue" more often does not.
import { isProse, type Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import { asksFor } from '../asked.ts'
import type { Query } from '../query.ts'
import { sentencesOnSubject } from '../reading/mentions.ts'
import { holdsKeyword } from '../reading/places.ts'
import { sentencesByLine } from '../words/sentences.ts'
import { isStopWord } from '../words/stop-words.ts'
import { SURNAME } from '../words/surnames.ts'

const NAMES_OWNER = /\b(?:owners?|(?:owned|maintained) by(?! root\b)|assigned to)\b|由.{1,12}负责|负责人|交给|接手/
/** The subject must follow, unlike in "the queue is responsible for retries". */
const OWNS_WHAT = /(?<=\b(?:owns|maintains|responsible for|in charge of|(?:takes?|taking|took) over) |负责).+/

const NAME = String.raw`(?:\b(?!It\b|This\b|That\b|Who\b|Nobody\b)[A-Z][a-z]+|@\w+|\b\w+ team)`
const CHINESE_NAME = String.raw`(?:[小老]${SURNAME}|${SURNAME}\p{sc=Han}{1,2}?)`
const THING = String.raw`(?<thing>[^,.;!，。；！]{1,60}?)`
const CLAUSE = String.raw`(?:^|[,;:，；：])\s*`
/** Unlike "each partition is assigned to one consumer" and 交给队列处理. */
const GIVES_TO_PERSON = [
  String.raw`${NAME} (?:(?:is|now|will|has) )*(?:the (?:new )?owner of|owns|maintains|looks after|in charge of|(?:takes?|taking|took|taken) over) ${THING}(?= from | since |[,.;!]|$)`,
  String.raw`${CLAUSE}${THING} (?:is|was(?= handed)) (?:now )?(?:(?:owned|maintained) by|(?:assigned|handed(?: over)?) to) (?:the )?${NAME}`,
  String.raw`${CLAUSE}${THING}(?:(?:交给|的?负责人[是：])${CHINESE_NAME}(?!\p{sc=Han})|由${CHINESE_NAME}来?(?:负责|接手))`,
  String.raw`${CLAUSE}${CHINESE_NAME}来?(?:负责|接手了?)${THING}(?=[，。；！]|$)`,
].map((source) => new RegExp(source, 'u'))
const NO_STATEMENT =
  /[?？]\s*$|\b(?:if|should|could|might|maybe|think|used to|no longer|not)\b|如果|是否|以前|之前|原来|曾经|不再|吗/i
const MAY_SPEAK_OF_OWNING =
  /\b(?:own|responsib|charge|maintain|look\w* after|hand|t\w+ over|mine|ours)|负责|接手|交给|来做|[归管]/i
const MAY_BE_PERSON = new RegExp(String.raw`${NAME}|${CHINESE_NAME}|团队|[组部]`, 'gu')

export function asksForOwner(query: Query): boolean {
  return query.type === 'person' && (query.seeks === 'owner' || asksFor(query, 'owner'))
}

/** What the text gives to some person. */
export function thingsOwnedIn(text: string): string[] {
  return sentencesByLine(text)
    .filter((sentence) => !NO_STATEMENT.test(sentence))
    .flatMap((sentence) => GIVES_TO_PERSON.flatMap((wording) => wording.exec(sentence)?.groups?.thing ?? []))
}

/** Whether it has no word of owning, and none that may be a person's name. */
export function namesNoOwner(query: Query, text: string): boolean {
  const isName = (word: string): boolean =>
    !isStopWord(word) && !/...ed$/.test(word) && !holdsKeyword(query, { text: word })
  return !MAY_SPEAK_OF_OWNING.test(text) && !(text.match(MAY_BE_PERSON) ?? []).some((word) => isName(fold(word)))
}

/** Whether the question asks who has its subject, and the message says. */
export function namesOwner(query: Query, message: Fragment): boolean {
  if (!isProse(message.source) || !asksForOwner(query)) return false
  return sentencesOnSubject(query, message).some(
    (sentence) => NAMES_OWNER.test(sentence) || holdsKeyword(query, { text: OWNS_WHAT.exec(sentence)?.[0] ?? '' }),
  )
}
