import { currentSessionId } from './navigation.ts'
import type { ClientContext } from './services.ts'

function mentionText(sessionId: string, label: string): string {
  const bytes = new TextEncoder().encode(JSON.stringify(sessionId))
  const payload = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
  return `@[${label.replace(/[\\\]]/g, '\\$&')}](dsh-session:${payload})`
}

/** Ends the draft with the chip that DSH's own `@` menu makes, or else with the text that the chip stands for. */
export function addMention(ctx: ClientContext, sessionId: string, title: string): boolean {
  const current = currentSessionId(ctx)
  const binding = current === undefined ? undefined : ctx.sessions.binding(current)
  const input = binding && ctx.get('conversation')?.input?.for(binding.ctx)
  if (!input) return false

  const label = title.replace(/\s+/g, ' ').trim() || sessionId
  const text = mentionText(sessionId, label)
  const typed = input.state.getSnapshot().draft
  if (/\S$/.test(typed)) input.setDraft(`${typed} `)
  const { draft, draftRev } = input.state.getSnapshot()
  const chip = { source: 'reference', ref: text, label, appearance: 'session', clipboardText: text }
  const end = { start: draft.length, end: draft.length, draftRev }
  if (!input.insertReference?.(chip, end)) input.setDraft(`${draft}${text} `)
  return true
}
