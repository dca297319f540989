import type { Audience, Corpus } from '../history/corpus.ts';
import type { SessionInfo } from '../history/session.ts';
/** The host's tool by which the agent puts options to the person. */
export interface FormTool {
    readonly name: string;
    /** How the text of its result begins. */
    readonly answerOpening: string;
}
/** Who asks, and what they may see. */
export interface View {
    readonly audience: Audience;
    /** Only sessions of exactly this folder. */
    readonly cwd?: string | undefined;
    /** The turn that asks, which is no evidence. Without a number it is the session's last. */
    readonly asking?: {
        readonly sessionId: string;
        readonly turn?: number | undefined;
    } | undefined;
    readonly archivedIds: readonly string[];
    readonly formTool?: FormTool | undefined;
}
export declare function isVisible(session: SessionInfo, { cwd }: View): boolean;
export declare function shownTo(audience: Audience, text: string): string;
export declare function shownSession(session: SessionInfo, { audience }: View): SessionInfo;
export declare function folderOfSession(corpus: Corpus, sessionId: string): Promise<string | undefined>;
