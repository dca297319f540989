// "List open tasks" and 昨天的会话 have no subject, and one stray keyword would leave their answer empty. So an order or
// a heading that only says which tasks or sessions are wanted is read as the question that it stands for.
import { fold } from '../../text/fold.ts'
import { objectOfOrder } from '../phrasing/orders.ts'
import { subjectWords } from '../phrasing/subject-words.ts'
import { saysWhichTasks, workAskedFor } from '../phrasing/task-kinds.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import { WordRoles } from '../phrasing/vocabulary.ts'
import { isKeyword } from '../words/word.ts'
import { classify } from './classify.ts'
import { withoutManner } from './manner.ts'

const WORDS = new WordRoles({
  grammar: `
    a already am and are as be been by currently did do does far full got had has have i i'm i've is marked me need needs
    now of on only or our out please pls r right s so still that that's the there to top up was we we've were yet you
    across_all_sessions in_all_sessions afternoon evening morning thank thanks thx
    我 我们 你 的 了 过 着 是 有 都 还 和 或 在 被 吗 呢 吧 些 个 条 项 次 份 一 两 三 五 十 几 已 已经 尚 仍 仍然 目前 现在 下 来
    有没有 请问 那些 啊 啦 里 为 标记 手头 手上 一下 早上 上午 下午 晚上 谢谢`,
  every: 'all any each every my 所有 全部',
  current: 'current 当前',
  what: "anything everything what what's whatever whats which 什么 啥 哪些",
  task: `
    action_items ends tasks to-do to-dos to_dos todo todos work_items each_task every_task task_list
    任务 待办 代办 待办项 事项 活 活儿`,
  work: 'items stuff things work 事 事情 工作',
  list: 'list lists 列表 清单',
  talk: 'chats conversations sessions every_conversation every_session 会话 对话 聊天 聊天记录 对话记录 会话记录',
  open: `
    active in-progress in_progress incomplete left loose on_my_plate ongoing open outstanding pending remain remaining
    to_be_done to_finish yet_to_complete yet_to_finish unchecked uncompleted undone unfinished unresolved
    进行中 正在进行 待处理 待完成 剩 剩余 剩下 遗留 欠 未办 没开始 未开始 没做 没干 未做 未处理 没处理`,
  done: `
    checked_off closed closed_out complete completed crossed_off done finish finished resolved ticked ticked_off wrapped_up
    完成 结束 弄好 弄完 搞完 做好 做完 干完 办完 搞定 已办 收尾 了结 关掉 关闭 勾 勾掉 打勾 打过勾`,
  dropped: 'abandoned canceled cancelled dropped 取消 放弃',
  not: "aren't hasn't haven't isn't not 没 没有 未",
  recent: 'last latest most_recent newest previous recent 前几次 最近 最新 最后 近期',
})
type Role = NonNullable<ReturnType<typeof WORDS.rolesIn>>[number]

/** "Is the todo list done?" and "what did we do on sessions?" have such words for their subject. */
const HAS_SUBJECT =
  /^\s*(?:is|are|was|were|did|do|does|has|have)\b(?! there| (?:we|i) (?:still )?have)|\bdo to\b|\bon (?!(?:my|our) (?:plate|(?:to-?do |task )?list))|(?<!哪些.*|什么.*|啥.*)了\s*[吗没]|\bthe \S+ list (?:is|was)\b/
/** Routes, calls and what a program does: `GET /tasks`, "fetch sessions", 取消任务. */
const IS_OF_SOFTWARE =
  /[/(]\w|\w\.\w|^\W*(?:fetch|get|compile|scan|retrieve) (?:all )?(?:tasks|sessions|chats|todos)\W*$|^\s*(?:查询|取消|关闭|结束|完成)(?:任务|会话|待办)|^\s*任务(?:取消|关闭|结束|完成)了?\s*$/
const NUMBER = /(?<=\b(?:last|latest|previous|top) |最[近后新]的? ?)(?:\d\d?|few|two|three|five|ten)(?![\w.])/g

const QUESTIONS = {
  open: 'what is left to do?',
  done: 'which tasks are done?',
  dropped: 'which tasks were cancelled?',
  ofAnyState: 'what are my tasks?',
  ofDates: 'what did we do?',
  recent: 'what did we discuss recently?',
}

/** Undefined if it names several. */
function stateOf(roles: readonly Role[]): 'open' | 'done' | 'dropped' | 'ofAnyState' | undefined {
  let isDenied = false
  const states = roles.flatMap((role) => {
    if (role === 'not') isDenied = true
    if (role !== 'open' && role !== 'done' && role !== 'dropped') return []
    const state = !isDenied ? role : role === 'done' ? 'open' : undefined
    isDenied = false
    return [state]
  })
  if (roles.findLast((role) => role !== 'grammar') === 'not') return undefined
  return states.length === 0 ? 'ofAnyState' : new Set(states).size === 1 ? states[0] : undefined
}

function listingAskedBy(rest: string, isDated: boolean): string | undefined {
  const text = withoutManner(withSimplifiedCharacters(fold(rest))).replace(/\s+/g, ' ')
  const ordered = objectOfOrder(text)
  const object = ordered ?? text
  const roles =
    HAS_SUBJECT.test(object) || IS_OF_SOFTWARE.test(text) ? undefined : WORDS.rolesIn(object.replace(NUMBER, ' '))
  if (!roles) return undefined
  const has = (...wanted: Role[]): boolean => roles.some((role) => wanted.includes(role))
  const state = stateOf(roles)
  // Bare nouns, as in "session list" and 任务列表, are keywords.
  const isRequest = ordered !== undefined || has('every', 'current', 'what')
  if (has('talk')) {
    if (has('task', 'work', 'current') || state !== 'ofAnyState' || (has('list') && !isRequest)) return undefined
    return isDated ? QUESTIONS.ofDates : has('recent') || ordered !== undefined ? QUESTIONS.recent : undefined
  }
  if (has('recent')) return undefined
  if (state === 'dropped' && !has('task')) return undefined
  if (state === 'ofAnyState') return has('task') && isRequest ? QUESTIONS.ofAnyState : undefined
  // What got done on some days is told by their sessions.
  const namesTasks = has('task') || (has('what', 'work') && (state === 'open' || !isDated))
  return state && namesTasks ? QUESTIONS[state] : undefined
}

/** "…open Kafka tasks", "…completed tasks about Kafka" and …未完成的 Kafka 任务. */
const SUBJECT_OF_TASKS = [
  /(?<=\b(?:open|pending|remaining|outstanding|unfinished|completed|finished|done) )(?<subject>(?:[\w.+#-]+ ){1,3})(?=(?:tasks|to-?dos)\W*$)/i,
  /(?<=\b(?:tasks|to-?dos)) (?:about|related to) (?<subject>[\w.+#' -]{1,60}?)[\s.?]*$/i,
  /(?<=(?:完成|进行中)的)(?<subject>[^，,。的]{2,20}?)(?<!定时|异步|后台)(?:相关的?)?(?=(?:任务|待办)[\s。？?]*$)/,
]

/** An order for the tasks of one state, with a subject among its words. */
function listingOnSubject(rest: string): string | undefined {
  const found = objectOfOrder(rest) && SUBJECT_OF_TASKS.map((pattern) => pattern.exec(rest)).find(Boolean)
  const subject = found ? found.groups?.subject?.trim() : undefined
  if (!found || !subject || WORDS.rolesIn(fold(subject))) return undefined
  const listing = listingAskedBy(rest.slice(0, found.index) + rest.slice(found.index + found[0].length), false)
  const isOfState = listing === QUESTIONS.open || listing === QUESTIONS.done
  return isOfState ? listing?.replace('?', () => ` for ${subject}?`) : undefined
}

const WHAT_WE_DID =
  /^\s*(?:(?:all|of|the) )*(files|commands|bugs|issues|problems) (?:that )?(we|i|you)(?:'ve| have)? (\w\w+[^e]ed|ran|hit|had)\b(?! (?:are|were)\b)/i

/** "List the files we changed" is "which files did we change?" */
function questionOrderedBy(rest: string): string | undefined {
  const object = objectOfOrder(rest) ?? rest
  return WHAT_WE_DID.test(object)
    ? object.replace(WHAT_WE_DID, 'which $1 did $2 $3').replace(/(?<=^which \w+ did \w+ )ran\b/, 'run')
    : undefined
}

/** A question such as "what did you just do?" says more than the listing, and is read well as it is. */
function isMisread(rest: string, listing: string): boolean {
  const hasStrayKeyword = subjectWords(rest, []).some((word) => isKeyword(word) && !saysWhichTasks(word.text, rest))
  if (hasStrayKeyword) return true
  const work = workAskedFor(listing)
  if (work !== undefined && workAskedFor(withSimplifiedCharacters(rest)) === undefined) return true
  return work === 'open' && classify(rest) !== 'status'
}

/** `rest` is the message without its operators, exclusions and dates. */
export function questionMeantBy(rest: string, isDated: boolean): string {
  const listing = listingAskedBy(rest, isDated)
  return listing && isMisread(rest, listing) ? listing : (questionOrderedBy(rest) ?? listingOnSubject(rest) ?? rest)
}
