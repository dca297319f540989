// Reads what an exclusion names: "Docker" in "the Docker ones from yesterday" and in "Docker 相关的问题".
import { fold } from '../../text/fold.ts'
import { chineseSegments } from '../words/chinese-segments.ts'
import { isIntentWord } from '../words/intent.ts'
import { openingTicket } from '../words/references.ts'
import { isStopWord } from '../words/stop-words.ts'

/** Stands for each character of a date, so that the date ends a subject. */
export const DATE_MARK = '\uFFFC'

export interface Subjects {
  readonly subjects: readonly string[]
  /** The offset after the last of them, and after the words that only pad it. */
  readonly end: number
}

const LETTERS = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+`
const WORD = new RegExp(
  String.raw`^\s*(of the\b|\p{sc=Han}{1,12}|[.@]?${LETTERS}(?:(?!-related|-specific)[-_./]${LETTERS})*[+#]*)`,
  'u',
)
const QUOTED = /^["“「`]([^"”」`]+)["”」`]/
const DATE = new RegExp(`^${DATE_MARK}+`)
const OPENING =
  /^\s*(?:(?:the|an?|any|all|my|our|your|his|her|their) )?(?:(?:anything|ones?|those|sessions?|stuff) (?:about|on|with|related to|involving) (?:the )?|关于|[与和跟]|那[个次些])?\s*/i
const PADDING =
  /^(?:'s)?(?:[\s-]*(?:related|specific|ones?|stuff|things?|issues?|problems?|questions?|topics?|please)\b|\s*的?(?:相关|有关|导致|引起|造成|方面|问题|内容|东西|事情|在内|之类|那[个次些]))*(?:\s*的)?/i
/** These only pad a name, as in "Docker errors". After another word they are half of the subject: "type errors". */
const PADDING_OF_NAME = /^\s*(?:(?:failures?|errors?|bugs?|sessions?|conversations?)\b|的?(?:故障|错误|报错|会话))/i
/** "Not the latest one" picks among results, and no text is ruled out by having that word. */
const ONLY_ORDERS =
  /^(?:latest|last|(?:most )?recent|newe(?:r|st)|first|old(?:er|est)?|previous|earlier|最[近新早后]的?一?次?|上一?次|第一次)$/i
const CONJUNCTION = /^(?:,? (?:or|and|nor) |\s*(?:或者?|以?及|[、和]))/i
const COMMA = /^, (?=[^\s,]+(?:, [^\s,]+)*,? (?:or|and|nor) )/i
/** Stop words that are as often within a subject: "out of memory", "sign up", 云上环境. */
const BINDS = /^(?:of|of the|out|up|off|[^的了吗呢吧啊还也都在有是就和或及哪谁啥a-z])$/

const lengthOf = (pattern: RegExp, text: string): number => pattern.exec(text)?.[0].length ?? 0

/** The length of the word that the text opens with, if that can be part of a subject. */
function keywordLength(text: string): number {
  const ticket = openingTicket(text.trimStart())
  if (ticket) return text.indexOf(ticket) + ticket.length
  const [whole = '', run = ''] = WORD.exec(text) ?? []
  const word = /\p{sc=Han}/u.test(run) ? (chineseSegments(run)[0] ?? run) : run
  const endsSubject = lengthOf(PADDING, text) > 0 || (isStopWord(fold(word)) && !BINDS.test(fold(word)))
  return endsSubject ? 0 : whole.length - run.length + word.length
}

/** Several words stay one subject, since "build cache" must not exclude every build. */
function readSubject(text: string, from: number): Subjects | undefined {
  const start = from + lengthOf(OPENING, text.slice(from))
  const [marked, quoted] = QUOTED.exec(text.slice(start)) ?? DATE.exec(text.slice(start)) ?? []
  let end = start + (marked?.length ?? 0)
  const namePadding = (): number =>
    /^\p{Lu}/u.test(text.slice(start, end)) ? lengthOf(PADDING_OF_NAME, text.slice(end)) : 0
  while (!marked && namePadding() === 0) {
    const length = keywordLength(text.slice(end))
    if (length === 0) break
    end += length
  }
  if (end === start) return undefined
  const words = text.slice(start, end)
  const subject = marked || ONLY_ORDERS.test(words) ? quoted : words
  end += namePadding()
  return { subjects: subject ? [subject] : [], end: end + lengthOf(PADDING, text.slice(end)) }
}

/** Reads the subject that a text opens with, or the list of them. A date is read, but is no subject. */
export function readSubjects(text: string, from = 0): Subjects | undefined {
  const first = readSubject(text, from)
  if (!first) return undefined
  const rest = text.slice(first.end)
  const joint = lengthOf(CONJUNCTION, rest) || lengthOf(COMMA, rest)
  // "… and show me the fix" goes on with the question.
  const goesOn = joint > 0 && !isIntentWord(/^[a-z]+(?= )/.exec(rest.slice(joint))?.[0] ?? '')
  const others = goesOn ? readSubjects(text, first.end + joint) : undefined
  return others ? { subjects: [...first.subjects, ...others.subjects], end: others.end } : first
}
