// The messages of a thread that decide its subject or solve it.
import { isProse, type Fragment } from '../../fragment.ts'
import { hasSubject, type Query } from '../query.ts'
import { changesIn, conclusionsIn, resolvesAt, sentenceAt } from '../reading/cues.ts'
import { mentionsSubject, namesSubject } from '../reading/mentions.ts'
import { answerAfter } from './exchanges.ts'
import { newDateIn } from './new-dates.ts'
import { picks } from './picks.ts'
import { reportsSetback } from './reactions.ts'
import { replacementOfSubjectIn } from './replacements.ts'
import { overlap, vocabularyOf } from './shared-words.ts'
import { asksForChoice, OPENING } from './turn-taking.ts'

/** "We decided on five minutes" has no words to spare for another subject. */
const MOST_FRESH_WORDS = 3
const SPEAKS_FOR_ITSELF = /\bI\b|我(?!们)/
const SPEAKS_FOR_ALL = /\b(?:we|let['’]s|decision|agreed)\b|我们|结论/i
/** A `.js` without a folder is as often a framework. */
const MOVES_TO_FILE =
  /^(?:moved?\b[^.\n]* (?:in)?to (?:the )?|迁移?到 ?)(?:[\w./-]*\.(?:tsx?|jsx|py|go|rs|rb|java|kt|json|ya?ml|toml|env)|[\w.-]*\/[\w./-]+\.[cm]?js)\b/i
/** 日志从 debug 改为 info only changes a setting. */
const FROM_ONE_TO_ANOTHER = /(?:服务商|供应商|框架|选型)已?从 ?[^，。\d]{2,12}(?:改|切?换)[为成]了? ?[^\d ]/

export interface Closing {
  readonly fragment: Fragment
  readonly offset: number
  readonly isDecision: boolean
  /** It is the person's choice among things that were just named. */
  readonly isPick?: boolean
}

/** An agent also decides things that nobody asked about: "It is fast. I decided to leave the chart colours alone." */
function isAside(query: Query, request: string, text: string, offset: number): boolean {
  const sentence = sentenceAt(text, offset)
  const isProminent = text.startsWith(sentence) || SPEAKS_FOR_ALL.test(sentence)
  const isAnswer = asksForChoice(request) || (isProminent && !SPEAKS_FOR_ITSELF.test(sentence))
  if (isAnswer || !hasSubject(query) || mentionsSubject(query, { text: sentence })) return false
  const { shared, fresh } = overlap(sentence, vocabularyOf([request]))
  return shared === 0 && fresh > MOST_FRESH_WORDS
}

/** "I moved the cache TTL to config/cache.ts" leaves the TTL as it was. */
function altersSubject(query: Query, text: string, offset: number): boolean {
  const asksWhere = query.seeks === 'place' || query.seeks === 'file'
  return (
    namesSubject(query, { text: sentenceAt(text, offset) }) &&
    (asksWhere || !MOVES_TO_FILE.test(text.slice(offset, offset + OPENING)))
  )
}

/** The offset at which a text says that the subject itself was moved or changed. */
export function alterationIn(query: Query, text: string): number | undefined {
  return changesIn(text).find((offset) => altersSubject(query, text, offset)) ?? newDateIn(query, text)
}

/** What is in use gives way only to another thing, and not to any change in it. */
function successionIn(query: Query, text: string): number | undefined {
  const altered = alterationIn(query, text)
  const isSwapped = altered !== undefined && FROM_ONE_TO_ANOTHER.test(sentenceAt(text, altered))
  return isSwapped ? altered : replacementOfSubjectIn(query, text)
}

function decisionIn(query: Query, request: string, text: string): number | undefined {
  // Much is moved or changed in a day's work. That is a decision only where it is done to the subject itself.
  return (
    conclusionsIn(text).find((offset) => !isAside(query, request, text, offset)) ??
    (query.occasion === 'in-use' ? successionIn : alterationIn)(query, text)
  )
}

/** In order. Where a decision is asked for, a bug that was fixed later does not replace it. */
export function closingsOf(query: Query, thread: readonly Fragment[], firstRequest = ''): Closing[] {
  let request = firstRequest
  const closings = thread.flatMap((fragment, at): Closing | [] => {
    const { source, text, turn } = fragment
    if (!isProse(source)) return []
    const before = thread[at - 1]
    const isPick =
      source === 'user' &&
      before?.turn === turn - 1 &&
      picks(query, { request, reply: before.text, next: text, answer: answerAfter(thread, at) })
    if (source === 'user') request = text
    if (isPick) return { fragment, offset: 0, isDecision: true, isPick }
    const decision = decisionIn(query, request, text)
    const offset = decision ?? (source === 'user' && reportsSetback(text) ? undefined : resolvesAt(text))
    return offset === undefined ? [] : { fragment, offset, isDecision: decision !== undefined }
  })
  const decisions = closings.filter(({ isDecision }) => isDecision)
  return query.type === 'decision' && decisions.length > 0 ? decisions : closings
}
