// Which messages show how a thread ended.
import type { Fragment } from '../../fragment.ts'
import type { Closing } from './closings.ts'
import { overlap } from './shared-words.ts'
import { LAST_SENTENCE, leavesOpen, offersMore, reportsSetback } from './turn-taking.ts'

/** "Agreed" and "that fixed it, thanks" do not say what. */
const MOST_WORDS_OF_ASSENT = 2

/** A message to quote: around `offset`, or else where it best answers the question. */
export interface Spot {
  readonly fragment: Fragment
  readonly offset?: number | undefined
}

/** The agent's last message in a turn is its answer; those before it only announce its steps. */
export function replyTo(message: Fragment, thread: readonly Fragment[]): Fragment | undefined {
  const replies = thread.slice(thread.indexOf(message) + 1).filter(({ source }) => source === 'assistant')
  return replies.findLast(({ turn }) => turn === message.turn) ?? (message.source === 'user' ? replies[0] : undefined)
}

/** The last of the exchanges that a message led to, because it did not help or, if it `isOpen`, gave no answer yet. */
function sequel(message: Fragment, thread: readonly Fragment[], isOpen: boolean): Spot[] {
  let exchange: Fragment[] = []
  let last = message
  for (const next of thread.slice(thread.indexOf(message) + 1).filter(({ source }) => source === 'user')) {
    if (next.turn > last.turn + 1 || !(reportsSetback(next.text) || (isOpen && leavesOpen(last.text)))) break
    last = replyTo(next, thread) ?? next
    exchange = [next, last]
  }
  return exchange.map((fragment) => ({ fragment }))
}

/** A long reply often comes to its point last. */
function ending(fragment: Fragment): Spot[] {
  const visible = fragment.text.slice(0, fragment.linksAt)
  const isPoint = !offersMore(visible) && !leavesOpen(visible)
  return isPoint ? [{ fragment, offset: Math.max(0, visible.length - LAST_SENTENCE) }] : []
}

/** In order, and the later the more telling. `answer` is the reply to the passage, or the passage if it is a reply. */
export function outcomeOf(thread: readonly Fragment[], closings: readonly Closing[], answer?: Fragment): Spot[] {
  const last = closings.at(-1)
  if (!last) {
    const exchange = answer ? sequel(answer, thread, true) : []
    return answer && exchange.length === 0 ? ending(answer) : exchange
  }
  const before = thread[thread.indexOf(last.fragment) - 1]
  const isAssent = overlap(last.fragment.text, () => false).fresh <= MOST_WORDS_OF_ASSENT
  const assented = before && isAssent && before !== closings.at(-2)?.fragment ? [{ fragment: before }] : []
  return [...closings.slice(0, -1), ...assented, last, ...sequel(last.fragment, thread, false)]
}
