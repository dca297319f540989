import { z } from 'zod'
import type { Note } from '../../../core/questions/notes.ts'
import { maskSecrets } from '../../../core/secrets/mask.ts'
import type { Settings } from '../../../core/settings.ts'
import { RateLimited, SourceError } from '../source.ts'
import { errorIn, explanationOf } from './explanation.ts'
import { FAULTS } from './notes.ts'

/** Servers differ in which of these they give for too many texts, or too long a one. */
const REFUSALS = [400, 413, 422, 500]

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().nullish(), embedding: z.array(z.number()).min(1) })),
})

/** The header gives either seconds or a date. */
function secondsToWait({ headers }: Response): number | undefined {
  const retryAfter = headers.get('retry-after') ?? ''
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000
  return seconds >= 0 ? Math.ceil(seconds) : undefined
}

/** The endpoint would not take these texts, but may take fewer or shorter ones. */
export class Refused extends SourceError {
  /** HTTP 500 is also what a server says of a passing fault. */
  readonly mayPass: boolean

  constructor(note: Note, status: number) {
    super(note)
    this.mayPass = status === 500
  }
}

function keyIn(apiKeyEnv: string): string | undefined {
  const key = process.env[apiKeyEnv]?.trim()
  if (apiKeyEnv !== '' && !key) throw new SourceError(FAULTS.unsetKey(apiKeyEnv))
  return key
}

async function failureOf(response: Response, key: string | undefined): Promise<Error> {
  const explanation = await explanationOf(response, key)
  const wait = secondsToWait(response)
  if (response.status === 429)
    return new RateLimited(FAULTS.rateLimited(wait, explanation), wait, explanation || undefined)
  const fault = FAULTS.status(response.status, explanation)
  return REFUSALS.includes(response.status)
    ? new Refused(fault, response.status)
    : new SourceError(fault, { retryAfterSeconds: wait })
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
    signal.throwIfAborted()
    throw new SourceError(FAULTS.unreachable(error.cause?.code), { cause: error })
  })
  if (!response.ok) throw await failureOf(response, key)
  const answer: unknown = await response.json().catch(() => undefined)
  const rows = answerSchema.safeParse(answer).data?.data
  const complaint = !rows?.length && errorIn(answer, key)
  if (complaint) throw new SourceError(FAULTS.status(response.status, complaint))
  if (rows?.length !== texts.length) throw new SourceError(FAULTS.wrongCount)
  return rows.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding)
}
