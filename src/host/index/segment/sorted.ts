/** The first index from `from` on whose value is at least `target`. The nearer it is, the less it costs. */
export function gallop(sorted: Int32Array, target: number, from = 0): number {
  let low = from
  let high = from
  for (let step = 1; high < sorted.length && (sorted[high] ?? 0) < target; step *= 2) {
    low = high + 1
    high += step
  }
  high = Math.min(high, sorted.length)
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((sorted[middle] ?? 0) < target) low = middle + 1
    else high = middle
  }
  return low
}

/** Where each item starts when they are laid end to end, and then where the last one ends. */
export function startsOf(lengths: Int32Array): Int32Array {
  const starts = new Int32Array(lengths.length + 1)
  for (let index = 0; index < lengths.length; index++) starts[index + 1] = (starts[index] ?? 0) + (lengths[index] ?? 0)
  return starts
}
