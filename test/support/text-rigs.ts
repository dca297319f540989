// The same texts, searched as sessions and as documents.
import type { Transcript } from '../../src/core/history/session.ts'
import { chat, questionRig } from './question-rig.ts'

type Texts = readonly (readonly [id: string, text: string])[]

export function sessionsOf(texts: Texts, info?: Parameters<typeof chat>[3]): Transcript[] {
  return texts.map(([id, text]) => chat(id, 5, [text], info))
}

export const RIGS: Record<'session' | 'document', (texts: Texts) => ReturnType<typeof questionRig>> = {
  session: (texts) => questionRig(sessionsOf(texts)),
  document: (texts) => questionRig([], { files: Object.fromEntries(texts.map(([id, text]) => [`${id}/a.md`, text])) }),
}

/** Text that has no word of a question. */
export function padding(lines: number): string {
  return 'The remaining steps ran as usual and printed nothing new. '.repeat(lines)
}
