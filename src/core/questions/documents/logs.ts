// As one result, a log would give one of its decisions, under the date of its last change. So it is searched as if each
// entry were a file.
import { DAY } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { keywordsOf, type Query } from '../query.ts'
import { foldedOf, type Text } from '../reading/folded.ts'
import { holdsTerm } from '../reading/places.ts'
import { hasMostKeywords } from '../threads/mentions.ts'
import { seeksAnyDecision } from './any-record.ts'
import { labelledDecisions } from './decisions.ts'
import { withStatus, type FoundDocument } from './document.ts'
import { lineAt } from './outline.ts'
import { noonIn } from './record-date.ts'

/** With its name and its headings, as it is searched. */
function textOf({ document: { path, title, blocks } }: FoundDocument): Text {
  const parts = blocks.flatMap((block) => [block.section?.trail ?? '', foldedOf(block)])
  const folded = [fold(`${path.replace(/[-_/]/g, ' ')} ${title}`), ...parts].join('\n')
  return { text: folded, folded }
}

/** An entry whose day was still to come when the file last changed is a plan, and stays with the rest. */
function takeApart(log: FoundDocument, timeZone: string): { entries: FoundDocument[]; rest: FoundDocument } {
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

/** The log stays whole if it has keywords that no one entry has together. */
function piecesOnSubject(query: Query, log: FoundDocument, timeZone: string): FoundDocument[] {
  const { entries, rest } = takeApart(log, timeZone)
  if (entries.length < 2) return [log]
  if (seeksAnyDecision(query)) return labelledDecisions(rest.document.blocks).length > 0 ? [...entries, rest] : entries
  const whole = textOf(log)
  const held = keywordsOf(query).filter((term) => holdsTerm(query, whole, term))
  const matching = entries
    .map((entry) => ({ entry, text: textOf(entry) }))
    .filter(({ text }) => hasMostKeywords(query, text))
  if (held.length === 0 || !matching.some(({ text }) => held.every((term) => holdsTerm(query, text, term))))
    return [log]
  const hasOwnMatch = rest.document.blocks.some(({ text, bodyStart }) =>
    held.some((term) => holdsTerm(query, { text: text.slice(bodyStart) }, term)),
  )
  return [...matching.map(({ entry }) => entry), ...(hasOwnMatch ? [rest] : [])]
}

/** `isAskedFor` tells a file that the question wants as a whole. */
export function withLogsApart(
  found: readonly FoundDocument[],
  query: Query,
  timeZone: string,
  isAskedFor: (one: FoundDocument) => boolean,
): readonly FoundDocument[] {
  if (query.type === 'document') return found
  return found.flatMap((one) =>
    one.document.entries.length === 0 || isAskedFor(one) ? one : piecesOnSubject(query, one, timeZone),
  )
}
