import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { isProse } from '../../core/fragment.ts'
import type { Page } from '../ports.ts'
import { TextButton } from '../ui/controls.tsx'
import { Marked } from '../ui/Marked.tsx'
import { SOURCE_LABELS, useStrings } from '../ui/strings.ts'
import { type Excerpt, passageOf, rowExcerpt } from './excerpts.ts'
import type { Findings } from './search.ts'
import type { Journey } from './state.ts'
import { STRINGS } from './strings.ts'

interface PreviewProps {
  readonly page: Page
  readonly findings: Findings
  readonly active: number
  readonly journey: Journey | undefined
  readonly onGo: () => void
  readonly onCancel: () => void
}

/** The row's snippet at once, and the longer passage when it has arrived. */
function usePassage({ page, findings, active }: PreviewProps): { excerpt: Excerpt | undefined; place: string } {
  const { fragment, range } = findings.results.hit(active)
  const place = [fragment.seq, fragment.source, range.start, range.end].join()
  const [passage, setPassage] = useState<{ place: string; excerpt: Excerpt }>()
  const isKnown = passage?.place === place
  useEffect(() => {
    if (isKnown) return
    const fetching = new AbortController()
    passageOf(page.call, findings, active, fetching.signal).then(
      (excerpt) => fetching.signal.aborted || setPassage({ place, excerpt }),
      // The row's snippet stays, and the list says when the host is away.
      () => undefined,
    )
    return () => fetching.abort()
  }, [page, findings, active, place, isKnown])
  return { place, excerpt: isKnown ? passage.excerpt : rowExcerpt(findings, active) }
}

/** The current hit in its context, for as long as the chat does not show it. */
export function Preview(props: PreviewProps): ReactNode {
  const { page, findings, active, journey } = props
  const strings = useStrings(page, STRINGS)
  const labels = useStrings(page, SOURCE_LABELS)
  const { fragment, inLink } = findings.results.hit(active)
  const { excerpt, place } = usePassage(props)
  const text = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const box = text.current
    const mark = box?.querySelector<HTMLElement>('[data-current]')
    if (box && mark) box.scrollTop = mark.offsetTop - (box.clientHeight - mark.offsetHeight) / 2
  }, [place, excerpt?.snippet.text])

  const isLoading = journey?.kind === 'loading'
  const note = {
    loading: strings.loading,
    'not-drawn': inLink ? strings.inLink : strings.notDrawn,
    failed: journey?.kind === 'failed' && strings.unreachable(journey.cause),
  }
  return (
    <div className="seek-peek">
      <div className="seek-peek-bar">
        <b>
          {strings.turn(fragment.turn)} · {labels[fragment.source]}
        </b>
        <span aria-live="polite">{journey ? note[journey.kind] : strings.notLoaded}</span>
        {isLoading && <progress aria-label={strings.loading} value={journey.done} />}
        {journey?.kind !== 'not-drawn' && (
          <TextButton onClick={isLoading ? props.onCancel : props.onGo}>
            {isLoading ? strings.cancel : strings.goThere}
          </TextButton>
        )}
      </div>
      <div
        ref={text}
        className="seek-peek-text"
        role="group"
        aria-label={strings.passage}
        tabIndex={0}
        data-code={!isProse(fragment.source) || undefined}
      >
        {excerpt && <Marked {...excerpt} />}
      </div>
    </div>
  )
}
