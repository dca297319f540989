// What a server says about a request that it turned down, made safe to show.
import { z } from 'zod'
import { maskSecrets } from '../../../core/secrets/mask.ts'
import { clip, oneLine } from '../../../core/text/snippet.ts'

const MOST_READ = 16_384
const SHOWN_LENGTH = 120
/** Some servers repeat a key with only its middle starred out. */
const STARRED_WORD = /[\w-]*\*{3,}[\w-]*/g

const messageSchema = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ message: z.string() }).transform(({ message }) => message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ detail: z.string() }).transform(({ detail }) => detail),
])

async function startOfBody({ body }: Response): Promise<string> {
  let text = ''
  for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += piece
    if (text.length >= MOST_READ) break
  }
  return text.slice(0, MOST_READ)
}

/** The key may look like no known secret, so it is masked by its value. */
function safeToShow(message: string, key: string | undefined): string {
  const keyless = (key ? message.replaceAll(key, '***') : message).replace(STARRED_WORD, '[redacted]')
  return clip(oneLine(maskSecrets(keyless)).trim(), SHOWN_LENGTH)
}

function messageIn(body: string): string {
  try {
    return messageSchema.parse(JSON.parse(body))
  } catch {
    // A proxy's error page opens with nothing but markup.
    return body.trimStart().startsWith('<') ? '' : body
  }
}

/** Empty if it says nothing. */
export async function explanationOf(response: Response, key: string | undefined): Promise<string> {
  return safeToShow(messageIn(await startOfBody(response).catch(() => '')), key)
}

/** Some servers send an error with HTTP 200. Empty if the answer is none. */
export function errorIn(answer: unknown, key: string | undefined): string {
  return safeToShow(messageSchema.safeParse(answer).data?.slice(0, MOST_READ) ?? '', key)
}
