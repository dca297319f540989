import type { Fragment } from '../fragment.ts';
import type { TextRange } from '../text/range.ts';
export interface SessionInfo {
    readonly id: string;
    /** Empty when the session has none. */
    readonly title: string;
    /** Where the title has a password that only the conversation shows to be one. */
    readonly handedOver?: readonly TextRange[];
    /** The workspace's folder; empty when the session has none. */
    readonly cwd: string;
    /** The other folders that it has worked in. Missing when it never moved. */
    readonly movedTo?: readonly string[];
    readonly createdAt: number;
    /** The time of the last message or tool call. */
    readonly updatedAt: number;
    readonly kind: 'main' | 'fork' | 'subagent';
    /** Where a fork's log does not name its parent, this is the parent's `opening` until that session is found. */
    readonly parentId?: string;
    /** Stands for its first own message, by which such a fork knows it. */
    readonly opening?: string;
    /** Fragments with a lower `seq` were copied from the parent. */
    readonly inheritedBefore: number;
    /** The number of prose fragments. */
    readonly messageCount: number;
    /** The characters in them. */
    readonly proseLength: number;
    /** Turns that searched history and did no other work, and so only retell what is elsewhere. Missing when none did. */
    readonly recallTurns?: readonly number[];
}
/** Excluding any of them excludes the session, since its log keeps what it saw there. */
export declare function foldersOf({ cwd, movedTo }: SessionInfo): string[];
/** DSH archives a session by its own id alone, though its subagent runs go out of sight with it. */
export declare function isArchived({ id, kind, parentId }: SessionInfo, isListed: (id: string) => boolean): boolean;
export declare function isRecallTurn({ recallTurns }: SessionInfo, turn: number): boolean;
/** A subagent's requests are written by the agent that sent it, unless they were copied from there. */
export declare function isBrief(session: SessionInfo, { source, seq }: Pick<Fragment, 'source' | 'seq'>): boolean;
/** A to-do item, goal or plan recorded in a session, in its latest state. */
export interface Task {
    readonly kind: 'todo' | 'goal' | 'plan';
    readonly text: string;
    /** Where it has a password that only the conversation shows to be one. */
    readonly handedOver?: readonly TextRange[];
    readonly state: 'pending' | 'in-progress' | 'completed' | 'dropped';
    /** Which of its session's lists a to-do is on. Missing for the first. */
    readonly list?: number;
    /** The event that last changed it. */
    readonly turn: number;
    readonly seq: number;
    readonly time: number;
}
export declare function isOpen({ state }: Task): boolean;
/** All that is searchable in one session. */
export interface Transcript {
    readonly info: SessionInfo;
    /** In the order of the conversation. */
    readonly fragments: readonly Fragment[];
    /** Those of a kind are in the order in which they were first written. */
    readonly tasks: readonly Task[];
    /** Why the log could be read only in part, if so. */
    readonly damage?: string;
}
export type TaskKind = Task['kind'];
