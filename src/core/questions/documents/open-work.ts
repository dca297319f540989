// A meeting's notes or a README may list work that no session records as a to-do.
import { wantsClosedWork } from '../asked.ts'
import { hasSubject, type Query } from '../query.ts'
import type { Block } from './outline.ts'

const HEADING = /^\P{L}*(?:(?:open )?action items?|to-?dos?|待办(?:事?项)?|行动项)\P{L}*$/iu
const TICKED = /^\[x\]/i

function listsOpenWork({ section, text, bodyStart }: Block): boolean {
  if (!HEADING.test(section?.heading ?? '')) return false
  const items = text.slice(bodyStart).trim().split('\n')
  return items.some((item) => item !== '' && !TICKED.test(item))
}

/** The index of the first block with open work, if the question asks for all such work. Otherwise -1. */
export function openWorkAt(query: Query, blocks: readonly Block[]): number {
  const wantsOpenWork = query.type === 'status' && !wantsClosedWork(query) && !query.end && !query.isOfThisSession
  return wantsOpenWork && !hasSubject(query) ? blocks.findIndex(listsOpenWork) : -1
}
