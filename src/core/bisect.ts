/** The first of `length` indexes at which a test that never turns false again is true, or `length`. */
export function firstWhere(length: number, test: (index: number) => boolean): number {
  let [low, high] = [0, length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (test(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/** The same, but the last index where the test is true at none. */
export function firstWhereOrLast(length: number, test: (index: number) => boolean): number {
  return firstWhere(length - 1, test)
}
