// A meeting's notes or a README may list work that no session records as a to-do.
import { wantsClosedWork } from '../asked.ts'
import { hasSubject, type Query } from '../query.ts'
import type { ParsedDocument } from './document.ts'
import type { Block } from './outline.ts'

const OF_TODOS = /^\P{L}*to-?dos?\P{L}*$/iu
const OF_ACTIONS = /^\P{L}*(?:(?:open )?action items?|待办(?:事?项)?|行动项)\P{L}*$/iu
const TODO_FILE = /(?:^|\/)(?:to-?dos?|待办(?:事项)?)(?:\.\w+)?$/i
const TASKS_FILE = /(?:^|\/)(?:tasks|任务(?:清单|列表)?)\.\w+$/i
const TEMPLATE = /template|模板/i
/** It shows what an unticked box means. */
const LEGEND = /\b(?:legend|key)\P{L}*$|图例/iu
export const UNTICKED = /^\[ \]/m
const MARKS_DONE = /^\[x\]|[✅✔]|~~|[-–—:(] ?done\W*$|已完成/im

/** A list without boxes counts only as action items, since "Todos" is as often a part of a program. */
function listsOpenWork({ section, text, lines }: Block): boolean {
  const heading = section?.heading ?? ''
  if (UNTICKED.test(text)) return OF_ACTIONS.test(heading) || OF_TODOS.test(heading)
  const isList = lines.some(({ kind }) => kind === 'listed' || kind === 'step')
  return OF_ACTIONS.test(heading) && isList && !MARKS_DONE.test(text)
}

/** The index of the first block with an unticked box, or -1. */
export function untickedAt(blocks: readonly Block[]): number {
  return blocks.findIndex(({ section, text }) => UNTICKED.test(text) && !LEGEND.test(section?.heading ?? ''))
}

export const isCalledTodo = (path: string): boolean => TODO_FILE.test(path)

/** Without boxes, `tasks.md` is as likely to be about a part of the program. */
function isListOfTasks(path: string): boolean {
  return isCalledTodo(path) || (TASKS_FILE.test(path) && !TEMPLATE.test(path))
}

/** The index of the first block with open work, if the question asks for all such work. Otherwise -1. */
export function openWorkAt(query: Query, { path, blocks }: Pick<ParsedDocument, 'path' | 'blocks'>): number {
  const wantsOpenWork = query.type === 'status' && !wantsClosedWork(query) && !query.end && !query.isOfThisSession
  if (!wantsOpenWork || hasSubject(query)) return -1
  const at = isListOfTasks(path) ? untickedAt(blocks) : -1
  return at >= 0 ? at : blocks.findIndex(listsOpenWork)
}
