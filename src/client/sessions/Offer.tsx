import { useEffect, useState, type ReactNode } from 'react'
import type { Shell } from '../panel/shell.ts'
import type { Page } from '../ports.ts'
import { TextButton } from '../ui/controls.tsx'
import { after } from '../ui/signals.ts'
import { useObservable } from '../ui/store.ts'
import { hostCaller, localTimeZone } from './host.ts'
import { isIndexing } from './outcome.ts'
import { useWords } from './wording.ts'

const TYPING_PAUSE_MS = 120
const RECOUNT_MS = 1_000

/** "N in other sessions", for a search that found nothing in the open conversation. */
export function Offer({ page, shell }: { readonly page: Page; readonly shell: Shell }): ReactNode {
  const words = useWords(page)
  const { query: text } = useObservable(shell.state)
  const openId = useObservable(page.conversation)?.sessionId
  const [found, setFound] = useState({ text, count: 0 })

  useEffect(() => {
    const counting = new AbortController()
    const { signal } = counting
    async function count(): Promise<void> {
      const search = {
        text,
        openId,
        exceptId: openId,
        timeZone: localTimeZone(),
        sort: 'date',
        offset: 0,
        limit: 0,
      } as const
      // A failure loses only the offer. The other tab reports it to whoever goes there.
      const reply = await hostCaller(page)('sessions.search', search, signal).catch(() => undefined)
      if (!reply || 'problem' in reply) return
      const { mode, keywords, total, gaps } = reply.page
      setFound({ text, count: mode === 'all' && keywords.length > 0 ? total : 0 })
      if (isIndexing(gaps)) after(RECOUNT_MS, signal, count)
    }
    after(TYPING_PAUSE_MS, signal, count)
    return () => counting.abort()
  }, [page, text, openId])

  if (found.text !== text || found.count === 0) return null
  return (
    <p className="seek-aside">
      <TextButton onClick={() => shell.open('sessions')}>{words.elsewhere(found.count)}</TextButton>
    </p>
  )
}
