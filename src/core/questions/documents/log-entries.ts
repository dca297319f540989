// Which of a log's matching entries become results.
import { isWithin } from '../../history/scan.ts'
import { fold } from '../../text/fold.ts'
import { mayBeSuperseded } from '../asked.ts'
import { askedPeriods, keywordsOf, searchedSpan, type Query } from '../query.ts'
import { conclusionsIn } from '../reading/cues.ts'
import { foldedOf, type Text } from '../reading/folded.ts'
import { holdsExcluded } from '../reading/needles.ts'
import { holdsKeyword, holdsTerm, keywordsHeldIn } from '../reading/places.ts'
import { fallsIn } from '../timeliness.ts'
import { seeksAnyDecision } from './any-record.ts'
import { best } from './best.ts'
import { decisionFor, labelledDecisions } from './decisions.ts'
import { hasInBlocks, type FoundDocument } from './document.ts'
import { MINUTES } from './standing.ts'

/** More on one subject would push the conversations out of the answer. */
const MOST_ENTRIES = { onSubject: 4, ofAnyDecision: 12 }

export interface Pieces {
  readonly pieces: readonly FoundDocument[]
  /** Further entries match. */
  readonly hasMore: boolean
}

export const nameOf = ({ document }: FoundDocument): string =>
  `${document.path.replace(/[-_/]/g, ' ')} ${document.title}`

export function withNameAndHeadings(piece: FoundDocument): Text {
  const parts = piece.document.blocks.flatMap((block) => [block.section?.trail ?? '', foldedOf(block)])
  const folded = [fold(nameOf(piece)), ...parts].join('\n')
  return { text: folded, folded }
}

/** Every entry of a log of decisions is one, while a meeting may only have spoken of the subject. */
function decides(query: Query, piece: FoundDocument): boolean {
  const { blocks, standing } = piece.document
  if (standing === 'decision-record' && !MINUTES.test(nameOf(piece))) return true
  if (seeksAnyDecision(query))
    return labelledDecisions(blocks).length > 0 || blocks.some(({ text }) => conclusionsIn(text).length > 0)
  return blocks.some(
    (block, at) =>
      holdsKeyword(query, block) && (conclusionsIn(block.text).length > 0 || decisionFor(query, blocks, at)),
  )
}

/** How many of the keywords, and then of the words such as "fixed", its best paragraph has with its headings. */
function matchOf(query: Query, { document: { blocks } }: FoundDocument): number {
  const intents = query.wordings.flatMap((wording) => wording.intents)
  const worths = blocks.map((block) => {
    const headings = { text: block.section?.trail ?? '' }
    const heldOf = (terms: readonly number[]): number =>
      terms.filter((term) => holdsTerm(query, block, term) || holdsTerm(query, headings, term)).length
    return heldOf(keywordsOf(query)) + heldOf(intents) / (intents.length + 1)
  })
  return Math.max(...worths)
}

function hasWhatIsAsked({ filters }: Query, { document }: FoundDocument): boolean {
  return filters.every(
    ({ operator, value, negated }) => operator !== 'has' || hasInBlocks(document.blocks)(fold(value)) !== negated,
  )
}

/** The best match, those of the asked dates, the latest, and then the latest that decide. */
export function pickEntries(query: Query, matching: readonly FoundDocument[]): Pieces {
  const latest = matching
    .filter(({ origin }) => isWithin(origin.time, searchedSpan(query)))
    .filter(({ document }) => !document.blocks.some((block) => holdsExcluded(query, block)))
    .filter((entry) => hasWhatIsAsked(query, entry))
    .sort((a, b) => b.origin.time - a.origin.time)
  const deciding = new Set(latest.filter((entry) => decides(query, entry)))
  const keywordsHeld = (entry: FoundDocument): number => keywordsHeldIn(query, withNameAndHeadings(entry))
  const periods = askedPeriods(query)
  const isOfDates = ({ origin }: FoundDocument): boolean => fallsIn(periods, origin.time)
  const asked = periods.length > 0 ? latest.filter(isOfDates) : latest
  const isOfAny = seeksAnyDecision(query)
  // Beside a state or a decision, more mentions would only be outdated.
  const wanted = mayBeSuperseded(query) ? latest.filter((entry) => deciding.has(entry)) : latest
  const equals = best(best(latest, keywordsHeld), (entry) => matchOf(query, entry))
  const inTurn = isOfAny
    ? [asked[0], ...wanted.filter(isOfDates), ...wanted]
    : // Of equals it is the last that tells how things stand, and the first that tells why or how.
      [equals.at(query.type === 'status' ? 0 : -1), ...latest.filter(isOfDates), latest[0], ...deciding, ...wanted]
  const picked = [...new Set(inTurn)]
    .filter((entry) => entry !== undefined)
    .slice(0, MOST_ENTRIES[isOfAny ? 'ofAnyDecision' : 'onSubject'])
  return {
    pieces: picked.map((entry) => ({ ...entry, isNoDecision: !deciding.has(entry) })),
    hasMore: asked.some((entry) => !picked.includes(entry) && (!isOfAny || deciding.has(entry))),
  }
}
