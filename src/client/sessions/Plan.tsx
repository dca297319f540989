import type { ReactNode } from 'react'
import type { Chip as PlanChip, QuestionAnswer } from '../../core/questions/protocol.ts'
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
    <div className="seek-filters" role="group" aria-label={words.question.plan}>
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
  readonly answer: QuestionAnswer
  readonly text: string
  readonly words: Words
  readonly onEdit: (text: string) => void
  readonly onRespell: (text: string) => void
}

/** The spelling and the subjects that a question could mean, and other queries to try when it found nothing. */
export function FollowUps({ answer, text, words: { question }, onEdit, onRespell }: FollowUpsProps): ReactNode {
  const group = (label: string, options: readonly string[], choose: (option: string) => void): ReactNode => (
    <div className="seek-follow-ups" role="group" aria-label={label}>
      {label}
      {options.map((option) => (
        <Chip key={option} onClick={() => choose(option)}>
          <span className="seek-clip">{option}</span>
        </Chip>
      ))}
    </div>
  )
  // The text may be a question by its ending alone, so the option goes before that, or brings a question mark.
  const narrow = (option: string): void =>
    onEdit(text.replace(/[\s?？吗呢]*$/, (end) => ` ${option}${end.trim() || '?'}`))
  const { clarify, suggestions, respellings = [] } = answer
  // The respelt question differs from the typed one by a letter, so its chip shows only the new words.
  const spelling = respellings.map(({ found }) => found).join(', ')
  const respelt = spelling && suggestions[0]
  const queries = suggestions.slice(respelt ? 1 : 0)
  return (
    <>
      {respelt && group(question.respelling, [spelling], () => onRespell(respelt))}
      {clarify && group(question.clarify(clarify.subject), clarify.options, narrow)}
      {queries.length > 0 && group(question.suggestions, queries, onEdit)}
    </>
  )
}
