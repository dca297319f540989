// What the rules that move one result ahead of another have in common.
import type { Ranked } from '../ranked.ts'

/** False only where the other is of the named dates and this one is not. */
export const isAsTimely = (one: Ranked, other: Ranked): boolean => one.inNamedPeriod || !other.inNamedPeriod

/** Puts each result's successor just before it, unless that stands higher already. */
export function withSuccessorsFirst(
  results: readonly Ranked[],
  successorOf: (result: Ranked) => Ranked | undefined,
): Ranked[] {
  return [...new Set(results.flatMap((result) => [successorOf(result) ?? result, result]))]
}

export function putFirst<Result>(some: readonly Result[], all: readonly Result[]): Result[] {
  return [...new Set([...some, ...all])]
}
