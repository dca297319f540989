// "Goal" in "the Lighthouse goal" says what kind of record is meant, and the record itself does not repeat it.
import type { TaskKind } from '../../history/session.ts'
import { anyWording } from '../words/any-wording.ts'
import { opensName } from '../words/word.ts'
import { ASKS_FOR_OPEN_WORK } from './open-work.ts'

const ALL_KINDS: readonly TaskKind[] = ['todo', 'goal', 'plan']
const KINDS: readonly (readonly [RegExp, readonly TaskKind[]])[] = [
  [/^(?:goals?|objectives?|目标)$/, ['goal']],
  [/^(?:plans?|计划)$/, ['plan']],
  [/^(?:tasks?|to-dos?|任务|事项)$/, ALL_KINDS],
]
const FINISHED = /\b(?:done|finish(?:ed)?|completed?|closed?|resolved?|fix(?:ed)?)\b|完成|做完|做了|搞定|解决/i
/** A word for finished work that is denied, or lies ahead. */
const YET_TO_FINISH = new RegExp(
  String.raw`(?:(?:\bnot|n't)(?: (?:we|i|yet|been))* |\bto (?:be )?|[没未要待]有?)(?:${FINISHED.source})|[没未]做`,
  'gi',
)
const UNFINISHED = /\b(?:open|left|remain\w*|outstanding|pending|unfinished|incomplete|undone)\b|还[剩差没]|剩[下余]/i
const OPEN_WORK = new RegExp(ASKS_FOR_OPEN_WORK, 'i')
const OWN_TASKS = /\b(?:my|our) (?:tasks|to-?dos)\b|待办|[我们]的任务/i
const WHICH_TASKS_WERE = String.raw`\b(?:what|which) (?:tasks|to-?dos|goals|plans) (?:are|were|got|have been|(?:did|have) (?:we|i|you)) `
/** A pattern's source, for the verb of "which goals are completed?". */
export const SAYS_FINISHED = [
  String.raw`(?<=${WHICH_TASKS_WERE}(?:already )?)(?:done|finish(?:ed)?|completed?|closed?|achieved?)\b`,
  String.raw`(?<=^what have (?:we|i) )(?:completed|finished)(?= so far\??$|\??$)`,
  String.raw`^\s*(?:(?:list|show)(?: me)? )?(?:the )?(?:tasks|to-?dos) (?:(?:we|i) )?(?:completed|finished)(?=\s*[?.]?$)`,
].join('|')
/** "Did I finish my tasks?" and "what tasks must I get done?" are about the open ones too. */
const ASKS_FOR_FINISHED = anyWording(
  SAYS_FINISHED,
  '^(?:list|show)(?: me)?(?: my| our| the| all)? (?:finished|completed) (?:tasks|to-?dos)',
  '哪些(?:任务|待办|目标|计划)(?:已经?完成|完成了|做完了)|^哪些已经?(?:做完|完成)了|完成了哪些(?:任务|待办)|已经?完成的(?:任务|待办)',
)
/** The latest may be in any state. */
export const LATEST_TASK =
  /(?<=\b(?:the|our|my) (?:latest|last|most recent) )(?:plan|goal)(?=\s*(?:[?.]|$)| (?:for|on)\b)|(?<=最(?:新|近一[个次])的?)(?:计划|目标)(?=是)/i
export const DENIES = /\bnot\b|n't|[没未]/i
const SOMEONE_ELSES = /(?:\b(?:his|her|their) |[他她]们?的)$/

/** A pattern's source. In "why does the todo list flicker?" it is the subject instead. */
export const NAMES_TASK_LIST = [
  String.raw`(?<=\b(?:what(?:'s| is)(?: still| left)? on (?:the|my|our)|(?:show|what is|what's)(?: me)? (?:my|our)) )(?:to-?do|task) list(?=\s*(?:[?.]|$|for\b))`,
  String.raw`(?<=^\s*(?:我们?的)?)(?:待办|任务)(?:事项)?(?:列表|清单)(?=[里上中]?面?[还都]?有(?:什么|啥|哪些)[?？。]?$)`,
].join('|')

const GIVEN_UP = ['drop(?:ped)?|cancel(?:l?ed)?|abandon(?:ed)?|reject(?:ed)?', '放弃|取消'] as const
const ADDED = ['add(?:ed)?|created?', '新[增建]|创建|添?加'] as const

/** Matches the verb in "which tasks did we cancel?" and in 哪些任务被取消了. */
function doneToTasks([english, chinese]: readonly [string, string]): RegExp {
  const tasks = '哪些(?:任务|待办|计划)'
  return new RegExp(
    String.raw`(?<=${WHICH_TASKS_WERE})(?:${english})\b(?! (?:by|to|when)\b)|(?:${chinese})(?=了${tasks})|(?<=${tasks}被?)(?:${chinese})(?=了)`,
    'i',
  )
}

const ASKS_FOR_DROPPED = doneToTasks(GIVEN_UP)
const ASKS_FOR_ADDED = doneToTasks(ADDED)

/** A task does not say that it was added or given up, so it counts as holding that verb. */
export const SAYS_WHICH_TASKS: readonly RegExp[] = [ASKS_FOR_DROPPED, ASKS_FOR_ADDED]

export function saysWhichTasks(keyword: string, wording: string): boolean {
  return SAYS_WHICH_TASKS.some((verb) => verb.exec(wording)?.[0].toLowerCase() === keyword)
}

/** The kinds that one of a folded wording's keywords names. It names none in "the task queue" or "her goals". */
export function taskKindsNamed(
  keyword: string,
  wording: string,
  keywords: readonly string[],
): readonly TaskKind[] | undefined {
  if (saysWhichTasks(keyword, wording)) return ALL_KINDS
  const kinds = KINDS.find(([word]) => word.test(keyword))?.[1]
  if (!kinds) return undefined
  const before = wording.slice(0, wording.lastIndexOf(keyword))
  const isOrdinary = SOMEONE_ELSES.test(before) || opensName(keyword, wording, keywords)
  return isOrdinary ? undefined : kinds
}

/** Whether a question asks for what is unfinished, and not for what is finished too. */
export function asksForOpenWork(question: string): boolean {
  if (OPEN_WORK.test(question)) return true
  const rest = question.replace(YET_TO_FINISH, ' ')
  return (rest !== question || UNFINISHED.test(rest)) && !FINISHED.test(rest)
}

const ASKS_WHETHER_FINISHED = anyWording(
  String.raw`(?:^|[,:;.?] )(?:is|are|was|were|has|have|did)(?:n't)? (?!there\b).*(?:${FINISHED.source}|\b(?:ready|live|yet|by now)(?=\W*$))`,
  '(?<![没未].?)(?:[完好]|完成|搞定|上线|解决|落地)(?:了(?:[吗么吧没]|还是)|没)',
  '(?:是否|是不是|有没有)已?经?(?:做完|完成|搞定|上线|解决)(?!的)',
)

/** "Is the importer done?" is as well answered by finished work as by open work. */
export function asksWhetherFinished(question: string): boolean {
  return ASKS_WHETHER_FINISHED.test(question) && !OPEN_WORK.test(question)
}

export function asksForOpenTasks(question: string): boolean {
  return /\b(?:tasks|to-?dos)\b|任务|待办/i.test(question) && asksForOpenWork(question)
}

/** Undefined if the question does not say. */
export function workAskedFor(question: string): 'open' | 'finished' | 'dropped' | 'any' | undefined {
  if (ASKS_FOR_ADDED.test(question)) return 'any'
  if (ASKS_FOR_DROPPED.test(question)) return 'dropped'
  if (asksForOpenWork(question)) return 'open'
  if (LATEST_TASK.test(question)) return 'any'
  return ASKS_FOR_FINISHED.test(question) && !DENIES.test(question) && !UNFINISHED.test(question)
    ? 'finished'
    : undefined
}

/** "My tasks" are the open ones, unless the question speaks of finishing. */
export function asksForOwnTasks(question: string): boolean {
  return OWN_TASKS.test(question) && !FINISHED.test(question)
}

const NOT_STARTED = /(?:\bnot|n't)(?: (?:we|i|been|yet))* started\b|[没未]有?开始/i
const IN_PROGRESS = /\bin[ -]progress\b|(?:正在|还在)(?:进行|做)|进行中/i

/** Which of the open tasks are wanted most, if the question says. */
export function stateAskedFor(question: string): 'pending' | 'in-progress' | undefined {
  if (NOT_STARTED.test(question)) return 'pending'
  return IN_PROGRESS.test(question) && !DENIES.test(question) ? 'in-progress' : undefined
}
