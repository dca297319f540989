// "Hey, remind me: is dark mode finished?" asks what its last clause asks. Left in, the rest would hide how the
// question starts, which tells its type, and would favour the sessions that say "remind".
import { anyWording } from '../words/any-wording.ts'

const INTERJECTION = [
  'hi(?: there)?|hey(?: there)?|hello|ok(?:ay)?|alright|so|and|also|oh|h+m+|um+|sorry|please|pls|thanks?(?: you)?|thx|cheers',
  'btw|by the way|anyway|out of curiosity|just curious|(?:(?:a|one|another) )?(?:(?:quick|more|last) )?question|one more thing',
  '你好|您好|嗨|哈喽|对了|另外|还有|话说|那个|那么|嗯|哎|诶|不好意思|打扰一?下|再?问[你您]?一?个问题|谢[谢了啦]|多谢',
].join('|')
const REQUEST = [
  '(?:(?:can|could|would|will) (?:you|u) )?(?:please )?(?:remind me|tell me|let me know|help me (?:remember|recall)|find out)(?: again)?',
  '(?:do|did|can) (?:you|u) (?:still |happen to )?(?:remember|recall|know)|any idea',
  "(?:i )?(?:can'?t|cannot|don'?t) (?:remember|recall)|i(?:'ve| have)? forg[eo]t(?:ten)?",
  "(?:i'm |i was |just )?wondering|i wonder|i(?: want| need| would like|'d like) to know",
].join('|')
const CHINESE_ASKING = '(?:我?想|顺便|再|麻烦)?(?:请?问|请教)[你您]?一下|请问(?![答卷题])'
const CHINESE_REQUEST = `${CHINESE_ASKING}|我?想问[问下]?|我(?:有点)?(?:忘记?了|记不清了?|不记得了|想不起来了?)|你?还记得吗|提醒我一?下`

const EARLIER = '(?:past|previous|earlier|old|prior)'
const HISTORY = `(?:(?:our|my|your|the) (?:${EARLIER} )?|${EARLIER} )(?:(?:chat |conversation |session )?history|(?:session|conversation|chat|discussion)s)`
const CHINESE_HISTORY =
  '(?:我们|咱们)?(?:(?:之前|以前|过去)的?(?:历史)?|历史)(?:会话|对话|聊天|讨论|记录)(?:记录)?|聊天记录'
const POINTER_TO_HISTORY = [
  `(?:based on|according to|going by|(?:from|in)(?= (?:\\w+ )?${EARLIER})|(?:please )?(?:check|search|look (?:at|in|through))) ${HISTORY}`,
  "we(?:'ve| have)? (?:talked about|discussed) (?:this|that|it)(?: before| earlier)?",
  `(?:根据|(?:在|从|搜索?)(?=.{0,2}[之以]前)|(?:请|麻烦|帮我)*(?:搜索一下|[查搜翻看找]一?下|查查|搜搜|翻翻|找找))(?:${CHINESE_HISTORY})(?:[里中]面?)?`,
  '(?:我们|咱们)?(?:之前|以前)(?:聊|讨论|说)过的?',
].join('|')

const EMOJI = String.raw`(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f| )+`
const COURTESY = new RegExp(`^(?:${INTERJECTION}|${REQUEST}|${CHINESE_REQUEST}|${EMOJI})$`, 'u')
const POINTER = new RegExp(`^(?:${POINTER_TO_HISTORY})$`)

const FILLER = '(?:(?:hey|ok(?:ay)?|so|and|also|btw|wait|well),? )'
/** What leads into a question with no mark between them. */
const LEAD_IN = anyWording(
  String.raw`^${FILLER}*(?:(?:${REQUEST}) )?(?=(?:what|when|where|who|whom|whose|which|why|how)\b)`,
  String.raw`^${FILLER}+(?=(?:is|are|was|were|do|does|did|has|have) )`,
  `^(?:${CHINESE_ASKING})`,
)
/** Markdown's quote, a list's bullet, number or "Q:", or emphasis around the whole message. */
const MARKUP = /^(?:(?:>|[-*•]|\d{1,2}[.)]|Q:) |问[:：])(?=.*$)|^\*\*(?=[^*]+\*\*$)|(?<=^\*\*[^*]+)\*\*$/g

/** Whether a folded clause only greets, thanks or says that a question follows. */
export const isCourteousClause = (clause: string): boolean => COURTESY.test(clause)

/** Whether a folded clause only says that the answer is in history, which is all that is searched anyway. */
export const pointsToHistory = (clause: string): boolean => POINTER.test(clause)

export const withoutLeadIn = (request: string): string => request.replace(LEAD_IN, '')

export const withoutMarkup = (message: string): string => message.replace(MARKUP, '')
