import { isTimeZone } from '../../../core/query/calendar.ts'
import type { Caller } from '../../ports.ts'
import type { HostContext } from '../context.ts'
import { messageIn, type SessionEvent } from '../events/event.ts'
import { turnStartedBy } from '../events/transcript.ts'
import { liveLogOf, type LiveSession } from '../logs/live.ts'
import { fieldsOf, stringOf } from '../values.ts'

/** DSH's record of one tool call. Another plugin can call a tool without an agent. */
export interface Execution {
  readonly agent?: { readonly session: LiveSession }
  readonly signal: AbortSignal
}

interface Position {
  turn?: number | undefined
  turnSeq?: number
  compactedThrough?: number | undefined
  timeZone?: string | undefined
}

/** The browser sends its zone with each message, and DSH logs it there. */
function timeZoneIn(event: SessionEvent): string | undefined {
  const zone = event.type === 'user/message' ? stringOf(fieldsOf(messageIn(event).source).clientTimeZone) : ''
  return zone !== '' && isTimeZone(zone) ? zone : undefined
}

/** The last of the events that a summary replaces. */
function compactedBy({ type, data }: SessionEvent): number | undefined {
  const end = type === 'compaction/summary' && fieldsOf(fieldsOf(data).shadowedRange).end
  return typeof end === 'number' ? end : undefined
}

function advance(position: Position, event: SessionEvent): Position {
  const turn = turnStartedBy(event)
  if (turn !== undefined) Object.assign(position, { turn, turnSeq: event.seq, compactedThrough: undefined })
  const compacted = compactedBy(event) ?? -1
  if (compacted > (position.compactedThrough ?? position.turnSeq ?? Infinity)) position.compactedThrough = compacted
  position.timeZone = timeZoneIn(event) ?? position.timeZone
  return position
}

/** Follows the turn and the time zone of each running session, and tells them for a call. */
export function trackCallers(ctx: HostContext): (execution: Execution, unloaded: AbortSignal) => Caller {
  const positions = new WeakMap<LiveSession, Position>()
  /** For a subagent, which gets no message from a browser. */
  let latestTimeZone: string | undefined

  function positionOf(session: LiveSession): Position {
    const position = positions.get(session) ?? (liveLogOf(session)?.events ?? []).reduce(advance, {})
    positions.set(session, position)
    return position
  }

  ctx.on('session/event', (session: LiveSession, event: SessionEvent) => {
    advance(positionOf(session), event)
    latestTimeZone = timeZoneIn(event) ?? latestTimeZone
  })

  return ({ agent, signal }, unloaded) => {
    const session = agent?.session
    const position = session && positionOf(session)
    const timeZone = position?.timeZone ?? latestTimeZone ?? hostTimeZone()
    return {
      sessionId: session?.id,
      turn: position?.turn,
      compactedThrough: position?.compactedThrough,
      cwd: session?.header.cwd,
      clock: { now: Date.now(), timeZone },
      signal: AbortSignal.any([signal, unloaded]),
    }
  }
}

/** With a `TZ` that it does not know, Node reports no zone or one that it cannot use. */
function hostTimeZone(): string {
  const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone
  return zone && isTimeZone(zone) ? zone : 'UTC'
}
