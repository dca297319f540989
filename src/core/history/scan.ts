import type { Fragment } from '../fragment.ts'
import { maskRanges, secretsOf, textsBetweenSecrets, type Message } from '../secrets/mask.ts'
import { countNeedle, type Needle } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import type { Audience, Corpus, Selection, Span, TableRequest } from './corpus.ts'
import { quickFold } from './quick-fold.ts'
import type { SessionInfo, Transcript } from './session.ts'

/** The hits in one session, by group of needles. */
interface Tally {
  /** In text that was written in this session. */
  readonly counts: readonly number[]
  /** In text that was copied from its parent. */
  readonly inherited: readonly number[]
  /** The time of each fragment that has a hit and was not inherited. */
  readonly times: readonly number[]
}

export function isWithin(time: number, { since = -Infinity, until = Infinity, except }: Span = {}): boolean {
  return time >= since && time < until && !except?.some((gap) => isWithin(time, gap))
}

function isSelected(fragment: Fragment, { sources, period }: Selection): boolean {
  return !fragment.own && sources.includes(fragment.source) && isWithin(fragment.time, period)
}

/** The hits of each needle in one text. */
export function countInText(message: Message, needles: readonly Needle[], audience: Audience): number[] {
  const parts = (audience === 'agent' ? textsBetweenSecrets(message) : [message.text]).map(quickFold)
  return needles.map((needle) => parts.reduce((sum, part) => sum + countNeedle(part, needle), 0))
}

/** The fragments that a selection covers, masked when they are for the agent. */
export function selectFragments(
  fragments: readonly Fragment[],
  selection: Selection,
  secretsIn: (fragment: Fragment) => readonly TextRange[] = secretsOf,
): Fragment[] {
  const selected = fragments.filter((fragment) => isSelected(fragment, selection))
  return selection.audience === 'agent' ? selected.map((one) => masked(one, secretsIn(one))) : selected
}

function masked(fragment: Fragment, secrets: readonly TextRange[]): Fragment {
  const text = secrets.length > 0 ? maskRanges(fragment.text, secrets) : fragment.text
  if (text === fragment.text) return fragment
  const { source, turn, seq, time } = fragment
  return { source, turn, seq, time, text }
}

/** The hits of each group of needles in one text. */
export function countGroups(message: Message, groups: TableRequest['groups'], audience: Audience): number[] {
  const counts = countInText(message, groups.flat(), audience)
  let needle = 0
  return groups.map((group) => group.reduce((total) => total + (counts[needle++] ?? 0), 0))
}

export function tallyFragments(fragments: readonly Fragment[], firstOwnSeq: number, request: TableRequest): Tally {
  const counts = request.groups.map(() => 0)
  const inherited = [...counts]
  const times: number[] = []
  for (const fragment of fragments) {
    if (!isSelected(fragment, request)) continue
    const hits = countGroups(fragment, request.groups, request.audience)
    const sums = fragment.seq < firstOwnSeq ? inherited : counts
    hits.forEach((count, column) => (sums[column] = (sums[column] ?? 0) + count))
    if (sums === counts && hits.some(Boolean)) times.push(fragment.time)
  }
  return { counts, inherited, times }
}

/** The plain scan. It holds one transcript at a time; `read` gives undefined for one that is gone. */
export function scanCorpus(
  sessions: readonly SessionInfo[],
  read: (sessionId: string) => Promise<Transcript | undefined>,
): Corpus {
  return {
    sessions: () => Promise.resolve(sessions),
    async table(request) {
      const counts = new Int32Array(sessions.length * request.groups.length)
      const inherited = new Map<number, readonly number[]>()
      const times = request.withTimes ? new Array<readonly number[] | undefined>(sessions.length) : undefined
      for (const [row, session] of sessions.entries()) {
        if (request.accepts?.(session) === false) continue
        const tally = tallyFragments((await read(session.id))?.fragments ?? [], session.inheritedBefore, request)
        counts.set(tally.counts, row * request.groups.length)
        if (tally.inherited.some(Boolean)) inherited.set(row, tally.inherited)
        if (times && tally.times.length > 0) times[row] = tally.times
      }
      return { counts, inherited, times }
    },
    fragments: async (sessionId, selection) => selectFragments((await read(sessionId))?.fragments ?? [], selection),
    async tasks() {
      const found = []
      for (const session of sessions) {
        const tasks = (await read(session.id))?.tasks ?? []
        if (tasks.length > 0) found.push({ session, tasks })
      }
      return found
    },
  }
}
