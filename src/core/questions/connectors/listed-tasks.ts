// Wordings that ask for the tasks in one state: "which tickets are still open?", 哪些工单还没关闭.
// They must be the whole frame of the question, since "issue" and "task" are often its subject.
import { DENIES } from '../phrasing/task-kinds.ts'

export interface ListedTasks {
  /** The words that say no more than that. */
  readonly wording: string
  readonly areClosed: boolean
}

const TASKS = '(?:tasks|tickets|issues|to-?dos)'
const OPEN = 'open|pending|outstanding|unresolved|unfinished'
const CLOSED = 'closed|completed|finished|resolved|done'
const CLOSE = 'close|complete|finish|resolve'
const ENDS = String.raw`(?=\s*(?:[?.]|$)| (?:for|on|in|about|assigned|created)\b)`
const CHINESE_TASKS = '(?:任务|工单)'
const CHINESE_CLOSE = '(?:关闭|完成|解决)'

const WORDINGS = [
  String.raw`(?<=^(?:what|which) (?:[\w-]+ ){0,2})${TASKS} (?:are|were|remain|got|did|have)(?:n't)?(?: (?:we|i|not|yet|still|already|been))* (?:${OPEN}|${CLOSED}|${CLOSE})(?: yet)?${ENDS}`,
  String.raw`^(?:(?:list|show|what are)(?: me)? )?(?:(?:all|the|my|our) )*(?:${OPEN}|${CLOSED}) ${TASKS}${ENDS}`,
  String.raw`^(?:(?:list|show)(?: me)? )?(?:(?:all|the) )*${TASKS} (?:(?:that )?(?:we|i) )?(?:${CLOSED})${ENDS}`,
  `(?<=哪些)${CHINESE_TASKS}还?(?:没有?|未|已经?)?${CHINESE_CLOSE}(?=了?[?？。]?$)`,
  `${CHINESE_CLOSE}了哪些${CHINESE_TASKS}(?=[?？。]?$)`,
  `^还?(?:没有?|未|已经?)${CHINESE_CLOSE}的${CHINESE_TASKS}(?=(?:有哪些)?[?？。]?$)`,
]
const LISTS = new RegExp(WORDINGS.join('|'), 'i')
const SAYS_OPEN = new RegExp(String.raw`\b(?:${OPEN})\b`, 'i')
/** "Which tickets did we open?" asks who made them. */
const OPENS = /\b(?:did|have)\b.* open$/i

export function listedTasks(description: string): ListedTasks | undefined {
  const [wording] = LISTS.exec(description) ?? []
  if (!wording || OPENS.test(wording)) return undefined
  return { wording, areClosed: SAYS_OPEN.test(wording) === DENIES.test(wording) }
}
