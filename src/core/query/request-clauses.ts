import { COUNT, readCount, readDays, UNIT } from './numbers.ts'
import { anyOf, CHINESE, compile, ENGLISH, LEAD_IN, SHIELD, WORD_END } from './request-words.ts'

export type Scope = 'owner' | 'workspace'

/** What a request in words says besides its keywords. */
export interface RequestOptions {
  /** 0 is all time. */
  readonly days?: number
  readonly limit?: number
  readonly scope?: Scope
}

export interface Clause {
  readonly pattern: RegExp
  readonly read: (parts: Partial<Record<string, string>>) => RequestOptions
}

/**
 * A clause takes the punctuation that sets it off, which would otherwise be left as keywords. It never starts
 * inside a flag such as `--since`.
 */
function clause(source: string, read: Clause['read'] | RequestOptions): Clause {
  return {
    pattern: compile(
      String.raw`(?:[(（]\s*|(?<=\s)[-–—]+\s+)?(?<!--)(?:${source})(?:\s*[)）])?(?:[.:?!](?!\S)|[。：？！])?`,
    ),
    read: typeof read === 'function' ? read : () => read,
  }
}

const span: Clause['read'] = ({ count = '1', unit = 'day' }) => ({ days: readDays(count, unit) })
const atMost: Clause['read'] = ({ count = '' }) => ({ limit: readCount(count) })
// A window is calendar days that end today, so it takes one more unit to hold all of an earlier one.
const backTo: Clause['read'] = ({ count = '1', unit = 'day' }) => ({
  days: readDays(count, unit) + readDays('1', unit),
})
const hours: Clause['read'] = ({ count = '' }) => ({ days: Math.ceil(readCount(count) / 24) + 1 })
const aFew: Clause['read'] = (parts) => span({ ...parts, count: '5' })

const NUMBER = String.raw`(?<count>${COUNT})\s*`
const SPAN = `${NUMBER}(?<unit>${UNIT})`

const WITHIN = String.raw`(?:\b(?:in|from|over|within|during|for|of|across|since) )?(?:\bthe )?\b`
const LAST = `${WITHIN}(?:last|past|previous|recent) `
const PLACE = '(?:workspace|project|repo(?:sitory)?|folder|directory)'
const RESULTS = '(?:results?|hits?|matches)'
/** Up to 100, and not the article. */
const LIMIT = String.raw`(?<count>\d\d?|100|${COUNT}(?<!\d|\ban?))`
const SESSIONS = `${ENGLISH.filler}*${anyOf(ENGLISH.sessions, ENGLISH.session)}`
const AT_MOST = String.raw`\b(?:top|first|at most|up to|(?<!rate )(?:max|limit)(?: to)?)[\s:=]+`
/** No keyword follows, as one does in "about any time zone". */
const ENDS = String.raw`${WORD_END}(?=\s*${anyOf(`$|[,;.?!:)，；。${SHIELD}]|please|thank`, SESSIONS, ENGLISH.about, ENGLISH.verb, AT_MOST + COUNT)})`

/** Chinese has no spaces, so a clause must follow a pause or a word of the frame: 版本周期 has no 本周. */
const STARTS = String.raw`(?<=^|[\s,，;；。(（]|的|${CHINESE.sessions}|${LEAD_IN}${anyOf(CHINESE.verb, '查询?|搜')}?${CHINESE.filler})`
const FRAME_GOES_ON = String.raw`(?=$|[\s,，;；。)）的]|${CHINESE.verb}|${CHINESE.about})`
/** Leaves the first character of 内存 and 下单 alone, and the 的 that closes the frame. */
const INSIDE = String.raw`(?:[之以]内|内(?![存容核部网置联嵌])|[里中下]${FRAME_GOES_ON})?(?:的(?!\s*${CHINESE.sessions}))?`
const LATELY = String.raw`(?:在?(?:最近|过去)|${STARTS}在?近)的?\s*`
const ONLY_IN = `${STARTS}(?:[只仅][看查搜找限]?)?在?`
const CHINESE_PLACE = '(?:工作区|工作空间|项目|仓库|目录)'

/** These are never keywords, so they make a request even of text without a frame. */
export const SURE_CLAUSES: readonly Clause[] = [
  clause(`${LAST}${SPAN}`, span),
  clause(String.raw`${LAST}(?<count>\d{1,5})d\b`, span),
  clause(String.raw`${LAST}${NUMBER}(?:hours?|h)\b`, hours),
  clause(`${LAST}(?:few|several|couple(?: of)?) (?<unit>${UNIT})`, aFew),
  clause(`${LATELY}${SPAN}${INSIDE}`, span),
  clause(`${LATELY}${NUMBER}个?小时${INSIDE}`, hours),
  clause(`${LATELY}几(?<unit>${UNIT})${INSIDE}`, aFew),
]

const WINDOWS: readonly Clause[] = [
  clause(String.raw`${WITHIN}${SPAN} ago${ENDS}`, backTo),
  clause(String.raw`(?:\bwithin |(?<=[,，(（]\s*))${SPAN}(?=\s*(?:$|[,，.。)）]))`, span),
  clause(String.raw`\bdays\s*[:=]\s*(?<count>\d{1,5})${ENDS}`, span),
  clause(`${WITHIN}(?:last|past|this) (?<unit>week|month|year)${ENDS}`, span),
  clause(`${WITHIN}(?:last|past|this) quarter${ENDS}`, { days: 90 }),
  clause(`${WITHIN}today${ENDS}`, { days: 1 }),
  clause(`${WITHIN}yesterday${ENDS}`, backTo),
  clause(String.raw`${WITHIN}(?:all|any)[\s-]time${ENDS}`, { days: 0 }),
  clause(String.raw`\b(?:recently|lately)${ENDS}`, {}),
  clause(`${STARTS}${SPAN}(?=[之以]?内)${INSIDE}`, span),
  clause(`${STARTS}(?:本|这个?|今)(?<unit>周|星期|月|年|天)${INSIDE}`, span),
  clause(`${STARTS}(?:上个?(?<unit>周|星期|月)|昨天)${INSIDE}`, backTo),
  clause(`${STARTS}(?:全部|所有|不限)时间${INSIDE}`, { days: 0 }),
]

const SCOPES: readonly Clause[] = [
  clause(String.raw`(?:\b(?:only|just) )?${WITHIN}(?:this|current) ${PLACE}(?: only)?${ENDS}`, { scope: 'workspace' }),
  clause(String.raw`\b(?:workspace only|scope[\s:=]+workspace)${ENDS}`, { scope: 'workspace' }),
  clause(`${WITHIN}(?:all|every|any)(?: my)? ${PLACE}s?${ENDS}`, { scope: 'owner' }),
  clause(`${ONLY_IN}(?:当前|这个|本)${CHINESE_PLACE}${INSIDE}`, { scope: 'workspace' }),
  clause(`${ONLY_IN}(?:所有|全部)${CHINESE_PLACE}${INSIDE}`, { scope: 'owner' }),
]

const AFTER_VERB = `(?<=${LEAD_IN}(?:${ENGLISH.verb})?${ENGLISH.filler}*)`
const ONLY = String.raw`\b(?:show|only|just) `
const THE = String.raw`(?:\bthe )?`
const COUNT_ENDS = String.raw`(?=\s*(?:$|[,;.)，${SHIELD}]|${SESSIONS}))`
/**
 * Right after a keyword, a count belongs to the subject: "connection limit 100", "OWASP top 10". So it must follow a
 * pause, the frame, a phrase or filter, or the blanks that another clause has left.
 */
const SET_OFF = anyOf(
  AFTER_VERB,
  String.raw`(?<=(?:[,;:(，；。（${SHIELD}]|[.?!]\s|\s[-–—]+\s|\s{4})\s*)`,
  `(?<=(?<!${ENGLISH.firmlyAbout}.*)${ENGLISH.sessions} )`,
)
/** After "关于", and before a pause or the word that closes the frame. */
const IN_SUBJECT = `${CHINESE.about}(?:(?!${CHINESE.sessions})[^,，;；。(（]){0,40}`

const COUNTS: readonly Clause[] = [
  clause(`(?:${ONLY})?${THE}${AT_MOST}${LIMIT} ${RESULTS}${COUNT_ENDS}`, atMost),
  clause(`(?:${ONLY}|(?=\\w)${SET_OFF})${THE}${AT_MOST}${LIMIT}${COUNT_ENDS}`, atMost),
  clause(`${THE}\\b(?:top|first) ${LIMIT}(?= ${SESSIONS})`, atMost),
  clause(String.raw`(?<![\w.-])limit[:=]${LIMIT}${COUNT_ENDS}`, atMost),
  clause(String.raw`(?:${ONLY}|(?<![\w.-])(?=\S)${SET_OFF})${LIMIT} ${RESULTS}${ENDS}`, atMost),
  clause(`${AFTER_VERB}${LIMIT}(?= ${SESSIONS})`, atMost),
  clause(
    String.raw`${STARTS}(?:只要|只看|最多|显示|返回|给我|限制?|取|前)+\s*${NUMBER}[个条](?:结果|(?=\s*${CHINESE.sessions})|(?<!${IN_SUBJECT}))`,
    atMost,
  ),
  clause(String.raw`${STARTS}(?!一个)${NUMBER}[个条](?=\s*(?:${CHINESE.about}|${CHINESE.sessions}))`, atMost),
]

/** All but the sure ones could as well be keywords, so they count only in a request. */
export const CLAUSES: readonly Clause[] = [...SURE_CLAUSES, ...WINDOWS, ...SCOPES, ...COUNTS]
