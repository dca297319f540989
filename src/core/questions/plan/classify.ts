import { fold } from '../../text/fold.ts'
import { seeksLastDeed } from '../asked.ts'
import { asksForTalk, withoutHandledDocuments } from '../phrasing/document-words.ts'
import { endAskedFor } from '../phrasing/history-ends.ts'
import { ASKS_FOR_FIRST, ASKS_FOR_LATEST } from '../phrasing/occasions.ts'
import { LATEST_TASK } from '../phrasing/task-kinds.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import type { QuestionType } from '../protocol.ts'
import type { Query } from '../query.ts'
import { trulyMatches } from '../words/chance-matches.ts'
import { otherSpeakerIn } from './people.ts'
import { requestIn } from './remarks.ts'
import { TYPE_RULES } from './type-rules.ts'

/** As typed in haste: "whats", "didnt". */
const MISSING_APOSTROPHE = /(?<=\b(?:what|where|who|how))(?=s\b)|(?<=\b(?:did|does|do|has|have|is|are|was)n)(?=t\b)/g

/** The part of a question that asks, in the form that patterns of wording take. */
export function wordingAsked(question: string): string {
  return withSimplifiedCharacters(fold(requestIn(question)))
}

export function classify(question: string): QuestionType {
  if (otherSpeakerIn(question) !== undefined) return 'person'
  const text = withoutHandledDocuments(wordingAsked(question)).trim().replace(MISSING_APOSTROPHE, "'")
  const rules = TYPE_RULES.filter(([type]) => type !== 'document' || !asksForTalk(text))
  return rules.find(([, ...wordings]) => wordings.some((wording) => trulyMatches(wording, text)))?.[0] ?? 'exploratory'
}

const LATEST =
  /\b(?:last time|latest|most recent(?:ly)?|(?:we|i|you|it) last|when was (?:the|our|my) last)\b|(?:最近|最后|上)一次|上次/
const EARLIEST = /\b(?:first time|earliest|originally|(?:we|i|you|it) first)\b|第一次|首次|最早|最初/
/** Before several words it may be part of a name: "the first paint regression". */
const THE_FIRST_ONE = /^(?:what|when) was (?:the|our|my) (?:very )?(?:first|earliest) (?!step|name)\w+ ?\??$/

const PRESENT = /\b(?:now|currently|at the moment|these days|nowadays)\b|现在|目前|现行/
/** Elsewhere the word is as often part of a name: "where is the current user stored?", 当前用户存在哪. */
const CURRENT_VALUE = /^(?:what|which(?: \w+)?)(?:'s| is| are) (?:the|our|my) current |^当前.*是(?:多少|什么|哪个)\??$/
const IN_USE = /\b(?:do (?:we|i) (?:still )?use|(?:are we|am i) (?:still )?using)\b|还在?用/
/** Chinese has no tense, and any word before the verb but "we" or the thing itself may point to the past. */
const IN_USE_OR_USED =
  /^[我咱]们?用的?是?(?:什么|啥|哪[个家种套款])|^(?!.*[前老旧第最原曾去当那])[^,]{1,16}用的是?(?:什么|啥|哪[个家种套款])[呢啊]?\??$/
/** "Why does it fail now?" may have an old answer. */
const ASKS_OF_EVENT = /\b(?:did|why|how(?! many| much| long| often))\b|怎么|为什么|为啥/
const RECENT = /\b(?:recent(?:ly)?|lately|latest)\b|最[近新]/
const LAST_MEETING =
  /(?:^|\b(?:the|our) )(?:last|latest|most recent) (?:weekly )?meeting\b|(?<!上)(?:上一?次|最近一次|最新)的?(?:会议|[周例开]会|纪要)/

interface Scope {
  readonly hasSubject: boolean
  readonly isDated: boolean
}

/** Which of several occasions a question asks for, if it says. */
export function occasionOf(
  asked: string,
  { type, seeks }: Pick<Query, 'type' | 'seeks'>,
  { hasSubject, isDated }: Scope,
): Query['occasion'] {
  const says = (wording: RegExp): boolean => trulyMatches(wording, asked)
  if ((!hasSubject && says(RECENT)) || says(LATEST_TASK) || says(LAST_MEETING) || seeksLastDeed({ seeks }))
    return 'latest'
  if (type === 'temporal' && says(LATEST) !== says(EARLIEST)) return says(LATEST) ? 'latest' : 'earliest'
  const isOfFact = type === 'factual' || type === 'temporal'
  if (isOfFact && hasSubject && says(THE_FIRST_ONE)) return 'earliest'
  if (hasSubject && says(ASKS_FOR_FIRST)) return 'earliest'
  if (hasSubject && type !== 'decision' && says(ASKS_FOR_LATEST)) return 'latest'
  if (says(ASKS_OF_EVENT)) return undefined
  if (isOfFact && (says(PRESENT) || says(CURRENT_VALUE))) return 'present'
  const isInUse = says(IN_USE) || (type === 'factual' && !seeks && !isDated && says(IN_USE_OR_USED))
  return (isOfFact || type === 'status') && isInUse ? 'in-use' : undefined
}

const ASKS_FOR_VALUE =
  /^(?:what|when|which \w+|how (?:long|often|(?:many|much)(?: \w+)?))(?:'s| is| are| do| does| will)\b|(?:是(?:多少|多久|几|哪[天家])|什么时候)(?!.*[的了过])/
const LAST_DECISION =
  /\b(?:(?:latest|last|final|current|most recent) (?:decision|call(?= on\b| about\b)|verdict)|(?:finally|ultimately) (?:decide|cho|settle|pick)\w*)\b|最(?:终|新|后)的?(?:是?怎么)?(?:决定|结论|敲定|定[了的下])/
const FORMER = /\b(?:original|old|previous|former)\b|原[来先定]|[之以]前|最初/
const AT_FIRST = /\b(?:originally|initially|previously|first|earlier|before)\b|最早|[一最]开始|起初|当[初时]/

export function asksForFormer(asked: string): boolean {
  return FORMER.test(asked) || AT_FIRST.test(asked)
}

/** "When is the cutover?" has one answer today, whatever was planned before. So has "what is our final decision?" */
export function asksForValue(
  asked: string,
  { type, seeks, isDated }: Pick<Query, 'type' | 'seeks'> & Pick<Scope, 'isDated'>,
): boolean {
  if (FORMER.test(asked)) return false
  // "Why did we finally choose Redis?" asks about that choice, whatever came after it.
  if (type === 'decision') return seeks !== 'cause' && !isDated && trulyMatches(LAST_DECISION, asked)
  return (type === 'factual' || type === 'temporal') && ASKS_FOR_VALUE.test(asked.trim())
}

/** "What was the last decision?" and "which command did we run last?" ask for a thing of some kind instead. */
export function endOf(
  asked: string,
  { type, seeks }: Pick<Query, 'type' | 'seeks'>,
  { hasSubject, isDated }: Scope,
): Query['end'] {
  const seeksKind = seeks !== undefined && seeks !== 'place' && seeks !== 'last-deed' && seeks !== 'last-fault'
  const asksForKind = type === 'decision' || type === 'document' || type === 'person' || seeksKind
  return asksForKind ? undefined : endAskedFor(asked, { namesMatter: hasSubject || type === 'status', isDated })
}
