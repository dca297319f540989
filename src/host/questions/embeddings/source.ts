import { PROSE } from '../../../core/fragment.ts'
import type { SessionRevision } from '../../../core/questions/conversations/chunks.ts'
import type { Neighbour } from '../../../core/questions/conversations/search.ts'
import { UNSEARCHED, type Note } from '../../../core/questions/notes.ts'
import { hasSubject, type Query } from '../../../core/questions/query.ts'
import { fold } from '../../../core/text/fold.ts'
import type { History } from '../../history.ts'
import type { Dsh } from '../../ports.ts'
import { findConversations } from '../history-sources.ts'
import type { Found, QuestionSource } from '../source.ts'
import { isAskerExcluded } from './asker.ts'
import type { Embedded } from './cache.ts'
import { embed } from './endpoint.ts'
import type { Filler, Shift } from './filler.ts'
import { UNEMBEDDED } from './notes.ts'
import { Upkeep } from './upkeep.ts'
import { cosine, quantize } from './vectors.ts'

const DEADLINE = 8_000
/** Of the deadline, this much is kept for reading the closest sessions. */
const READING_TIME = 2_000
const MOST_SESSIONS = 2_000
const LEAST_SIMILARITY = 0.3

/** It adds no statistics: the search by words has counted the same sessions. */
const NOTHING: Found = { candidates: [], skipped: [], searched: 0, holding: [], repeats: [], fullMatches: 0 }

type Vectors = Map<string, readonly Embedded[]>

/** The vectors of as many of the sessions as are cached or can be embedded in time, and notes on the rest. */
async function vectorsOf(
  filler: Filler,
  sessions: readonly SessionRevision[],
  shift: Omit<Shift, 'onEmbedded' | 'onRefused'>,
): Promise<{ vectors: Vectors; notes: Note[]; isCutShort: boolean }> {
  const vectors: Vectors = new Map()
  for (const session of sessions) {
    const cached = await filler.cache.get(session, shift.dimensions)
    if (cached) vectors.set(session.id, cached)
  }
  const missing = sessions.filter(({ id }) => !vectors.has(id))
  const refusals: Error[] = []
  let obstacle: Error | undefined
  try {
    await filler.fill(missing, {
      ...shift,
      onEmbedded: ({ id }, chunks) => vectors.set(id, chunks),
      onRefused: (refusal) => refusals.push(refusal),
    })
  } catch (error) {
    if (vectors.size === 0 || !(error instanceof Error)) throw error
    obstacle = error
  }
  const [refusal] = refusals
  if (refusal && vectors.size === 0) throw refusal
  const waiting = sessions.length - vectors.size - refusals.length
  const notes = [
    waiting > 0 && UNEMBEDDED.waiting(waiting, obstacle),
    refusal !== undefined && UNEMBEDDED.refused(refusals.length, refusal),
    sessions.some(({ id, isSampled }) => isSampled && vectors.has(id)) && UNEMBEDDED.sampled,
  ]
  return {
    vectors,
    notes: notes.filter((note) => note !== false),
    isCutShort: waiting > 0 && obstacle !== undefined,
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

/** This source finds conversations, so a filter with its name is one with theirs. */
function ofConversations(query: Query): Query {
  const filters = query.filters.map((filter) =>
    filter.namesSource && fold(filter.value) === 'embeddings' ? { ...filter, value: 'conversations' } : filter,
  )
  return { ...query, filters }
}

/** Call what it returns at each question. That gives the source of sessions close in meaning, if it is on. */
export function createEmbeddings(
  dsh: Pick<Dsh, 'dataDirectory' | 'logs' | 'settings' | 'onSettingsChange' | 'warn'>,
  history: History,
): (signal: AbortSignal) => QuestionSource[] {
  const upkeep = new Upkeep(dsh, history)
  const source: QuestionSource = {
    name: 'embeddings',
    deadline: DEADLINE,
    async open(inquiry, cancelled) {
      const { query: asked, description } = inquiry.planToSend()
      if (!hasSubject(asked) || description === '') return () => NOTHING
      const cutoff = performance.now() + DEADLINE - READING_TIME
      const { filler } = upkeep
      const endpoint = dsh.settings().embeddings
      const signal = AbortSignal.any([cancelled, filler.cache.closed])
      if (await isAskerExcluded(dsh, history, inquiry, signal))
        return () => ({ ...NOTHING, skipped: [UNSEARCHED.excludedWorkspace] })
      const options = { signal, catchUp: inquiry.catchUp, needs: { sources: PROSE } }
      const started = performance.now()
      const [{ question, roundTrip }, { value: all, gaps }] = await Promise.all([
        embed(endpoint, [description], signal).then(([question = []]) => ({
          question,
          roundTrip: performance.now() - started,
        })),
        history.search('revisions', inquiry.view, options),
      ])
      // Under outdated settings, the other caches include the one that is now in use.
      signal.throwIfAborted()
      const newest = all.slice(0, MOST_SESSIONS)
      await filler.cache.removeOthers()
      // A session that the index has yet to reach is missing from the list, but its vectors are still good.
      if (gaps.pending === 0) await filler.cache.keepOnly(newest)

      const wanted = newest.filter(({ isVisible }) => isVisible)
      const { vectors, notes, isCutShort } = await vectorsOf(filler, wanted, {
        question: description,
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
      const skipped = all.length > newest.length ? [...notes, UNEMBEDDED.older(MOST_SESSIONS)] : notes
      return async (query) => {
        const found = await findConversations(
          history,
          { ...inquiry, catchUp: false },
          ofConversations(query),
          signal,
          neighbours,
        )
        return { ...NOTHING, candidates: found.candidates, skipped, unread: found.unread, isCutShort }
      }
    },
  }
  return (signal) => {
    if (upkeep.isOn) return [source]
    upkeep.sweepInBackground(signal)
    return []
  }
}
