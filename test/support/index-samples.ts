// Invented sessions, held in memory, for tests of the history that need no DSH.
import { isProse, type Fragment, type Source } from '../../src/core/fragment.ts'
import type { SessionInfo, Transcript } from '../../src/core/history/session.ts'

export const EPOCH = Date.UTC(2026, 0, 1)

export type Line = string | readonly [source: Source, text: string]

/** A plain string is something that the person said. */
export function transcript(id: string, lines: readonly Line[], info: Partial<SessionInfo> = {}): Transcript {
  const createdAt = info.createdAt ?? EPOCH
  const fragments = lines.map((line, seq): Fragment => {
    const [source, text] = typeof line === 'string' ? (['user', line] as const) : line
    return { source, turn: seq + 1, seq, time: createdAt + seq, text }
  })
  const prose = fragments.filter(({ source }) => isProse(source))
  return {
    info: {
      id,
      title: '',
      cwd: '/work/project',
      createdAt,
      updatedAt: createdAt + lines.length,
      kind: 'main',
      inheritedBefore: 0,
      messageCount: prose.length,
      proseLength: prose.reduce((sum, { text }) => sum + text.length, 0),
      ...info,
    },
    fragments,
    tasks: [],
  }
}
