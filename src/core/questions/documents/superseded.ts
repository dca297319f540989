// A record that supersedes another need not have the words by which that one is found.
import type { Candidate } from '../candidate.ts'
import { findAmong, type Item } from '../items.ts'
import { hasPhrase, type Query } from '../query.ts'
import { excerpt } from '../reading/excerpt.ts'
import { decisionBlocks } from './decisions.ts'
import { hasBody, lineAt, type Block } from './outline.ts'
import { folderOf } from './path-filter.ts'
import { supersededBy, wasAdopted } from './standing.ts'

const MOST_STEPS = 5
const NUMBER_IN_NAME = /^(?:[a-z]{3}[-_ ]?)?(\d{1,4})(?!\d|-\d\d-)/i

interface DocumentItem extends Item {
  readonly path: string
  readonly blocks: readonly Block[]
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** It is in the same folder, and its name starts with that number. */
function nextRecord({ path, blocks }: DocumentItem, all: readonly DocumentItem[]): DocumentItem | undefined {
  const named = supersededBy(blocks)
  if (!named || (named.kind === 'rfc' && !/rfc/i.test(path))) return undefined
  return all.find(
    (other) =>
      other.path !== path &&
      folderOf(other.path) === folderOf(path) &&
      Number(NUMBER_IN_NAME.exec(nameOf(other.path))?.[1]) === named.number &&
      wasAdopted(other.blocks),
  )
}

function lastRecord(first: DocumentItem, all: readonly DocumentItem[]): DocumentItem | undefined {
  let last = first
  for (let step = 0; step < MOST_STEPS; step++) {
    const next = nextRecord(last, all)
    if (!next) break
    last = next
  }
  return last === first ? undefined : last
}

/** Without a keyword, its quote would be its head. */
function quotedAtDecision(query: Query, record: DocumentItem): DocumentItem {
  const decision = decisionBlocks(record.blocks).find(hasBody)
  const wanted = { ...record, needsNoKeyword: true }
  if (!decision) return wanted
  const line = lineAt(decision, 0)
  return { ...wanted, quote: (weights) => ({ snippet: excerpt(query, decision, weights).snippet, line }) }
}

/** `searched` are those that pass the dates and filters. */
export async function withSuccessorRecords(
  query: Query,
  candidates: readonly Candidate[],
  searched: readonly DocumentItem[],
): Promise<Candidate[]> {
  if (hasPhrase(query)) return [...candidates]
  async function withSuccessor(candidate: Candidate): Promise<Candidate> {
    const record = candidate.isNotInForce ? searched.find(({ key }) => key === candidate.key) : undefined
    const last = record && lastRecord(record, searched)
    if (!last) return candidate
    const { findings } = await findAmong(query, [quotedAtDecision(query, last)], { limit: 1 })
    const [found] = findings.candidates
    return found ? { ...candidate, successor: { ...found, replaces: nameOf(record.path) } } : candidate
  }
  return Promise.all(candidates.map(withSuccessor))
}
