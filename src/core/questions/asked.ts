// What kind of answer a query asks for.
import { testsText, wantsError } from './filters.ts'
import type { QuestionType } from './protocol.ts'
import { askedPeriods, askedWords, hasAskedWord, hasPhrase, hasSubject, type Query } from './query.ts'
import { intentFamily } from './words/intent.ts'

/** Whether time alone tells which sessions are meant. */
export function listsByTime(query: Query): boolean {
  return query.end !== undefined && !hasSubject(query)
}

export function wantsClosedWork({ wantsWork }: Query): boolean {
  return wantsWork === 'finished' || wantsWork === 'dropped'
}

export function isOfPresent({ occasion }: Query): boolean {
  return occasion === 'present' || occasion === 'in-use'
}

/** Whether the last decision answers it, as it does a question about how things are now. */
export function seeksDecision(query: Query): boolean {
  return query.type === 'decision' || isOfPresent(query)
}

/** Whether a decision may answer it, as one that set a value does. */
export function heedsDecisions(query: Query): boolean {
  return seeksDecision(query) || query.isOfValue === true
}

/** Whether it is answered by work that was finished or a fault that was solved. */
export function asksIfDone({ type, seeks }: Query): boolean {
  return type === 'status' || seeks === 'deed'
}

/** Whether a later answer replaces an earlier one. */
export function mayBeSuperseded(query: Query): boolean {
  return seeksDecision(query) || query.occasion === 'latest' || query.type === 'status'
}

const OF_STATES: readonly QuestionType[] = ['decision', 'status', 'factual', 'temporal']
const MAY_CHANGE: readonly Query['seeks'][] = [undefined, 'deed', 'place']

/** Whether its answer may have stopped being true, unlike what happened on some day, or where some words were said. */
export function mayBeOutdated(query: Query): boolean {
  const { type, seeks, occasion, isRemark, filters } = query
  const isOfPast = askedPeriods(query).length > 0 || occasion === 'earliest' || !MAY_CHANGE.includes(seeks)
  const isExact = hasPhrase(query) || filters.some(testsText)
  return OF_STATES.includes(type) && hasSubject(query) && !isOfPast && !isExact && !isRemark
}

/** Whether it asks why something was decided, rather than why it happened. */
export function seeksReason({ type, seeks }: Query): boolean {
  return type === 'decision' && seeks === 'cause'
}

export function seeksCall(query: Query): query is Query & { seeks: 'command' | 'file' } {
  return query.seeks === 'command' || query.seeks === 'file'
}

/** Whether the last time that something was done or failed answers it, as it does "did we run the migration?" too. */
export function seeksLastDeed({ seeks }: Pick<Query, 'seeks'>): boolean {
  return seeks === 'last-deed' || seeks === 'last-run' || seeks === 'last-edit' || seeks === 'last-fault'
}

const TALKS = /^(?:talk|discuss|mention|聊|讨论|提[到过]|说过|谈)/

/** Whether it asks when something was spoken of, and not when it was done. */
export function asksAboutTalk(query: Query): boolean {
  return hasAskedWord(query, TALKS)
}

/** Whether it asks when a subject first or last came up, for which any mention will do. */
export function seeksEndOfTalk(query: Query): boolean {
  const { type, occasion } = query
  const isOfEnd = type === 'temporal' && (occasion === 'earliest' || occasion === 'latest') && !query.isRemark
  return isOfEnd && hasSubject(query) && asksAboutTalk(query)
}

/** Whether it asks if, or when last, something was done. */
export function seeksDeed({ seeks }: Pick<Query, 'seeks'>): boolean {
  return seeks === 'deed' || seeksLastDeed({ seeks })
}

/** Whether it asks for the last command, whatever that did. */
export function seeksAnyCommand(query: Query): boolean {
  return query.seeks === 'last-run' && !hasSubject(query)
}

/** Without a subject, whether a session stands for its subagent runs. It would not show their decisions, calls or errors. */
export function foldsRuns(query: Query): boolean {
  return query.type !== 'decision' && !seeksCall(query) && !query.filters.some(wantsError)
}

/** Whether the question has a word of this one's family. */
export function asksFor(query: Query, word: string): boolean {
  return askedWords(query).some((asked) => intentFamily(asked).includes(word))
}
