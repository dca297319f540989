// A time that a question names, or its asking for the last or the first, decides the order, however little was settled.
import { seeksAnyCommand, seeksEndOfTalk } from '../../asked.ts'
import { lastMinutes } from '../../documents/any-record.ts'
import { hasOutline, placeOf } from '../../evidence.ts'
import { holdsAll } from '../../matching.ts'
import { hasSubject, type Query } from '../../query.ts'
import type { Ranked } from '../ranked.ts'
import { isAsTimely, putFirst } from './precedence.ts'

/** The named dates first, and then the project that asks. */
const nearer = (a: Ranked, b: Ranked): number =>
  Number(b.inNamedPeriod) - Number(a.inNamedPeriod) || Number(a.isElsewhere) - Number(b.isElsewhere)

/** The asking session's turns are known to whoever asks, and "we" are those of its project. */
function nearestToEnd({ end }: Query): (a: Ranked, b: Ranked) => number {
  const direction = end === 'first' ? 1 : -1
  const remoteness = ({ isAsking, isElsewhere }: Ranked): number =>
    isAsking && end === 'last' ? 2 : Number(isElsewhere)
  return (a, b) =>
    Number(b.inNamedPeriod) - Number(a.inNamedPeriod) ||
    remoteness(a) - remoteness(b) ||
    direction * ((a.leftAt ?? a.time ?? 0) - (b.leftAt ?? b.time ?? 0))
}

/** Open tasks stay just after the first conversation. */
function fromEnd(query: Query, ranked: readonly Ranked[]): Ranked[] {
  const isTakenWhole = ({ evidence, byFolder = [] }: Ranked): boolean =>
    evidence.kind === 'conversation' && holdsAll(query, byFolder)
  if (!ranked.some(isTakenWhole)) return [...ranked]
  // "The API" may be the work of a session in any folder, though some folder is called `api`.
  const conversations = ranked
    .filter((one) => isTakenWhole(one) || (one.leftAt !== undefined && holdsAll(query, one.counts)))
    .sort(nearestToEnd(query))
  const tasks = ranked.filter(({ evidence }) => evidence.kind === 'task')
  return putFirst([...conversations.slice(0, 1), ...tasks, ...conversations], ranked)
}

/** "When did we last deploy?" asks for the latest of those that did, however much the others say about it. */
export function lastDeedFirst(query: Query, ranked: readonly Ranked[]): Ranked[] {
  const occasions = ranked
    .filter(({ isOccasion }) => isOccasion)
    .sort((a, b) => nearer(a, b) || (b.time ?? 0) - (a.time ?? 0))
  const [last] = occasions
  const best = ranked[0]
  if (!last || !best || !isAsTimely(last, best)) return [...ranked]
  // A later match may tell of a deed in words that are not known. Of a run or an edit, they are.
  const isLatest = query.seeks === 'last-run' || query.seeks === 'last-edit' || (last.time ?? 0) > (best.time ?? 0)
  const leads = last.isElsewhere === best.isElsewhere ? isLatest : best.isElsewhere
  // Every edit tells more than a session that only read the file, and every command more than one that ran none.
  const leading = query.seeks === 'last-edit' || seeksAnyCommand(query) ? occasions : [last]
  return putFirst(leads ? leading : [], ranked)
}

/** "When did we first discuss Kafka?" asks for the earliest with every keyword in one sentence, however short. */
export function endOfTalkFirst(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  if (!seeksEndOfTalk(query)) return ranked
  const direction = query.occasion === 'earliest' ? 1 : -1
  const isTalk = ({ evidence, standing, isEarlierAsking }: Ranked): boolean =>
    evidence.kind === 'conversation' ? !isEarlierAsking : standing === 'decision-record' || standing === 'chat'
  const dateOf = ({ evidence, time = 0, decidedAt = time }: Ranked): number =>
    evidence.kind === 'document' ? decidedAt : time
  const mentions = ranked
    .filter((one) => isTalk(one) && one.time !== undefined && holdsAll(query, one.together))
    .sort((a, b) => nearer(a, b) || direction * (dateOf(a) - dateOf(b)))
  return putFirst(mentions, ranked)
}

/** A conversation that matches best and is later still may tell of a meeting that has no notes yet. */
export function lastMeetingFirst(query: Query, ranked: readonly Ranked[]): Ranked[] {
  const lastOf = (some: readonly Ranked[]): Ranked | undefined =>
    lastMinutes(query, some, ({ evidence, title }) => `${placeOf(evidence)} ${title}`)
  // The notes of a meeting need not have the word "notes".
  const last = lastOf(ranked.filter(({ counts }) => holdsAll(query, counts))) ?? lastOf(ranked)
  const [best] = ranked
  const isToldSince = best?.evidence.kind === 'conversation' && (best.time ?? 0) > (last?.decidedAt ?? last?.time ?? 0)
  return putFirst(last && !isToldSince ? [last] : [], ranked)
}

/** What is of a named day comes before what only names it. */
function ofDayFirst(query: Query, ranked: readonly Ranked[]): Ranked[] {
  const isMixed = !hasSubject(query) && ranked.some(({ namesDay }) => namesDay)
  return putFirst(isMixed ? ranked.filter(({ inNamedPeriod }) => inNamedPeriod) : [], ranked)
}

/** "What did I do yesterday?" asks for that day's sessions, before whatever else another plugin has of it. */
function ownWorkFirst(ranked: readonly Ranked[]): Ranked[] {
  const own = ranked.filter(({ evidence, inNamedPeriod }) => inNamedPeriod && evidence.kind !== 'external')
  const isMixed = own.some(hasOutline) && ranked.some(({ evidence }) => evidence.kind === 'external')
  return putFirst(isMixed ? own : [], ranked)
}

/** A session that only greets or searches history is not what was worked on. */
function withoutSmallTalk(ranked: readonly Ranked[]): Ranked[] {
  const work = ranked.filter(({ isSmallTalk }) => !isSmallTalk)
  return ranked.filter((result) => !result.isSmallTalk || !work.some((other) => isAsTimely(other, result)))
}

/** Where work is listed by its time. */
export function timelyWorkFirst(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  const work = withoutSmallTalk(ranked)
  return putFirst(query.end ? fromEnd(query, work) : ownWorkFirst(ofDayFirst(query, work)), ranked)
}
