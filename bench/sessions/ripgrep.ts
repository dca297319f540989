// The peer: what a search without an index would have to do on each keystroke, at the least.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import type { SessionSpec } from '../../scripts/sandbox/index.ts'
import { parseQuery } from '../../src/core/query/parse.ts'
import { oneLine } from '../../src/core/text/snippet.ts'

/** Writes the messages, which are what the tab searches by default, a session to a line. Returns their bytes. */
export function writeMessages(file: string, sessions: Iterable<SessionSpec>): number {
  const lines = Array.from(sessions, ({ turns }) =>
    oneLine(turns.flatMap(({ user, assistant = '' }) => [user, assistant]).join(' ')),
  )
  const text = Buffer.from(lines.join('\n'))
  writeFileSync(file, text)
  return text.length
}

/** Milliseconds to list each hit with its session, as ranking needs; nothing is ranked, sent or drawn. */
export function timeRipgrep(file: string, query: string): number {
  const patterns = parseQuery(query, []).flatMap(({ text }) => ['-e', text])
  const flags = ['--no-config', '--ignore-case', '--fixed-strings', '--only-matching', '--line-number']
  const started = performance.now()
  const { error, status, stderr } = spawnSync('rg', [...flags, ...patterns, file], { maxBuffer: Infinity })
  if (error || status === 2) throw new Error(`ripgrep (rg) must be installed and working: ${error ?? stderr}`)
  return performance.now() - started
}
