// "The launch moves to March" changes its subject with no one who moves it, and often in the present tense.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import type { Query } from '../query.ts'
import { changesIn, sentenceAt } from '../reading/cues.ts'
import { namesSubject } from '../reading/mentions.ts'
import { trueMatches } from '../words/chance-matches.ts'
import { isStopWord } from '../words/stop-words.ts'

const MOVES = '(?:move[sd]|slip(?:s|ped)|shift(?:s|ed)|is (?:moving|slipping|shifting))(?: back| up| out| forward)?'
const DATE = String.raw`(?:(?:early|late|mid)[ -]|\d\d? )?${ANY_MONTH}|q[1-4]|next (?:week|month|quarter|year)|(?:next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}-\d\d`
const TO_NEW_DATE = new RegExp(String.raw`\b${MOVES} to (?:${DATE})\b(?![^.!\n]{0,200}\?)`, 'gi')
/** Any other lead-in may make it a risk or an option, as "worst case" does. */
const BEFORE_SUBJECT = /^(?:so|and|but|(?:bad|good) news:|update:|fyi[,:]) /i
const CONDITION = /\b(?:if|unless|when|should|in case)\b/i
const ARTICLE = /^(?:the|our) /i

/** The clause must be the subject alone, unlike "if the launch" and "the party for the launch". */
function isSubject(query: Query, clause: string): boolean {
  const words = clause.replace(ARTICLE, '').toLowerCase().split(' ')
  return !/[,:;]/.test(clause) && !words.some(isStopWord) && namesSubject(query, { text: clause })
}

/** The offset at which a text says that the subject goes to another date. */
export function newDateIn(query: Query, text: string): number | undefined {
  return [...trueMatches(TO_NEW_DATE, text)].find(
    ({ start }) =>
      !CONDITION.test(sentenceAt(text, start)) &&
      isSubject(query, sentenceAt(text.slice(0, start), start).replace(BEFORE_SUBJECT, '').trim()),
  )?.start
}

/** With no word before it, as there is in "the tax deadline". */
const THE_DEADLINE =
  /\bthe (?:deadline|(?:due|target) date)(?! (?:for|of|on)\b)|(?:^|[，,把将])(?:截止|完成)(?:日期|时间)/i

/** The same for a decision on the subject that calls its date only "the deadline". */
export function movedDeadlineIn(text: string): number | undefined {
  return changesIn(text).find((offset) => THE_DEADLINE.test(sentenceAt(text, offset)))
}
