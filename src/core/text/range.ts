/** A half-open span of UTF-16 offsets. */
export interface TextRange {
  readonly start: number
  readonly end: number
}

export function intersect(a: TextRange, b: TextRange): boolean {
  return a.start < b.end && b.start < a.end
}

/** Sorts ranges and joins those that overlap. Ranges that only touch stay apart. */
export function mergeRanges(ranges: Iterable<TextRange>): TextRange[] {
  const merged: TextRange[] = []
  for (const range of [...ranges].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && range.start < last.end) {
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, range.end) }
    } else {
      merged.push(range)
    }
  }
  return merged
}
