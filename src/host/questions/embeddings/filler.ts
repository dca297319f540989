// Embeds the sessions that the cache lacks, a little at each question.
import type { Chunk, SessionRevision } from '../../../core/questions/conversations/chunks.ts'
import { BatchSize } from './batch-size.ts'
import type { Embedded, VectorCache } from './cache.ts'
import { Refused } from './endpoint.ts'
import { quantize } from './vectors.ts'

/** No further request is made after this long, so that a first question does not embed a whole history. */
const FILL_TIME = 3_000
const SESSIONS_AT_ONCE = 8

/** One question's share of the work. */
export interface Shift {
  readonly dimensions: number
  /** By `performance.now()`, when a request is given up so that the question can still be answered. */
  readonly cutoff: number
  /** How long the request for the question alone took. No smaller batch would save that time. */
  readonly roundTrip: number
  chunksOf(sessions: readonly SessionRevision[]): Promise<Chunk[][]>
  embed(texts: readonly string[], giveUp: AbortSignal): Promise<number[][]>
  onEmbedded(session: SessionRevision, chunks: readonly Embedded[]): void
}

interface Draft {
  readonly session: SessionRevision
  readonly chunks: readonly Chunk[]
  /** By the chunk's `seq`. */
  readonly vectors: Map<number, Int8Array>
}

/** Lasts as long as its cache, and remembers between questions what the endpoint can take. */
export class Filler {
  readonly cache: VectorCache
  readonly #size = new BatchSize()
  /** The ids of sessions with a text that the endpoint refuses. They go last, so as not to hold up the rest. */
  readonly #refused = new Set<string>()

  constructor(cache: VectorCache) {
    this.cache = cache
  }

  /** What was embedded before it rejects is kept. */
  async fill(missing: readonly SessionRevision[], shift: Shift): Promise<void> {
    let end = Math.min(performance.now() + FILL_TIME, shift.cutoff)
    const waiting = missing.toSorted((a, b) => Number(this.#refused.has(a.id)) - Number(this.#refused.has(b.id)))
    let drafts: Draft[] = []
    while (drafts.length + waiting.length > 0 && performance.now() < end) {
      if (drafts.length === 0) drafts = await this.#start(waiting.splice(0, SESSIONS_AT_ONCE), shift)
      else {
        await this.#embedBatch(drafts, shift)
        // A request that is sure to be given up would count against the size of the next.
        end = Math.min(end, shift.cutoff - shift.roundTrip)
      }
      drafts = await this.#storeFinished(drafts, shift)
    }
  }

  async #start(sessions: readonly SessionRevision[], shift: Shift): Promise<Draft[]> {
    const chunks = await shift.chunksOf(sessions)
    return sessions.map((session, at) => ({
      session,
      chunks: chunks[at] ?? [],
      vectors: this.cache.unfinished(session, shift.dimensions),
    }))
  }

  async #embedBatch(drafts: readonly Draft[], shift: Shift): Promise<void> {
    const batch = drafts
      .flatMap((draft) => draft.chunks.flatMap((chunk) => (draft.vectors.has(chunk.seq) ? [] : { ...draft, ...chunk })))
      .slice(0, this.#size.texts)
    const texts = batch.map(({ text }) => text)
    // A question that runs beside this one may have done them.
    if (!batch[0]) return
    const started = performance.now()
    const giveUp = AbortSignal.timeout(Math.max(0, Math.ceil(shift.cutoff - started)))
    try {
      const answers = await shift.embed(texts, giveUp)
      this.#size.noteTime(batch.length, performance.now() - started - shift.roundTrip)
      batch.forEach(({ vectors, seq }, at) => vectors.set(seq, quantize(answers[at] ?? [])))
    } catch (error) {
      if (giveUp.aborted) {
        this.#size.noteTimeout(batch.length)
        throw new Error('the endpoint did not answer in time', { cause: error })
      }
      if (!(error instanceof Refused)) throw error
      this.#size.noteRefusal(batch.length)
      if (batch.length > 1) return
      this.#refused.add(batch[0].session.id)
      throw error
    }
  }

  /** Gives the rest. */
  async #storeFinished(drafts: readonly Draft[], shift: Shift): Promise<Draft[]> {
    const rest: Draft[] = []
    for (const draft of drafts) {
      const embedded = draft.chunks.flatMap(({ seq }) => {
        const vector = draft.vectors.get(seq)
        return vector ? { seq, vector } : []
      })
      if (embedded.length < draft.chunks.length) {
        rest.push(draft)
        continue
      }
      await this.cache.set(draft.session, embedded)
      shift.onEmbedded(draft.session, embedded)
    }
    return rest
  }
}
