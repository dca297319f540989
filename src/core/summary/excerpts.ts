import type { Fragment } from '../fragment.ts'
import { InputError } from '../limits.ts'
import { byteLength } from '../text/bytes.ts'
import { keywordMatcher } from '../text/match.ts'
import { clip, ELLIPSIS, LINE_END, makeSnippet, oneLine } from '../text/snippet.ts'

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
}

/** The turn that is asked for by number, and the words in it that are to be read. */
export interface AskedPlace {
  readonly turn: number
  readonly near?: string | undefined
}

function toLine({ source, seq, turn }: Fragment, shown: string): ExcerptLine {
  const text = `${source}: ${shown}`
  return { seq, turn, text, bytes: byteLength(JSON.stringify(text)) + 1 }
}

function shortLine(message: Fragment): ExcerptLine {
  return toLine(message, clip(oneLine(message.text).trim(), MESSAGE_LENGTH))
}

/** On one line, the code after a comment would read as part of it, and the items of a list as one sentence. */
function withLineEnds({ text }: Fragment): string {
  return oneLine(text.trim().replace(/\s*\n\s*/g, LINE_END)).trim()
}

/** From a little before the offset `focus`, or else from the start. */
function cutAround(text: string, focus: number, length: number): string {
  const before = Math.floor(length * SHARE_BEFORE)
  if (focus <= before || text.length <= length) return clip(text, length)
  return makeSnippet(text, focus, [], { before, length: length - 2 * ELLIPSIS.length }).text
}

function longLine(message: Fragment, bytes: number, focus = 0): ExcerptLine {
  const text = withLineEnds(message)
  for (let length = ASKED_TURN_MESSAGE_LENGTH; ; length -= MESSAGE_LENGTH) {
    const line = toLine(message, cutAround(text, focus, length))
    if (line.bytes <= bytes || length <= MESSAGE_LENGTH) return line
  }
}

/** The offset of `near` in each message of the turn that has it. It may be copied from a quote, with its marks. */
function findNear(messages: readonly Fragment[], { turn, near }: AskedPlace): Map<Fragment, number> {
  const offsets = new Map<Fragment, number>()
  if (near === undefined) return offsets
  const asSpaces = (text: string): string => text.replaceAll(LINE_END, ' ')
  const pieces = asSpaces(near).split(ELLIPSIS)
  const match = keywordMatcher([pieces.reduce((best, piece) => (piece.length > best.length ? piece : best)).trim()])
  for (const message of messages) {
    const [hit] = message.turn === turn ? match(asSpaces(withLineEnds(message))) : []
    if (hit) offsets.set(message, hit.start)
  }
  if (offsets.size > 0) return offsets
  throw new InputError(
    `No message of turn ${turn} has the words in near. Tool text and reasoning are not read here. Copy a few words as they stand, or leave near out.`,
  )
}

/** The newest messages, in the order in which they deserve room. */
export function newestLines(messages: readonly Fragment[], limit: number): ExcerptLine[] {
  return messages.slice(-limit).map(shortLine).reverse()
}

/** The messages of one turn and of those near it, in the order in which they deserve room. */
export function linesAround(
  messages: readonly Fragment[],
  place: AskedPlace,
  limit: number,
  bytes: number,
): ExcerptLine[] {
  const distance = (message: Fragment): number => Math.abs(message.turn - place.turn)
  const focuses = findNear(messages, place)
  // Within a long turn, the request and the closing reply say the most.
  const byWorth = (a: Fragment, b: Fragment): number =>
    Number(focuses.has(b)) - Number(focuses.has(a)) ||
    distance(a) - distance(b) ||
    Number(b.source === 'user') - Number(a.source === 'user') ||
    b.seq - a.seq
  // The request and the closing reply must both fit, which in Chinese they would not at full length.
  const room = bytes / 2
  return messages
    .filter((message) => distance(message) <= TURNS_AROUND)
    .sort(byWorth)
    .slice(0, limit)
    .map((message) => (distance(message) === 0 ? longLine(message, room, focuses.get(message)) : shortLine(message)))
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
  return shares.map((share) => share.sort((a, b) => a.seq - b.seq))
}
