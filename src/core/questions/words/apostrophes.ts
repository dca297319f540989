const CURLY = /(?<=[a-z])’(?=[a-z])/gi

/** Phones and some models write "haven’t", and patterns of wording have "haven't". Offsets stay as they were. */
export function withPlainApostrophes(text: string): string {
  return text.includes('’') ? text.replace(CURLY, "'") : text
}
