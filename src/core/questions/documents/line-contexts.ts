// A file's Markdown is converted a line at a time, so that each keeps its number. Some lines mean something else alone.

const ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])\s/
const INDENTED = /^(?: {2}|\t)/
/** Only a 1 starts a list in the middle of a paragraph. Any other number ends a sentence that was wrapped. */
const NUMBER_IN_PROSE = /^(?!1[.)])(\d{1,9})(?=[.)](?:\s|$))/
const ENDS_PARAGRAPH = /^\s*$|^ {0,3}(?:#|`{3}|~{3}|[-=]{3})/

/** Each line as it must be written to mean by itself what it means in the file. */
export function standingAlone(raws: readonly string[]): string[] {
  let isInList = false
  let isInParagraph = false
  return raws.map((raw) => {
    const isWrappedNumber = isInParagraph && !isInList && NUMBER_IN_PROSE.test(raw)
    const isItem = ITEM.test(raw) && !isWrappedNumber
    const endsParagraph = ENDS_PARAGRAPH.test(raw)
    if (raw.trim() !== '' && !INDENTED.test(raw)) isInList = isItem || (isInList && isInParagraph && !endsParagraph)
    isInParagraph = !endsParagraph
    if (isWrappedNumber) return raw.replace(NUMBER_IN_PROSE, '$1\\')
    // Alone, a deep indent makes code.
    return isInList ? raw.trimStart() : raw
  })
}
