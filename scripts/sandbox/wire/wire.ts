import type { ChatMessage, OfferedTool, Reply, Streamed } from '../model-script.ts'

/** One of the protocols in which DSH talks to a model. */
export interface Wire {
  read(body: unknown): { readonly messages: readonly ChatMessage[]; readonly tools: readonly OfferedTool[] }
  /** The reply as server-sent events. */
  write(reply: Reply): AsyncIterable<string>
}

export type Content = string | null | undefined | readonly { readonly text?: string }[]

export function textOf(content: Content): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

export function piecesOf(streamed: Streamed = ''): Iterable<string> | AsyncIterable<string> {
  return typeof streamed === 'string' ? [streamed].filter(Boolean) : streamed
}
