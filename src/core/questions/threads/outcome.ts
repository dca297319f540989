// Which messages show how a thread ended.
import type { Fragment } from '../../fragment.ts'
import { deedAt } from '../reading/cues.ts'
import { triesAgain } from './attempts.ts'
import type { Closing } from './closings.ts'
import { exchangeOf, replyTo, type Spot } from './exchanges.ts'
import { accepts, mayReact, objects, onlyAccepts } from './reactions.ts'
import { overlap, ownWordCount, vocabularyOf } from './shared-words.ts'
import {
  asksOn,
  changesSubject,
  LAST_SENTENCE,
  leavesOpen,
  offersMore,
  OPENING,
  ordersWork,
  recommends,
} from './turn-taking.ts'
import { hasOddWordNear } from './unlabelled-secrets.ts'

/** "Agreed" and "that fixed it, thanks" do not say what. */
const MOST_WORDS_OF_ASSENT = 2
const MOST_CLOSINGS = 2
/** A step that is this many times longer than the turn's last message says more than it. */
const FULLER = 3

/** "Use Drizzle" after a recommendation may take it or turn it down. Either way the person has the last word. */
function picksFrom(last: string, next: string): boolean {
  if (next.length > LAST_SENTENCE || !recommends(last) || ordersWork(next) || changesSubject(next)) return false
  const { shared, fresh } = overlap(next, vocabularyOf([last, last.slice(-OPENING)]))
  return shared > 0 && fresh <= MOST_WORDS_OF_ASSENT
}

/** Whether the person's `next` words keep `last` from being the last word. If `isOpen`, nothing is settled yet. */
function reopens(last: string, next: string, isOpen: boolean): boolean {
  return (
    mayReact(next) ||
    asksOn(next) ||
    triesAgain(next, last) ||
    picksFrom(last, next) ||
    (offersMore(last) && accepts(next)) ||
    (isOpen && leavesOpen(last))
  )
}

/** The last of the exchanges that a message led to, one after another. */
function sequel(message: Fragment, thread: readonly Fragment[], isOpen: boolean): Spot[] {
  let exchange: Spot[] = []
  let last = message.source === 'user' ? (replyTo(message, thread) ?? message) : message
  for (const next of thread.slice(thread.indexOf(message) + 1).filter(({ source }) => source === 'user')) {
    if (next.turn > last.turn + 1 || !reopens(last.text, next.text, isOpen)) break
    exchange = exchangeOf(next, thread)
    last = exchange.at(-1)?.fragment ?? next
  }
  return exchange
}

const visibleText = ({ text, linksAt }: Fragment): string => text.slice(0, linksAt)

function endOf(fragment: Fragment): Spot {
  return { fragment, offset: Math.max(0, visibleText(fragment).length - LAST_SENTENCE) }
}

/** A long reply says what was done somewhere in it, or else comes to its point last. */
function pointsOf(fragment: Fragment): Spot[] {
  const visible = visibleText(fragment)
  const deed = deedAt(visible)
  const isPoint = !offersMore(visible) && !leavesOpen(visible)
  return [...(deed === undefined ? [] : [{ fragment, offset: deed }]), ...(isPoint ? [endOf(fragment)] : [])]
}

/** A turn may end with "All tests pass", when its finding came between two tool calls. */
function fullestStep(answer: Fragment, thread: readonly Fragment[]): Spot[] {
  if (answer.text.length > LAST_SENTENCE) return []
  return thread
    .filter(({ source, turn }) => source === 'assistant' && turn === answer.turn)
    .filter(({ text }) => text.length >= FULLER * answer.text.length)
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, 1)
    .map((fragment) => ({ fragment }))
}

function withoutClosing(thread: readonly Fragment[], answer: Fragment): Spot[] {
  const exchange = sequel(answer, thread, true)
  const [next] = exchange
  if (!next) return [...fullestStep(answer, thread), ...pointsOf(answer)]
  // "Yes" does not say to what, and a long reply makes its offer last.
  const isAssent = next.fragment.turn === answer.turn + 1 && onlyAccepts(next.fragment.text)
  const offer = endOf(answer)
  return isAssent && !hasOddWordNear(answer, offer.offset ?? 0) ? [...exchange, offer] : exchange
}

function withClosing(thread: readonly Fragment[], earlier: readonly Closing[], last: Closing): Spot[] {
  const before = thread[thread.indexOf(last.fragment) - 1]
  const isAssent = ownWordCount(last.fragment.text) <= MOST_WORDS_OF_ASSENT
  const assented = before && isAssent && before !== earlier.at(-1)?.fragment ? [{ fragment: before }] : []
  const exchange = sequel(last.fragment, thread, false)
  if (exchange.length > 0) return [last, ...exchange]
  // The reply to a pick may yet advise against it.
  const reply = last.isPick ? exchangeOf(last.fragment, thread) : []
  return [...[...earlier, ...assented, last].slice(-MOST_CLOSINGS), ...reply]
}

/** Without it the rejected answer would pass for the real one. "The other one" needs the words that it answers. */
function lastObjection(thread: readonly Fragment[]): Spot[] {
  const at = thread.findLastIndex(({ source, text }) => source === 'user' && objects(text))
  const [rejected, objection] = [thread[at - 1], thread[at]]
  return rejected && objection ? [...exchangeOf(objection, thread), endOf(rejected)] : []
}

/** `answer` is the reply to the passage, or the passage if it is a reply. */
export function outcomeOf(thread: readonly Fragment[], closings: readonly Closing[], answer?: Fragment): Spot[] {
  const last = closings.at(-1)
  const ending = last ? withClosing(thread, closings.slice(0, -1), last) : answer && withoutClosing(thread, answer)
  return [...(ending ?? []), ...lastObjection(thread)]
}
