/** A half-open span of UTF-16 offsets. */
export interface TextRange {
    readonly start: number;
    readonly end: number;
}
/** Sorts ranges and joins those that overlap. Ranges that only touch stay apart. */
export declare function mergeRanges(ranges: Iterable<TextRange>): TextRange[];
