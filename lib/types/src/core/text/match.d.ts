import { type TextRange } from './range.ts';
/** Folded text to look for. */
export interface Needle {
    readonly text: string;
    /** Refuses a hit inside a longer run of letters: at its start (a stem) or at both ends (a word). */
    readonly edge?: 'start' | 'both';
}
export interface MatchOptions {
    readonly matchCase?: boolean;
    readonly wholeWord?: boolean;
}
/**
 * Finds sorted, disjoint ranges in the original text.
 * A caller that keeps `fold(text, matchCase)` between searches passes it as `folded`.
 */
export type Matcher = (text: string, folded?: string) => TextRange[];
/** Whether the needle's text, found at `at`, has the edges that it asks for. */
export declare function keepsEdges(folded: string, { text, edge }: Needle, at: number): boolean;
export declare function holdsNeedle(folded: string, needle: Needle): boolean;
/** Hits are counted from the left and never overlap: `aa` is in `aaa` once. */
export declare function countNeedle(folded: string, needle: Needle): number;
export declare function toNeedle(keyword: string, matchCase?: boolean): Needle;
/** Every hit of any of the needles, as ranges of the folded text. Where hits of two needles overlap, they become one. */
export declare function findNeedles(folded: string, needles: readonly Needle[], wholeWord?: boolean): TextRange[];
export declare function needleMatcher(needles: readonly Needle[], { matchCase, wholeWord }?: MatchOptions): Matcher;
export declare function keywordMatcher(keywords: readonly string[], options?: MatchOptions): Matcher;
/**
 * Matches the text as written, skipping empty hits. Throws a SyntaxError for an invalid pattern.
 * The result can run for ever, so call it only where it can be stopped.
 */
export declare function patternMatcher(pattern: string, { matchCase, wholeWord }?: MatchOptions): Matcher;
/** A regular expression's source that matches just this text. */
export declare function literalPattern(text: string): string;
