import { currentSessionId } from './navigation.ts'
import type { ClientContext, DraftSpan } from './services.ts'

function mentionText(sessionId: string, label: string): string {
  const bytes = new TextEncoder().encode(JSON.stringify(sessionId))
  const payload = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
  return `@[${label.replace(/[\\\]]/g, '\\$&')}](dsh-session:${payload})`
}

/** Adds the chip that DSH's own `@` menu makes. The draft is never replaced, which would lose its other chips. */
export function addMention(ctx: ClientContext, sessionId: string, title: string): boolean {
  const current = currentSessionId(ctx)
  const binding = current === undefined ? undefined : ctx.sessions.binding(current)
  const input = binding && ctx.get('conversation')?.input?.for(binding.ctx)
  if (!input) return false

  const label = title.replace(/\s+/g, ' ').trim() || sessionId
  const text = mentionText(sessionId, label)
  const chip = { source: 'reference', ref: text, label, appearance: 'session', clipboardText: text }
  const draft = (): string => input.state.getSnapshot().draft
  const spanAt = (at: number): DraftSpan => ({ start: at, end: at, draftRev: input.state.getSnapshot().draftRev })
  if (/\S$/.test(draft())) input.insertText?.(' ', spanAt(draft().length))
  // Newer editors count a chip as shorter than the draft spells it, so with one in it only the start is known.
  return [draft().length, 0].some((at) => input.insertReference(chip, spanAt(at)))
}
