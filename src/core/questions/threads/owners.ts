// "Ana owns the queue" answers who owns it, and a turn that only says "queue" more often does not.
import { isProse, type Fragment } from '../../fragment.ts'
import { SURNAME } from '../plan/people.ts'
import type { Query } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { asksFor } from '../words/intent.ts'
import { sentencesOnSubject, statementsOnSubject } from './mentions.ts'

const NAMES_OWNER = /\b(?:owners?|(?:owned|maintained) by(?! root\b)|assigned to)\b|由.{1,12}负责|负责人|交给|接手/
const OWNS = 'owns|maintains|responsible for|in charge of|(?:takes?|taking|took) over'
/** The subject must follow, unlike in "the queue is responsible for retries". */
const OWNS_WHAT = new RegExp(String.raw`(?<=\b(?:${OWNS}) |负责).+`)

const NAME = String.raw`(?:\b(?!It\b|This\b|That\b)[A-Z][a-z]+|@\w+|\b(?:the )?\w+ team)`
const CHINESE_NAME = String.raw`(?:[小老]${SURNAME}|${SURNAME}\p{sc=Han}{1,2})`
const PERSON_IN_CHARGE = new RegExp(
  [
    String.raw`${NAME} (?:(?:is|as|now|will) )*(?:the (?:new )?owner|looks after|${OWNS})\b`,
    String.raw`\b(?:(?:owned|maintained) by|assigned to|[Oo]wner(?: is|:)|[Aa]sk|[Tt]alk to) ${NAME}`,
    `(?:由|交给|找|负责人[是：])${CHINESE_NAME}|${CHINESE_NAME}(?:负责|接手)`,
  ].join('|'),
  'u',
)

function mayAnswer(query: Query, { source }: Fragment): boolean {
  return query.type === 'person' && isProse(source) && (query.seeks === 'owner' || asksFor(query, 'owner'))
}

/** Whether the question asks who has its subject, and the message gives it to a person: no queue, and not `www-data`. */
export function namesPersonInCharge(query: Query, message: Fragment): boolean {
  return mayAnswer(query, message) && statementsOnSubject(query, message).some((text) => PERSON_IN_CHARGE.test(text))
}

/** The same for an owner by any name, which is enough to pick among the turns of one session. */
export function namesOwner(query: Query, message: Fragment): boolean {
  const speaksOfOwner = (sentence: string): boolean =>
    NAMES_OWNER.test(sentence) || holdsKeyword(query, { text: OWNS_WHAT.exec(sentence)?.[0] ?? '' })
  return (
    namesPersonInCharge(query, message) ||
    (mayAnswer(query, message) && sentencesOnSubject(query, message).some(speaksOfOwner))
  )
}
