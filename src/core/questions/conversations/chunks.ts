// The text of sessions as embeddings see it. It may leave the machine, so it is always masked.
import { PROSE } from '../../fragment.ts'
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
    }))
}

/** For each session, the request and the answer of each turn; of a long session, turns spread evenly over it. */
export async function readChunks(corpus: Corpus, sessionIds: readonly string[]): Promise<Chunk[][]> {
  const all: Chunk[][] = []
  for (const id of sessionIds) {
    const fragments = await corpus.fragments(id, { sources: PROSE, audience: 'agent' })
    const turns = [...Map.groupBy(fragments, ({ turn }) => turn).values()]
    const stride = Math.ceil(turns.length / MOST_CHUNKS)
    const chunks = turns
      .filter((_, at) => at % stride === 0)
      .map((turn) => {
        const ends = turn.filter((_, at) => at === 0 || at === turn.length - 1)
        return {
          seq: turn[0]?.seq ?? 0,
          text: ends.map(({ text }) => clip(text, CHUNK_LENGTH / ends.length)).join('\n'),
        }
      })
    all.push(chunks.filter(({ text }) => text.trim() !== ''))
  }
  return all
}
