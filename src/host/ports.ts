// What the host half needs of DSH, in our own terms. `dsh/` implements it for every release.
import type { z } from 'zod'
import type { Transcript } from '../core/history/session.ts'
import type { Clock } from '../core/query/calendar.ts'
import type { ToolShapes } from '../core/questions/tool-shapes.ts'
import type { Settings, ToolId, ToolNames } from '../core/settings.ts'

export type Dispose = () => void

export interface LogEntry {
  readonly id: string
  /** Missing when the log's header cannot be read. */
  readonly cwd?: string | undefined
  /** Changes when the log does or the way in which it is read, and is otherwise the same across restarts. */
  readonly revision: string
  /** The session was not active after this. Missing when that is not known. */
  readonly modifiedAt?: number | undefined
}

/** Why other processes' writes are not known: `lost` until the next listing, `unwatched` for good. */
export type Blindness = 'lost' | 'unwatched'

/** Read-only access to sessions, those still in memory too. */
export interface SessionLogs {
  /** Looks at every session's file, so it is not for each query. A ruined log is listed like any other, and fails in `read`. */
  list(signal?: AbortSignal): Promise<LogEntry[]>
  /** Gives undefined for a session that does not exist, and rejects with the cause for one that cannot be read. */
  read(sessionId: string, signal?: AbortSignal): Promise<Transcript | undefined>
  /** Reports each session whose searchable text changes in this process. A later `read` has the change. */
  watch(listener: (sessionId: string) => void): Dispose
  /**
   * The sessions that other processes have written or deleted since the last call. Cheap enough for each query.
   * Logs without it count as `unwatched`.
   */
  changedElsewhere?(): Promise<readonly string[] | Blindness>
}

export interface Caller {
  readonly sessionId?: string | undefined
  /** The turn that makes the call. */
  readonly turn?: number | undefined
  /** If DSH has compacted the start of that turn, the last event that the agent no longer sees. */
  readonly compactedThrough?: number | undefined
  readonly cwd?: string | undefined
  /** In the user's zone where DSH knows it, else the host's. */
  readonly clock: Clock
  readonly signal: AbortSignal
}

export interface Tool<Parameters extends z.ZodObject = z.ZodObject, Value = unknown> {
  readonly id: ToolId
  describe(names: ToolNames): string
  readonly parameters: Parameters
  /** The value is plain JSON, for programs; `render` words it for the model. */
  run(args: z.output<Parameters>, caller: Caller, names: ToolNames): Promise<Value>
  render(value: Value, names: ToolNames): string
  /** JSON that is kept with the result, from which the client draws a card. */
  card?(value: Value): unknown
}

/** One call that the panel can make. The payload is validated before `serve` sees it. */
export interface Endpoint<Payload = unknown, Value = unknown> {
  readonly name: string
  readonly payload: z.ZodType<Payload>
  serve(payload: Payload, signal: AbortSignal): Promise<Value>
}

export interface Command {
  readonly name: string
  readonly description: string
  /** What may follow the name, as the composer shows it. */
  readonly hint?: string
  run(input: string, signal: AbortSignal): Promise<string>
}

export interface Skill {
  readonly name: string
  /** Its text, for the names that the tools have. */
  wording(names: ToolNames): { readonly description: string; readonly content: string }
}

/** Something of DSH that we rely on, as it was detected. */
export interface Capability {
  readonly name: string
  readonly available: boolean
  /** Which variant was found, or what is missing and what that turns off. */
  readonly detail: string
}

/** No registration throws: one that fails turns its capability off. All of them end when the plugin unloads. */
export interface Dsh {
  /** `$DSH_HOME/dsh-seek`, which may not exist yet. */
  readonly dataDirectory: string
  readonly logs: SessionLogs
  settings(): Settings
  onSettingsChange(listener: () => void): Dispose
  archivedSessionIds(): readonly string[]
  readonly toolShapes: ToolShapes
  registerTools(tools: readonly Tool[]): void
  /** The names in use, after any fallback. */
  toolNames(): ToolNames
  serve(endpoints: readonly Endpoint[]): void
  registerCommand(command: Command): void
  registerSkill(skill: Skill): void
  /** Offers an API to other plugins as `ctx[name]`. */
  provide(name: string, api: object): void
  capabilities(): readonly Capability[]
  warn(message: string): void
  onUnload(cleanUp: () => void | Promise<void>): void
}
