import { Fragment, type ReactNode } from 'react'
import { clip } from '../../core/text/snippet.ts'
import type { FilterName } from '../../core/topics/types.ts'
import { Hint, Notice, TextButton } from '../ui/controls.tsx'
import { useObservable } from '../ui/store.ts'
import type { SessionsController } from './controller.ts'
import { Coverage } from './Coverage.tsx'
import { lifted, periodFilter, withFilter } from './filters.ts'
import { Histogram } from './Histogram.tsx'
import type { KeywordOutcome } from './outcome.ts'
import { FollowUps } from './Plan.tsx'
import { Preview } from './Preview.tsx'
import { Results } from './Results.tsx'
import { filterText, isStale } from './search.ts'
import { describeProblem, notesOf, searchedBy, warningsOf, type Words } from './wording.ts'

const QUOTED_LENGTH = 80

interface BodyProps {
  readonly controller: SessionsController
  readonly words: Words
  readonly onEdit: (text: string) => void
}

export function Body({ controller, words, onEdit }: BodyProps): ReactNode {
  const { search } = controller
  const state = useObservable(search.state)
  const { outcome, rows, phase, pagingFailure } = state
  const text = filterText(state)
  const failure = outcome.kind === 'failed' ? outcome.message : pagingFailure
  const about = (
    <>
      {outcome.kind === 'idle' && <Hints words={words} />}
      {outcome.kind === 'problem' && <Notice>{describeProblem(outcome.problem, words)}</Notice>}
      {failure !== undefined && (
        <Notice>
          {words.failed + failure} <TextButton onClick={() => search.start(state.text)}>{words.retry}</TextButton>
        </Notice>
      )}
      {outcome.kind === 'keywords' && <AboutKeywords outcome={outcome} text={text} words={words} onEdit={onEdit} />}
      {outcome.kind === 'question' && (
        <>
          {warningsOf(outcome, words).map((warning) => (
            <Notice key={warning}>{warning}</Notice>
          ))}
          {outcome.answer.partial && (
            <p className="seek-aside">
              <TextButton onClick={() => search.refine({})}>{words.retry}</TextButton>
            </p>
          )}
          {notesOf(outcome, words).map((note) => (
            <Hint key={note}>{note}</Hint>
          ))}
          <FollowUps answer={outcome.answer} words={words} onAsk={controller.askInstead} />
        </>
      )}
    </>
  )
  return (
    <div className="seek-sessions" aria-busy={phase !== 'settled'} data-phase={phase}>
      {isStale(state)
        ? rows.length > 0 && <Hint>{words.question.stale(clip(state.answered, QUOTED_LENGTH))}</Hint>
        : about}
      {rows.length > 0 && (
        <div className="seek-split">
          <Results controller={controller} rows={rows} generation={state.generation} words={words} />
          <Preview controller={controller} words={words} />
        </div>
      )}
      {outcome.gaps && <Coverage gaps={outcome.gaps} done={searchedBy(outcome) ?? 0} words={words} />}
    </div>
  )
}

function Hints({ words }: { readonly words: Words }): ReactNode {
  return (
    <dl className="seek-hints">
      {words.hints.map(([example, meaning]) => (
        <Fragment key={example}>
          <dt>{example}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  )
}

interface AboutKeywordsProps extends Omit<BodyProps, 'controller'> {
  readonly outcome: KeywordOutcome
  readonly text: string
}

function AboutKeywords({ outcome: { page }, text, words, onEdit }: AboutKeywordsProps): ReactNode {
  const hidden = Object.entries(page.hiddenBy) as [FilterName, number][]
  return (
    <>
      {page.total > 0 && page.mode === 'any' && !page.isAnyAsAsked && <Notice>{words.fellBack}</Notice>}
      {hidden.length > 0 && (
        <p className="seek-aside">
          {hidden.map(([filter, count]) => (
            <TextButton key={filter} onClick={() => onEdit(lifted(text, filter, page.exclusions))}>
              {words.hiddenBy[filter](count)}
            </TextButton>
          ))}
        </p>
      )}
      <Histogram
        bars={page.histogram}
        words={words}
        onChoose={(bar) => onEdit(withFilter(text, 'period', periodFilter(bar)))}
      />
    </>
  )
}
