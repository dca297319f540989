import { QUESTION_ENDPOINT, type PanelAnswer, type QuestionRequest } from '../../core/questions/protocol.ts'
import type { SessionCalls } from '../../core/sessions/protocol.ts'
import type { Page } from '../ports.ts'

type Calls = SessionCalls & Record<typeof QUESTION_ENDPOINT, { payload: QuestionRequest; value: PanelAnswer }>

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
