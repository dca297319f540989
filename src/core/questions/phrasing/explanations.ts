// Wordings that ask to have something explained. "How is failover implemented?" is answered without "implemented".
import { isKeyword, type Word } from '../words/word.ts'

const END = String.raw`(?=\s*(?:[?,？。，]|\.(?!\w)|$))`
/** After one of these the verb is in a clause of its own: "where is x not defined?", "what do we use for the mean?" */
const OPENS_CLAUSE = 'i|we|you|it|they|that|which|when|why|is|are|was|were|be|being|gets?|go|not|never|already'
/** A short noun phrase. */
const SUBJECT = String.raw`(?:(?!(?:${OPENS_CLAUSE}) |\w+n['’]t )[^\s?,]{1,60} ){1,6}`
const KIND_OF_SET = '(?:data|test|eval|training|validation|result|rule|character|replica|icon)'

/** Each matches only the words that ask, and only where they can be no part of the subject. */
const ENGLISH = [
  String.raw`(?<=\b[Hh]ow (?:is|are|was|were) ${SUBJECT})(?:implemented|handled)(?:${END}|(?= (?:in|for) ))`,
  String.raw`(?<=\b[Hh]ow d(?:o|id) (?:we|[Ii]|you) )(?:implement|handle)(?= )`,
  String.raw`(?<=\b[Ww]here(?:['’]s| is| are) ${SUBJECT})(?:defined|declared|located|configured|(?<!${KIND_OF_SET} )set)${END}`,
  String.raw`(?<=\b[Ww]here do(?:es)? (?:the|our) ${SUBJECT})live${END}`,
  String.raw`(?<=\b[Ww]hat do(?:es)? ${SUBJECT})mean${END}`,
  String.raw`(?<=\b[Ww]hat(?:['’]s| is| was) ${SUBJECT})called${END}`,
  String.raw`(?<=\b[Ww]hat(?:['’]s| is| was) the )(?:meaning|purpose|name)(?= of )`,
  String.raw`(?<=\b(?:the|a) )(?:best|right|proper|correct|easiest) way(?= to )|(?<=\b(?:there a|[Aa]ny) )way(?= to )`,
  String.raw`(?<=\b[Ii]s it )possible(?= to )|(?<=\b(?:we|[Ii]) )supposed(?= to )`,
  String.raw`(?<=^\s*(?:[Aa]ny|[Mm]ore) )(?:details|information|info)(?= (?:on|about) )`,
  String.raw`(?<=\b[Ww]hat(?:['’]s| is| was| are| were) the )(?:(?:main|key) )?differences?(?= between )`,
  String.raw`(?<=\b(?:[Dd]id|[Hh]ave) (?:we|[Ii]|you) (?:ever )?)compared?(?= ${SUBJECT}(?:and|with|to|against|vs\.?) )`,
  String.raw`(?<=\w )(?<!\bin )(?:vs\.?|versus)(?= (?![Cc]ode\b)\w)`,
  String.raw`(?<=\b(?:me|there|have) (?:an?|any|some) )examples?(?= (?:of|for) )`,
]

const CHINESE_ASPECT = '(?:工作|实现)?原理|作用|用途|含义'
const CHINESE = [
  `(?<=怎么|如何|怎样)(?:(?:工作|运作|运行|设计)(?=的${END})|(?:工作|运作)${END}|实现(?!类))`,
  `(?<=的)(?:${CHINESE_ASPECT})(?:(?=是[什啥]|有哪些|在哪)|${END})`,
  `(?<=[有是](?:什么|啥|何|哪些))(?:${CHINESE_ASPECT})(?:(?=[吗呢])|${END})`,
  `(?<=是)干(?:什么|啥)(?=用?的${END})|指的(?=是[什啥])|(?<=在哪[里儿]?)定义(?=的?${END})`,
  String.raw`(?<=^\s*请?(?:[帮给]我)?)解释(?=一?下)`,
  `(?<=[和与跟].{1,30}(?:的|有(?:什么|啥|何|哪些)))(?:区别|差别|不同)(?:(?=是[什啥]|在哪|[吗呢])|${END})`,
  `列?举(?=一?[个些].{1,30}的例子${END})|(?<=举一?[个些].{1,30}的)例子${END}`,
  `踩(?=[过了](?:什么|啥|哪些|的)坑)|(?<=[过了有](?:什么|啥|哪些)|踩过的)坑(?:(?=[吗呢有])|${END})`,
]

const ASKS = new RegExp([...ENGLISH, ...CHINESE].join('|'), 'g')

export function asksForExplanation(text: string): boolean {
  return text.search(ASKS) >= 0
}

/** The words that `read` finds in a text, with those that ask for an explanation as intent, if a subject is left. */
export function withExplanationAsIntent(text: string, read: (text: string) => Word[]): Word[] {
  const wordings = text.match(ASKS) ?? []
  // A stop word holds their place, or "quick" would be the verb of "how did we implement quick sort?"
  const others = wordings.length > 0 ? read(text.replace(ASKS, ' the ')) : []
  if (!others.some(isKeyword)) return read(text)
  const asking = wordings.flatMap(read).filter(isKeyword)
  return [...others, ...asking.map(({ text }): Word => ({ text, kind: 'intent' }))]
}
