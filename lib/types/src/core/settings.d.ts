export declare const TOOL_IDS: readonly ["find_sessions", "session_summary", "search_history"];
export type ToolId = (typeof TOOL_IDS)[number];
/** The name under which each tool is offered to the model. */
export type ToolNames = Readonly<Record<ToolId, string>>;
/** Goes before a tool's name when another plugin has taken it. */
export declare const FALLBACK_PREFIX = "seek_";
export interface Settings {
    /** Folders whose sessions are never indexed or searched, with all that lies below them. */
    readonly excludedWorkspaces: readonly string[];
    /** When false, the tools see the calling session's workspace alone. */
    readonly agentSearchesAllWorkspaces: boolean;
    /** The window of `find_sessions` when the call names none; 0 is all time. */
    readonly defaultDays: number;
    /** As in `Mod+F`, where Mod is Cmd on macOS and Ctrl elsewhere. Empty for none. */
    readonly findShortcut: string;
    readonly allSessionsShortcut: string;
    readonly toolNames: ToolNames;
    /** Each entry lists words that mean the same, separated by commas. */
    readonly aliases: readonly string[];
    readonly embeddings: {
        /** The base URL of an OpenAI-compatible API. Empty keeps semantic search off. */
        readonly url: string;
        readonly model: string;
        /** The name of the environment variable that holds its key. */
        readonly apiKeyEnv: string;
    };
}
export declare const DEFAULT_SETTINGS: Settings;
