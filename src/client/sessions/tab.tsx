import type { ComponentType, ReactNode } from 'react'
import { isQuestion, isWordy } from '../../core/questions/protocol.ts'
import type { Tab } from '../panel/tab.ts'
import { TextButton } from '../ui/controls.tsx'
import { useObservable } from '../ui/store.ts'
import { Body } from './Body.tsx'
import { createSessionsController } from './controller.ts'
import { exportOutcome } from './export.ts'
import { FilterBar } from './FilterBar.tsx'
import { hostCaller } from './host.ts'
import { handleKey } from './keys.ts'
import { Offer } from './Offer.tsx'
import { focusInput, type SessionsParts } from './open.ts'
import { foundLittle, hasBadFilter } from './outcome.ts'
import { Plan } from './Plan.tsx'
import { filterText, isStale, showsPlan, type Refinement } from './search.ts'
import css from './sessions.css'
import { statusOf, useWords, wordsIn } from './wording.ts'

const LISTING_TIMEOUT_MS = 30_000

export function createSessionsTab(parts: SessionsParts): Tab & { readonly Offer: ComponentType } {
  const { page, shell } = parts
  const controller = createSessionsController(parts)
  const { search } = controller
  page.addStyles(css)

  // The control that was used often goes away with the change, so the input takes the focus.
  function edit(text: string): void {
    shell.setQuery(text)
    focusInput(shell)
  }
  function refine(change: Refinement): void {
    search.refine(change)
    focusInput(shell)
  }

  function Filters(): ReactNode {
    const words = useWords(page)
    const state = useObservable(search.state)
    const { outcome, removedChips, sort } = state
    if (showsPlan(state)) {
      const chips = outcome.kind === 'question' && !isStale(state) ? outcome.answer.chips : []
      const kept = chips.filter(({ id }) => !removedChips.includes(id))
      return <Plan chips={kept} removedChips={removedChips} words={words} onRefine={refine} />
    }
    return (
      <FilterBar
        text={filterText(state)}
        exclusions={outcome.kind === 'keywords' ? outcome.page.exclusions : []}
        sort={sort}
        words={words}
        onEdit={edit}
        onSort={(order) => refine({ sort: order })}
        listWorkspaces={() => hostCaller(page)('sessions.workspaces', {}, AbortSignal.timeout(LISTING_TIMEOUT_MS))}
      >
        {(isQuestion(state.text) || isWordy(state.text) || foundLittle(outcome) || hasBadFilter(outcome)) && (
          <TextButton onClick={() => refine({ readAs: 'question' })}>{words.question.asQuestion}</TextButton>
        )}
      </FilterBar>
    )
  }

  return {
    useSummary() {
      const words = useWords(page)
      const { outcome, rows, phase } = useObservable(search.state)
      const { index } = useObservable(controller.selection)
      return {
        status: phase === 'slow' ? words.searching : statusOf(outcome, words),
        placeholder: words.placeholder,
        hasResults: rows.length > 0,
        selected: index < 0 ? undefined : index,
      }
    },
    Filters,
    Body: function SessionsBody() {
      return <Body controller={controller} words={useWords(page)} onEdit={edit} />
    },
    Offer: () => <Offer page={page} shell={shell} />,
    onKey: (event, from) => handleKey(controller, event, from),
    async toMarkdown(signal) {
      const { text } = search.state.get()
      return exportOutcome(text, await search.complete(signal), wordsIn(page.language.get()))
    },
  }
}
