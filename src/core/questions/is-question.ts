// A doubtful text stays keywords, for which the panel offers the other reading when they find little.

/** Each needs two more words, so that "how to" and "which node" are keywords. */
const ENGLISH_OPENING =
  /^(?:(?:what|when|where|who|whom|whose|which|why|how)(?:['’]?s|['’]d)?(?! clause)|(?:did|does)(?! not| you)|(?:did|do|is|are|was|were|has|have|can|should) (?:we|i|you|they|the|there|it|this|that|our|my|any\w*)) +\S+ +\S/i
/** A question that is put as a request or as a heading. "status of 404" is from a browser's error message. */
const ENGLISH_REQUEST =
  /^(?:please |the |any |current |latest )*(?:(?:remind|tell) me|(?:status|progress) of(?! [45]\d\d\b)|(?:updates|any update|progress|news) on) +\S|^(?!find|search|list|show).*\b(?:why|how|what|did) (?:we|i) +\S/i
/** The exceptions are parts of other words, as in 任何时间 and 功能不能用, and field names such as 是否启用. */
const CHINESE_ASKING =
  /(?<![没不])(?:什么|怎么|啥)|怎样|咋|如何|为何|(?<!任)何时|哪(?![怕吒])|谁|多少|多久|(?!^是否..$)是否|([有是能要会行对])(?<![功性可]能|[执运]行|绝对|但是|只要)[不没]\1|(?:[吗呢]|[了过好完](?:没有?|么)|来着|的(?:原因|进展|进度))[啊呀。]?$|(?:来着|的(?:原因|进展|进度))[,，]/
/** As keywords, the words beside a session's id would be sought in its text. */
const ABOUT_SESSION =
  /(?:summari[sz]e|recap|resume|continue from|not in|总结一?下?|回顾一?下?|除了) ?session-[\da-f]{8}/i
/** Keywords search conversations alone. */
const LISTS_TASKS = /^list (?:[a-z]+ ){1,3}(?:tasks|to-?dos)$|^列出.{0,6}(?:任务|待办)$/i
// A mark after a single word or after punctuation is more likely code, as in `colou?` or `a ??`.
const QUESTION_MARK = /\?$(?<=\s\S*[\p{L}\p{N}"”)]\?|\p{Script=Han}.*\?)|.？$/u
const FILTER_OF_QUESTIONS =
  /(?<!\S)-?(?:has:(?:link|code|file|error)s?|is:(?:open|pending|todo|active|in-progress|done|completed|closed|dropped|fork|subagent))(?!\S)/i

/** Whether typed text reads as a question rather than as keywords. Of filters, only those that keywords lack count. */
export function isQuestion(text: string): boolean {
  const unquoted = text.replace(/"[^"]*"|“[^”]*”|「[^」]*」/g, 'phrase')
  const words = unquoted.replace(/(?:^|\s)(?:-?[a-z]+:|-)\S+/gi, '').trim()
  return (
    FILTER_OF_QUESTIONS.test(unquoted) ||
    [ENGLISH_OPENING, ENGLISH_REQUEST, ABOUT_SESSION, LISTS_TASKS, QUESTION_MARK].some((pattern) =>
      pattern.test(words),
    ) ||
    (words.length > 3 && CHINESE_ASKING.test(words))
  )
}

/** Whether keywords may be a description, as "agent removed too much from changelog" is. */
export function isWordy(text: string): boolean {
  return text.trim().split(/\s+/).length >= 5 || isChineseSentence(text)
}

/** As keywords, only the very same sentence would hold it. Quotes and filters ask for just that. */
export function isChineseSentence(text: string): boolean {
  return /(?:\p{Script=Han}(?: ?\w+ ?)?){8}/u.test(text) && !/["“「:]/.test(text)
}
