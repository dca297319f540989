import { COUNT, readCount, readDays, UNIT } from './numbers.ts'
import { A_FEW, anyOf, CHINESE, compile, ENGLISH, HAS_LIMIT, LEAD_IN, SHIELD, WORD_END } from './request-words.ts'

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
  /** It is part of the subject if another clause gives a limit. */
  readonly yields?: boolean
}

/**
 * A clause takes the punctuation that sets it off, which would otherwise be left as keywords. It never starts
 * inside a flag such as `--since`, and is tried only at a word, since looking back from each mark of a long run is slow.
 */
function clause(source: string, read: Clause['read'] | RequestOptions): Clause {
  return {
    pattern: compile(
      String.raw`(?:[(（]\s*|(?<=\s)[-–—]+\s+)?(?=[\w０-９一-鿿])(?<!--)(?:${source})(?:\s*[)）])?(?:[.:?!](?!\S)|[。：？！])?`,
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
const SESSIONS = `${ENGLISH.filler}${A_FEW}${anyOf(ENGLISH.sessions, ENGLISH.session)}`
/** No keyword follows, as one does in "about any time zone". */
const ENDS = String.raw`${WORD_END}(?=\s*${anyOf(`$|[,;.?!:)，；。${SHIELD}]|please|thank`, SESSIONS, ENGLISH.about, ENGLISH.verb)})`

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
  clause(`${STARTS}${SPAN}[以之]?前${FRAME_GOES_ON}${INSIDE}`, backTo),
  clause(`${STARTS}前天${INSIDE}`, { days: 3 }),
  clause(`${STARTS}去(?<unit>年)${INSIDE}`, backTo),
  clause(`${STARTS}(?:全部|所有|不限)时间${INSIDE}`, { days: 0 }),
]

const SCOPES: readonly Clause[] = [
  clause(String.raw`(?:\b(?:only|just) )?${WITHIN}(?:this|current) ${PLACE}(?: only)?${ENDS}`, { scope: 'workspace' }),
  clause(String.raw`\b(?:workspace only|scope[\s:=]+workspace)${ENDS}`, { scope: 'workspace' }),
  clause(`${WITHIN}(?:all|every|any)(?: my)? ${PLACE}s?${ENDS}`, { scope: 'owner' }),
  clause(`${ONLY_IN}(?:当前|这个|本)${CHINESE_PLACE}${INSIDE}`, { scope: 'workspace' }),
  clause(`${ONLY_IN}(?:所有|全部)${CHINESE_PLACE}${INSIDE}`, { scope: 'owner' }),
]

const AFTER_VERB = `(?<=${LEAD_IN}(?:${ENGLISH.verb})?${ENGLISH.filler}${A_FEW})`
const ONLY = String.raw`(?:\b(?:show|only|just) )?`
const AT_MOST = String.raw`(?<!-)${ONLY}(?:\bthe )?\b(?:top|first|at most|up to|(?<!rate )(?:max|limit)(?: to)?)[\s:=]+${LIMIT}`
const CHINESE_AT_MOST = String.raw`${STARTS}(?:只要|只看|最多|显示|返回|给我|限制?|取|前){1,8}\s*(?!0[个条])${NUMBER}[个条]`
const SO_MANY_RESULTS = String.raw`(?<![\w.-])(?!0 )${ONLY}${LIMIT} ${RESULTS}${ENDS}`
const COUNT_ENDS = String.raw`(?=\s*(?:$|[,;.)，${SHIELD}]|${SESSIONS}))`
const CHINESE_COUNTED = String.raw`(?=\s*(?:${CHINESE.about}|${CHINESE.sessions}))`

/** After a pause, a phrase, a filter, the frame, or the blanks that another clause has left. */
const SET_OFF = String.raw`(?<=(?:^|[,;:(，；。（${SHIELD}]|[.?!–—-]\s|\s{4}|${CHINESE.sessions})\s*)`
/** As in "connection limit 100" and "returns 5 results". */
const IN_SUBJECT = anyOf(
  String.raw`(?<=${HAS_LIMIT}[\s的])(?:(?:max|limit|at most|up to) |最多|限)`,
  String.raw`(?<=\b(?:return(?:s|ed|ing)|gives|gave|gets|got|shows|yields|finds|found)\s(?:only\s)?)`,
)

const COUNTS: readonly Clause[] = [
  clause(`${AT_MOST}(?: ${RESULTS}${COUNT_ENDS}|(?= ${SESSIONS}))`, atMost),
  clause(SET_OFF + AT_MOST + COUNT_ENDS, atMost),
  clause(SET_OFF + SO_MANY_RESULTS, atMost),
  clause(`${AFTER_VERB}${LIMIT}(?= ${SESSIONS})`, atMost),
  clause(`${CHINESE_AT_MOST}(?:结果|${CHINESE_COUNTED})`, atMost),
  clause(SET_OFF + CHINESE_AT_MOST, atMost),
  clause(`${STARTS}(?!一个)${NUMBER}[个条]${CHINESE_COUNTED}`, atMost),
  // What is left comes right after a keyword: "redis limit 5", but also "OWASP top 10".
  ...[AT_MOST + COUNT_ENDS, SO_MANY_RESULTS, CHINESE_AT_MOST].map((count) => ({
    ...clause(`(?!${IN_SUBJECT})${count}`, atMost),
    yields: true,
  })),
]

/** All but the sure ones could as well be keywords, so they count only in a request. */
export const CLAUSES: readonly Clause[] = [...SURE_CLAUSES, ...WINDOWS, ...SCOPES, ...COUNTS]
