// A score says how well a text matches, and not which of two matches still holds. These rules do. Each works on the
// order that the one before it left.
import type { Query } from '../../query.ts'
import { withLatestCopyFirst } from '../merge.ts'
import type { Ranked } from '../ranked.ts'
import { withAskedStateFirst, withOpenTodos } from './open-todos.ts'
import { withPresentOwner } from './present-owner.ts'
import { withRecordsInForceFirst } from './records-in-force.ts'
import { withRelapsesFirst } from './relapses.ts'
import { withLatestStatesFirst } from './replaced-states.ts'
import { withReportedSpeechFirst } from './reported-speech.ts'
import { namedSessionsFirst, sendersFirst, thisSessionFirst } from './session-order.ts'
import { endOfTalkFirst, lastDeedFirst, lastMeetingFirst, timelyWorkFirst } from './time-order.ts'

/** It may bring back one of `all` that was cut from `results`. */
type Rule = (query: Query, results: readonly Ranked[], all: readonly Ranked[]) => readonly Ranked[]

const BY_TIME_AND_PLACE: readonly Rule[] = [
  endOfTalkFirst,
  lastDeedFirst,
  lastMeetingFirst,
  timelyWorkFirst,
  withReportedSpeechFirst,
  namedSessionsFirst,
  sendersFirst,
  thisSessionFirst,
]

const BY_WHAT_HOLDS_NOW: readonly Rule[] = [
  withRecordsInForceFirst,
  withRelapsesFirst,
  withLatestStatesFirst,
  withPresentOwner,
  withOpenTodos,
  withAskedStateFirst,
  withLatestCopyFirst,
]

/** Puts first what is of the time, the person or the session that is asked about. */
export function inAskedOrder(query: Query, byScore: readonly Ranked[]): readonly Ranked[] {
  return BY_TIME_AND_PLACE.reduce((results, rule) => rule(query, results, byScore), byScore)
}

/** Puts what holds now ahead of what it has replaced. */
export function upToDate(query: Query, kept: readonly Ranked[], all: readonly Ranked[]): readonly Ranked[] {
  return BY_WHAT_HOLDS_NOW.reduce((results, rule) => rule(query, results, all), kept)
}
