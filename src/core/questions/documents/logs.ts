// As one result, a log would give one of its decisions, under the date of its last change. So a few of its entries are
// searched as if each were a file.
import { isWithin } from '../../history/scan.ts'
import { DAY } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { askedPeriods, keywordsOf, mayBeSuperseded, searchedSpan, type Query } from '../query.ts'
import { conclusionsIn } from '../reading/cues.ts'
import { foldedOf, type Text } from '../reading/folded.ts'
import { holdsExcluded } from '../reading/needles.ts'
import { holdsKeyword, holdsTerm } from '../reading/places.ts'
import { distance } from '../relevance.ts'
import { hasMostKeywords } from '../threads/mentions.ts'
import { seeksAnyDecision } from './any-record.ts'
import { best } from './best.ts'
import { decisionFor, labelledDecisions } from './decisions.ts'
import { withStatus, type FoundDocument } from './document.ts'
import { lineAt } from './outline.ts'
import { noonIn } from './record-date.ts'
import { MINUTES } from './standing.ts'

/** More on one subject would push the conversations out of the answer. */
const MOST_ENTRIES = { onSubject: 4, ofAnyDecision: 12 }

interface Pieces {
  readonly pieces: readonly FoundDocument[]
  /** Further entries match. */
  readonly hasMore: boolean
}

const nameOf = ({ document }: FoundDocument): string => `${document.path.replace(/[-_/]/g, ' ')} ${document.title}`

function withNameAndHeadings(piece: FoundDocument): Text {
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

/** An entry whose day was still to come when the file last changed is a plan, and stays with the rest. */
function splitLog(log: FoundDocument, timeZone: string): { entries: FoundDocument[]; rest: FoundDocument } {
  const { document, origin } = log
  const past = document.entries.filter(({ day }) => noonIn(timeZone, day) < origin.time + DAY / 2)
  const taken = new Set(past.flatMap(({ blocks }) => blocks))
  return {
    entries: past.map(({ day, blocks }) => ({
      document: withStatus({ ...document, blocks, statedAt: undefined }),
      origin: { ...origin, time: noonIn(timeZone, day) },
      entryLine: blocks[0] && lineAt(blocks[0], 0),
    })),
    rest: { document: { ...document, blocks: document.blocks.filter((block) => !taken.has(block)) }, origin },
  }
}

/** How many of the keywords, and then of the words such as "fixed", its best paragraph has with its headings. */
function matchOf(query: Query, { document: { blocks } }: FoundDocument): number {
  const intents = query.wordings.flatMap((wording) => wording.intents)
  const worths = blocks.map((block) => {
    const heldOf = (terms: readonly number[]): number =>
      terms.filter(
        (term) => holdsTerm(query, block, term) || holdsTerm(query, { text: block.section?.trail ?? '' }, term),
      ).length
    return heldOf(keywordsOf(query)) + heldOf(intents) / (intents.length + 1)
  })
  return Math.max(...worths)
}

/** The best match, those of the asked dates, the latest, and then the latest that decide. */
function pickEntries(query: Query, matching: readonly FoundDocument[]): Pieces {
  const latest = matching
    .filter(({ origin }) => isWithin(origin.time, searchedSpan(query)))
    .filter(({ document }) => !document.blocks.some((block) => holdsExcluded(query, block)))
    .sort((a, b) => b.origin.time - a.origin.time)
  const deciding = new Set(latest.filter((entry) => decides(query, entry)))
  const keywordsHeld = (entry: FoundDocument): number => {
    const text = withNameAndHeadings(entry)
    return keywordsOf(query).filter((term) => holdsTerm(query, text, term)).length
  }
  const isOfDates = ({ origin }: FoundDocument): boolean => distance(askedPeriods(query), origin.time) === 0
  const asked = askedPeriods(query).length > 0 ? latest.filter(isOfDates) : latest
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

/** Undefined where the log is better searched whole. */
function piecesOnSubject(query: Query, log: FoundDocument, timeZone: string): Pieces | undefined {
  const { entries, rest } = splitLog(log, timeZone)
  if (entries.length < 2) return undefined
  const withRest = ({ pieces, hasMore }: Pieces, isWanted: boolean): Pieces => ({
    // The rest has the file's date, which says nothing of when it was decided.
    pieces: isWanted ? [...pieces, { ...rest, isNoDecision: true }] : pieces,
    hasMore,
  })
  const restBodies = rest.document.blocks.map(({ text, bodyStart }) => ({ text: text.slice(bodyStart) }))
  if (seeksAnyDecision(query))
    return withRest(
      pickEntries(query, entries),
      labelledDecisions(rest.document.blocks).length > 0 ||
        restBodies.some(({ text }) => conclusionsIn(text).length > 0),
    )

  const whole = withNameAndHeadings(log)
  const held = keywordsOf(query).filter((term) => holdsTerm(query, whole, term))
  const hasAllHeld = (text: Text): boolean => held.every((term) => holdsTerm(query, text, term))
  if (held.length === 0 || (query.type !== 'decision' && hasAllHeld({ text: nameOf(log) }))) return undefined
  const matching = entries
    .map((entry) => ({ entry, text: withNameAndHeadings(entry) }))
    .filter(({ text }) => hasMostKeywords(query, text))
  if (!matching.some(({ text }) => hasAllHeld(text))) return undefined
  return withRest(
    pickEntries(
      query,
      matching.map(({ entry }) => entry),
    ),
    restBodies.some((body) => holdsKeyword(query, body)),
  )
}

/** `isAskedFor` tells a file that the question wants as a whole. */
export function withLogsApart(
  found: readonly FoundDocument[],
  query: Query,
  timeZone: string,
  isAskedFor: (one: FoundDocument) => boolean,
): { documents: FoundDocument[]; skipped: string[] } {
  const skipped: string[] = []
  const documents = found.flatMap((one) => {
    const mayBeSplit = one.document.entries.length > 0 && query.type !== 'document' && !isAskedFor(one)
    const split = mayBeSplit ? piecesOnSubject(query, one, timeZone) : undefined
    if (split?.hasMore)
      skipped.push(`${one.document.path} (further entries that match, which a narrower date searches)`)
    return split?.pieces ?? one
  })
  return { documents, skipped }
}
