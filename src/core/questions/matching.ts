// What a text's hits say of it: whether it is a match, and whether a full one.
import { hasSubject, keywordsOf, type Query } from './query.ts'

/** A text's hits, by term. */
export type Counts = ArrayLike<number>

/** Whether a text with these hits, counted by term, holds what the question quotes, or what a variant quotes instead. */
export function holdsPhrases({ wordings }: Query, counts: Counts): boolean {
  if (wordings[0]?.phrases.length === 0) return true
  return wordings.some(({ phrases }) => phrases.length > 0 && phrases.every((term) => counts[term]))
}

function holdsWordsOf({ terms }: Query, alias: string, counts: Counts): boolean {
  return terms.every(({ partOf }, term) => partOf !== alias || counts[term])
}

/** Whether a text with these hits may be a result. */
export function isMatch(query: Query, counts: Counts): boolean {
  // A plain loop, since this is asked of every session.
  for (let at = 0; at < counts.length; at++) {
    const term = counts[at] ? query.terms[at] : undefined
    if (term?.standsAlone && (!term.partOf || holdsWordsOf(query, term.partOf, counts)))
      return holdsPhrases(query, counts)
  }
  return !hasSubject(query)
}

/** Whether a text with these hits holds every keyword of the question, or of one of its variants. */
export function holdsAll({ wordings }: Query, counts: Counts): boolean {
  // Plain loops, since this is asked of every session.
  let asksAny = false
  for (const { keywords } of wordings) {
    let held = 0
    while (held < keywords.length && counts[keywords[held] ?? 0]) held++
    if (held > 0 && held === keywords.length) return true
    asksAny ||= keywords.length > 0
  }
  return !asksAny
}

/** Whether a text with these hits holds a wording's subject and its intent, as "the outbox was fixed" may. */
export function holdsSubjectAndIntent({ wordings }: Query, counts: Counts): boolean {
  const isHeld = (term: number): boolean => Boolean(counts[term])
  return wordings.some(({ keywords, intents }) => intents.some(isHeld) && keywords.length > 0 && keywords.every(isHeld))
}

/** Whether a text with these hits holds every keyword that the `other` does. */
export function holdsKeywordsOf(query: Query, counts: Counts, other: Counts): boolean {
  return keywordsOf(query).every((term) => counts[term] || !other[term])
}

export function keywordsHeld(query: Query, counts: Counts): number {
  return keywordsOf(query).filter((term) => counts[term]).length
}

/** Whether it has the "error" of "the upload error", and no keyword besides. */
export function holdsOnlyFault(query: Query, counts: Counts): boolean {
  const held = keywordsOf(query).filter((term) => counts[term])
  return held.length > 0 && held.every((term) => query.terms[term]?.isAnyFault)
}
