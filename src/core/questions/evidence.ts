import { ELLIPSIS, LINE_END } from '../text/snippet.ts'
import type { Candidate } from './candidate.ts'
import type { Evidence, Quote } from './protocol.ts'

/** A session's id, a document's path, or the place that another plugin gave. */
export function placeOf(evidence: Evidence): string {
  if (evidence.kind === 'document') return evidence.path
  return evidence.kind === 'external' ? evidence.location : evidence.session.id
}

/** As rules of wording take it, without the marks that show a reader where lines end. */
export function plainText({ snippet }: Quote): string {
  return snippet.text.replaceAll(LINE_END, ' ')
}

const CUT_ENDS = new RegExp(`^${ELLIPSIS}|${ELLIPSIS}$`, 'g')

/** Without the marks that show where it was cut. */
export function quotedWords({ snippet }: Quote): string {
  return snippet.text.replace(CUT_ENDS, '')
}

export function quotedTexts(evidence: Evidence): string[] {
  return evidence.kind === 'conversation' ? evidence.quotes.map(plainText) : [evidence.snippet.text]
}

/** Whether any of the quotes is from the event with this number. */
export function isQuoted(seq: number, quotes: readonly Quote[]): boolean {
  return quotes.some(({ place }) => place.seq === seq)
}

export function inTalkOrder(a: Quote, b: Quote): number {
  return a.place.seq - b.place.seq
}

/** The title, and then what is quoted. */
export function titleAndQuotes({ title, evidence }: Candidate): string[] {
  return [title, ...quotedTexts(evidence)]
}

/** Whether it is a recap, which outlines the session's other turns too. */
export function hasOutline({ evidence }: { readonly evidence: Evidence }): boolean {
  return evidence.kind === 'conversation' && evidence.isRecap === true
}
