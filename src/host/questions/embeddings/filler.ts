// Embeds the sessions that the cache lacks, a little at each question.
import { once } from 'node:events'
import type { Chunk, SessionRevision } from '../../../core/questions/conversations/chunks.ts'
import { clip } from '../../../core/text/snippet.ts'
import { SourceError } from '../source.ts'
import { BatchSize } from './batch-size.ts'
import type { Embedded, VectorCache } from './cache.ts'
import { Refused } from './endpoint.ts'
import { FAULTS } from './notes.ts'
import { quantize } from './vectors.ts'

/** No further request is made after this long, so that a first question does not embed a whole history. */
const FILL_TIME = 3_000
const SESSIONS_AT_ONCE = 8
/** Any model takes this many characters, so a text this short is refused for something else than its length. */
const SHORT_TEXT = 200
/** After this many whole sessions, the fault is more likely the endpoint's. */
const MOST_REFUSED = 3

/** One question's share of the work. */
export interface Shift {
  /** A text that the endpoint has just taken. */
  readonly question: string
  readonly dimensions: number
  /** By `performance.now()`, when a request is given up so that the question can still be answered. */
  readonly cutoff: number
  /** How long the request for the question alone took. No smaller batch would save that time. */
  readonly roundTrip: number
  chunksOf(sessions: readonly SessionRevision[]): Promise<Chunk[][]>
  embed(texts: readonly string[], giveUp: AbortSignal): Promise<number[][]>
  onEmbedded(session: SessionRevision, chunks: readonly Embedded[]): void
  /** For each session of which the endpoint takes no text. */
  onRefused(refusal: Refused): void
}

interface Draft {
  readonly session: SessionRevision
  /** Without those that the endpoint has refused. */
  chunks: readonly Chunk[]
  /** By the chunk's `seq`. */
  readonly vectors: Map<number, Int8Array>
  refusal?: Refused
}

interface Piece extends Chunk {
  readonly draft: Draft
}

const keyOf = ({ draft: { session }, seq }: Piece): string => `${session.id} ${session.revision} ${seq}`

const isFinished = ({ chunks, vectors }: Draft): boolean => chunks.every(({ seq }) => vectors.has(seq))

async function tryEmbedding(
  texts: readonly string[],
  shift: Shift,
  giveUp: AbortSignal,
): Promise<Int8Array[] | Refused> {
  try {
    const answers = await shift.embed(texts, giveUp)
    if (answers.some(({ length }) => length !== shift.dimensions)) throw new SourceError(FAULTS.wrongSize)
    return answers.map(quantize)
  } catch (error) {
    if (error instanceof Refused) return error
    throw error
  }
}

async function vectorOf(text: string, shift: Shift, giveUp: AbortSignal): Promise<Int8Array | undefined> {
  const answer = await tryEmbedding([text], shift, giveUp)
  return answer instanceof Refused ? undefined : answer[0]
}

async function shortenOrOmit(piece: Piece, refusal: Refused, shift: Shift, giveUp: AbortSignal): Promise<void> {
  const { draft, seq } = piece
  let { text } = piece
  let vector: Int8Array | undefined
  while (!vector && text.length > SHORT_TEXT) {
    text = clip(text, Math.ceil(text.length / 2))
    vector = await vectorOf(text, shift, giveUp)
  }
  // This rejects if the endpoint has begun to refuse everything, which is no reason to omit a text for good.
  if (!vector) await shift.embed([shift.question], giveUp)
  // The endpoint has just taken another text, so a passing fault is over.
  if (refusal.mayPass) vector = (await vectorOf(piece.text, shift, giveUp)) ?? vector
  if (vector) draft.vectors.set(seq, vector)
  else {
    draft.chunks = draft.chunks.filter((chunk) => chunk.seq !== seq)
    draft.refusal = refusal
  }
}

/** Lasts as long as its cache, and remembers between questions what the endpoint can take. */
export class Filler {
  readonly cache: VectorCache
  readonly #size = new BatchSize()
  /** The ids of sessions that the endpoint has refused. They go last, so as not to hold up the rest. */
  readonly #refused = new Set<string>()
  /** By `keyOf`, the requests that are open. Questions that run side by side share their vectors. */
  readonly #underWay = new Map<string, Promise<unknown>>()

  constructor(cache: VectorCache) {
    this.cache = cache
  }

  /** What was embedded before it rejects is kept. */
  async fill(missing: readonly SessionRevision[], shift: Shift): Promise<void> {
    let end = Math.min(performance.now() + FILL_TIME, shift.cutoff)
    const waiting = missing.toSorted((a, b) => Number(this.#refused.has(a.id)) - Number(this.#refused.has(b.id)))
    let drafts: Draft[] = []
    let refused = 0
    while (drafts.length + waiting.length > 0 && performance.now() < end) {
      if (drafts.length === 0) drafts = await this.#start(waiting.splice(0, SESSIONS_AT_ONCE), shift)
      else {
        await this.#embedBatch(drafts, shift)
        // A request that is sure to be given up would count against the size of the next.
        end = Math.min(end, shift.cutoff - shift.roundTrip)
      }
      const finished = drafts.filter(isFinished)
      drafts = drafts.filter((draft) => !finished.includes(draft))
      for (const draft of finished) {
        const refusal = await this.#store(draft, shift)
        if (refusal && ++refused === MOST_REFUSED) throw refusal
      }
    }
  }

  /** Gives the refusal if no text is left: an empty file would keep the session out after the endpoint recovers. */
  async #store({ session, chunks, vectors, refusal }: Draft, shift: Shift): Promise<Refused | undefined> {
    if (refusal && chunks.length === 0) {
      this.#refused.add(session.id)
      shift.onRefused(refusal)
      return refusal
    }
    const embedded = chunks.flatMap(({ seq }) => {
      const vector = vectors.get(seq)
      return vector ? { seq, vector } : []
    })
    await this.cache.set(session, embedded)
    shift.onEmbedded(session, embedded)
    return undefined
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
    const lacking = drafts.flatMap((draft) =>
      draft.chunks.flatMap((chunk) => (draft.vectors.has(chunk.seq) ? [] : { draft, ...chunk })),
    )
    // A question that runs beside this one may have done them, or be doing them.
    if (lacking.length === 0) return
    const batch = lacking.filter((piece) => !this.#underWay.has(keyOf(piece))).slice(0, this.#size.texts)
    const giveUp = AbortSignal.timeout(Math.max(0, Math.ceil(shift.cutoff - performance.now())))
    if (batch.length === 0) return this.#awaitOthers(lacking, giveUp)
    const request = this.#send(batch, shift, giveUp).finally(() => {
      for (const piece of batch) this.#underWay.delete(keyOf(piece))
    })
    // Its failure is this question's alone. One that waits then sends the texts itself.
    const ended = Promise.allSettled([request])
    for (const piece of batch) this.#underWay.set(keyOf(piece), ended)
    await request
  }

  async #awaitOthers(pieces: readonly Piece[], giveUp: AbortSignal): Promise<void> {
    await Promise.race([once(giveUp, 'abort'), ...pieces.flatMap((piece) => this.#underWay.get(keyOf(piece)) ?? [])])
    if (giveUp.aborted) throw new SourceError(FAULTS.late)
  }

  async #send(batch: readonly Piece[], shift: Shift, giveUp: AbortSignal): Promise<void> {
    const started = performance.now()
    try {
      const answer = await tryEmbedding(
        batch.map(({ text }) => text),
        shift,
        giveUp,
      )
      if (answer instanceof Refused) {
        this.#size.noteRefusal(batch.length)
        if (batch[0] && batch.length === 1) await shortenOrOmit(batch[0], answer, shift, giveUp)
      } else {
        answer.forEach((vector, at) => batch[at]?.draft.vectors.set(batch[at].seq, vector))
        this.#size.noteTime(batch.length, performance.now() - started - shift.roundTrip)
      }
    } catch (error) {
      if (!giveUp.aborted) throw error
      this.#size.noteTimeout(batch.length)
      throw new SourceError(FAULTS.late, { cause: error })
    }
  }
}
