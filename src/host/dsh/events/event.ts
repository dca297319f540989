// Session events of formats 0, 3 and 4. Logs outlive releases and plugins add to them, so no field is taken on trust.
import { fieldsOf, listOf, stringOf, type Fields } from '../values.ts'

/** The person's answer to a form that the agent no longer waits for. */
export const LATE_ANSWER = 'user-question-reply'

export interface SessionEvent {
  readonly type: string
  readonly seq: number
  readonly time: number
  readonly data?: unknown
  /** `append`, or an object when the event rewrites earlier ones for the model. */
  readonly surfaceOp?: unknown
}

export interface SessionHeader {
  readonly id: string
  /** The format of the log. */
  readonly version: number
  readonly createdAt: number
  readonly cwd?: string
  readonly parentSession?: string
  readonly origin?: string
  /** The number of inherited events, in format 0. */
  readonly seedLength?: number
  readonly isSeeded?: boolean
}

/** A session's log, from memory or from storage. */
export interface SessionLog {
  readonly header: SessionHeader
  readonly events: readonly SessionEvent[]
  /** Given beside the header since format 2. */
  readonly inheritedEventCount?: number | undefined
  /** Why the events are not all there, if so. */
  readonly damage?: string | undefined
}

export function isEvent(value: unknown): value is SessionEvent {
  const { type, seq, time } = fieldsOf(value)
  return typeof type === 'string' && Number.isSafeInteger(seq) && Number.isFinite(time)
}

/** The text of the content blocks of one type. Images, files and tool calls are blocks of other types. */
export function blockTexts(content: unknown, type: 'text' | 'reasoning' = 'text'): string[] {
  return listOf(content)
    .filter((block) => block.type === type)
    .map((block) => stringOf(block.text))
}

/** The text of a message or result, in which an attached file stands as its name. */
export function textWithFiles(content: unknown): string {
  return listOf(content)
    .filter(({ type }) => type === 'text' || type === 'file')
    .map(({ text, attachment }) => stringOf(text ?? fieldsOf(attachment).name))
    .join('\n')
}

/** The message of an event. A user's, and any in the earliest logs, is the event's data itself. */
export function messageIn(event: SessionEvent): Fields {
  const data = fieldsOf(event.data)
  return fieldsOf(data.message ?? data)
}

/** Who made a message. Before format 4 a plugin's name stood beside the kind `plugin`. */
export function producerOf(message: Fields): string {
  const { kind, plugin } = fieldsOf(message.source)
  return stringOf(kind === 'plugin' ? plugin : kind)
}

export function isReplacement(event: SessionEvent): boolean {
  return typeof event.surfaceOp === 'object' && event.surfaceOp !== null
}

export interface ToolResult {
  readonly callId: string
  readonly text: string
  readonly failed: boolean
}

/** Also of a call nested in a program. Before format 4 a result was wrapped in a `tool-result` block. */
export function toolResultIn(event: SessionEvent): ToolResult {
  const message = messageIn(event)
  const result = listOf(message.content).find((block) => block.type === 'tool-result') ?? message
  return {
    callId: stringOf(result.toolCallId ?? result.subCallId ?? result.callId),
    text: textWithFiles(result.content),
    failed: result.isError === true,
  }
}
