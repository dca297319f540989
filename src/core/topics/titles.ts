import type { Audience } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { textsBetweenSecrets } from '../secrets/mask.ts'
import { fold } from '../text/fold.ts'

const known: Readonly<Record<Audience, WeakMap<SessionInfo, string>>> = { person: new WeakMap(), agent: new WeakMap() }

function foldedTitle(session: SessionInfo, audience: Audience): string {
  let title = known[audience].get(session)
  if (title === undefined) {
    // No folded keyword has a line break, so none can match across a secret.
    const parts = audience === 'agent' ? textsBetweenSecrets({ text: session.title }) : [session.title]
    known[audience].set(session, (title = parts.map((part) => fold(part)).join('\n')))
  }
  return title
}

/** The folded titles of a list of sessions, end to end, so that one scan finds a keyword in all of them. */
export class Titles {
  readonly #text: string
  /** By row, and then the end of the text. A line break ends each title. */
  readonly #starts: Int32Array

  constructor(sessions: readonly SessionInfo[], audience: Audience) {
    const titles = sessions.map((session) => foldedTitle(session, audience))
    const starts = new Int32Array(titles.length + 1)
    titles.forEach(({ length }, row) => (starts[row + 1] = (starts[row] ?? 0) + length + 1))
    this.#text = [...titles, ''].join('\n')
    this.#starts = starts
  }

  at(row: number): string {
    return this.#text.slice(this.#starts[row], (this.#starts[row + 1] ?? 0) - 1)
  }

  /** The rows of those that hold any of the texts. */
  holding(texts: readonly string[]): Set<number> {
    const all = this.#text
    const starts = this.#starts
    const rows = new Set<number>()
    for (const text of texts.filter(Boolean)) {
      let row = 0
      for (let at = all.indexOf(text); at >= 0; at = all.indexOf(text, starts[row + 1])) {
        while ((starts[row + 1] ?? Infinity) <= at) row++
        rows.add(row)
      }
    }
    return rows
  }
}
