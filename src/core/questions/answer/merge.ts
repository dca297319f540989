import { isOfPresent, seeksDeed } from '../asked.ts'
import type { Candidate } from '../candidate.ts'
import { marksOf, textMarkOf } from '../duplicates.ts'
import { placeOf } from '../evidence.ts'
import type { Query } from '../query.ts'
import { withSuccessorsFirst } from './order/precedence.ts'
import type { Ranked } from './ranked.ts'

export interface Merged extends Ranked {
  readonly alsoIn: readonly string[]
  /** The times of those of them that are other conversations with the same words, such as a chore. */
  readonly alsoAt: readonly number[]
  /** The key of an earlier result, and the rare words that it shares with that. */
  readonly followsUp?: { readonly key: string; readonly words: readonly string[] } | undefined
}

/** One candidate for each key. Of a session that was found both by words and by meaning, it is the latter. */
export function distinctCandidates(candidates: readonly Candidate[]): Candidate[] {
  const byKey = Map.groupBy(candidates, ({ key }) => key)
  return [...byKey.values()].flatMap(
    (same) => same.find(({ similarity }) => similarity !== undefined) ?? same.slice(0, 1),
  )
}

/** "The deploy is green" was said twice, and it is the later time that tells how things stand, with what came next. */
export function withLatestCopyFirst(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  if (query.type !== 'status' && !seeksDeed(query) && !isOfPresent(query)) return ranked
  const textOf = (result: Ranked): string | undefined =>
    result.evidence.kind === 'conversation' && !result.isEarlierAsking ? textMarkOf(result) : undefined
  const copies = Map.groupBy(ranked, textOf)
  // Those without such a text are no copies of each other.
  copies.delete(undefined)
  return withSuccessorsFirst(ranked, (result) =>
    copies
      .get(textOf(result))
      ?.filter((copy) => copy.isElsewhere === result.isElsewhere && copy.inNamedPeriod === result.inNamedPeriod)
      .reduce((latest, copy) => ((copy.time ?? 0) > (latest.time ?? 0) ? copy : latest), result),
  )
}

/**
 * Folds a result into a better one of its family, or into one that says the very same. Texts that differ at all stay
 * apart: two decisions may differ in a single date.
 */
export function mergeDuplicates(ranked: readonly Ranked[]): Merged[] {
  const merged: (Ranked & { alsoIn: string[]; alsoAt: number[] })[] = []
  const byMark = new Map<string, (typeof merged)[number]>()
  for (const result of ranked) {
    const marks = marksOf(result)
    const better = marks.map((mark) => byMark.get(mark)).find((found) => found !== undefined)
    if (better) {
      better.alsoIn.push(placeOf(result.evidence))
      const { evidence, family, time } = result
      if (evidence.kind === 'conversation' && family !== better.family && time !== undefined && time !== better.time)
        better.alsoAt.push(time)
      continue
    }
    const kept = { ...result, alsoIn: [], alsoAt: [] }
    merged.push(kept)
    for (const mark of marks) byMark.set(mark, kept)
  }
  return merged
}
