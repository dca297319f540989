// What the wordings of absolute and of relative dates have in common.
import type { CalendarDay } from './calendar.ts'
import type { Unit } from './numbers.ts'

export type Days = readonly [first: CalendarDay, afterLast: CalendarDay]
export type Today = CalendarDay & { readonly daysSinceMonday: number; readonly minuteOfDay: number }
export type Parts = Partial<
  Record<
    | 'year'
    | 'month'
    | 'day'
    | 'lastMonth'
    | 'lastDay'
    | 'weekday'
    | 'lastWeekday'
    | 'count'
    | 'upTo'
    | 'unit'
    | 'which'
    | 'last',
    string
  >
>

/** A pattern, and what reads its named groups. That gives nothing for a date that does not exist. */
export type DateForm = readonly [pattern: string, read: (parts: Parts, today: Today) => Days | undefined]

/** Reads a wording that has no groups as if it had these. */
export function readAs(parts: Parts, read: DateForm[1]): DateForm[1] {
  return (_, today) => read(parts, today)
}

/** Elsewhere a date's first character may belong to the word before it: 发布前两天 is "two days before the release". */
export const OPENS_PHRASE = String.raw`(?<=^|[\s\p{P}我们你是在就])`
/** What was done or said comes next, as in 周一修了什么 and unlike 周五发版的规则是谁定的. */
export const DEED_FOLLOWS = '(?= ?(?:我们?|你|咱们?)?都?(?:[做改修聊说讲提写问]|决?定|讨论)[了过的到])'
/** The talk of that time comes next: 周一的对话. */
export const TALK_FOLLOWS = '(?=的(?:对话|会话|聊天|讨论)(?:记录|汇总|列表)?(?:$|[\\s\\p{P}]|有哪些|列|发))'
/** After 前 or 后, this shows a time that is past. 春节前要上线什么 tells of a plan instead. */
export const PAST_FOLLOWS = `(?:(?=的(?:故障|报错|会话|对话|改动))|${DEED_FOLLOWS})`
/** What may have happened then comes next: 月初的故障, 一周内发生了什么. */
export const EVENT_FOLLOWS = `(?:(?=的|发生了|有(?:哪些|什么))|${DEED_FOLLOWS})`
/** No noun follows, as one does in "on 3/16 nodes" and "prior to 2048 bytes". */
export const ENDS_PHRASE = String.raw`(?= *(?:$|[,.?!;，。？](?!\w))| (?:and|or|about|on|in|for|with|we|i|you|did)\b)`
/** After a Chinese date, these run from it to the present. */
export const UNTIL_NOW = '(?:以来|至今(?![天年日早晚])|到现在(?:为止)?)'
/** What history holds and dates. A message "from April" may be a person's. */
const RECORD = 'session|conversation|chat|discussion|meeting note|minute|decision|design doc|outage|incident'
/** "The session from Monday", unlike "the week starts from Monday". */
export const AFTER_RECORD_FROM = String.raw`(?<=\b(?:(?:${RECORD}|one)s?|those|not) from )`
/** "Open tasks from February". These come from people too, so the date must be no name. */
export const AFTER_WORK_FROM = String.raw`(?<=\b(?:(?:task|to-?do|bug|error|failure|timeout|fix|test)(?:e?s)?|left) from )(?<!\b(?:mov|shift|postpon|migrat|reschedul)\w* [\w ]{1,40})`
/** "Summarize September". */
export const AFTER_RECAP_ORDER = String.raw`(?<=\b(?:(?:summari[sz]e|recap|sum up|catch (?:me|us) up on)(?: (?:the|our|my) work (?:from|for))?|recap for|an? (?:quick |short )?summary (?:of|for)|highlights (?:from|for)) )`
/** Nothing more is asked for, as something is in "summarize May and Bob's talk". */
export const ENDS_REQUEST = String.raw`(?= *(?:$|[,.?!;](?!\w))| (?:for (?:me|us|my)|please)\b)`

/** "September's work", unlike a thing that is named for it ("September's invoice") or a longer name ("Black Friday's"). */
export function beforeItsWork(name: string): string {
  const opens = String.raw`(?:${AFTER_RECAP_ORDER}|(?<=^\s*|\b(?:me|list|show|was|were|of|about|from) ))`
  return String.raw`${opens}${name}(?=['’]s (?:work|progress|changes|highlights|sessions?|conversations?|chats?)\b)`
}

const ORDERS_ONE = String.raw`\b(?:give (?:me|us)|write(?: me)?) an? (?:quick |short )?`

/** The patterns in which a bare name of a period is all that a recap is asked of. "Where is the June recap?" seeks a text. */
export function inRecapRequest(name: string): string[] {
  return [
    `${AFTER_RECAP_ORDER}${name}${ENDS_REQUEST}`,
    String.raw`(?<=^\s*|${ORDERS_ONE})${name}(?= (?:recap|highlights)${ENDS_REQUEST})`,
    `(?<=${ORDERS_ONE})${name}(?= summary${ENDS_REQUEST})`,
  ]
}

const UNITS_AGO: Readonly<Record<string, number>> = {
  last: 1,
  'this past': 1,
  yesterday: 1,
  yday: 1,
  'before last': 2,
  'day before yesterday': 2,
  上: 1,
  昨: 1,
  去: 1,
  上上: 2,
  前: 2,
  大前: 3,
}

/** How many days, weeks, months or years a word such as "last" goes back. "This" and 今 go back none. */
export function unitsAgo(which = ''): number {
  return UNITS_AGO[which.toLowerCase()] ?? 0
}

/** The calendar day, week, month or year that lies `ago` of them before the present one. */
export function unitAgo(unit: Unit, ago: number, { year, month, day, daysSinceMonday }: Today): Days {
  const start = (back: number): CalendarDay =>
    ({
      day: { year, month, day: day - back },
      week: { year, month, day: day - daysSinceMonday - 7 * back },
      month: { year, month: month - back, day: 1 },
      year: { year: year - back, month: 1, day: 1 },
    })[unit]
  return [start(ago), start(ago - 1)]
}
