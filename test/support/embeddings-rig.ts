// The question pipeline with an embeddings endpoint on loopback.
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import type { Transcript } from '../../src/core/history/session.ts'
import { chat, questionRig } from './question-rig.ts'

export const KEY = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
export const AS_USUAL = Symbol('answer as usual')
const MEANINGS = [/sluggish|latency/, /invoice|billing/]

/** An endpoint whose vectors have one dimension for each of two meanings, and one for everything else. */
async function startEndpoint() {
  const endpoint = { requests: [], respond: undefined }
  const server = createServer(async (request, response) => {
    const body = await json(request)
    endpoint.requests.push({ ...body, path: request.url, authorization: request.headers.authorization })
    if (endpoint.respond && endpoint.respond(response, body.input) !== AS_USUAL) return
    const data = body.input.map((text, index) => {
      const meant = MEANINGS.map((meaning) => Number(meaning.test(text)))
      return { index, embedding: [...meant, Number(!meant.includes(1))] }
    })
    response.end(JSON.stringify({ data: data.reverse() }))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const stop = () => void server.close().closeAllConnections()
  onTestFinished(stop)
  const embeddings = { url: `http://127.0.0.1:${server.address().port}/v1/`, model: 'toy', apiKeyEnv: '' }
  return Object.assign(endpoint, { stop, embeddings, sent: () => endpoint.requests.flatMap(({ input }) => input) })
}

export const history = (): Transcript[] => [
  chat('slow', 1, ['hello', 'hi', `checkout latency doubled, token ${KEY}`, 'Added an index.']),
  chat('bills', 2, ['the invoice app is wrong', 'Fixed the rounding.'], { cwd: '/projects/blog' }),
]
export const cacheFiles = ({ dataDirectory }: { dataDirectory: string }): string[] =>
  readdirSync(dataDirectory, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  )

export async function start(
  sessions: readonly Transcript[] = history(),
): Promise<{ endpoint: Awaited<ReturnType<typeof startEndpoint>>; rig: ReturnType<typeof questionRig> }> {
  const endpoint = await startEndpoint()
  return { endpoint, rig: questionRig(sessions, { settings: { embeddings: endpoint.embeddings } }) }
}
