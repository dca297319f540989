/** Bounds well above real use. A request beyond one is refused; text beyond one is named in the coverage. */
export const LIMITS = {
  /** Characters in a query or a question. */
  queryLength: 2_000,
  /** Keywords in a query, excluded ones among them. */
  keywords: 32,
  /** Characters of one fragment that searches across sessions cover. */
  fragmentLength: 16_000_000,
  /** UTF-8 bytes of text that a tool gives the model. */
  answerBytes: 24_000,
} as const

/** A request that cannot be served as asked. Its message is for whoever asked, and says what is allowed. */
export class InputError extends Error {
  override readonly name = 'InputError'
}
