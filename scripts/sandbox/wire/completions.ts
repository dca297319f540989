// OpenAI-style chat completions, which DSH speaks before 0.1.7.
import { randomUUID } from 'node:crypto'
import type { ChatMessage, OfferedTool } from '../model-script.ts'
import { piecesOf, textOf, type Content, type Wire } from './wire.ts'

interface Body {
  readonly messages: readonly { role: ChatMessage['role']; content: Content }[]
  readonly tools?: readonly { function: OfferedTool }[]
}

function event(delta: object, finishReason: string | null = null): string {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finishReason }] })}\n\n`
}

export const completionsWire: Wire = {
  read(body) {
    const { messages, tools = [] } = body as Body
    return {
      messages: messages.map(({ role, content }) => ({ role, content: textOf(content) })),
      tools: tools.map((tool) => tool.function),
    }
  },
  async *write({ reasoning, text, toolCalls = [] }) {
    for await (const piece of piecesOf(reasoning)) yield event({ reasoning_content: piece })
    for await (const piece of piecesOf(text)) yield event({ content: piece })
    for (const [index, { name, args }] of toolCalls.entries()) {
      const call = { name, arguments: JSON.stringify(args) }
      yield event({ tool_calls: [{ index, id: `call_${randomUUID()}`, type: 'function', function: call }] })
    }
    yield event({}, toolCalls.length > 0 ? 'tool_calls' : 'stop')
    yield 'data: [DONE]\n\n'
  },
}
