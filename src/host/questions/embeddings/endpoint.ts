import { z } from 'zod'
import { maskSecrets } from '../../../core/secrets/mask.ts'
import type { Settings } from '../../../core/settings.ts'
import { explanationOf } from './explanation.ts'

/** Servers differ in which of these they give for too many texts, or too long a one. */
const REFUSALS = [400, 413, 422, 500]

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
})

class RateLimited extends Error {
  readonly status = 429
  readonly retryAfterSeconds: number | undefined

  /** The header gives either seconds or a date. */
  constructor(retryAfter: string | null) {
    super('the endpoint is rate-limited')
    const seconds = /^\d+$/.test(retryAfter ?? '')
      ? Number(retryAfter)
      : (Date.parse(retryAfter ?? '') - Date.now()) / 1000
    this.retryAfterSeconds = seconds >= 0 ? seconds : undefined
  }
}

/** The endpoint would not take these texts, but may take fewer. */
export class Refused extends Error {}

function keyIn(apiKeyEnv: string): string | undefined {
  const key = process.env[apiKeyEnv]?.trim()
  if (apiKeyEnv !== '' && !key) throw new Error(`the environment variable ${apiKeyEnv} is not set`)
  return key
}

async function failureOf(response: Response, key: string | undefined): Promise<Error> {
  if (response.status === 429) {
    await response.body?.cancel()
    return new RateLimited(response.headers.get('retry-after'))
  }
  const explanation = await explanationOf(response, key)
  const message = `the endpoint answered HTTP ${response.status}${explanation && `: ${explanation}`}`
  return REFUSALS.includes(response.status) ? new Refused(message) : new Error(message)
}

/** One vector for each text, from an OpenAI-compatible API. This is the only place where text leaves the machine. */
export async function embed(
  { url, model, apiKeyEnv }: Settings['embeddings'],
  texts: readonly string[],
  signal: AbortSignal,
): Promise<number[][]> {
  const key = keyIn(apiKeyEnv)
  const address = new URL(url)
  address.pathname = address.pathname.replace(/(?:\/embeddings)?\/*$/, '/embeddings')
  const response = await fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model, input: texts.map(maskSecrets) }),
    // The user chose this address, not the one that it might redirect to.
    redirect: 'manual',
    signal,
  }).catch((error: { cause?: { code?: string } }) => {
    throw new Error(`the endpoint cannot be reached (${error.cause?.code ?? 'no connection'})`, { cause: error })
  })
  if (!response.ok) throw await failureOf(response, key)
  const rows = answerSchema.safeParse(await response.json().catch(() => undefined)).data?.data
  if (rows?.length !== texts.length) throw new Error('the endpoint did not answer with one embedding for each text')
  return rows.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding)
}
