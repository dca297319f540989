// Turns a conversation, as a test would describe it, into the events that DSH logs for it (log format 0).
import { randomUUID } from 'node:crypto'
import { SAMPLE_IMAGE } from './sample-image.ts'

export interface ToolUse {
  readonly name: string
  readonly args: unknown
  readonly result: string
  readonly isError?: boolean
  /** What the assistant says before the call. */
  readonly preface?: string
}

export interface RawEvent {
  readonly type: string
  readonly data: unknown
  readonly surfaceOp?: 'append' | { readonly op: 'replace'; readonly start: number; readonly end: number }
  readonly sourceEventSeqs?: readonly number[]
}

export interface SessionEvent extends RawEvent {
  readonly seq: number
  readonly time: number
}

/** One exchange. Its parts are logged in the order in which they are listed here. */
export interface Turn {
  /** When it starts, in epoch milliseconds. By default it follows the turn before at once. */
  readonly at?: number
  /** A summary that replaces, for the model, everything before this turn. */
  readonly compaction?: string
  readonly user: string
  /** File names of images attached to the user's message. */
  readonly images?: readonly string[]
  /** A user-role message that a plugin injected. */
  readonly context?: string
  readonly tools?: readonly ToolUse[]
  readonly reasoning?: string
  readonly assistant?: string
  /** Anything else, logged as it is before the turn ends. */
  readonly events?: readonly RawEvent[]
}

export interface Conversation {
  readonly title?: string
  /** When the session was created, in epoch milliseconds. */
  readonly at: number
  readonly turns: readonly Turn[]
  /** Marks the session as a subagent's run. */
  readonly isSubagent?: boolean
}

const MODEL = { provider: 'deepseek-official', model: 'deepseek-v4-flash' }

const textBlock = (text: string): object => ({ type: 'text', text })
const optionalBlock = (type: string, text?: string): object[] => (text ? [{ type, text }] : [])

/** The events of a conversation, after those that it inherited if it is a fork. */
export function conversationEvents(
  conversation: Conversation,
  inherited: readonly SessionEvent[] = [],
): SessionEvent[] {
  const log = new EventLog(inherited, conversation.at)
  if (inherited.length > 0) log.append({ type: 'session/end-seed', data: {} })
  if (conversation.isSubagent) {
    const data = { version: 2, mode: 'one-shot', provider: 'spawn', label: conversation.title }
    log.append({ type: 'subagent/descriptor', data })
  }
  conversation.turns.forEach((turn, index) => log.appendTurn(turn, index === 0 ? conversation.title : undefined))
  return log.events
}

class EventLog {
  readonly events: SessionEvent[] = []
  /** The seqs of the messages that the model still sees. */
  #surface: number[] = []
  #clock: number
  #turn: number
  #step = 0

  constructor(inherited: readonly SessionEvent[], startTime: number) {
    for (const event of inherited) this.#record(event)
    this.#clock = startTime
    this.#turn = inherited.filter(({ type }) => type === 'turn/start').length
  }

  append(event: RawEvent): number {
    const seq = this.events.length
    this.#record({ ...event, seq, time: this.#clock++ })
    return seq
  }

  appendTurn(turn: Turn, title?: string): void {
    this.#clock = turn.at ?? this.#clock
    this.#turn += 1
    this.#step = 1
    this.append({ type: 'turn/start', data: { turn: this.#turn } })
    if (turn.compaction) this.#compact(turn.compaction)
    this.append({ type: 'step/start', data: this.#position })

    const images = (turn.images ?? []).map((name) => ({ type: 'image', attachment: { ...SAMPLE_IMAGE, name } }))
    const question = this.#userMessage([...images, ...optionalBlock('text', turn.user)], { kind: 'user' })
    if (turn.context) this.#userMessage([textBlock(turn.context)], { kind: 'plugin', plugin: 'sample-context' })
    if (title)
      this.append({ type: 'session/title', data: { title, messageSeqs: [question], source: { kind: 'fallback' } } })

    for (const tool of turn.tools ?? []) this.#toolStep(tool)
    const answer = [...optionalBlock('reasoning', turn.reasoning), ...optionalBlock('text', turn.assistant)]
    if (answer.length > 0) this.#assistantMessage(answer)
    for (const event of turn.events ?? []) this.append(event)

    this.append({ type: 'step/end', data: this.#position })
    this.append({ type: 'turn/end', data: { turn: this.#turn, reason: { kind: 'completed' } } })
  }

  get #position(): { turn: number; step: number } {
    return { turn: this.#turn, step: this.#step }
  }

  #record(event: SessionEvent): void {
    this.events.push(event)
    const { surfaceOp, seq } = event
    if (surfaceOp === 'append') {
      this.#surface.push(seq)
    } else if (surfaceOp) {
      const first = this.#surface.indexOf(surfaceOp.start)
      this.#surface.splice(first, this.#surface.indexOf(surfaceOp.end) - first + 1, seq)
    }
  }

  #userMessage(content: object[], source: object, placement: Partial<RawEvent> = { surfaceOp: 'append' }): number {
    return this.append({
      type: 'user/message',
      data: { id: randomUUID(), role: 'user', source, content },
      ...placement,
    })
  }

  #assistantMessage(content: object[]): void {
    const message = { id: randomUUID(), role: 'assistant', source: { kind: 'model', ...MODEL }, content }
    this.append({ type: 'assistant/message', data: { ...this.#position, message }, surfaceOp: 'append' })
  }

  #toolStep({ name, args, result, isError = false, preface }: ToolUse): void {
    const callId = `call_${this.events.length}`
    const call = { name, arguments: JSON.stringify(args) }
    this.#assistantMessage([...optionalBlock('text', preface), { type: 'tool-call', id: callId, ...call }])
    const callSeq = this.append({ type: 'tool/call', data: { ...this.#position, callId, ...call } })

    const content = [{ type: 'tool-result', toolCallId: callId, isError, content: [textBlock(result)] }]
    const message = { id: randomUUID(), role: 'user', source: { kind: 'tool', callId }, content }
    this.append({
      type: 'tool/result',
      data: { ...this.#position, message },
      surfaceOp: 'append',
      sourceEventSeqs: [callSeq],
    })

    this.append({ type: 'step/end', data: this.#position })
    this.#step += 1
    this.append({ type: 'step/start', data: this.#position })
  }

  /** DSH logs the summary twice: as a record, and framed as the message that replaces the old ones. */
  #compact(text: string): void {
    const shadowedSeqs = [...this.#surface]
    const [start, end] = [shadowedSeqs[0], shadowedSeqs.at(-1)]
    if (start === undefined || end === undefined) throw new Error('A compaction needs an earlier turn to replace.')

    const compactionId = randomUUID()
    const lifecycle = { compactionId, turn: this.#turn }
    const summary = [textBlock(text)]
    // One token a message: DSH refuses a log that claims to have freed more than its own estimate.
    const shadowed = { shadowedRange: { start, end }, shadowedSeqs, shadowedTokenCount: shadowedSeqs.length }
    const startSeq = this.append({ type: 'compaction/start', data: lifecycle })
    const summarySeq = this.append({
      type: 'compaction/summary',
      data: { compactionId, summary, ...shadowed, ...MODEL },
    })
    this.#userMessage(
      [
        textBlock('A checkpoint of the conversation so far.\n\n<compacted-summary>'),
        ...summary,
        textBlock('</compacted-summary>'),
      ],
      { kind: 'plugin', plugin: 'compact', compactionId },
      { surfaceOp: { op: 'replace', start, end }, sourceEventSeqs: [startSeq, summarySeq, ...shadowedSeqs] },
    )
    this.append({ type: 'compaction/end', data: lifecycle })
  }
}
