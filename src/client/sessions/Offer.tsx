import { useEffect, useState, type ReactNode } from 'react'
import type { Shell } from '../panel/shell.ts'
import type { Page } from '../ports.ts'
import { TextButton } from '../ui/controls.tsx'
import { useObservable } from '../ui/store.ts'
import { after, hostCaller, localTimeZone } from './host.ts'
import { useWords } from './wording.ts'

const TYPING_PAUSE_MS = 120

/** "N in other sessions", for a search that found nothing in the open conversation. */
export function Offer({ page, shell }: { readonly page: Page; readonly shell: Shell }): ReactNode {
  const words = useWords(page)
  const { query: text } = useObservable(shell.state)
  const exceptId = useObservable(page.conversation)?.sessionId
  const [found, setFound] = useState({ text, count: 0 })

  useEffect(() => {
    const counting = new AbortController()
    after(TYPING_PAUSE_MS, counting.signal, () => {
      const search = { text, exceptId, timeZone: localTimeZone(), sort: 'date', offset: 0, limit: 0 } as const
      hostCaller(page)('sessions.search', search, counting.signal).then(
        (reply) => setFound({ text, count: 'page' in reply && reply.page.mode === 'all' ? reply.page.total : 0 }),
        // Only an offer is lost. The other tab reports the failure to whoever goes there.
        () => undefined,
      )
    })
    return () => counting.abort()
  }, [page, text, exceptId])

  if (found.text !== text || found.count === 0) return null
  return (
    <p className="seek-aside">
      <TextButton onClick={() => shell.open('sessions')}>{words.elsewhere(found.count)}</TextButton>
    </p>
  )
}
