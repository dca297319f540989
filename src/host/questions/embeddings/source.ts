import { PROSE } from '../../../core/fragment.ts'
import type { SessionRevision } from '../../../core/questions/conversations/chunks.ts'
import type { Neighbour } from '../../../core/questions/conversations/session-reading.ts'
import { hasSubject } from '../../../core/questions/query.ts'
import type { Settings } from '../../../core/settings.ts'
import type { History, SearchOptions } from '../../history.ts'
import type { Dsh } from '../../ports.ts'
import { findConversations } from '../history-sources.ts'
import type { Found, QuestionSource } from '../source.ts'
import { VectorCache, type Embedded } from './cache.ts'
import { embed } from './endpoint.ts'
import { cosine, quantize } from './vectors.ts'

const DEADLINE = 8_000
/** No further sessions are taken up after this long, so that a first question does not embed a whole history. */
const FILL_TIME = 3_000
const MOST_SESSIONS = 2_000
const SESSIONS_AT_ONCE = 8
const TEXTS_PER_REQUEST = 32
const MOST_NEIGHBOURS = 10
/** Models differ in how they spread their cosines, so a neighbour must also be near the closest one. */
const LEAST_SIMILARITY = { absolute: 0.3, ofClosest: 0.8 }

/** It adds no statistics: the search by words has counted the same sessions. */
const NOTHING: Found = { candidates: [], skipped: [], searched: 0, holding: [], repeats: [], fullMatches: 0 }

type Vectors = Map<string, readonly Embedded[]>

interface Work {
  readonly history: History
  readonly cache: VectorCache
  readonly endpoint: Settings['embeddings']
  readonly options: SearchOptions
}

async function embedSessions(
  { history, cache, endpoint, options }: Work,
  sessions: readonly SessionRevision[],
  into: Vectors,
): Promise<void> {
  const { value: chunks } = await history.search(
    'chunks',
    sessions.map(({ id }) => id),
    options,
  )
  const texts = chunks.flat().map(({ text }) => text)
  const vectors: number[][] = []
  for (let from = 0; from < texts.length; from += TEXTS_PER_REQUEST) {
    vectors.push(...(await embed(endpoint, texts.slice(from, from + TEXTS_PER_REQUEST), options.signal)))
  }
  for (const [at, session] of sessions.entries()) {
    const embedded = (chunks[at] ?? []).map(({ seq }) => ({ seq, vector: quantize(vectors.shift() ?? []) }))
    await cache.set(session, embedded)
    into.set(session.id, embedded)
  }
}

/** The vectors of as many of the sessions as are cached or can be embedded in time. */
async function vectorsOf(work: Work, sessions: readonly SessionRevision[], dimensions: number): Promise<Vectors> {
  const vectors: Vectors = new Map()
  for (const session of sessions) {
    const cached = await work.cache.get(session, dimensions)
    if (cached) vectors.set(session.id, cached)
  }
  const missing = sessions.filter(({ id }) => !vectors.has(id))
  const end = performance.now() + FILL_TIME
  while (missing.length > 0 && performance.now() < end)
    await embedSessions(work, missing.splice(0, SESSIONS_AT_ONCE), vectors)
  return vectors
}

function nearest(question: Int8Array, vectors: Vectors): Neighbour[] {
  const closestFirst = (a: Neighbour, b: Neighbour): number => b.similarity - a.similarity
  const closest = [...vectors]
    .flatMap(([sessionId, chunks]) =>
      chunks
        .map(({ seq, vector }) => ({ sessionId, seq, similarity: cosine(question, vector) }))
        .sort(closestFirst)
        .slice(0, 1),
    )
    .sort(closestFirst)
  const least = Math.max(LEAST_SIMILARITY.absolute, LEAST_SIMILARITY.ofClosest * (closest[0]?.similarity ?? 0))
  return closest.filter(({ similarity }) => similarity >= least).slice(0, MOST_NEIGHBOURS)
}

/** Gives the source of sessions close in meaning to a question, while the settings name an endpoint. */
export function createEmbeddings(
  dsh: Pick<Dsh, 'dataDirectory' | 'settings' | 'onSettingsChange' | 'warn'>,
  history: History,
): () => QuestionSource[] {
  const isOn = (): boolean => dsh.settings().embeddings.url !== ''
  let cache = new VectorCache(dsh.dataDirectory, dsh.settings())
  let wasOn = isOn()
  dsh.onSettingsChange(() => {
    const next = new VectorCache(dsh.dataDirectory, dsh.settings())
    if (next.name === cache.name) return
    cache = next
    if (wasOn || isOn())
      cache.removeOthers().catch((error) => dsh.warn(`Old embeddings could not be removed: ${String(error)}`))
    wasOn = isOn()
  })

  const source: QuestionSource = {
    name: 'embeddings',
    deadline: DEADLINE,
    async open(inquiry, signal) {
      if (!hasSubject(inquiry.plan.query) || inquiry.plan.description === '') return () => NOTHING
      const options = { signal, catchUp: inquiry.catchUp, needs: { sources: PROSE } }
      const work = { history, cache, endpoint: dsh.settings().embeddings, options: { ...options, catchUp: false } }
      const [[question = []], { value: all, gaps }] = await Promise.all([
        embed(work.endpoint, [inquiry.plan.description], signal),
        history.search('revisions', inquiry.view, options),
      ])
      const newest = all.slice(0, MOST_SESSIONS)
      await work.cache.removeOthers()
      // A session that the index has yet to reach is missing from the list, but its vectors are still good.
      if (gaps.pending === 0) await work.cache.keepOnly(newest)

      const wanted = newest.filter(({ isVisible }) => isVisible)
      const vectors = await vectorsOf(work, wanted, question.length)
      const neighbours = nearest(quantize(question), vectors)
      const skipped = [
        vectors.size < wanted.length && `${wanted.length - vectors.size} sessions that later questions will embed`,
        all.length > newest.length && `all but the newest ${MOST_SESSIONS} sessions`,
      ].filter((note) => note !== false)
      return async (query) => {
        const { candidates } = await findConversations(
          history,
          { ...inquiry, catchUp: false },
          query,
          signal,
          neighbours,
        )
        return { ...NOTHING, candidates, skipped }
      }
    },
  }
  return () => (isOn() ? [source] : [])
}
