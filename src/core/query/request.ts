import { COUNT, readCount, readDays, UNIT } from './numbers.ts'
import { parseQuery } from './parse.ts'

export type Scope = 'owner' | 'workspace'

/** What a request in words says besides its keywords. */
export interface RequestOptions {
  /** 0 is all time. */
  readonly days?: number
  readonly limit?: number
  readonly scope?: Scope
}

interface Clause {
  readonly pattern: RegExp
  readonly read: (parts: Partial<Record<string, string>>) => RequestOptions
  /** It could as well be keywords, so it counts only inside "find sessions about …". */
  readonly needsFraming?: true
}

const pattern = (source: string): RegExp => new RegExp(source, 'iu')

const SESSIONS = String.raw`(?:(?:sessions?|conversations?|chats?|threads?|discussions?)(?: history)?)\b`
const WITHIN = String.raw`(?:\b(?:in|from|over|within|during|for|of|across) )?(?:\bthe )?\b`
const PLACE = String.raw`(?:workspace|project|repo(?:sitory)?|folder|directory)`
const CHINESE_PLACE = String.raw`(?:工作区|工作空间|项目|仓库|目录)`
const CHINESE_SESSIONS = String.raw`(?:历史)?(?:会话|对话|聊天|讨论)(?:记录)?`
const CHINESE_WITHIN = String.raw`(?:[之以]?内|[里中下])?(?:的(?!\s*${CHINESE_SESSIONS}))?`

const spanInDays: Clause['read'] = ({ count = '1', unit = '' }) => ({ days: readDays(count, unit) })
const atMost: Clause['read'] = ({ count = '' }) => ({ limit: readCount(count) })

const CLAUSES: readonly Clause[] = [
  {
    pattern: pattern(String.raw`${WITHIN}(?:last|past|previous|recent) (?<count>${COUNT}) ?(?<unit>${UNIT})`),
    read: spanInDays,
  },
  {
    pattern: pattern(String.raw`在?(?:最近|过去|近)的? ?(?<count>${COUNT}) ?(?<unit>${UNIT})${CHINESE_WITHIN}`),
    read: spanInDays,
  },
  {
    pattern: pattern(String.raw`(?<count>${COUNT}) ?(?<unit>${UNIT})[之以]?内${CHINESE_WITHIN}`),
    read: spanInDays,
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`${WITHIN}(?:last|past|this) (?<unit>week|month|year)\b`),
    read: spanInDays,
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`(?:本|这个?)(?<unit>周|星期|月)${CHINESE_WITHIN}`),
    read: spanInDays,
    needsFraming: true,
  },
  // The window ends today, so it takes two of them to hold all of the one before.
  {
    pattern: pattern(String.raw`上个?(?<unit>周|星期|月)${CHINESE_WITHIN}`),
    read: (parts) => spanInDays({ ...parts, count: '2' }),
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`${WITHIN}today\b|今天${CHINESE_WITHIN}`),
    read: () => ({ days: 1 }),
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`(?:since )?${WITHIN}yesterday\b|昨天${CHINESE_WITHIN}`),
    read: () => ({ days: 2 }),
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`${WITHIN}(?:all|any)[ -]time\b|(?:全部|所有|不限)时间${CHINESE_WITHIN}`),
    read: () => ({ days: 0 }),
    needsFraming: true,
  },
  {
    pattern: pattern(
      String.raw`(?:\bonly )?${WITHIN}(?:this|current) ${PLACE}(?: only)?\b|(?:只在|仅限|仅|只|在)?(?:当前|这个|(?<![版脚文成样])本)${CHINESE_PLACE}${CHINESE_WITHIN}`,
    ),
    read: () => ({ scope: 'workspace' }),
    needsFraming: true,
  },
  {
    pattern: pattern(
      String.raw`${WITHIN}(?:all|every|any)(?: my)? ${PLACE}s?\b|在?(?:所有|全部)${CHINESE_PLACE}${CHINESE_WITHIN}`,
    ),
    read: () => ({ scope: 'owner' }),
    needsFraming: true,
  },
  {
    pattern: pattern(
      String.raw`(?:\b(?:show|only|just) )*(?:\bthe )?\b(?:top|first|at most|up to|(?<!rate )(?:max|limit)(?: to)?)[ :=]+(?<count>\d\d?|100|${COUNT}(?<!\d|\ban?))(?: (?:results?|hits?|matches)\b|(?=\s*(?:${SESSIONS}|[,;.，]|$)))`,
    ),
    read: atMost,
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`(?:只要|只看|最多|显示|返回|列出|给我|前)+ ?(?<count>${COUNT}) ?[个条](?:结果)?`),
    read: atMost,
    needsFraming: true,
  },
  {
    pattern: pattern(String.raw`(?<![\w.-])(?<count>\d\d?) (?:results?\b|(?=${SESSIONS}\s+(?:about|on|mention)))`),
    read: atMost,
    needsFraming: true,
  },
]

const POLITE = String.raw`^[\s,，]*(?:(?:please|(?:can|could|would) you|help me|i (?:want|need|would like) to|请你?|麻烦你?|帮我|帮忙|给我|我想|我要|能不能)[\s,，]*)*`
const VERB = String.raw`(?:find|search(?: for| in| through)?|look (?:for|up)|show|list|get|which|what|(?:are|is) there|do (?:i|we) have)(?: me)?\s+`
const FILLER = String.raw`(?:(?:all|the|my|our|any|an?|some|that|those|recent|past|previous|old|older|earlier)\s+)*`
const ABOUT = String.raw`(?:(?:that|which|where|in which|when|(?:did|have) (?:i|we)|i|we|you|are|were|was|is)\s+)*(?:about|on|regarding|concerning|with|for|re|(?:mention|discuss|contain|cover|match)(?:e?s|ed|ing)?|involving|relat(?:ed|ing) to|talk(?:s|ed|ing)? about|worked on|where (?:i|we))\b`
const CHINESE_VERB = String.raw`(?:(?:查找|寻找|搜索|检索|列出|找(?!回|不到)|[查搜看](?=一下|[下查搜看]))(?:一?下|一?找|[出到查搜看])?|有没有|有哪些)\s*(?:(?:所有|全部|之前|以前|我们|我)的?\s*)*`
const CHINESE_ABOUT = String.raw`(?:关于|有关于?|(?:提到|提及|讨论|聊到|谈到|聊)[过了]?|包含|涉及|[和跟与](?=.*[相有]关))`
const CHINESE_TAIL = String.raw`(?:(?:[相有]关)?\s*的|[相有]关)\s*(?:所有|那个|那些)?${CHINESE_SESSIONS}(?:有哪些)?[吗呢吧]?(?=[\s,，;；。.?？!！]|$)`

/** Each frame is one or two patterns that must all be there. */
const FRAMES: readonly (readonly RegExp[])[] = [
  [String.raw`${POLITE}${VERB}${FILLER}${SESSIONS}[\s,]+${ABOUT}`],
  [String.raw`${POLITE}${FILLER}${SESSIONS}\s+(?:about|regarding|mentioning|discussing|related to|that mentions?)\b`],
  [String.raw`${POLITE}${VERB}${FILLER}(?:sessions|conversations|chats)\b:?`],
  [String.raw`${POLITE}${VERB}${FILLER}`, String.raw`\b(?:related )?(?:sessions|conversations|chats)(?=[\s,.?!]*$)`],
  [String.raw`${POLITE}(?:search|look(?:ing)?) for\b`],
  [String.raw`${POLITE}(?:${CHINESE_VERB}|查询?|搜)?\s*${CHINESE_ABOUT}`, CHINESE_TAIL],
  [String.raw`${POLITE}${CHINESE_VERB}`, CHINESE_TAIL],
  [String.raw`${POLITE}(?:${CHINESE_VERB})?哪些${CHINESE_SESSIONS}[里中]?${CHINESE_ABOUT}?`],
  [String.raw`${POLITE}${CHINESE_VERB}(?:关于|有关于?)`],
  [String.raw`[相有]关的${CHINESE_SESSIONS}(?=[\s,，。?？]*$)`],
].map((sources) => sources.map(pattern))

const GLUE =
  /(?<![^\s,，])(?:the|an?|and|or|of|our|my|please|和|与|以及|或者?|的)(?![^\s,，])|[?？!！。]+(?=\s|$)|\.\s*$/giu

/** Stands for each character of a quoted phrase or a filter, which no pattern may touch. */
const SHIELD = '\uE000'

function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => ' '.repeat(match.length))
}

function withoutClauses(text: string, clauses: readonly Clause[]): { rest: string; options: RequestOptions } {
  let rest = text
  let options: RequestOptions = {}
  for (const clause of clauses) {
    const match = clause.pattern.exec(rest)
    if (!match) continue
    options = { ...clause.read(match.groups ?? {}), ...options }
    rest = blank(rest, clause.pattern)
  }
  return { rest, options }
}

function withoutFraming(text: string): { rest: string; options: RequestOptions } {
  const { rest, options } = withoutClauses(text, CLAUSES)
  const frame = FRAMES.find((patterns) => patterns.every((part) => part.test(rest)))
  if (frame) return { rest: blank(frame.reduce(blank, rest), GLUE), options }
  return withoutClauses(
    text,
    CLAUSES.filter((clause) => !clause.needsFraming),
  )
}

/**
 * Takes a request as typed, in English or Chinese, and blanks out all but the query in it; offsets stay as they were.
 * Words go only as part of a whole frame, so bare keywords such as `session cache` are never lost.
 */
export function readRequest(text: string, operators: readonly string[]): RequestOptions & { readonly query: string } {
  const shielded = parseQuery(text, operators)
    .filter((token) => token.quoted || token.operator)
    .reduce((sofar, { start, end }) => sofar.slice(0, start) + SHIELD.repeat(end - start) + sofar.slice(end), text)
  const { rest, options } = withoutFraming(shielded)
  const query = rest.replaceAll(SHIELD, (_, at: number) => text.charAt(at))
  return parseQuery(query, operators).length > 0 ? { ...options, query } : { query: text }
}
