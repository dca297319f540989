// A source may match a result by meaning, but that does not stand in for a phrase that the question quotes.
import type { Item } from '../../core/questions/items.ts'
import { holdsPhrases } from '../../core/questions/matching.ts'
import type { Note } from '../../core/questions/notes.ts'
import type { Query } from '../../core/questions/query.ts'
import { foldedOf } from '../../core/questions/reading/folded.ts'
import { countTerms, holdsAny } from '../../core/questions/reading/needles.ts'
import { OF_PLUGIN } from './plugin-notes.ts'

/**
 * Those without the phrase stay among the items, where they count as searched but cannot match. The phrase may be in a
 * longer text of which the source gave an excerpt, so the answer tells how many they are.
 */
export function heldToPhrases(query: Query, items: readonly Item[]): { items: readonly Item[]; notes: Note[] } {
  if (query.wordings[0]?.phrases.length === 0) return { items, notes: [] }
  const lacking = items.filter(({ parts }) => {
    const folded = parts.map(foldedOf).join(' ')
    return !holdsAny(folded, query.without) && !holdsPhrases(query, countTerms(query, folded))
  })
  return {
    items: items.map((item) => (lacking.includes(item) ? { ...item, needsNoKeyword: false } : item)),
    notes: lacking.length > 0 ? [OF_PLUGIN.withoutPhrase(lacking.length)] : [],
  }
}
