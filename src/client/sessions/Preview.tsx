import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Exchange } from '../../core/sessions/protocol.ts'
import type { ResultRow } from '../../core/sessions/rows.ts'
import { IconButton, Notice, TextButton } from '../ui/controls.tsx'
import { Marked } from '../ui/Marked.tsx'
import { useObservable } from '../ui/store.ts'
import type { SessionsController } from './controller.ts'
import { previewMessages } from './preview-messages.ts'
import { joinFacts, relativeName, titleOf, type Words } from './wording.ts'

interface PreviewProps {
  readonly controller: SessionsController
  readonly words: Words
}

/** The selected row's passage, with its question and reply, and how an answer's thread ended. */
export function Preview({ controller, words }: PreviewProps): ReactNode {
  const selection = useObservable(controller.selection)
  const { row, target, exchange, failure, feedback } = selection
  const scroller = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = scroller.current
    const hit = element?.querySelector<HTMLElement>('[data-current]')
    if (element) element.scrollTop = hit ? hit.offsetTop - element.clientHeight * 0.6 : 0
  }, [exchange, target])
  if (!row) return null

  const isRelative = target && target.session.id !== row.own?.session.id
  const messages = previewMessages(selection, words)
  return (
    <section className="seek-reader" aria-label={words.preview}>
      <div className="seek-line seek-reader-bar">
        <b className="seek-clip" title={row.own?.session.cwd}>
          {titleOf(row, words)}
        </b>
        <IconButton
          icon="copy"
          label={row.own ? words.copyId : words.copyLocation}
          keys="Alt+I"
          onClick={controller.copyId}
        />
        {row.own && <IconButton icon="mention" label={words.mention} keys="Alt+M" onClick={controller.mention} />}
        {target && !target.archived && (
          <IconButton icon="open" label={words.open} keys="Enter" onClick={() => controller.open({ atOnce: true })} />
        )}
      </div>
      <div ref={scroller} className="seek-exchange" tabIndex={0} role="group" aria-label={titleOf(row, words)}>
        {isRelative && <small>{relativeName(target.session, words)}</small>}
        {!row.own && <Origin row={row} words={words} />}
        {messages.map(({ source, caption, snippet, hitMark }, index) => (
          <div key={index} className="seek-message" data-source={source}>
            <small>{caption}</small>
            <p>
              <Marked snippet={snippet} current={hitMark} />
            </p>
          </div>
        ))}
        {exchange && messages.length === 0 && <small>{words.gone}</small>}
      </div>
      {failure && <Notice>{words.notRead + failure}</Notice>}
      {feedback && <Notice>{words.feedback[feedback.kind] + (feedback.reason ?? '')}</Notice>}
      <div className="seek-line seek-reader-foot">
        {row.relativeCount > 0 && (
          <TextButton aria-expanded={!!row.unfolded} onClick={() => controller.search.toggleFamily(row.key)}>
            {row.unfolded ? words.fold : words.unfold(row.relativeCount)}
          </TextButton>
        )}
        <Stepper controller={controller} words={words} />
      </div>
    </section>
  )
}

/** Where a document or a plugin's result is, and who else changed it. */
function Origin({
  row: { url, location, answer },
  words,
}: {
  readonly row: ResultRow
  readonly words: Words
}): ReactNode {
  const editors = answer?.evidence.kind === 'document' && answer.evidence.editors.join(', ')
  return (
    <small>
      {url ? (
        <a href={url} target="_blank" rel="noopener noreferrer">
          {url}
        </a>
      ) : (
        joinFacts(location, editors && words.question.editors + editors)
      )}
    </small>
  )
}

function Stepper({ controller, words }: PreviewProps): ReactNode {
  const { among } = useObservable(controller.selection)
  if (!among || among.total < 2) return null
  // Marked rather than disabled, so that the last step does not drop the focus.
  const step = (icon: 'up' | 'down', label: string, place: NonNullable<Exchange['among']>['next']): ReactNode => (
    <IconButton icon={icon} label={label} aria-disabled={!place} onClick={() => place && controller.showHit(place)} />
  )
  return (
    <span className="seek-line seek-stepper">
      {among.position} / {among.total}
      {step('up', words.earlier, among.previous)}
      {step('down', words.later, among.next)}
    </span>
  )
}
