// People put the same few words together in more ways than a pattern can list. A text that has no other word says
// nothing but what they say.

const LETTER = /[\p{L}\p{N}]/u
const WHOLE_WORD = /^[a-z\d]/

export class WordRoles<Role extends string> {
  readonly #roles: ReadonlyMap<string, Role>
  readonly #words: RegExp

  /** Each role's folded words, parted by white space. `_` joins those of a phrase. */
  constructor(words: Readonly<Record<Role, string>>) {
    const entries = (Object.entries(words) as [Role, string][]).flatMap(([role, list]) =>
      list
        .trim()
        .split(/\s+/)
        .map((word) => [word.replaceAll('_', ' '), role] as const),
    )
    this.#roles = new Map(entries)
    const longestFirst = [...this.#roles.keys()].sort((a, b) => b.length - a.length)
    const sources = longestFirst.map((word) => (WHOLE_WORD.test(word) ? String.raw`\b${word}\b` : word))
    this.#words = new RegExp(sources.join('|'), 'g')
  }

  /** The roles of a folded text's words, in order. Undefined if it has a word that has none. */
  rolesIn(text: string): Role[] | undefined {
    if (LETTER.test(text.replace(this.#words, ''))) return undefined
    return (text.match(this.#words) ?? []).flatMap((word) => this.#roles.get(word) ?? [])
  }
}
