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
