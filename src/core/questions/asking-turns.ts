// The turn that asks has all the words of the question and is no evidence. Nor is the turn that sent a subagent to ask.
import { PROSE, type Fragment, type Source } from '../fragment.ts'
import type { Corpus } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import type { View } from './view.ts'

export interface TurnSpan {
  readonly first: number
  readonly last: number
  /** It starts only after this event. */
  readonly after?: number | undefined
}

/** By session id. */
export type AskingTurns = ReadonlyMap<string, TurnSpan>

export function isAmong({ turn, seq }: Pick<Fragment, 'turn' | 'seq'>, span: TurnSpan | undefined): boolean {
  return span !== undefined && span.first <= turn && turn <= span.last && seq > (span.after ?? -1)
}

/** A subagent may run in the background while its parent goes on, so the turn that sent it is told by the time. */
export async function askingTurnsOf(
  corpus: Corpus,
  { asking }: View,
  find: (sessionId: string | undefined) => SessionInfo | undefined,
): Promise<AskingTurns> {
  const turns = new Map<string, TurnSpan>()
  if (!asking) return turns
  // No text is taken from it, so none needs masking.
  const lastOf = async (id: string, sources: readonly Source[], by = Infinity): Promise<Fragment | undefined> =>
    (await corpus.fragments(id, { sources, audience: 'person' })).findLast(({ time }) => time <= by)

  const first = asking.turn ?? (await lastOf(asking.sessionId, ['user']))?.turn ?? 0
  turns.set(asking.sessionId, { first, last: Infinity, after: asking.compactedThrough })
  let session = find(asking.sessionId)
  let sentAt = Infinity
  while (session?.kind === 'subagent') {
    const parent = find(session.parentId)
    if (!parent || turns.has(parent.id)) break
    // A request that it copied from its parent is older than the session.
    sentAt = Math.max(session.createdAt, (await lastOf(session.id, ['user'], sentAt))?.time ?? 0)
    const turn = (await lastOf(parent.id, [...PROSE, 'tool-call'], sentAt))?.turn ?? 0
    turns.set(parent.id, { first: turn, last: turn })
    session = parent
  }
  return turns
}

/** Adds the turn in which a run that they sent has only searched history, since that holds the question once more. */
export async function withSentRuns(
  corpus: Corpus,
  asking: AskingTurns,
  runsOf: (sessionId: string) => readonly SessionInfo[],
): Promise<AskingTurns> {
  const turns = new Map(asking)
  for (const [id, span] of turns) {
    const runs = runsOf(id).filter((run) => run.recallTurns && !turns.has(run.id))
    const requests = runs.length > 0 ? await corpus.fragments(id, { sources: ['user'], audience: 'person' }) : []
    for (const run of runs) {
      const sentIn = requests.findLast(({ time }) => time <= run.createdAt)?.turn ?? -1
      const asked = run.recallTurns?.at(-1) ?? 0
      if (span.first <= sentIn && sentIn <= span.last) turns.set(run.id, { first: asked, last: asked })
    }
  }
  return turns
}
