import { isProse, type Fragment } from '../../src/core/fragment.ts'
import type { Corpus } from '../../src/core/history/corpus.ts'
import { scanCorpus } from '../../src/core/history/scan.ts'
import type { SessionInfo, Transcript } from '../../src/core/history/session.ts'
import { DAY } from '../../src/core/query/calendar.ts'

export const CLOCK = { now: Date.parse('2026-12-25T04:00:00Z'), timeZone: 'Asia/Shanghai' }

/** A transcript whose messages are strings (user and assistant in turn) or `{ source, text, … }`. */
export function transcript(
  id: string,
  messages: readonly (string | Partial<Fragment>)[],
  { daysAgo = 0, ...info }: Partial<SessionInfo> & { daysAgo?: number } = {},
): Transcript {
  const time = CLOCK.now - daysAgo * DAY
  const fragments = messages.map((message, seq) => ({
    source: seq % 2 === 0 ? 'user' : 'assistant',
    turn: Math.floor(seq / 2) + 1,
    seq,
    time,
    ...(typeof message === 'string' ? { text: message } : message),
  }))
  const prose = fragments.filter((fragment) => isProse(fragment.source))
  return {
    info: {
      id,
      title: '',
      cwd: '/projects/shop',
      createdAt: fragments[0]?.time ?? time,
      updatedAt: fragments.at(-1)?.time ?? time,
      kind: 'main',
      inheritedBefore: 0,
      messageCount: prose.length,
      proseLength: prose.reduce((sum, fragment) => sum + fragment.text.length, 0),
      ...info,
    },
    fragments,
    tasks: [],
  }
}

export function corpusOf(transcripts: readonly Transcript[]): Corpus {
  return scanCorpus(
    transcripts.map(({ info }) => info),
    async (id) => transcripts.find(({ info }) => info.id === id),
  )
}
