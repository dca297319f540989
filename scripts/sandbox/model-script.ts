// What a scripted model is asked, what it can reply, and the common scripts.
import { setTimeout as sleep } from 'node:timers/promises'

export interface ChatMessage {
  readonly role: 'system' | 'user' | 'assistant' | 'tool'
  readonly content: string
}

export interface OfferedTool {
  readonly name: string
  readonly description: string
  /** A JSON Schema. */
  readonly parameters: Readonly<Record<string, unknown>>
}

export interface ModelRequest {
  readonly messages: readonly ChatMessage[]
  readonly tools: readonly OfferedTool[]
  /** What the person typed last. */
  readonly prompt: string
  /** What tools have returned since then, in order. */
  readonly toolResults: readonly string[]
}

export interface ToolCall {
  readonly name: string
  readonly args: unknown
}

/** Text all at once, or piece by piece at the pace of an async generator. */
export type Streamed = string | AsyncIterable<string>

export interface Reply {
  readonly reasoning?: Streamed
  readonly text?: Streamed
  readonly toolCalls?: readonly ToolCall[]
}

export type Script = (request: ModelRequest) => Reply | Promise<Reply>

/** Gives each reply once, and then says "Done." to everything. */
export function inOrder(...replies: readonly Reply[]): Script {
  let next = 0
  return () => replies[next++] ?? { text: 'Done.' }
}

/** Streams a text a few characters at a time. */
export async function* slowly(text: string, pauseMs = 30): AsyncIterable<string> {
  for (const [piece] of text.matchAll(/.{1,8}/gsu)) {
    yield piece
    await sleep(pauseMs)
  }
}

/** Streams `before`, and holds `after` back until `release` is called. */
export function gated(before: string, after: string): { readonly text: Streamed; release(): void } {
  const gate = Promise.withResolvers<undefined>()
  async function* pieces(): AsyncIterable<string> {
    yield before
    await gate.promise
    yield after
  }
  return { text: pieces(), release: () => gate.resolve(undefined) }
}
