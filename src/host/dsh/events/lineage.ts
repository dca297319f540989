// The latest releases do not log which session a fork was made from. But a fork copies events unchanged, with the
// marks that earlier forks left among them, so it holds the first own message of the session that it goes on from.
import { hash } from 'node:crypto'
import type { SessionInfo } from '../../../core/history/session.ts'
import { fieldsOf, stringOf } from '../values.ts'
import type { SessionEvent, SessionLog } from './event.ts'

type Lineage = Pick<SessionInfo, 'kind' | 'parentId' | 'opening' | 'inheritedBefore'>

export function lineageOf({ header, events, inheritedEventCount }: SessionLog): Lineage {
  const { origin, parentSession, seedLength, isSeeded } = header
  const inheritedBefore = inheritedEventCount ?? seedLength ?? seedEndBefore(events, Infinity)
  const isFork = parentSession !== undefined || seedLength || isSeeded
  const kind = origin === 'subagent' ? 'subagent' : isFork ? 'fork' : 'main'
  const parentId = parentSession ?? (kind === 'fork' ? parentOpening(events, inheritedBefore) : undefined)
  // A release whose headers lack `isSeeded` names every parent.
  const opening = isSeeded === undefined ? undefined : openingFrom(events, inheritedBefore)
  return { kind, ...(parentId !== undefined && { parentId }), ...(opening && { opening }), inheritedBefore }
}

function isMessage({ type }: SessionEvent): boolean {
  return type === 'user/message'
}

/** Since format 2 a log marks where the inherited events end. */
function seedEndBefore(events: readonly SessionEvent[], end: number): number {
  const isMark = ({ type, data }: SessionEvent): boolean =>
    type === 'session/end-seed' && fieldsOf(data).inherited === true
  return events.findLast((event) => event.seq < end && isMark(event))?.seq ?? 0
}

function openingFrom(events: readonly SessionEvent[], start: number): string | undefined {
  const first = events.find((event) => event.seq >= start && isMessage(event))
  const id = stringOf(fieldsOf(first?.data).id)
  return first && id !== '' ? `opening-${hash('sha256', `${id} ${first.time}`).slice(0, 16)}` : undefined
}

/** That of the session which wrote the last message that was inherited. */
function parentOpening(events: readonly SessionEvent[], inheritedBefore: number): string | undefined {
  const last = events.findLast((event) => event.seq < inheritedBefore && isMessage(event))
  return last && openingFrom(events, seedEndBefore(events, last.seq))
}
