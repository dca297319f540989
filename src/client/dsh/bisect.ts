/** The first index below `count` from which `isReached` holds, or else the last. */
export function firstIndex(count: number, isReached: (index: number) => boolean): number {
  let low = 0
  for (let high = count - 1; low < high;) {
    const middle = (low + high) >> 1
    if (isReached(middle)) high = middle
    else low = middle + 1
  }
  return low
}
