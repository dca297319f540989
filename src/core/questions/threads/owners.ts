// "Ana owns the queue" answers who owns it, and a turn that only says "queue" more often does not.
import { isProse, type Fragment } from '../../fragment.ts'
import type { Query } from '../query.ts'
import { holdsKeyword } from '../reading/places.ts'
import { asksFor } from '../words/intent.ts'
import { sentencesOnSubject } from './mentions.ts'

const NAMES_OWNER = /\b(?:owners?|(?:owned|maintained) by(?! root\b)|assigned to)\b|由.{1,12}负责|负责人|交给|接手/
/** The subject must follow, unlike in "the queue is responsible for retries". */
const OWNS_WHAT = /(?<=\b(?:owns|maintains|responsible for|in charge of|(?:takes?|taking|took) over) |负责).+/

/** Whether the question asks who has its subject, and the message says. */
export function namesOwner(query: Query, message: Fragment): boolean {
  const asksForOwner = query.seeks === 'owner' || asksFor(query, 'owner')
  if (query.type !== 'person' || !isProse(message.source) || !asksForOwner) return false
  return sentencesOnSubject(query, message).some(
    (sentence) => NAMES_OWNER.test(sentence) || holdsKeyword(query, { text: OWNS_WHAT.exec(sentence)?.[0] ?? '' }),
  )
}
