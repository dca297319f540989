import type { Fragment } from '../fragment.ts'
import { byteLength } from '../text/bytes.ts'
import type { TextRange } from '../text/range.ts'
import { clip, ELLIPSIS, oneLine, snippetRange } from '../text/snippet.ts'
import { firstUnread, readAskedTurn, type AskedPlace, type TurnPart } from './asked-turn.ts'

export const MESSAGE_LENGTH = 240
/** A turn that was asked for by number is there to be read, not skimmed. */
export const ASKED_TURN_MESSAGE_LENGTH = 4_000
const TURNS_AROUND = 2
/** Of a message that is cut around some words, what comes before them. */
const SHARE_BEFORE = 0.25

export interface ExcerptLine {
  readonly seq: number
  readonly turn: number
  readonly text: string
  /** What it adds to the answer as JSON. */
  readonly bytes: number
  /** What it shows of the turn that was asked for. */
  readonly range?: TextRange
}

export interface Excerpt {
  /** In the order in which they deserve room. */
  readonly lines: readonly ExcerptLine[]
  /** The offset at which the asked turn goes on, if these of the lines are shown and leave some of it unread. */
  nextOffset?(shown: readonly ExcerptLine[]): number | undefined
}

function toLine({ source, seq, turn }: Fragment, shown: string): ExcerptLine {
  const text = `${source}: ${shown}`
  return { seq, turn, text, bytes: byteLength(JSON.stringify(text)) + 1 }
}

function shortLine(message: Fragment): ExcerptLine {
  return toLine(message, clip(oneLine(message.text).trim(), MESSAGE_LENGTH))
}

/** From a little before its focus, or else from the offset `from`. */
function cutPart({ text, focus }: TurnPart, from: number, length: number): TextRange {
  const before = focus === undefined ? 0 : Math.floor(length * SHARE_BEFORE)
  return snippetRange(text, focus ?? from, [], { before, length })
}

function longLine(message: Fragment, part: TurnPart, offset: number, bytes: number): ExcerptLine {
  const { text } = part
  for (let length = ASKED_TURN_MESSAGE_LENGTH; ; length -= MESSAGE_LENGTH) {
    const room = text.length <= length ? length : length - 2 * ELLIPSIS.length
    const { start, end } = cutPart(part, Math.max(0, offset - part.start), room)
    const shown = (start > 0 ? ELLIPSIS : '') + text.slice(start, end) + (end < text.length ? ELLIPSIS : '')
    const line = { ...toLine(message, shown), range: { start: part.start + start, end: part.start + end } }
    if (line.bytes <= bytes || length <= MESSAGE_LENGTH) return line
  }
}

export function newestLines(messages: readonly Fragment[], limit: number): Excerpt {
  return { lines: messages.slice(-limit).map(shortLine).reverse() }
}

/** The messages of one turn and of those near it. */
export function linesAround(messages: readonly Fragment[], place: AskedPlace, limit: number, bytes: number): Excerpt {
  const { turn, offset = 0 } = place
  const parts = readAskedTurn(messages, place)
  const distance = (message: Fragment): number => Math.abs(message.turn - turn)
  const hasFocus = (message: Fragment): boolean => parts.get(message)?.focus !== undefined
  const [opening] = parts.keys()
  const leads = (message: Fragment): number => (message === opening ? 2 : Number(message.source === 'user'))
  // Within a long turn, its opening and the closing reply say the most, unless it is being read through.
  const withinTurn = (a: Fragment, b: Fragment): number =>
    offset > 0 ? a.seq - b.seq : leads(b) - leads(a) || b.seq - a.seq
  // The request and the closing reply must both fit, which in Chinese they would not at full length.
  const room = bytes / 2
  const lines = messages
    .filter((message) => parts.has(message) || (offset === 0 && distance(message) <= TURNS_AROUND))
    .sort((a, b) => Number(hasFocus(b)) - Number(hasFocus(a)) || distance(a) - distance(b) || withinTurn(a, b))
    .slice(0, limit)
    .map((message) => {
      const part = parts.get(message)
      return part ? longLine(message, part, offset, room) : shortLine(message)
    })
  const rangesOf = (shown: readonly ExcerptLine[]): TextRange[] => shown.flatMap(({ range }) => range ?? [])
  return { lines, nextOffset: (shown) => firstUnread([...parts.values()], place, rangesOf(shown)) }
}

/** Deals lines to each session in turn until the bytes run out, and returns each one's share oldest first. */
export function shareBytes(wanted: readonly (readonly ExcerptLine[])[], bytes: number): ExcerptLine[][] {
  const shares = wanted.map((): ExcerptLine[] => [])
  let left = bytes
  for (let round = 0; shares.some((share) => share.length === round); round++) {
    shares.forEach((share, session) => {
      const line = wanted[session]?.[round]
      if (!line || share.length < round || line.bytes > left) return
      share.push(line)
      left -= line.bytes
    })
  }
  // A call that a program made shares its event with the output.
  const startOf = ({ range }: ExcerptLine): number => range?.start ?? 0
  return shares.map((share) => share.sort((a, b) => a.seq - b.seq || startOf(a) - startOf(b)))
}
