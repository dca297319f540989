import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react'
import type { Source } from '../../core/fragment.ts'
import type { Exchange } from '../../core/sessions/protocol.ts'
import type { ResultRow } from '../../core/sessions/rows.ts'
import { LINE_END, type Snippet } from '../../core/text/snippet.ts'
import { IconButton, Notice, TextButton } from '../ui/controls.tsx'
import { Marked } from '../ui/Marked.tsx'
import { useObservable } from '../ui/store.ts'
import type { SessionsController } from './controller.ts'
import { quotesToAdd } from './quotes.ts'
import { joinFacts, labelOf, relativeName, titleOf, type Words } from './wording.ts'

interface PreviewProps {
  readonly controller: SessionsController
  readonly words: Words
}

const withLines = (snippet: Snippet): Snippet => ({ ...snippet, text: snippet.text.replaceAll(LINE_END, '\n') })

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
  const quotes = quotesToAdd(selection)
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
        {exchange?.parts.map(({ source, seq, turn, time, snippet, hitMark }, index) => (
          <Message key={source + seq} source={source} snippet={snippet} current={hitMark}>
            {joinFacts(words.sources[source], index === 0 && joinFacts(words.turn(turn), words.minutes.format(time)))}
          </Message>
        ))}
        {quotes.map((quote, index) => {
          const place = quote.target?.place
          return (
            <Message
              key={index}
              source={row.answer?.standing === 'task' ? undefined : place?.source}
              snippet={withLines(quote.snippet)}
            >
              {joinFacts(labelOf(quote, row, words), place && words.turn(place.turn))}
            </Message>
          )
        })}
        {exchange?.parts.length === 0 && quotes.length === 0 && <small>{words.gone}</small>}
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

interface MessageProps extends ComponentProps<typeof Marked> {
  readonly source: Source | undefined
  /** The caption. */
  readonly children: ReactNode
}

function Message({ source, children, ...text }: MessageProps): ReactNode {
  return (
    <div className="seek-message" data-source={source}>
      <small>{children}</small>
      <p>
        <Marked {...text} />
      </p>
    </div>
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
