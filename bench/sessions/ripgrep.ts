// The peer: the least that a search without an index would have to do on each keystroke.
import { writeFileSync } from 'node:fs'
import type { SessionSpec } from '../../scripts/sandbox/index.ts'
import { parseQuery } from '../../src/core/query/parse.ts'
import { oneLine } from '../../src/core/text/snippet.ts'
import { timeRipgrep } from '../index/ripgrep.ts'

export interface Peer {
  readonly bytes: number
  /** Milliseconds to list each hit with its session; nothing is ranked, sent or drawn. */
  time(query: string): Promise<number>
}

/** Writes the messages, which are what the tab searches by default, to one file, a session to a line. */
export function ripgrepOver(sessions: Iterable<SessionSpec>, file: string): Peer {
  const lines = Array.from(sessions, ({ turns }) =>
    oneLine(turns.flatMap(({ user, assistant = '' }) => [user, assistant]).join(' ')),
  )
  const text = Buffer.from(lines.join('\n'))
  writeFileSync(file, text)

  const times = new Map<string, number>()
  return {
    bytes: text.length,
    async time(query) {
      const keywords = parseQuery(query, []).map((token) => token.text)
      const time = times.get(query) ?? (await timeRipgrep(file, keywords)).ms
      times.set(query, time)
      return time
    },
  }
}
