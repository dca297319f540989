// A record's context may mention anything. It decides only on what its title and its decision name.
import { fold } from '../../text/fold.ts'
import type { Query } from '../query.ts'
import { hasMostKeywords } from '../threads/mentions.ts'
import { chosenIn } from '../threads/replacements.ts'
import { decisionBlocks } from './decisions.ts'
import type { Block } from './outline.ts'

const NAME = String.raw`[a-z][\w.+-]*\w`
/** Matches the name that gives way. */
const GIVEN_UP = new RegExp(
  [
    String.raw`(?<=\b(?:replac(?:e|es|ing)|drop|instead of|in place of|away from) |(?:取代|替代|代替|替换|弃用) ?)${NAME}`,
    String.raw`(?<=\bfrom )${NAME}(?= to\b)`,
    String.raw`(?<![\w.+-])${NAME}(?= (?:is|will be) replaced| ?(?:[切替]?换|改|迁移?)[成为到用])`,
  ].join('|'),
  'g',
)

interface DecisionRecord {
  readonly path: string
  readonly title: string
  readonly blocks: readonly Block[]
}

/** Those with one decision, which neither has most of the keywords nor replaces what a record on the subject chose. */
export function onOtherSubjects(query: Query, records: readonly DecisionRecord[]): Set<DecisionRecord> {
  const read = records.flatMap((record) => {
    const decision = decisionBlocks(record.blocks)
    if (decision.length === 0) return []
    const stated = [record.title, ...decision.map(({ text }) => text)].join('\n')
    const names = [record.path, record.path.replace(/[-_/]/g, ' '), ...decision.map(({ section }) => section?.trail)]
    const hasKeywords = hasMostKeywords(query, { text: [...names, stated].join('\n') })
    return { record, stated, hasKeywords, givenUp: fold(stated).match(GIVEN_UP) ?? [] }
  })
  const onSubject = new Set(read.filter(({ hasKeywords }) => hasKeywords))
  const replacing = read.filter(({ givenUp }) => givenUp.length > 0)
  // The loop also visits what it adds, so a replacement of a replacement is found.
  for (const { stated } of onSubject) {
    const chosen = chosenIn(query, stated)
    for (const other of replacing) if (other.givenUp.some((name) => chosen.includes(name))) onSubject.add(other)
  }
  return new Set(read.filter((one) => !onSubject.has(one)).map(({ record }) => record))
}
