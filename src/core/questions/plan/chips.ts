// Each part of a plan is shown as a chip, and a part whose chip the person has removed is left out.
import type { Chip } from '../protocol.ts'
import { isKeyword, isPiece, type Word } from '../words/word.ts'
import { rootOf } from '../words/word-forms.ts'

export class Chips {
  readonly #removed: readonly string[]
  readonly #byId = new Map<string, Chip>()

  /** `removed` has the ids of chips. */
  constructor(removed: readonly string[] = []) {
    this.#removed = removed
  }

  /** Makes a chip and says whether its part of the plan is still wanted. */
  offer(kind: Chip['kind'], text: string, period?: Chip['period']): boolean {
    const id = `${kind}:${text}`
    if (!this.#removed.includes(id)) this.#byId.set(id, { id, kind, text, ...(period && { period }) })
    return this.#byId.has(id)
  }

  keptWords(words: readonly Word[]): Word[] {
    const removed = words.filter((word) => isKeyword(word) && !this.offer('keyword', word.text))
    const kept = words.filter((word) => isKeyword(word) && !removed.includes(word))
    const isPartOfKept = ({ text }: Word): boolean => kept.some((whole) => whole.text.includes(text))
    // Pairs of characters straddle keywords, so with one keyword gone only parts of the others are safe to keep.
    return words.filter(
      (word) => !removed.includes(word) && (!isPiece(word) || removed.length === 0 || isPartOfKept(word)),
    )
  }

  /** "Timeout", "time out" and "timed out" share the chip of the first. */
  keptAliases(aliases: readonly string[]): string[] {
    const byRoots = Map.groupBy(aliases, (alias) => alias.split(' ').map(rootOf).join(''))
    const offered = [...byRoots.values()].filter(([first = '']) => this.offer('variant', first)).flat()
    return offered.filter((alias) => !this.#removed.includes(`variant:${alias}`))
  }

  /** In the order in which they were offered. */
  list(): Chip[] {
    return [...this.#byId.values()]
  }
}
