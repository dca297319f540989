import { PROSE } from '../../../core/fragment.ts'
import type { SessionRevision } from '../../../core/questions/conversations/chunks.ts'
import type { Neighbour } from '../../../core/questions/conversations/session-reading.ts'
import { hasSubject } from '../../../core/questions/query.ts'
import type { History } from '../../history.ts'
import type { Dsh } from '../../ports.ts'
import { findConversations } from '../history-sources.ts'
import type { Found, QuestionSource } from '../source.ts'
import { VectorCache, type Embedded } from './cache.ts'
import { embed } from './endpoint.ts'
import { Filler, type Shift } from './filler.ts'
import { cosine, quantize } from './vectors.ts'

const DEADLINE = 8_000
/** Of the deadline, this much is kept for reading the closest sessions. */
const READING_TIME = 2_000
const MOST_SESSIONS = 2_000
const LEAST_SIMILARITY = 0.3

/** It adds no statistics: the search by words has counted the same sessions. */
const NOTHING: Found = { candidates: [], skipped: [], searched: 0, holding: [], repeats: [], fullMatches: 0 }

type Vectors = Map<string, readonly Embedded[]>

/** The vectors of as many of the sessions as are cached or can be embedded in time, and what stopped the rest. */
async function vectorsOf(
  filler: Filler,
  sessions: readonly SessionRevision[],
  shift: Omit<Shift, 'onEmbedded'>,
): Promise<{ vectors: Vectors; obstacle?: string }> {
  const vectors: Vectors = new Map()
  for (const session of sessions) {
    const cached = await filler.cache.get(session, shift.dimensions)
    if (cached) vectors.set(session.id, cached)
  }
  const missing = sessions.filter(({ id }) => !vectors.has(id))
  try {
    await filler.fill(missing, { ...shift, onEmbedded: ({ id }, chunks) => vectors.set(id, chunks) })
    return { vectors }
  } catch (error) {
    if (vectors.size === 0 || !(error instanceof Error)) throw error
    return { vectors, obstacle: error.message }
  }
}

/** More than are read, since a filter may turn down the closest. */
function nearest(question: Int8Array, vectors: Vectors): Neighbour[] {
  return [...vectors]
    .flatMap(([sessionId, chunks]) =>
      chunks.map(({ seq, vector }) => ({ sessionId, seq, similarity: cosine(question, vector) })),
    )
    .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
}

/** Gives the source of sessions close in meaning to a question, while the settings name an endpoint. */
export function createEmbeddings(
  dsh: Pick<Dsh, 'dataDirectory' | 'settings' | 'onSettingsChange' | 'warn'>,
  history: History,
): () => QuestionSource[] {
  const isOn = (): boolean => dsh.settings().embeddings.url !== ''
  let current = new Filler(new VectorCache(dsh.dataDirectory, dsh.settings()))
  let wasOn = isOn()
  dsh.onSettingsChange(() => {
    const next = new VectorCache(dsh.dataDirectory, dsh.settings())
    if (next.name === current.cache.name) return
    current = new Filler(next)
    if (wasOn || isOn())
      next.removeOthers().catch((error) => dsh.warn(`Old embeddings could not be removed: ${String(error)}`))
    wasOn = isOn()
  })

  const source: QuestionSource = {
    name: 'embeddings',
    deadline: DEADLINE,
    async open(inquiry, signal) {
      const { query: asked, description } = inquiry.planToSend()
      if (!hasSubject(asked) || description === '') return () => NOTHING
      const options = { signal, catchUp: inquiry.catchUp, needs: { sources: PROSE } }
      const started = performance.now()
      const cutoff = started + DEADLINE - READING_TIME
      const filler = current
      const endpoint = dsh.settings().embeddings
      const [{ question, roundTrip }, { value: all, gaps }] = await Promise.all([
        embed(endpoint, [description], signal).then(([question = []]) => ({
          question,
          roundTrip: performance.now() - started,
        })),
        history.search('revisions', inquiry.view, options),
      ])
      const newest = all.slice(0, MOST_SESSIONS)
      await filler.cache.removeOthers()
      // A session that the index has yet to reach is missing from the list, but its vectors are still good.
      if (gaps.pending === 0) await filler.cache.keepOnly(newest)

      const wanted = newest.filter(({ isVisible }) => isVisible)
      const { vectors, obstacle } = await vectorsOf(filler, wanted, {
        dimensions: question.length,
        cutoff,
        roundTrip,
        async chunksOf(sessions) {
          const ids = sessions.map(({ id }) => id)
          return (await history.search('chunks', ids, { ...options, catchUp: false })).value
        },
        embed: (texts, giveUp) => embed(endpoint, texts, AbortSignal.any([signal, giveUp])),
      })
      signal.throwIfAborted()
      const neighbours = nearest(quantize(question), vectors)
      const skipped = [
        vectors.size < wanted.length &&
          `${wanted.length - vectors.size} sessions that later questions will embed${obstacle ? ` (${obstacle})` : ''}`,
        all.length > newest.length && `all but the newest ${MOST_SESSIONS} sessions`,
      ].filter((note) => note !== false)
      return async (query) => {
        const found = await findConversations(history, { ...inquiry, catchUp: false }, query, signal, neighbours)
        return { ...NOTHING, candidates: found.candidates, skipped: [...skipped, ...found.skipped] }
      }
    },
  }
  return () => (isOn() ? [source] : [])
}
