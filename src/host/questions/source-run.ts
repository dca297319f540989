import { inspect } from 'node:util'
import type { Gaps } from '../../core/history/coverage.ts'
import type { SourceReport } from '../../core/questions/protocol.ts'
import type { Query } from '../../core/questions/query.ts'
import { shownTo, type View } from '../../core/questions/view.ts'
import { clip, oneLine } from '../../core/text/snippet.ts'
import { unlessAborted } from '../index/waiting.ts'
import { RateLimited, type Found, type Inquiry, type QuestionSource } from './source.ts'

const REASON_LENGTH = 160

/** HTTP clients put the status on the error or on its `response`, under either name. */
function isTooManyRequests(outcome: unknown): boolean {
  const { status, statusCode } = Object(outcome) as Record<string, unknown>
  return status === 429 || statusCode === 429
}

function failure(error: unknown, view: View): Omit<SourceReport, 'name' | 'skipped'> {
  if (error instanceof RateLimited)
    return { state: 'rate-limited', retryAfterSeconds: error.retryAfterSeconds, reason: error.explanation }
  const { response, retryAfterSeconds, message = error } = Object(error) as Record<string, unknown>
  const wait =
    typeof retryAfterSeconds === 'number' && retryAfterSeconds >= 0 ? Math.ceil(retryAfterSeconds) : undefined
  if ([error, response].some(isTooManyRequests) || wait !== undefined)
    return { state: 'rate-limited', retryAfterSeconds: wait }
  // Another plugin may throw anything, even what has no `toString`.
  const reason = typeof message === 'string' ? message : inspect(message)
  return { state: 'failed', reason: clip(oneLine(shownTo(view.audience, reason)), REASON_LENGTH) }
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
  private failed: ReturnType<typeof failure> | undefined
  private timeLeft: number

  constructor(source: QuestionSource, inquiry: Inquiry, cancelled: AbortSignal) {
    this.source = source
    this.inquiry = inquiry
    this.cancelled = cancelled
    this.signal = AbortSignal.any([cancelled, this.deadline.signal])
    this.timeLeft = source.deadline
  }

  /** Only its own time counts against a source, not the time that it waits for the others. */
  async find(query: Query): Promise<Found[]> {
    if (this.failed) return []
    const started = performance.now()
    const timer = setTimeout(() => this.deadline.abort(new Error('The deadline has passed')), this.timeLeft)
    try {
      this.search ??= this.source.open(this.inquiry, this.signal)
      const found = await unlessAborted(
        this.search.then((search) => search(query)),
        this.signal,
      )
      this.found.set(query, found)
      return [found]
    } catch (error) {
      this.cancelled.throwIfAborted()
      this.failed = this.deadline.signal.aborted
        ? { state: 'timed-out', reason: `no answer in ${this.source.deadline / 1000} s` }
        : failure(error, this.inquiry.view)
      return []
    } finally {
      clearTimeout(timer)
      this.timeLeft = Math.max(0, this.timeLeft - (performance.now() - started))
    }
  }

  isPartial(query: Query): boolean {
    return this.found.get(query)?.isCutShort ?? !this.found.has(query)
  }

  gaps(query: Query): Gaps | undefined {
    return this.found.get(query)?.gaps
  }

  report(query: Query): SourceReport {
    const found = this.found.get(query)
    const { name } = this.source
    if (!found) return { name, state: 'failed', ...this.failed, skipped: [] }
    // A filter may have been dropped only because what passes it was not reached.
    const attempts = [...this.found.values()]
    const unread = attempts.slice(0, attempts.indexOf(found) + 1).flatMap(({ unread }) => unread ?? [])
    const skipped = [...new Set(unread), ...found.skipped].map((note) =>
      oneLine(shownTo(this.inquiry.view.audience, note)),
    )
    return { name, state: 'searched', searched: found.files ?? found.searched, skipped }
  }
}
