import type { Fragment } from '../fragment.ts'
import { maskSecrets, textsBetweenSecrets } from '../secrets/mask.ts'
import { fold } from '../text/fold.ts'
import { countNeedle, type Needle } from '../text/match.ts'
import type { Audience, Corpus, Period, Selection, TableRequest, Tally, TallyRequest } from './corpus.ts'
import type { SessionInfo, Transcript } from './session.ts'

export function isWithin(time: number, { since = -Infinity, until = Infinity }: Period = {}): boolean {
  return time >= since && time < until
}

function isSelected(fragment: Fragment, { sources, period }: Selection): boolean {
  return !fragment.own && sources.includes(fragment.source) && isWithin(fragment.time, period)
}

/** The hits of each needle in one text. */
export function countInText(text: string, needles: readonly Needle[], audience: Audience): number[] {
  const parts = (audience === 'agent' ? textsBetweenSecrets(text) : [text]).map((part) => fold(part))
  return needles.map((needle) => parts.reduce((sum, part) => sum + countNeedle(part, needle), 0))
}

/** The fragments that a selection covers, masked when they are for the agent. */
export function selectFragments(fragments: readonly Fragment[], selection: Selection): Fragment[] {
  const selected = fragments.filter((fragment) => isSelected(fragment, selection))
  return selection.audience === 'agent' ? selected.map(masked) : selected
}

function masked(fragment: Fragment): Fragment {
  const text = maskSecrets(fragment.text)
  if (text === fragment.text) return fragment
  const { source, turn, seq, time } = fragment
  return { source, turn, seq, time, text }
}

export function tallyFragments(
  session: SessionInfo,
  fragments: readonly Fragment[],
  request: TallyRequest,
): Tally | undefined {
  const counts = request.needles.map(() => 0)
  const inherited = [...counts]
  const times: number[] = []
  for (const fragment of fragments) {
    if (!isSelected(fragment, request)) continue
    const hits = countInText(fragment.text, request.needles, request.audience)
    const sums = fragment.seq < session.inheritedBefore ? inherited : counts
    hits.forEach((count, needle) => (sums[needle] = (sums[needle] ?? 0) + count))
    if (sums === counts && hits.some(Boolean)) times.push(fragment.time)
  }
  const inherits = inherited.some(Boolean)
  if (times.length === 0 && !inherits) return undefined
  return { session, counts, ...(inherits && { inherited }), ...(request.withTimes && { times }) }
}

/** Adds counts by needle up by group. */
export function sumByGroup(counts: readonly number[], groups: TableRequest['groups']): number[] {
  let needle = 0
  return groups.map((group) => group.reduce((total) => total + (counts[needle++] ?? 0), 0))
}

/** The plain scan. It holds one transcript at a time; `read` gives undefined for one that is gone. */
export function scanCorpus(
  sessions: readonly SessionInfo[],
  read: (sessionId: string) => Promise<Transcript | undefined>,
): Corpus {
  async function tally(request: TallyRequest): Promise<Tally[]> {
    const tallies: Tally[] = []
    for (const session of sessions.filter(request.accepts ?? Boolean)) {
      const found = tallyFragments(session, (await read(session.id))?.fragments ?? [], request)
      if (found) tallies.push(found)
    }
    return tallies
  }
  return {
    sessions: () => Promise.resolve(sessions),
    tally,
    async table({ groups, ...request }) {
      const rows = new Map(sessions.map((session, row) => [session, row]))
      const counts = new Int32Array(sessions.length * groups.length)
      const inherited = new Map<number, number[]>()
      for (const found of await tally({ ...request, needles: groups.flat() })) {
        const row = rows.get(found.session) ?? 0
        counts.set(sumByGroup(found.counts, groups), row * groups.length)
        if (found.inherited) inherited.set(row, sumByGroup(found.inherited, groups))
      }
      return { counts, inherited }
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
