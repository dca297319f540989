// The parts of DSH's client that we use, over all releases. A member that some release lacks is optional.
import type { ComponentType } from 'react'
import type { Dispose } from '../ports.ts'

export interface Store<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): Dispose
}

export interface ContentBlock {
  readonly type?: string
  readonly kind?: string
  readonly text?: string
  readonly attachment?: { readonly name: string }
}

export interface RunningCall {
  readonly callId: string
  readonly name: string
  /** Missing while the model still writes the arguments. */
  readonly argsRaw?: string
  readonly time: number
  readonly subCalls: readonly ToolBlock[]
}

export interface SettledCall {
  readonly kind: 'tool-result'
  readonly callId: string
  readonly seq: number
  readonly time: number
  /** Null when the call is older than the loaded history. */
  readonly call: { readonly name: string; readonly argsRaw: string } | null
  readonly callTime: number | null
  readonly content: readonly ContentBlock[]
  readonly isError: boolean
  readonly meta?: { readonly card?: unknown } | null
  readonly subCalls: readonly ToolBlock[]
}

export type ToolBlock = RunningCall | SettledCall

export interface ChatNode {
  readonly id?: string
  readonly key: string
  readonly kind: string
  readonly anchorSeq: number
  readonly location: { readonly turn?: { readonly turn: number } }
  readonly data: unknown
}

export interface Chat {
  /** The keys of the nodes that are drawn. */
  readonly order: readonly string[]
  readonly nodes: { values(): readonly ChatNode[] }
}

export interface SessionState {
  readonly chat?: Chat
  readonly hasMore: boolean
  readonly loadingOlder: boolean
  readonly openState: string
  readonly openError?: { readonly message: string } | null
}

export interface Session extends Store<SessionState> {
  loadOlder(): Promise<void>
  loadThrough?(seq: number): Promise<void>
}

export interface SessionEvent {
  readonly type: string
  readonly seq: number
  readonly time: number
  readonly data: { readonly id?: string; readonly callId?: string; readonly summary?: readonly ContentBlock[] }
}

export interface SessionBinding {
  readonly eventSource?: Store<{ readonly entries: readonly { readonly event: SessionEvent }[] }>
  readonly session: Session
  readonly ctx: ClientContext
}

export interface SessionRow {
  readonly id: string
  readonly blank?: boolean
  readonly origin?: string
  readonly parentId?: string
  readonly retainedBy?: { readonly mainView?: number }
}

export interface Sessions {
  readonly list: Store<{ readonly current?: string | undefined; readonly byId: Readonly<Record<string, SessionRow>> }>
  binding(id: string): SessionBinding | undefined
  open?(id: string): void
  clear?(): void
  refresh?(): Promise<void>
  refreshSubagents?(parentId: string): Promise<void>
  refreshProjections?(id: string): Promise<void>
  subagentAddress?(id: string): object | undefined
}

export type RpcResult = { ok: true; value: unknown } | { ok: false; error: { message: string } }

/** A place in the composer's draft, valid for one revision of it. */
export interface DraftSpan {
  readonly start: number
  readonly end: number
  readonly draftRev: number
}

export interface ComposerInput {
  readonly state: Store<{ readonly draft: string; readonly draftRev: number }>
  insertText?(text: string, span: DraftSpan): boolean
  insertReference(reference: object, span: DraftSpan): boolean
}

interface OptionalServices {
  connection: { rpc: { call(channel: string, to: string, payload: unknown, signal?: AbortSignal): Promise<RpcResult> } }
  conversation: { input?: { for(scope: ClientContext): ComposerInput } }
  layout: { panelInfo?: Store<{ readonly activePanelId: string | null }> }
  uiConversation: { binding(binding: SessionBinding): { target(name: 'chat'): Store<Chat | undefined> } }
  uiWorkspace: { openSession?(target: string | object): void; startSession?(): void }
  workspaces: { list: Store<{ readonly archivedSessionIds?: readonly string[] }> }
}

export interface ClientContext {
  readonly sessions: Sessions
  readonly locale: Store<{ readonly active: string }>
  readonly slots: {
    inject(name: string, register: () => Dispose): Dispose
    register<Props>(options: { name: string; id?: string; key?: string }, component: ComponentType<Props>): Dispose
  }
  get<Name extends keyof OptionalServices>(name: Name): OptionalServices[Name] | undefined
  effect(setUp: () => Dispose): unknown
}
