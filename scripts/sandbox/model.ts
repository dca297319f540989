// A loopback server that speaks DeepSeek's chat API and says what a script tells it to.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import {
  inOrder,
  type ChatMessage,
  type ModelRequest,
  type OfferedTool,
  type Reply,
  type Script,
  type Streamed,
} from './model-script.ts'

export interface ScriptedModel {
  /** Points a DSH process at this model. */
  readonly env: Readonly<Record<string, string>>
  /** Every request so far, apart from those for a session's title. */
  readonly requests: readonly ModelRequest[]
  /** Replace it to change what the model does next. */
  script: Script
  stop(): Promise<void>
}

interface RequestBody {
  readonly messages: readonly { role: ChatMessage['role']; content: string | null | readonly { text?: string }[] }[]
  readonly tools?: readonly { function: OfferedTool }[]
}

/** On the wire, DSH's own notes to the model differ from the person's messages only in how they start. */
const INJECTED = /^(<[a-z_-]+[ >]|Current runtime context|You are repeating|Repeated tool call)/

export async function startModel(script: Script = inOrder()): Promise<ScriptedModel> {
  const requests: ModelRequest[] = []

  async function replyTo(body: RequestBody): Promise<Reply> {
    const request = parseRequest(body)
    // Only the request for a title offers no tools.
    if (request.tools.length === 0) return { text: titleFor(request) }
    requests.push(request)
    return model.script(request)
  }

  const server = createServer(async (request, response) => {
    try {
      await stream(await replyTo((await json(request)) as RequestBody), response)
    } catch (error) {
      // DSH retries a 5xx; a 400 makes a broken script fail at once.
      if (!response.headersSent) response.writeHead(400, { 'content-type': 'application/json' })
      response.end(JSON.stringify({ error: { message: `The scripted model failed: ${String(error)}` } }))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const { port } = server.address() as AddressInfo
  const model: ScriptedModel = {
    env: { DEEPSEEK_BASE_URL: `http://127.0.0.1:${port}`, DEEPSEEK_API_KEY: 'scripted' },
    requests,
    script,
    async stop() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
  return model
}

function parseRequest(body: RequestBody): ModelRequest {
  const messages = body.messages.map(({ role, content }) => ({
    role,
    content: typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join(''),
  }))
  const promptIndex = messages.findLastIndex(({ role, content }) => role === 'user' && !INJECTED.test(content))
  return {
    messages,
    tools: (body.tools ?? []).map((tool) => tool.function),
    prompt: messages[promptIndex]?.content ?? '',
    toolResults: messages.slice(promptIndex + 1).flatMap(({ role, content }) => (role === 'tool' ? [content] : [])),
  }
}

/** The start of the person's first message, which DSH quotes as JSON. */
function titleFor({ prompt }: ModelRequest): string {
  const quoted = /"text":("(?:[^"\\]|\\.)*")/.exec(prompt)?.[1]
  return [...(quoted ? (JSON.parse(quoted) as string) : 'New session')].slice(0, 40).join('')
}

async function stream({ reasoning, text, toolCalls = [] }: Reply, response: ServerResponse): Promise<void> {
  const send = (delta: object, finishReason: string | null = null): void => {
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finishReason }] })}\n\n`)
  }
  const piecesOf = (streamed: Streamed = ''): Iterable<string> | AsyncIterable<string> =>
    typeof streamed === 'string' ? [streamed].filter(Boolean) : streamed

  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for await (const piece of piecesOf(reasoning)) send({ reasoning_content: piece })
  for await (const piece of piecesOf(text)) send({ content: piece })
  for (const [index, { name, args }] of toolCalls.entries()) {
    const call = { name, arguments: JSON.stringify(args) }
    send({ tool_calls: [{ index, id: `call_${randomUUID()}`, type: 'function', function: call }] })
  }
  send({}, toolCalls.length > 0 ? 'tool_calls' : 'stop')
  response.end('data: [DONE]\n\n')
}
