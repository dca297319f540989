// A file seldom says its own name, while those that link to it do. So words alone would rank it below them.
import { seeksDeed } from '../asked.ts'
import type { Candidate } from '../candidate.ts'
import { holdsAll } from '../matching.ts'
import type { Query } from '../query.ts'
import { asksWhenChanged, wordsForChanging } from './change-words.ts'
import { asksForKind, termsOfNames } from './named-files.ts'

/** Of a named file's strength, what another may have. Being newer or more official must not make up for it. */
export const BESIDE_NAMED = 0.4

/** The keywords that name a candidate's file. */
type NamesOf = (candidate: Candidate) => readonly string[]

function withFullName(query: Query, candidate: Candidate, names: readonly string[]): Candidate {
  const isName = termsOfNames(query, names)
  return { ...candidate, strengths: candidate.strengths.map((strength, term) => (isName[term] ? 1 : strength)) }
}

/** Other documents that mention a named one are held below it in its name, and in all else if it has every keyword. */
export function withNamedFirst(query: Query, found: readonly Candidate[], namesOf: NamesOf): Candidate[] {
  // In "did we update the README?" it must not gain on the sessions, nor where it lacks what is asked about.
  const asksForFile = query.type === 'document' && !seeksDeed(query)
  const candidates = found.map((one) => {
    const names = namesOf(one)
    if (asksWhenChanged(query, names)) return withFullName(query, one, [...names, ...wordsForChanging(query)])
    const isWanted = asksForFile || names.some((name) => asksForKind(query, name))
    return isWanted && holdsAll(query, one.counts) ? withFullName(query, one, names) : one
  })
  const named = candidates.filter((one) => namesOf(one).length > 0)
  const isName = termsOfNames(query, named.flatMap(namesOf))
  const ceilings = query.terms.map((_, term) => {
    const leading = named.filter(({ counts }) => isName[term] || holdsAll(query, counts))
    return BESIDE_NAMED * Math.max(0, ...leading.map(({ strengths }) => strengths[term] ?? 0)) || Infinity
  })
  return candidates.map((one) =>
    named.includes(one) || !isName.some((is, term) => is && one.counts[term])
      ? one
      : { ...one, strengths: one.strengths.map((strength, term) => Math.min(strength, ceilings[term] ?? Infinity)) },
  )
}
