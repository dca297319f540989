import type { Fragment, Source } from '../fragment.ts';
import type { Needle } from '../text/match.ts';
import type { SessionInfo, Task } from './session.ts';
/** Who will see the answer. The agent gets no secret, and no hit inside one; the person gets the text as it is. */
export type Audience = 'agent' | 'person';
/** Milliseconds since the epoch: `since` is inclusive, `until` exclusive, and a missing end is open. */
export interface Period {
    readonly since?: number | undefined;
    readonly until?: number | undefined;
}
/** A period that may have gaps. */
export interface Span extends Period {
    readonly except?: readonly Period[] | undefined;
}
export interface Selection {
    readonly sources: readonly Source[];
    readonly audience: Audience;
    /** Only fragments written in this period. */
    readonly period?: Span | undefined;
}
export interface TableRequest extends Selection {
    /** The hits of a group's needles add up to one column. */
    readonly groups: readonly (readonly Needle[])[];
    /** Other sessions get no hits. */
    readonly accepts?: ((session: SessionInfo) => boolean) | undefined;
    /** Fills in `HitTable.times`. */
    readonly withTimes?: boolean | undefined;
}
/** A row for each of `Corpus.sessions`. It has no object for each, since thousands may hold a word. */
export interface HitTable {
    /** The hits in a session's own text, one row after another. The caller may change them. */
    readonly counts: Int32Array;
    /** By row, the hits in text that was copied from its parent, where there are any. */
    readonly inherited: ReadonlyMap<number, readonly number[]>;
    /** By row, the time of each fragment that has a hit and was not inherited, in no particular order. */
    readonly times?: readonly (readonly number[] | undefined)[] | undefined;
}
export interface SessionTasks {
    readonly session: SessionInfo;
    readonly tasks: readonly Task[];
}
/**
 * Past sessions, ready to be searched. The plain scan defines the answers and the index gives the same ones faster.
 * Fragments marked `own` are not part of it. Titles are in `SessionInfo`, unmasked, and are never tallied.
 */
export interface Corpus {
    /** A session keeps its object for as long as it does not change, so callers may cache by identity. */
    sessions(): Promise<readonly SessionInfo[]>;
    /** Counts in each session as `tallyFragments` would. */
    table(request: TableRequest): Promise<HitTable>;
    /**
     * A session's selected fragments in order, inherited ones too, as `selectFragments` would give them.
     * With `holding`, fragments without a hit of any of those needles may be left out.
     */
    fragments(sessionId: string, selection: Selection, holding?: readonly Needle[]): Promise<Fragment[]>;
    /** The tasks of every session that has any, unmasked. Callers may cache by the identity of the list or an entry. */
    tasks(): Promise<readonly SessionTasks[]>;
}
