import type { ReactNode } from 'react'
import { Chip } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import type { Words } from './wording.ts'

interface RemovableChipProps {
  readonly label: string
  readonly kind?: string
  readonly title?: string | undefined
  readonly words: Words
  readonly onRemove: () => void
}

export function RemovableChip({ label, kind, title, words, onRemove }: RemovableChipProps): ReactNode {
  return (
    <Chip aria-label={words.remove(label)} title={title} data-removable={kind ?? ''} onClick={onRemove}>
      <span className="seek-clip">{label}</span>
      <Icon name="close" />
    </Chip>
  )
}
