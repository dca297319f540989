import { QUESTION_ENDPOINT, type QuestionAnswer, type QuestionRequest } from '../../core/questions/protocol.ts'
import type { SessionCalls } from '../../core/sessions/protocol.ts'
import type { Page } from '../ports.ts'

type Calls = SessionCalls & Record<typeof QUESTION_ENDPOINT, { payload: QuestionRequest; value: QuestionAnswer }>

/** A typed call to the host. It rejects once its signal is aborted, so a stale answer cannot be used. */
export type CallHost = <Name extends keyof Calls>(
  name: Name,
  payload: Calls[Name]['payload'],
  signal: AbortSignal,
) => Promise<Calls[Name]['value']>

export function hostCaller(page: Pick<Page, 'call'>): CallHost {
  return async (name, payload, signal) => {
    const value = await page.call(name, payload, signal)
    signal.throwIfAborted()
    return value as Calls[typeof name]['value']
  }
}

export function localTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  // Browsers report this when the system's zone is not set, and then use UTC.
  return timeZone === 'Etc/Unknown' ? 'UTC' : timeZone
}

/** Gives signals of which only the newest is live. */
export function createLatest(): { next(): AbortSignal; cancel(): void } {
  let controller = new AbortController()
  return {
    next() {
      controller.abort()
      controller = new AbortController()
      return controller.signal
    },
    cancel: () => controller.abort(),
  }
}

/** Runs an action later, unless the signal is aborted first. */
export function after(milliseconds: number, signal: AbortSignal, action: () => void): void {
  const timer = setTimeout(() => signal.aborted || action(), milliseconds)
  signal.addEventListener('abort', () => clearTimeout(timer), { once: true })
}
