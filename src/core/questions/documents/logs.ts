// As one result, a log would give one of its decisions, under the date of its last change. So a few of its entries are
// searched as if each were a file.
import { DAY } from '../../query/calendar.ts'
import { UNSEARCHED, type Note } from '../notes.ts'
import { keywordsOf, type Query } from '../query.ts'
import { conclusionsIn } from '../reading/cues.ts'
import type { Text } from '../reading/folded.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { holdsKeyword, holdsTerm } from '../reading/places.ts'
import { seeksAnyDecision } from './any-record.ts'
import { noonIn } from './dates.ts'
import { labelledDecisions } from './decisions.ts'
import { withStatus, type FoundDocument } from './document.ts'
import { nameOf, pickEntries, withNameAndHeadings, type Pieces } from './log-entries.ts'
import { lineAt } from './outline.ts'

/** An entry whose day was still to come when the file last changed is a plan, and stays with the rest. */
function splitLog(log: FoundDocument, timeZone: string): { entries: FoundDocument[]; rest: FoundDocument } {
  const { document, origin } = log
  const past = document.entries.filter(({ day }) => noonIn(timeZone, day) < origin.time + DAY / 2)
  const taken = new Set(past.flatMap(({ blocks }) => blocks))
  return {
    entries: past.map(({ day, blocks }) => ({
      document: withStatus({ ...document, blocks, statedAt: undefined }),
      origin: { ...origin, time: noonIn(timeZone, day), mayBeOlder: false },
      entryLine: blocks[0] && lineAt(blocks[0], 0),
    })),
    rest: { document: { ...document, blocks: document.blocks.filter((block) => !taken.has(block)) }, origin },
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
  // The title is that of every entry too.
  const restHeadings = rest.document.blocks.flatMap(({ section }) =>
    section && section.heading !== log.document.title ? { text: section.heading } : [],
  )
  return withRest(
    pickEntries(
      query,
      matching.map(({ entry }) => entry),
    ),
    [...restBodies, ...restHeadings].some((text) => holdsKeyword(query, text)),
  )
}

/** `isAskedFor` tells a file that the question wants as a whole. */
export function withLogsApart(
  found: readonly FoundDocument[],
  query: Query,
  timeZone: string,
  isAskedFor: (one: FoundDocument) => boolean,
): { documents: FoundDocument[]; skipped: Note[] } {
  const withMore: string[] = []
  const documents = found.flatMap((one) => {
    const mayBeSplit = one.document.entries.length > 0 && query.type !== 'document' && !isAskedFor(one)
    const split = mayBeSplit ? piecesOnSubject(query, one, timeZone) : undefined
    if (split?.hasMore) withMore.push(one.document.path)
    return split?.pieces ?? one
  })
  return { documents, skipped: withMore.length > 0 ? [UNSEARCHED.furtherEntries(withMore)] : [] }
}
