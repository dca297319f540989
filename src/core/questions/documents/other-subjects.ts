// A record's context may mention anything. It decides only on what its title and its decision name.
import type { Query } from '../query.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { chosenIn, namesReplacedIn } from '../threads/replacements.ts'
import { decisionBlocks } from './decisions.ts'
import type { Block } from './outline.ts'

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
    return { record, stated, hasKeywords, givenUp: namesReplacedIn(query, stated) }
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
