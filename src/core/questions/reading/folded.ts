import { quickFold } from '../../history/quick-fold.ts'

const known = new WeakMap<object, string>()

/** The folded text of a message, a task or a paragraph, which ranking and quoting both need. It is worked out once. */
export function foldedOf(holder: { readonly text: string; readonly folded?: string | undefined }): string {
  let folded = holder.folded ?? known.get(holder)
  if (folded === undefined) known.set(holder, (folded = quickFold(holder.text)))
  return folded
}
