import type { Fragment } from '../fragment.ts'
import { byteLength } from '../text/bytes.ts'
import { clip, LINE_END, oneLine } from '../text/snippet.ts'

export const MESSAGE_LENGTH = 240
/** A turn that was asked for by number is there to be read, not skimmed. */
export const ASKED_TURN_MESSAGE_LENGTH = 4_000
const TURNS_AROUND = 2

export interface ExcerptLine {
  readonly seq: number
  readonly turn: number
  readonly text: string
  /** What it adds to the answer as JSON. */
  readonly bytes: number
}

function lineOf({ source, text, seq, turn }: Fragment, length: number): ExcerptLine {
  const line = `${source}: ${clip(oneLine(text).trim(), length)}`
  return { seq, turn, text: line, bytes: byteLength(JSON.stringify(line)) + 1 }
}

function lineWithin(message: Fragment, bytes: number): ExcerptLine {
  let length = ASKED_TURN_MESSAGE_LENGTH
  let line = lineOf(message, length)
  while (line.bytes > bytes && length > MESSAGE_LENGTH) line = lineOf(message, (length -= MESSAGE_LENGTH))
  return line
}

/** On one line, the code after a comment would read as part of it, and the items of a list as one sentence. */
function withLineEnds(message: Fragment): Fragment {
  return { ...message, text: message.text.trim().replace(/\s*\n\s*/g, LINE_END) }
}

/** The newest messages, in the order in which they deserve room. */
export function newestLines(messages: readonly Fragment[], limit: number): ExcerptLine[] {
  return messages
    .slice(-limit)
    .map((message) => lineOf(message, MESSAGE_LENGTH))
    .reverse()
}

/** The messages of one turn and of those near it, in the order in which they deserve room. */
export function linesAround(messages: readonly Fragment[], turn: number, limit: number, bytes: number): ExcerptLine[] {
  const distance = (message: Fragment): number => Math.abs(message.turn - turn)
  // Within a long turn, the request and the closing reply say the most.
  const byWorth = (a: Fragment, b: Fragment): number =>
    distance(a) - distance(b) || Number(b.source === 'user') - Number(a.source === 'user') || b.seq - a.seq
  // The request and the closing reply must both fit, which in Chinese they would not at full length.
  const room = bytes / 2
  return messages
    .filter((message) => distance(message) <= TURNS_AROUND)
    .sort(byWorth)
    .slice(0, limit)
    .map((message) =>
      message.turn === turn ? lineWithin(withLineEnds(message), room) : lineOf(message, MESSAGE_LENGTH),
    )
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
