/** A pattern for a whole English text, without more words than tell it from the others, and its translation. */
export type Phrasebook = Readonly<Record<string, string>>

export function lookUp(phrasebook: Phrasebook, text: string): string | undefined {
  for (const [source, translation] of Object.entries(phrasebook)) {
    const pattern = new RegExp(`^${source}$`)
    if (pattern.test(text)) return text.replace(pattern, translation)
  }
  return undefined
}
