// Whom a question names as a speaker or a decider, or as the assignee or the creator of tasks: "assigned to Sarah".
import { isStopWord } from '../words/stop-words.ts'
import { SURNAME } from '../words/surnames.ts'
import { holdsWord } from '../words/word.ts'

export interface NamedPerson {
  /** As typed, or `me`. Several are joined by commas. */
  readonly name: string
  /** The name with the words that give its role. */
  readonly wording: string
  /** The tasks of everyone else are wanted. */
  readonly isDenied: boolean
}

const WRITTEN_NAME = String.raw`\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?`
const LOGIN = String.raw`\p{Ll}[\p{Ll}.]{0,30}\p{Ll}`
const FIRST_NAME = String.raw`@?(?:${WRITTEN_NAME}|${LOGIN}|I)(?![\w'’-])`
/** Small letters are a name only at the end and after another such, unlike "assigned to Sarah or overdue". */
const NEXT_NAME = String.raw`(?:@?${WRITTEN_NAME}|@${LOGIN}|me|I|(?<= (?!me )${LOGIN} or )${LOGIN}(?=[?.]?$))(?![\w'’-])`
/** Anything else starts another clause: "created by Bob and Sarah closed". */
const ENDS_NAMES = String.raw`(?=\s*(?:[?.,]|$)| (?:or|and|about|for|on|in|that|are|is|but)\b)`
const NAME = `(${FIRST_NAME}(?:(?:, ${NEXT_NAME})*,? (?:or|and) (?:to |by )?${NEXT_NAME}${ENDS_NAMES})*)`
/** These make a thing of the word before them, as in 马甲包 and 陈列页, and end no given name. */
const ENDS_THING = '[包页版器库表栏框端机码池串键链站组类层栈]'
const ONE_CHINESE_NAME = String.raw`(?:我(?!们)|[A-Za-z]{2,20}|[小老]${SURNAME}|${SURNAME}\p{sc=Han}{1,2}?(?<!${ENDS_THING}))`
const CHINESE_OR = ' ?(?:或者?|[和、]) ?'
const CHINESE_NAME = `(${ONE_CHINESE_NAME}(?:${CHINESE_OR}${ONE_CHINESE_NAME}){0,4})`
const CHINESE_SUBJECT = String.raw`(?<=^|[\s,，由是找查下看出些])${CHINESE_NAME} ?`
const CREATED = '(?:created|opened|filed|reported|raised|submitted|written|authored)'
const CREATE = '(?:create|open|file|report|raise|submit|write)'
const CHINESE_CREATED = '(?:创建|新建|提交|提出|提|写)[的了过]'

/** A name in small letters is as likely a program's: "what did eslint say?" */
const SURE_NAME = String.raw`(@?${WRITTEN_NAME}|@${LOGIN}|I)`

const OPENING_NAME = String.raw`^\s*(?![A-Za-z]|周[会报末一二三四五六日]|高层)${CHINESE_NAME} *`
/** Where a subject fits as well, these surnames more often open another word: 高可用, 金额, 余下. */
const SURE_OPENING_NAME = String.raw`(?!\s*[高金余于何江苏夏石钟叶范陆许曾周])${OPENING_NAME}`
/** A pattern's source, for 张伟在做什么. */
export const ASKS_WHAT_SOMEONE_DOES = `${SURE_OPENING_NAME}(?:最近|现在|目前)?都?正?在[做忙搞干](?=些?(?:什么|啥))`
const ENDS_TASKS = String.raw`(?=\s*(?:[?.]|$)| (?:for|on|in|about|are)\b)`
const DAY = String.raw`(?:\w*day|Tomorrow|Tonight|\w+ (?:Week|Month|Sprint)|January|February|March|July|\w+ber)['’]`

const patterns = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, 'u'))
const ASSIGNEE = patterns(
  String.raw`\b(?:[Aa]ssigned to|[Oo]wned by) ${NAME}`,
  String.raw`\b(?:is|am) ${NAME} (?:working on|assigned|responsible for)\b`,
  String.raw`(?<=^[Ww]hat )(?:was|has|have) ${SURE_NAME} (?:been )?working on\b`,
  String.raw`(?<=\b[Ww]h(?:at|ich) (?:\w+ )?)(?:did|has|have) ${NAME} (?:complete|finish|close)(?:e?d)?\b`,
  String.raw`(?<=\b(?:tasks|tickets|to-?dos) )do(?:es)? ${SURE_NAME} (?:still )?have\b`,
  String.raw`(?:分配|指派|分派|派|分|交)给了? ?${CHINESE_NAME}(?=[\s的了吗,，?？。]|$)`,
  `${CHINESE_SUBJECT}(?:负责|名下)`,
  ASKS_WHAT_SOMEONE_DOES,
  // Anything else may be a product's: "Celery's tasks", "React's open issues".
  String.raw`(?<=^|\b(?:are|[Ll]ist|[Ss]how|me) )(?!${DAY}|List |Show )(${WRITTEN_NAME})['’]s (?:open tasks|to-?dos)${ENDS_TASKS}`,
  String.raw`${SURE_OPENING_NAME}(?:的|还?有(?:哪些|什么))(?:任务|工单|待办)(?=有哪些|有什么|[?？。]|$)`,
  String.raw`\b([Mm]y) (?:open |pending )?(?:tasks|tickets|to-?dos)${ENDS_TASKS}`,
  '(我)的(?:任务|工单|待办)(?=[有都还?？。]|$)',
)
const CREATOR = patterns(
  String.raw`\b${CREATED} by ${NAME}`,
  String.raw`\b(?:did|has|have) ${NAME} (?:${CREATE}|${CREATED})\b`,
  CHINESE_SUBJECT + CHINESE_CREATED,
)
const SPEAKER = patterns(
  String.raw`(?<=\b[Ww]hat )(?:did|has) ${SURE_NAME} (?:say|said|post(?:ed)?(?= in #))\b`,
  String.raw`^[Dd]id ${SURE_NAME} (?:say|mention)(?= anything\b)`,
  `${OPENING_NAME}(?:在群里)? *说[了过](?=些?(?:什么|啥))`,
  `${SURE_OPENING_NAME}(?=(?:对|关于).{1,20}(?:怎么[说看]|说[了过]些?(?:什么|啥)))`,
)
const DECIDER = patterns(
  String.raw`\b(?:did|has|have) ${SURE_NAME} (?:decide|agree|cho(?:ose|sen)|conclude|make any decision)`,
  String.raw`\bdecisions (?:did|has|have|made by) ${SURE_NAME}`,
  `${SURE_OPENING_NAME}都?(?:决定|定|拍板|做)[了过](?=些?(?:什么|啥|哪些))`,
)
/** Everything in a tracker is one of these, and seldom says so. */
export const ANY_TASK = /^(?:tasks?|tickets?|issues?|items?|任务|工单)$/
/** Without one of these, "tables created by Prisma" would name a person. */
const ABOUT_TASKS =
  /\b(?:tasks?|tickets?|issues?|bugs?|to-?dos?|stories|milestones?|items?|status of .* assigned to)\b|^what(?:'s| is| am| was| did| has)\b(?! the\b)|任务|工单|问题|需求|缺陷|待办|[责了]什么|在[做忙搞干]/i
/** A verb, unlike "bug report" and "Open API". */
const TELLS_OF_CREATING = new RegExp(
  String.raw`\b(?:${CREATED}|wrote|did (?:(?:I|we|you|he|she|they) )?${CREATE})\b|${CHINESE_CREATED}`,
  'i',
)

/** What stands just before a wording that is denied. 有没有 and 是不是 only ask. */
const DENIAL =
  /(?:(?:\b(?:not|never|no longer)|n['’]t) (?:(?:yet|been|currently) )*|(?:(?<!有)没有?|(?<!是)不是?|未)[被由]? ?)$/i
const BETWEEN_NAMES = new RegExp(
  String.raw`,? (?:or|and) (?:to |by )?|, |(?<=\p{sc=Han}{2}|[A-Za-z我] ?)${CHINESE_OR}(?=${ONE_CHINESE_NAME})`,
  'u',
)

function findPerson(text: string, wordings: readonly RegExp[]): NamedPerson | undefined {
  const match = wordings.map((pattern) => pattern.exec(text)).find(Boolean)
  if (!match?.[1]) return undefined
  const typed = match[1].split(BETWEEN_NAMES).map((name) => name.trim().replace(/^@/, ''))
  // Not folded, since a stop word with a capital is a name here: "assigned to Will".
  const names = typed.flatMap((name) => (/^(?:me|[Mm]y|I|我)$/.test(name) ? 'me' : isStopWord(name) ? [] : name))
  if (names.length === 0) return undefined
  return { name: names.join(','), wording: match[0], isDenied: DENIAL.test(text.slice(0, match.index)) }
}

const ofTasks = (text: string, wordings: readonly RegExp[]): NamedPerson | undefined =>
  ABOUT_TASKS.test(text) ? findPerson(text, wordings) : undefined

export const assigneeIn = (text: string): NamedPerson | undefined => ofTasks(text, ASSIGNEE)
export const creatorIn = (text: string): NamedPerson | undefined => ofTasks(text, CREATOR)
export const speakerIn = (text: string): NamedPerson | undefined => findPerson(text, SPEAKER)
export const tellsOfCreating = (text: string): boolean => TELLS_OF_CREATING.test(text)

/** The name in "what did Priya say?", unless it is the asker's own. */
export function otherSpeakerIn(text: string): string | undefined {
  const name = speakerIn(text)?.name
  return name === 'me' ? undefined : name
}

/** Whether all its keywords name who decides or is assigned, so that its results share a person and no subject. */
export function namesOnlyPerson(text: string, keywords: readonly string[]): boolean {
  const decider = findPerson(text, DECIDER)
  const person = decider ?? assigneeIn(text)
  const telling = keywords.filter((keyword) => decider !== undefined || !ANY_TASK.test(keyword))
  return person !== undefined && telling.length > 0 && telling.every((keyword) => holdsWord(person.name, keyword))
}
