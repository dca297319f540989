const FIRST_BATCH = 32
const BATCH_GROWTH = 8

/** The first `count` items in an order, without sorting the rest. */
export function firstInOrder<Item>(items: Iterable<Item>, count: number, order: (a: Item, b: Item) => number): Item[] {
  let kept: Item[] = []
  let worst: Item | undefined
  for (const item of items) {
    if (worst !== undefined && order(item, worst) >= 0) continue
    if (kept.push(item) <= 2 * count) continue
    kept = kept.sort(order).slice(0, count)
    worst = kept.at(-1)
  }
  return kept.sort(order).slice(0, count)
}

/** All the items in an order. Few are ever asked for, so it sorts a batch at a time. */
export function* inOrder<Item>(
  items: readonly Item[],
  order: (a: Item, b: Item) => number,
): Generator<Item, undefined> {
  for (let given = 0, size = FIRST_BATCH; given < items.length; given = size, size *= BATCH_GROWTH)
    yield* firstInOrder(items, size, order).slice(given)
}
