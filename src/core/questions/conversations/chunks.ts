// The text of sessions as embeddings see it. It may leave the machine, so it is always masked.
import { PROSE, type Fragment } from '../../fragment.ts'
import type { Corpus } from '../../history/corpus.ts'
import { clip } from '../../text/snippet.ts'
import { catalogOf } from '../../topics/catalog.ts'
import { askingTurnsOf } from '../asking-turns.ts'
import { isVisible, type View } from '../view.ts'

const CHUNK_LENGTH = 1_200
const MOST_CHUNKS = 12

export interface Chunk {
  /** The message that it starts with. */
  readonly seq: number
  readonly text: string
}

export interface SessionRevision {
  readonly id: string
  /** Changes when the session's prose does. */
  readonly revision: string
  readonly isVisible: boolean
  /** It has more messages or more text than its chunks can hold. */
  readonly isSampled: boolean
}

/** Every session, the newest first. */
export async function listRevisions(corpus: Corpus, view: View): Promise<SessionRevision[]> {
  const catalog = catalogOf(await corpus.sessions())
  const asking = await askingTurnsOf(corpus, view, (id) => catalog.find(id))
  return catalog.sessions
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .map((session) => ({
      id: session.id,
      revision: `${session.updatedAt}:${session.proseLength}`,
      // An asking session holds the question itself, which would be its own nearest neighbour.
      isVisible: isVisible(session, view) && !asking.has(session.id),
      isSampled: session.messageCount > 2 * MOST_CHUNKS || session.proseLength > MOST_CHUNKS * CHUNK_LENGTH,
    }))
}

/** Evenly spread, with the first and the last. */
function sampleOf<Turn>(turns: readonly Turn[]): Turn[] {
  const stride = Math.max(1, (turns.length - 1) / (MOST_CHUNKS - 1))
  const places = Array.from({ length: MOST_CHUNKS }, (_, step) => Math.round(step * stride))
  return turns.filter((_, at) => places.includes(at))
}

/** The request and the last reply have half the room each, and what the other leaves. */
function chunkOf([first, ...rest]: readonly Fragment[]): Chunk {
  const reply = rest.at(-1)?.text ?? ''
  const request = clip(first?.text ?? '', Math.max(CHUNK_LENGTH / 2, CHUNK_LENGTH - reply.length))
  return { seq: first?.seq ?? 0, text: reply ? `${request}\n${clip(reply, CHUNK_LENGTH - request.length)}` : request }
}

/** For each session, a chunk for each turn; of a long session, for a sample of them. */
export async function readChunks(corpus: Corpus, sessionIds: readonly string[]): Promise<Chunk[][]> {
  const all: Chunk[][] = []
  for (const id of sessionIds) {
    const fragments = await corpus.fragments(id, { sources: PROSE, audience: 'agent' })
    const chunks = sampleOf([...Map.groupBy(fragments, ({ turn }) => turn).values()]).map(chunkOf)
    all.push(chunks.filter(({ text }) => text.trim() !== ''))
  }
  return all
}
