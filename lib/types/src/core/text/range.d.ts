/** A half-open span of UTF-16 offsets. */
export interface TextRange {
    readonly start: number;
    readonly end: number;
}
export declare function intersect(a: TextRange, b: TextRange): boolean;
/** Sorts ranges and joins those that overlap. Ranges that only touch stay apart. */
export declare function mergeRanges(ranges: Iterable<TextRange>): TextRange[];
/** Offsets stay as they were. */
export declare function blankRanges(text: string, ranges: readonly TextRange[], filler?: string): string;
/** Puts back what the original had where it was blanked. */
export declare function restoreRanges(text: string, ranges: readonly TextRange[], original: string): string;
