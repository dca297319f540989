import type { Source } from '../../fragment.ts'
import { quickFold } from '../../history/quick-fold.ts'
import { remembered } from '../../memo.ts'
import { unfolder } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'

/** A message, a task, a paragraph or a title. What is worked out about it is remembered for as long as it lives. */
export interface Text {
  readonly text: string
  /** Set for a message. */
  readonly source?: Source
  /** `fold(text)`, where the caller has it. */
  readonly folded?: string | undefined
}

const known = new WeakMap<object, string>()
const unfolderOf = remembered(({ text }: Text): ReturnType<typeof unfolder> => unfolder(text))

export function foldedOf(holder: Text): string {
  let folded = holder.folded ?? known.get(holder)
  if (folded === undefined) known.set(holder, (folded = quickFold(holder.text)))
  return folded
}

/** Carries ranges of its folded text back to the text. A long message that is quoted twice is gone through once. */
export function unfoldIn(holder: Text, ranges: TextRange[]): TextRange[] {
  return unfolderOf(holder)(ranges)
}
