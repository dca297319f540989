import type { ReactNode } from 'react'
import type { Chip as PlanChip, PanelAnswer } from '../../core/questions/protocol.ts'
import { Chip, TextButton } from '../ui/controls.tsx'
import { RemovableChip } from './RemovableChip.tsx'
import type { Refinement } from './search.ts'
import type { Words } from './wording.ts'

interface PlanProps {
  readonly chips: readonly PlanChip[]
  readonly removedChips: readonly string[]
  readonly words: Words
  readonly onRefine: (change: Refinement) => void
}

function chipLabel({ kind, text }: PlanChip, { question }: Words): string {
  if (kind === 'type') return Object.entries(question.types).find(([type]) => type === text)?.[1] ?? text
  return { phrase: `“${text}”`, variant: `≈ ${text}`, without: `-${text}` }[kind as string] ?? text
}

/** How a question was read. Each part can be taken out. */
export function Plan({ chips, removedChips, words, onRefine }: PlanProps): ReactNode {
  return (
    <div className="seek-filters seek-plan" role="group" aria-label={words.question.plan}>
      {chips.map((chip) => {
        const { since, until } = chip.period ?? {}
        return (
          <RemovableChip
            key={chip.id}
            label={chipLabel(chip, words)}
            kind={chip.kind}
            title={since && until ? words.days.formatRange(since, until - 1) : undefined}
            words={words}
            onRemove={() => onRefine({ removedChips: [...removedChips, chip.id] })}
          />
        )
      })}
      {removedChips.length > 0 && (
        <TextButton onClick={() => onRefine({ removedChips: [] })}>{words.question.restore}</TextButton>
      )}
      <TextButton onClick={() => onRefine({ readAs: 'keywords' })}>{words.question.asKeywords}</TextButton>
    </div>
  )
}

interface FollowUpsProps {
  readonly answer: PanelAnswer
  readonly words: Words
  readonly onAsk: (question: string) => void
}

/** The spelling and the subjects that a question could mean, and other queries to try when it found nothing. */
export function FollowUps({ answer, words: { question }, onAsk }: FollowUpsProps): ReactNode {
  const group = (label: string, options: readonly string[], questions = options): ReactNode => (
    <div className="seek-follow-ups" role="group" aria-label={label}>
      {label}
      {options.map((option, at) => (
        <Chip key={option} onClick={() => onAsk(questions[at] ?? option)}>
          <span className="seek-clip">{option}</span>
        </Chip>
      ))}
    </div>
  )
  const { clarify, narrowed, suggestions, respellings = [] } = answer
  // The respelt question comes first. It differs from the typed one by a letter, so its chip shows only the new words.
  const spelling = respellings.map(({ found }) => found).join(', ')
  const queries = suggestions.slice(spelling ? 1 : 0)
  return (
    <>
      {spelling && group(question.respelling, [spelling], suggestions)}
      {clarify && group(question.clarify(clarify.subject), clarify.options, narrowed)}
      {queries.length > 0 && group(question.suggestions, queries)}
    </>
  )
}
