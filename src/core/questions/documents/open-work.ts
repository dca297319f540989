// A meeting's notes or a README may list work that no session records as a to-do.
import { wantsClosedWork } from '../asked.ts'
import { hasSubject, type Query } from '../query.ts'
import type { Block } from './outline.ts'

const OF_TODOS = /^\P{L}*to-?dos?\P{L}*$/iu
const OF_ACTIONS = /^\P{L}*(?:(?:open )?action items?|待办(?:事?项)?|行动项)\P{L}*$/iu
const UNTICKED = /^\[ \]/m
const MARKS_DONE = /^\[x\]|[✅✔]|~~|[-–—:(] ?done\W*$|已完成/im

/** A list without boxes counts only as action items, since "Todos" is as often a part of a program. */
function listsOpenWork({ section, text, lines }: Block): boolean {
  const heading = section?.heading ?? ''
  if (UNTICKED.test(text)) return OF_ACTIONS.test(heading) || OF_TODOS.test(heading)
  const isList = lines.some(({ kind }) => kind === 'listed' || kind === 'step')
  return OF_ACTIONS.test(heading) && isList && !MARKS_DONE.test(text)
}

/** The index of the first block with open work, if the question asks for all such work. Otherwise -1. */
export function openWorkAt(query: Query, blocks: readonly Block[]): number {
  const wantsOpenWork = query.type === 'status' && !wantsClosedWork(query) && !query.end && !query.isOfThisSession
  return wantsOpenWork && !hasSubject(query) ? blocks.findIndex(listsOpenWork) : -1
}
