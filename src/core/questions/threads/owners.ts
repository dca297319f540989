// "Ana owns the queue" answers who owns it, and a turn that only says "queue" more often does not.
import { isProse, type Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import { SURNAME } from '../plan/people.ts'
import type { Query } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { asksFor } from '../words/intent.ts'
import { sentencesOf } from '../words/sentences.ts'
import { isStopWord } from '../words/stop-words.ts'
import { sentencesOnSubject } from './mentions.ts'

const NAMES_OWNER = /\b(?:owners?|(?:owned|maintained) by(?! root\b)|assigned to)\b|由.{1,12}负责|负责人|交给|接手/
/** The subject must follow, unlike in "the queue is responsible for retries". */
const OWNS_WHAT = /(?<=\b(?:owns|maintains|responsible for|in charge of|(?:takes?|taking|took) over) |负责).+/

const NAME = String.raw`(?:\b(?!It\b|This\b|That\b|Who\b|Nobody\b)[A-Z][a-z]+|@\w+|\b\w+ team)`
const CHINESE_NAME = String.raw`(?:[小老]${SURNAME}|${SURNAME}\p{sc=Han}{1,2}?)`
/** Unlike "each partition is assigned to one consumer" and 交给队列处理. */
const GIVES_TO_PERSON = new RegExp(
  [
    String.raw`${NAME} (?:(?:is|as|now|will|has) )*(?:the (?:new )?owner|owns|maintains|looks after|in charge of|(?:takes?|taking|took|taken) over)\b`,
    String.raw`\b(?:(?:owned|maintained) by|(?:assigned|handed(?: over)?) to|[Oo]wner(?: is|:)) (?:the )?${NAME}`,
    String.raw`(?:交给|负责人[是：])${CHINESE_NAME}(?!\p{sc=Han})|${CHINESE_NAME}来?(?:负责|接手)`,
  ].join('|'),
  'u',
)
const NO_STATEMENT =
  /[?？]\s*$|\b(?:if|should|could|might|used to|was|no longer|not)\b|如果|是否|以前|之前|原来|曾经|不再|吗/i
const MAY_BE_PERSON = new RegExp(String.raw`${NAME}|${CHINESE_NAME}|团队|[组部]`, 'gu')

export function asksForOwner(query: Query): boolean {
  return query.type === 'person' && (query.seeks === 'owner' || asksFor(query, 'owner'))
}

/** The sentences that say of some person that a thing is theirs. */
export function ownershipsIn(text: string): string[] {
  return text
    .split('\n')
    .flatMap((line) => sentencesOf(line).map(({ start, end }) => line.slice(start, end)))
    .filter((sentence) => GIVES_TO_PERSON.test(sentence) && !NO_STATEMENT.test(sentence))
}

export function mayNamePerson(query: Query, text: string): boolean {
  return (text.match(MAY_BE_PERSON) ?? [])
    .map((name) => fold(name))
    .some((name) => !isStopWord(name) && !/...ed$/.test(name) && !holdsKeyword(query, { text: name }))
}

/** Whether the question asks who has its subject, and the message says. */
export function namesOwner(query: Query, message: Fragment): boolean {
  if (!isProse(message.source) || !asksForOwner(query)) return false
  return sentencesOnSubject(query, message).some(
    (sentence) => NAMES_OWNER.test(sentence) || holdsKeyword(query, { text: OWNS_WHAT.exec(sentence)?.[0] ?? '' }),
  )
}
