import { inspect } from 'node:util'
import type { Gaps } from '../../core/history/coverage.ts'
import type { Earlier, FollowUp } from '../../core/questions/follow-ups/follow-ups.ts'
import { note, UNSEARCHED, untranslated, type Note } from '../../core/questions/notes.ts'
import type { SourceReport } from '../../core/questions/protocol.ts'
import type { Query } from '../../core/questions/query.ts'
import { shownTo } from '../../core/questions/view.ts'
import { clip, oneLine } from '../../core/text/snippet.ts'
import { unlessAborted } from '../index/waiting.ts'
import { RateLimited, SourceError, type Found, type Inquiry, type QuestionSource } from './source.ts'

const REASON_LENGTH = 160

/** HTTP clients put the status on the error or on its `response`, under either name. */
function isTooManyRequests(outcome: unknown): boolean {
  const { status, statusCode } = Object(outcome) as Record<string, unknown>
  return status === 429 || statusCode === 429
}

interface Failure extends Pick<SourceReport, 'state' | 'retryAfterSeconds'> {
  readonly reason?: Note | undefined
}

function failure(error: unknown): Failure {
  if (error instanceof RateLimited) {
    const { retryAfterSeconds, explanation } = error
    return { state: 'rate-limited', retryAfterSeconds, reason: explanation ? untranslated(explanation) : undefined }
  }
  if (error instanceof SourceError)
    return { state: 'failed', reason: error.note, retryAfterSeconds: error.retryAfterSeconds }
  const { response, retryAfterSeconds, message = error } = Object(error) as Record<string, unknown>
  const wait =
    typeof retryAfterSeconds === 'number' && retryAfterSeconds >= 0 ? Math.ceil(retryAfterSeconds) : undefined
  if ([error, response].some(isTooManyRequests) || wait !== undefined)
    return { state: 'rate-limited', retryAfterSeconds: wait }
  // Another plugin may throw anything, even what has no `toString`.
  return { state: 'failed', reason: untranslated(typeof message === 'string' ? message : inspect(message)) }
}

function timedOut(seconds: number): Failure {
  return { state: 'timed-out', reason: note(`no answer in ${seconds} s`, `${seconds} 秒内没有结果`) }
}

/** One source's part in one question. Its failure is reported and never thrown, and it is not asked again after one. */
export class SourceRun {
  private readonly source: QuestionSource
  private readonly inquiry: Inquiry
  private readonly cancelled: AbortSignal
  private readonly deadline = new AbortController()
  private readonly signal: AbortSignal
  private readonly found = new Map<Query, Found>()
  private search: ReturnType<QuestionSource['open']> | undefined
  private failed: Failure | undefined
  /** The further searches that failed after the question's own. */
  private readonly missed: Note[] = []
  private timeLeft: number

  constructor(source: QuestionSource, inquiry: Inquiry, cancelled: AbortSignal) {
    this.source = source
    this.inquiry = inquiry
    this.cancelled = cancelled
    this.signal = AbortSignal.any([cancelled, this.deadline.signal])
    this.timeLeft = source.deadline
  }

  async find(query: Query): Promise<Found[]> {
    const found = await this.attempt(async () => {
      this.search ??= this.source.open(this.inquiry, this.signal)
      return (await this.search)(query)
    })
    if (found) this.found.set(query, found)
    return found ? [found] : []
  }

  async followUp(query: Query, earlier: Earlier): Promise<readonly FollowUp[]> {
    const { source, inquiry, signal } = this
    if (!source.followUp) return []
    const found = await this.attempt(async () => source.followUp?.({ query, view: inquiry.view, earlier }, signal))
    if (!found) this.missed.push(UNSEARCHED.followUps)
    return found ?? []
  }

  async findGuessed(query: Query): Promise<Found[]> {
    if (!this.source.takesGuesses) return []
    const found = await this.find(query)
    if (found.length === 0) this.missed.push(UNSEARCHED.guesses)
    return found
  }

  isPartial(query: Query): boolean {
    return this.missed.length > 0 || (this.found.get(query)?.isCutShort ?? !this.found.has(query))
  }

  gaps(query: Query): Gaps | undefined {
    return this.found.get(query)?.gaps
  }

  /** With each of its notes in both languages. */
  report(query: Query): { report: SourceReport; notes: Note[] } {
    const found = this.found.get(query)
    const { name } = this.source
    if (!found) {
      const { reason, ...failed } = this.failed ?? { state: 'failed' }
      const notes = reason ? [this.shown(reason, REASON_LENGTH)] : []
      return { report: { name, ...failed, ...(reason && { reason: notes[0]?.english }), skipped: [] }, notes }
    }
    // A filter may have been dropped only because what passes it was not reached.
    const attempts = [...this.found.values()]
    const unread = attempts.slice(0, attempts.indexOf(found) + 1).flatMap(({ unread }) => unread ?? [])
    const distinct = new Map(unread.map((one) => [one.english, one])).values()
    const notes = [...distinct, ...found.skipped, ...this.missed].map((one) => this.shown(one, Infinity))
    const skipped = notes.map(({ english }) => english)
    return { report: { name, state: 'searched', searched: found.files ?? found.searched, skipped }, notes }
  }

  /** Undefined after a failure. Only its own time counts against a source, not the time that it waits for the others. */
  private async attempt<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    if (this.failed) return undefined
    const started = performance.now()
    const timer = setTimeout(() => this.deadline.abort(new Error('The deadline has passed')), this.timeLeft)
    try {
      return await unlessAborted(work(), this.signal)
    } catch (error) {
      this.cancelled.throwIfAborted()
      this.failed = this.deadline.signal.aborted ? timedOut(this.source.deadline / 1000) : failure(error)
      return undefined
    } finally {
      clearTimeout(timer)
      this.timeLeft = Math.max(0, this.timeLeft - (performance.now() - started))
    }
  }

  private shown({ english, chinese }: Note, length: number): Note {
    const safe = (text: string): string => clip(oneLine(shownTo(this.inquiry.view.audience, text)), length)
    return note(safe(english), safe(chinese))
  }
}
