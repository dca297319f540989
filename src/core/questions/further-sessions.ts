// A month has more sessions than an answer has places. Their titles keep its recap from being one of its last days.
import { firstInOrder } from '../topics/first-in-order.ts'
import type { FurtherSession } from './protocol.ts'

const MOST_NAMED = 30

/** The oldest first. Of too many, the longest of each stretch of them, so that no part of the time is passed over. */
export function spreadOverTime(sessions: readonly FurtherSession[]): FurtherSession[] {
  const inOrder = sessions.filter(({ session }) => session.title !== '').sort((a, b) => a.time - b.time)
  const stretches = Map.groupBy(inOrder, (_, at) => Math.floor((at * MOST_NAMED) / inOrder.length))
  return [...stretches.values()].flatMap((stretch) =>
    firstInOrder(stretch, 1, (a, b) => b.session.proseLength - a.session.proseLength),
  )
}
