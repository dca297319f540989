import type { TextRange } from './text/range.ts';
export declare const SOURCES: readonly ["user", "assistant", "reasoning", "tool-call", "tool-result", "system"];
export type Source = (typeof SOURCES)[number];
export declare const PROSE: readonly Source[];
export declare const TOOL_TEXT: readonly Source[];
/** A title has no one author, so it is searched only where both sides' messages are. */
export declare function coversTitles(sources: readonly Source[]): boolean;
export declare function isProse(source: Source): boolean;
/** Text as a person reads it. */
export interface ReadableText {
    readonly text: string;
    /** Where the targets of Markdown links begin. They follow the visible text, one a line, so that phrases stay whole. */
    readonly linksAt?: number;
}
/** Names a fragment within its session: one event gives at most one fragment of each source. */
export interface FragmentId {
    readonly seq: number;
    readonly source: Source;
}
export declare function isSameFragment(a: FragmentId, b: FragmentId): boolean;
/** The unit of search: all the text of one source in one event. */
export interface Fragment extends FragmentId, ReadableText {
    readonly turn: number;
    /** Milliseconds since the epoch. */
    readonly time: number;
    /** A call of one of this plugin's tools, its result, or an echo of either. Only find in a conversation sees it. */
    readonly own?: true;
    /** Where it has a password that only the conversation shows to be one. */
    readonly handedOver?: readonly TextRange[];
}
/** One hit, by its offset in the fragment's text. */
export interface HitPlace extends FragmentId {
    readonly sessionId: string;
    readonly turn: number;
    readonly start: number;
}
