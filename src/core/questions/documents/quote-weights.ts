// Some terms help to find a document, and yet should not decide what is quoted of it.
import { holdsAll } from '../matching.ts'
import { keywordsOf, withoutVariants, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { countTerms } from '../reading/needles.ts'
import { placesInEach } from '../reading/places.ts'
import { rarity } from '../relevance.ts'
import { namesOnlyRecords } from './any-record.ts'
import type { Block } from './outline.ts'

/** A word such as "decide" is in many paragraphs, and must not draw the quote away from the subject. */
const OFF_SUBJECT = 0.25
/** A term's weight among files grows where a file repeats it, which tells no paragraph from another. It counts to this power. */
const AMONG_FILES = 0.5
/** The paragraph on a setting need not say these, so one that does is no nearer for their being rare. */
const OF_ANY_SETTING = /^(?:defaults?|values?|settings?|configured?|默认值?|取?值)$/

/** Whether a paragraph has all of the question's own keywords, so that its variants are not needed. */
function isFoundAsAsked(query: Query, blocks: readonly Block[]): boolean {
  const own = withoutVariants(query)
  // One word, as in Stripe 怎么配, is also in any introduction.
  return (
    own !== query &&
    keywordsOf(own).length > 1 &&
    blocks.some((block) => holdsAll(own, countTerms(own, foldedOf(block))))
  )
}

/** By term, how well it tells one of the blocks from another. */
function raritiesIn(query: Query, blocks: readonly Block[]): number[] {
  const places = placesInEach(query, blocks)
  const rarities = query.terms.map((_, term) => rarity(places.filter((own) => own[term]).length, blocks.length))
  const commonest = Math.min(...keywordsOf(query).map((term) => rarities[term] ?? Infinity))
  return query.terms.map(({ text }, term) =>
    OF_ANY_SETTING.test(text) ? Math.min(commonest, rarities[term] ?? 0) : (rarities[term] ?? 0),
  )
}

export function weightsForQuote(query: Query, blocks: readonly Block[], weights: readonly number[]): number[] {
  const passesOverVariants = isFoundAsAsked(query, blocks)
  const rarities = raritiesIn(query, blocks)
  return query.terms.map(({ text, standsAlone }, term) => {
    // The 议 of 会议 would draw the quote to 议题.
    if (text.length === 1 && namesOnlyRecords(query)) return 0
    if (passesOverVariants && !query.wordings[0]?.shares[term]) return 0
    return (standsAlone ? 1 : OFF_SUBJECT) * (weights[term] ?? 0) ** AMONG_FILES * (rarities[term] ?? 1)
  })
}
