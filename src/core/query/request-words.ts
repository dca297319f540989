// The words of a request such as "find sessions about X", as pattern sources. A space stands for any white space.

export function compile(source: string): RegExp {
  return new RegExp(source.replaceAll(' ', String.raw`\s+`), 'i')
}

export function anyOf(...sources: string[]): string {
  return `(?:${sources.join('|')})`
}

/** Stands for each character of a quoted phrase or a filter, which no pattern may touch. */
export const SHIELD = '\uE000'

/** Stricter than `\b`, so that "on" is not taken from "on-call", nor "today" from "today's". */
export const WORD_END = String.raw`(?![\w'’-])`

/** In place of `*` after a word: an unbounded run is scanned again from each of its words, which takes seconds. */
export const A_FEW = '{0,8}'

/** What may come before the verb, in either language. */
export const LEAD_IN = String.raw`^[\s,，]*(?:${anyOf(
  `(?:hi|hey|hello|ok(?:ay)?|now|please|(?:can|could|would|will) you|help me)${WORD_END}`,
  `i(?: want| need| would like|['’]d like) to${WORD_END}`,
  '你好|[请請]问?|麻烦|你|帮我|幫我|帮忙|给我|我想|我要|能不能|能否|能|可不可以|可以',
)}[\s,，!！]*)${A_FEW}`

/** Ends the name of something that has a limit or a maximum of its own. */
export const HAS_LIMIT = anyOf(
  `(?<![a-z])${anyOf(
    'rate|connection|conn|memory|heap|stack|cpu|disk|pool|size|length|depth|width|height|batch|buffer|queue|quota',
    'retry|retries|attempt|timeout|concurrency|thread|worker|replica|request|token|character|byte|recursion|iteration',
  )}s?`,
  '速率|频率|连接|内存|池|大小|长度|深度|容量|批量|队列|配额|重试|超时|并发|线程|副本|请求|字符|递归|[次字]数|数量',
  '(?:连接|并发|线程|请求)数',
)

const SESSION = '(?:session|conversation|chat|thread|discussion)'

const FIRMLY_ABOUT = anyOf(
  'about|regarding|concerning|on the (?:topic|subject) of',
  '(?:mention|discuss|contain|cover|match)(?:e?s|ed|ing)?',
  'involv(?:es?|ed|ing)|referenc(?:es?|ed|ing)|relat(?:es?|ed|ing) to|ha(?:s|ve|ving) to do with',
  '(?:talk|ask)(?:s|ed|ing)? about|work(?:ed|ing)? on',
  '(?:where|in which) (?:i|we|you)',
)
const LINKING_WORDS = `(?:(?:that|which|where|in which|when|did|do|have|had|i|we|you|are|were|was|is) )${A_FEW}`

export const ENGLISH = {
  verb: `${anyOf(
    'find|locate|show|list|get|give|fetch|(?:pull|bring|dig) up',
    'search(?: for| in| through)?|look (?:for|up|through)',
    "(?:i['’]m |i am )?(?:look|search)ing for|i (?:want|need)",
    '(?:in )?(?:which|what)|(?:are|is|were|was) there|do (?:i|we|you) have',
  )}(?: me)? `,
  filler: `(?:${anyOf(
    'all|of|the|my|our|any|an?|some|that|those|every',
    'most|recent|latest|last|past|previous|prior|old|older|earlier|other',
  )} )`,
  session: String.raw`${SESSION}\b`,
  sessions: String.raw`(?:${SESSION}(?:s? history|s)|(?<=(?:my|our) )history)\b`,
  firmlyAbout: `${LINKING_WORDS}${FIRMLY_ABOUT}${WORD_END}`,
  /** Also with the prepositions that bare keywords have, as in `get session for user`. */
  about: `${LINKING_WORDS}${anyOf(FIRMLY_ABOUT, 'on|with|for|re')}${WORD_END}`,
} as const

export const CHINESE = {
  /** 找回, 查询 and the like also start keywords, so a lone 查 or 搜 is not enough. */
  verb: `${anyOf(
    '(?:查找|寻找|搜索|搜尋|检索|列出|找(?!回|不到)|[查搜看](?=一下|[下查搜看]))(?:一?下|一?找|[出到查搜看])?',
    '(?:最近|之前|以前)?(?:有没有|有哪些)',
  )}`,
  /** It takes white space only as a whole run, or it would try every way to share one with `LEAD_IN`. */
  filler: String.raw`(?:(?<=\S)\s+)?(?:(?:所有|全部|之前|以前|最近(?!邻)|上次|我们|我|那个|那些|一个|一些|几个)的?\s*)${A_FEW}`,
  sessions: String.raw`(?:历史)?(?:会话|會話|对话|對話|聊天|讨论|(?:session|chat)s?\b)(?:记录|历史)?`,
  about: anyOf(
    '关于|關於|有关于?',
    '(?:提到|提及|讨论|聊到|谈到)[过了]?|聊[过了]',
    '包含|含有|涉及',
    '[和跟与](?=.*[相有]关)',
  ),
} as const
