// Meeting notes, decisions and weekly reports are often kept in one file, with a dated section for each.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { dayNamedIn, dayStatedIn } from './dates.ts'
import { enclosing, type Block, type Section } from './outline.ts'

/** Their dates tell when something is to be done, and not when it was written. */
const PLAN = /\b(?:roadmap|milestones)\b|路线图|里程碑|排期/i
const DUE_DATE = new RegExp(
  String.raw`^(?:milestone|里程碑)|(?:\b(?:due|target|deadline|eta)\b|截止)(?: ?(?:date|on|by|日期))?\W{0,3}(?:\d|${ANY_MONTH}\b)`,
  'i',
)

export interface DatedEntry {
  /** At noon in UTC. */
  readonly day: number
  readonly blocks: readonly Block[]
}

/** By section, the day in its heading or on a line such as `Date:` just below that. One above others is an entry only among dated ones. */
function daysOfSections(blocks: readonly Block[]): Map<Section, number> {
  const days = new Map<Section, number>()
  for (const { section, text, bodyStart } of blocks) {
    if (bodyStart === 0) continue
    for (let one = section; one; one = one.parent) {
      const day = days.get(one) ?? dayNamedIn(one.heading) ?? (one === section ? dayStatedIn(text) : undefined)
      if (day !== undefined && !DUE_DATE.test(one.heading)) days.set(one, day)
    }
  }
  const outer = new Set([...days.keys()].map(({ parent }) => enclosing(parent, (one) => days.has(one))))
  const byParent = Map.groupBy(days.keys(), ({ parent }) => parent)
  const isEntry = (section: Section): boolean => !outer.has(section) || (byParent.get(section.parent)?.length ?? 0) > 1
  return new Map([...days].filter(([section]) => isEntry(section)))
}

/** None unless most of the file is in entries, of several days. A changelog's are read as releases instead. */
export function datedEntries(path: string, blocks: readonly Block[]): DatedEntry[] {
  if (PLAN.test(path) || blocks.some(({ section }) => section?.release)) return []
  const days = daysOfSections(blocks)
  if (new Set(days.values()).size < 2) return []
  const bySection = Map.groupBy(blocks, ({ section }) => enclosing(section, (one) => days.has(one)))
  if (2 * (bySection.get(undefined)?.length ?? 0) > blocks.length) return []
  return [...days].flatMap(([section, day]) => {
    const own = bySection.get(section)
    return own ? { day, blocks: own } : []
  })
}
