// A loopback server that stands in for the model and says what a script tells it to.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { inOrder, type ModelRequest, type Reply, type Script } from './model-script.ts'
import { completionsWire } from './wire/completions.ts'
import { messagesWire } from './wire/messages.ts'
import type { Wire } from './wire/wire.ts'

export interface ScriptedModel {
  /** Points a DSH process at this model. */
  readonly env: Readonly<Record<string, string>>
  /** Every request so far, apart from those for a session's title. */
  readonly requests: readonly ModelRequest[]
  /** Replace it to change what the model does next. */
  script: Script
  stop(): Promise<void>
}

/** On the wire, DSH's own notes to the model differ from the person's messages only in how they start. */
const INJECTED = /^(<[a-z_-]+[ >]|Current runtime context|You are repeating|Repeated tool call)/

export async function startModel(script: Script = inOrder()): Promise<ScriptedModel> {
  const requests: ModelRequest[] = []

  async function replyTo(request: ModelRequest): Promise<Reply> {
    // Only the request for a title offers no tools.
    if (request.tools.length === 0) return { text: titleFor(request) }
    requests.push(request)
    return model.script(request)
  }

  const server = createServer(async (request, response) => {
    try {
      const wire = request.url?.includes('/messages') ? messagesWire : completionsWire
      const reply = await replyTo(toRequest(wire.read(await json(request))))
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      for await (const event of wire.write(reply)) response.write(event)
      response.end()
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

function toRequest({ messages, tools }: ReturnType<Wire['read']>): ModelRequest {
  const promptIndex = messages.findLastIndex(({ role, content }) => role === 'user' && !INJECTED.test(content))
  return {
    messages,
    tools,
    prompt: messages[promptIndex]?.content ?? '',
    toolResults: messages.slice(promptIndex + 1).flatMap(({ role, content }) => (role === 'tool' ? [content] : [])),
  }
}

/** The start of the person's first message, which DSH quotes as JSON. */
function titleFor({ prompt }: ModelRequest): string {
  const quoted = /"text":("(?:[^"\\]|\\.)*")/.exec(prompt)?.[1]
  return [...(quoted ? (JSON.parse(quoted) as string) : 'New session')].slice(0, 40).join('')
}
