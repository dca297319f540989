// The Anthropic Messages protocol, which DSH speaks from 0.1.7.
import { randomUUID } from 'node:crypto'
import type { ChatMessage, OfferedTool, Streamed } from '../model-script.ts'
import { piecesOf, textOf, type Content, type Wire } from './wire.ts'

interface Message {
  readonly role: ChatMessage['role']
  readonly content: string | readonly { type: string; text?: string; content?: Content }[]
}

interface Body {
  readonly system?: Content
  readonly messages: readonly Message[]
  readonly tools?: readonly { name: string; description: string; input_schema: OfferedTool['parameters'] }[]
}

/** Tool results and injected notes share a user message here; scripts expect a message for each. */
function split({ role, content }: Message): ChatMessage[] {
  if (typeof content === 'string' || role !== 'user') return [{ role, content: textOf(content) }]
  return content.flatMap((block): ChatMessage[] => {
    if (block.type === 'tool_result') return [{ role: 'tool', content: textOf(block.content) }]
    return block.text === undefined ? [] : [{ role, content: block.text }]
  })
}

function event(type: string, fields: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
}

export const messagesWire: Wire = {
  read(body) {
    const { system, messages, tools = [] } = body as Body
    return {
      messages: [{ role: 'system', content: textOf(system) }, ...messages.flatMap(split)],
      tools: tools.map(({ name, description, input_schema }) => ({ name, description, parameters: input_schema })),
    }
  },
  async *write({ reasoning, text, toolCalls = [] }) {
    let blocks = 0
    async function* block(start: object, streamed: Streamed, delta: string, field: string): AsyncIterable<string> {
      const index = blocks++
      yield event('content_block_start', { index, content_block: start })
      for await (const piece of piecesOf(streamed)) {
        yield event('content_block_delta', { index, delta: { type: delta, [field]: piece } })
      }
      yield event('content_block_stop', { index })
    }

    const usage = { input_tokens: 1, output_tokens: 1 }
    const message = {
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    }
    yield event('message_start', { message })
    if (reasoning) yield* block({ type: 'thinking', thinking: '' }, reasoning, 'thinking_delta', 'thinking')
    if (text) yield* block({ type: 'text', text: '' }, text, 'text_delta', 'text')
    for (const { name, args } of toolCalls) {
      const start = { type: 'tool_use', id: `call_${randomUUID()}`, name, input: {} }
      yield* block(start, JSON.stringify(args), 'input_json_delta', 'partial_json')
    }
    yield event('message_delta', { delta: { stop_reason: toolCalls.length > 0 ? 'tool_use' : 'end_turn' }, usage })
    yield event('message_stop')
  },
}
