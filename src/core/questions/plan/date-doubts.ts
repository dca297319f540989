// "In the last 24 hours", "on 12/24" and 月初的 say when in "Redis timeouts in the last 24 hours", and belong to the
// subject in "delete tokens unused in the last 24 hours". They need a sign of the first, and then still hide nothing.
import { dayOf, HALF_YEAR, type Clock } from '../../query/calendar.ts'
import { blankRanges, intersect, type TextRange } from '../../text/range.ts'
import { withActivityAsIntent } from '../phrasing/activity.ts'
import { subjectWords } from '../phrasing/subject-words.ts'
import { anyWording } from '../words/any-wording.ts'
import { isKeyword } from '../words/word.ts'
import type { NamedDate } from './date-qualifiers.ts'

/** More of them are a pasted table or log. */
const MOST_DOUBTFUL = 4

/** How things are or should be, and work on records, which have dates of their own. */
const RULE = anyWording(
  String.raw`(?:^|\b(?:what|how|why|when|where|who|which \w+) )(?:do|does|to|is|are)\b(?! (?:we|i|you) (?:know|have)\b)`,
  String.raw`\b(?:should|shall|will|must|happens|due|planned|if|when(?! did)|only|every|each|per|sql|cron|dashboard|chart)\b`,
  String.raw`\b(?:quer(?:y|ies|ied)|(?:delet|purg|prun|expir|select|filter|count|fetch|ignor|limit|keep|block|lock|mut)(?:e|ed|ing)?) `,
  String.raw`(?<!\bme |^)\b(?:show|display)|\b(?:alert|notify|page) (?:on|me|us|for)\b`,
  '统计|查询|删除|清理|筛选|过滤|保留|显示|展示|导出|如何|如果|怎么(?!.*的[?？]?$|回事)|[每要该能]|计划|安排|截止|重复|会不会|[的得]完',
)
/** "Tokens unused in…" and "users who signed in…" pick out records, unlike "which files changed in…?" */
const PICKS_RECORDS =
  /(?<!\b(?:(?:what|which)(?: \w+){0,3}|we|i|you) )(?<=\w )(?:\w\w+ed|seen|sent|made|written|(?:in)?active|idle) (?:\w+ )?(?:the )?$|\w (?:who|that|whose) /i

/** The verb takes the words as its object: "choose between Monday and Tuesday", "stuck on 3/15", "move it from…". */
const TAKES_OBJECT =
  /(?:\b(?:about|as|to)|\b(?:cho[os]+e|pick|decide|difference)d? between|\b(?:(?<!\bwhat did \w+ )(?:agree|decide)d?|settled?|stuck|hangs?|hung) on|\bto \w+ (?:at|on)|\b(?:mov|chang|switch|shift|push|reschedul|postpon)\w*(?: \w+){0,3} from) (?:the )?$/i
const LOOKS_AHEAD = /\b(?:for|by|until|ahead of) (?:the |our |my )?$/i
/** Without a subject, a question still has to ask for what is past. */
const ASKS_FOR_RECAP =
  /\b(?:what|which|anything|everything)\b.*\b(?:did|ha(?:ve|s)|was|were|went|done|\w\w+ed)\b|\b(?:summar|recap|catch )|[了过]些?(?:什么|啥|哪些)|总结|回顾|汇总/i

/** What takes place, and so has a date. */
const EVENT =
  'time-?out|error|exception|failure|outage|incident|crash|alert|bug|issue|problem|regression|spike|restart|deploy|deployment|rollback|commit|change|fix|decision|discussion|conversation|chat|session'
const CHINESE_EVENT = '超时|报错|错误|异常|故障|事故|崩溃|告警|回滚|改动|提交|决定|讨论|对话|会话'
const TIE = '(?:(?:in|over|during|within|at|on|around|between|from) (?:the )?)?'
/** "5 failures in the last minute" is a threshold, and "no deploys…" a rule. */
const EVENT_BEFORE = new RegExp(String.raw`(?<!\b(?:\d\d?|no) )\b(?:${EVENT})(?:e?s)? ${TIE}$`, 'i')
const EVENT_AFTER = new RegExp(
  String.raw`^[^，,。]{0,30}(?:${CHINESE_EVENT}|\b(?:${EVENT})(?:e?s)?) ?(?:[?？。吗]*$|有哪些|是?怎么|是什么)`,
  'i',
)
const RECALL_BEFORE = new RegExp(
  String.raw`(?:\b(?:did|have) (?:we|i|you) (?:sa[iy]|discuss|talk|decid|agree|fix|chang|do|work|learn|tr[iy]|see|hit|ha[vd])|\bwhat (?:happened|changed|broke|failed|went)|^(?:what|which) \w+ (?:were |was )?\w+ed\b)[^,.;?]{0,80}(?<!\b(?:for|of) (?:the )?)$`,
  'i',
)
const RECALL_AFTER = /^ ?(?:我们?|你|咱们?)?都?(?:[做改修聊说讲提写问]|决?定|讨论|发生)[了过].{0,20}(?:什么|啥|哪些)/
/** A day of the month may have the subject after it: 8号头像改了什么. 7天内的退款改了什么 is about a rule. */
const SUBJECT_AFTER_DAY = /^[^,，。]{2,12}?(?=(?:[做改修聊说讲提写问]|决?定|讨论|发生)[了过])/
/** "Errors 2026 Q1" needs no preposition, but "did we try the last 24 hours?" has an object. */
const LACKS_PREPOSITION = /(?<!\b(?:in|over|during|within|at|around|from)) the $/i

/** A fault "at the end of the month" is mostly one of every month. */
const RECURS = /^(?!since).* of the month$|^月[初中底末]$/i

/** Whether what comes before a date tells of something that took place, unlike "the API fails more than…". */
export function tellsOfPast(before: string): boolean {
  return /\b(?:did|was|were|ha(?:ve|d))\b|\w\wed $|^$/i.test(before) || EVENT_BEFORE.test(before)
}

/** Whether a date that starts there may be part of a rule or of a query. */
export function tellsOfRule(text: string, start: number): boolean {
  return RULE.test(text.trim()) || PICKS_RECORDS.test(text.slice(0, start))
}

function datesAnEvent(text: string, { start, end }: TextRange): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)]
  if (RECURS.test(text.slice(start, end))) return false
  if (text[end - 1] === '号' && RECALL_AFTER.test(after.replace(SUBJECT_AFTER_DAY, ''))) return true
  if (/\p{sc=Han}/u.test(text.slice(start, end))) return EVENT_AFTER.test(after) || RECALL_AFTER.test(after)
  const endsQuestion = /^(?:[\s?.!]*$| about\b)/.test(after)
  return endsQuestion && !LACKS_PREPOSITION.test(before) && (EVENT_BEFORE.test(before) || RECALL_BEFORE.test(before))
}

function hasSubject(rest: string): boolean {
  return withActivityAsIntent(rest, (text) => subjectWords(text, [])).some(isKeyword)
}

const covers = (outer: TextRange, inner: TextRange): boolean =>
  outer.start <= inner.start && inner.end <= outer.end && inner.end - inner.start < outer.end - outer.start

/** Those of the `doubtful` that nothing in the wording speaks against. */
function unrefuted(text: string, sure: readonly NamedDate[], doubtful: readonly NamedDate[]): NamedDate[] {
  if (doubtful.length > MOST_DOUBTFUL) return []
  return doubtful.filter(
    (date) =>
      sure.every((other) => !intersect(date, other) || covers(date, other)) &&
      !tellsOfRule(text, date.start) &&
      !TAKES_OBJECT.test(text.slice(0, date.start)),
  )
}

/** A date replaces a sure one that is only a part of it, as 2026 is of "2026 Q4". */
function withAdded(sure: readonly NamedDate[], dates: readonly NamedDate[], mayBeSubject: boolean): NamedDate[] {
  return [
    ...sure.filter((other) => !dates.some((date) => covers(date, other))),
    ...dates.map((date) => ({ ...date, mayBeSubject })),
  ]
}

/** Adds the doubtful dates that say when. */
export function withDoubtfulDates(
  text: string,
  sure: readonly NamedDate[],
  doubtful: readonly NamedDate[],
): readonly NamedDate[] {
  const possible = unrefuted(text, sure, doubtful)
  if (possible.length === 0) return sure
  const mayBeSubject = hasSubject(blankRanges(text, [...sure, ...possible]))
  const dates = possible.filter((date) => (!mayBeSubject && ASKS_FOR_RECAP.test(text)) || datesAnEvent(text, date))
  return withAdded(sure, dates, mayBeSubject)
}

/** Adds all that may say when, without any sign that they do. */
export function withPossibleDates(
  text: string,
  sure: readonly NamedDate[],
  possible: readonly NamedDate[],
  { now, timeZone }: Clock,
): readonly NamedDate[] {
  // In June, Q3 is likelier the coming one than last year's.
  const comesAgainSoon = ({ periods: [{ since = now } = {}] }: NamedDate): boolean =>
    now - since > HALF_YEAR && dayOf(since, timeZone).year < dayOf(now, timeZone).year
  const mayBePast = (date: NamedDate): boolean => {
    const before = text.slice(0, date.start)
    return /\bfrom $/i.test(before) || !(LOOKS_AHEAD.test(before) || comesAgainSoon(date))
  }
  return withAdded(sure, unrefuted(text, sure, possible).filter(mayBePast), true)
}
