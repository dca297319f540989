import { quickFold } from '../../history/quick-fold.ts'
import { unfolder } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'

const known = new WeakMap<object, string>()
const unfolders = new WeakMap<object, ReturnType<typeof unfolder>>()

/** The folded text of a message, a task or a paragraph, which ranking and quoting both need. It is worked out once. */
export function foldedOf(holder: { readonly text: string; readonly folded?: string | undefined }): string {
  let folded = holder.folded ?? known.get(holder)
  if (folded === undefined) known.set(holder, (folded = quickFold(holder.text)))
  return folded
}

/** Carries ranges of its folded text back to the text. A long message that is quoted twice is gone through once. */
export function unfoldIn(holder: { readonly text: string }, ranges: TextRange[]): TextRange[] {
  let unfold = unfolders.get(holder)
  if (!unfold) unfolders.set(holder, (unfold = unfolder(holder.text)))
  return unfold(ranges)
}
