// A turn that is asked for by number is read as one text, so that a single offset can say where to go on.
import type { Fragment } from '../fragment.ts'
import { InputError } from '../limits.ts'
import { keywordMatcher } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { ELLIPSIS, LINE_END, oneLine } from '../text/snippet.ts'

const MARKS_AROUND_QUOTE = /^(?:["“]|\.{3}){1,2}|(?:["”]|\.{3}){1,2}$/g

export interface AskedPlace {
  readonly turn: number
  /** Words that are to be read. */
  readonly near?: string | undefined
  /** The characters of the turn that have been read already. */
  readonly offset?: number | undefined
}

/** A message as it is shown. Its range is in the turn. */
export interface TurnPart extends TextRange {
  readonly text: string
  /** The offset of `near` in its text. */
  readonly focus?: number | undefined
}

/** On one line, the code after a comment would read as part of it, and the items of a list as one sentence. */
function withLineEnds(text: string): string {
  return oneLine(text.trim().replace(/\s*\n\s*/g, LINE_END)).trim()
}

/** Finds the first place from an offset on. `near` may be copied from a quote, with its marks. */
function placeFinder(near: string): (text: string, from: number) => number | undefined {
  const asSpaces = (text: string): string => text.replaceAll(LINE_END, ' ')
  const pieces = asSpaces(near.replace(MARKS_AROUND_QUOTE, '') || near).split(ELLIPSIS)
  const match = keywordMatcher([pieces.reduce((best, piece) => (piece.length > best.length ? piece : best)).trim()])
  return (text, from) => match(asSpaces(text)).find(({ start }) => start >= from)?.start
}

/** The turn's messages from the offset on, in order. Throws an InputError if the place is not among them. */
export function readAskedTurn(
  messages: readonly Fragment[],
  { turn, near, offset = 0 }: AskedPlace,
): Map<Fragment, TurnPart> {
  const findPlace = near === undefined ? undefined : placeFinder(near)
  const parts = new Map<Fragment, TurnPart>()
  let end = 0
  for (const message of messages.filter((one) => one.turn === turn)) {
    const [text, start] = [withLineEnds(message.text), end]
    end += text.length
    if (end > offset) parts.set(message, { text, start, end, focus: findPlace?.(text, offset - start) })
  }
  if (offset > 0 && offset >= end) throw new InputError(`offset must be below ${end} for turn ${turn}, not ${offset}.`)
  if (findPlace && [...parts.values()].every(({ focus }) => focus === undefined)) {
    throw new InputError(
      `No message of turn ${turn} has the words in near${offset > 0 ? ' after that offset' : ''}. ` +
        'Reasoning is not read here, and tool text only with includeToolText. Copy a few words as they stand, or leave near out.',
    )
  }
  return parts
}

/** The first offset from the asked place on that none of the `shown` ranges has, if any is left. They must be in order. */
export function firstUnread(
  parts: readonly TurnPart[],
  { offset = 0 }: AskedPlace,
  shown: readonly TextRange[],
): number | undefined {
  const focused = parts.find(({ focus }) => focus !== undefined)
  let next = focused ? focused.start + (focused.focus ?? 0) : offset
  for (const { start, end } of shown) if (start <= next) next = Math.max(next, end)
  return next < (parts.at(-1)?.end ?? 0) ? next : undefined
}
