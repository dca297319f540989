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

/** Each replacement must be as long as its range, so that offsets stay as they were. */
function overwrite(text: string, ranges: readonly TextRange[], by: (range: TextRange) => string): string {
  return ranges.reduce((sofar, range) => sofar.slice(0, range.start) + by(range) + sofar.slice(range.end), text)
}

/** Offsets stay as they were. */
export function blankRanges(text: string, ranges: readonly TextRange[], filler = ' '): string {
  return overwrite(text, ranges, ({ start, end }) => filler.repeat(end - start))
}

/** Puts back what the original had where it was blanked. */
export function restoreRanges(text: string, ranges: readonly TextRange[], original: string): string {
  return overwrite(text, ranges, ({ start, end }) => original.slice(start, end))
}
