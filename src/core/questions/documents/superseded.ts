// A record that supersedes another need not have the words by which that one is found.
import type { Candidate } from '../candidate.ts'
import { findAmong, type Item } from '../items.ts'
import type { Query } from '../query.ts'
import type { Block } from './outline.ts'
import { supersededBy } from './standing.ts'

const MOST_STEPS = 5
const NUMBER_IN_NAME = /^(?:[a-z]{3}[-_ ]?)?(\d{1,4})(?!\d|-\d\d-)/i

interface DocumentItem extends Item {
  readonly path: string
  readonly blocks: readonly Block[]
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
const nameOf = (path: string): string => path.slice(folderOf(path).length)

/** It is in the same folder, and its name starts with that number. */
function nextRecord({ path, blocks }: DocumentItem, all: readonly DocumentItem[]): DocumentItem | undefined {
  const number = supersededBy(blocks)
  if (number === undefined) return undefined
  const hasNumber = (other: string): boolean => Number(NUMBER_IN_NAME.exec(nameOf(other))?.[1]) === number
  return all.find((other) => other.path !== path && folderOf(other.path) === folderOf(path) && hasNumber(other.path))
}

function lastRecord(first: DocumentItem, all: readonly DocumentItem[]): DocumentItem | undefined {
  let last = first
  for (let step = 0; step < MOST_STEPS; step++) last = nextRecord(last, all) ?? last
  return last === first ? undefined : last
}

/** `searched` are those that pass the dates and filters. */
export async function withSuccessorRecords(
  query: Query,
  candidates: readonly Candidate[],
  searched: readonly DocumentItem[],
): Promise<Candidate[]> {
  async function withSuccessor(candidate: Candidate): Promise<Candidate> {
    const record = candidate.isNotInForce ? searched.find(({ key }) => key === candidate.key) : undefined
    const last = record && lastRecord(record, searched)
    if (!last) return candidate
    const { findings } = await findAmong(query, [{ ...last, needsNoKeyword: true }], { limit: 1 })
    const [found] = findings.candidates
    return found ? { ...candidate, successor: { ...found, replaces: nameOf(record.path) } } : candidate
  }
  return Promise.all(candidates.map(withSuccessor))
}
