import type { Observable, SessionRef } from '../ports.ts'
import type { OpenConversation } from './conversation.ts'
import { rowIndexAt, rowsIn } from './markup.ts'
import type { Say } from './messages.ts'
import { scrollBy } from './scroll.ts'
import type { ClientContext } from './services.ts'
import { nextFrame, waitFor } from './slices.ts'

/** About two seconds, for DSH to switch. Loading the history then takes as long as it takes. */
const FRAMES_TO_SWITCH = 120

/** The session in the main view, even a blank one. */
export function currentSessionId({ sessions }: ClientContext): string | undefined {
  const list = sessions.list.getSnapshot()
  return 'current' in list ? list.current : Object.values(list.byId).find((row) => row.retainedBy?.mainView)?.id
}

/** The same, unless a page such as that of the plugins stands in its place. */
export function shownSessionId(ctx: ClientContext): string | undefined {
  return ctx.get('layout')?.panelInfo?.getSnapshot().activePanelId ? undefined : currentSessionId(ctx)
}

async function select(ctx: ClientContext, { id, kind, parentId }: SessionRef, signal: AbortSignal): Promise<void> {
  const { sessions } = ctx
  // DSH opens a subagent's run through its parent's list of runs.
  if (kind === 'subagent' && parentId !== undefined) {
    await (sessions.refreshSubagents ?? sessions.refreshProjections)?.call(sessions, parentId)
  } else if (!sessions.list.getSnapshot().byId[id]) {
    await sessions.refresh?.()
  }
  signal.throwIfAborted()
  const workspace = ctx.get('uiWorkspace')
  if (sessions.open) sessions.open(id)
  else workspace?.openSession?.(sessions.subagentAddress?.(id) ?? id)
}

export class Navigation {
  readonly #ctx: ClientContext
  readonly #conversation: Observable<OpenConversation | undefined>
  readonly #say: Say
  readonly #unloaded: AbortSignal

  constructor(
    ctx: ClientContext,
    conversation: Observable<OpenConversation | undefined>,
    say: Say,
    unloaded: AbortSignal,
  ) {
    this.#ctx = ctx
    this.#conversation = conversation
    this.#say = say
    this.#unloaded = unloaded
  }

  async open(session: SessionRef, cancel: AbortSignal): Promise<OpenConversation> {
    const ctx = this.#ctx
    const say = this.#say
    const signal = AbortSignal.any([cancel, this.#unloaded])
    if (shownSessionId(ctx) !== session.id) {
      const archived = ctx.get('workspaces')?.list.getSnapshot().archivedSessionIds
      if (archived?.includes(session.id)) throw new Error(say('archived'))
      if (!ctx.sessions.open && !ctx.get('uiWorkspace')?.openSession) throw new Error(say('noNavigation'))
      await select(ctx, session, signal).catch((error: unknown) => {
        signal.throwIfAborted()
        throw new Error(say('notOpened', error))
      })
    }

    const isCurrent = (): boolean => this.#conversation.get()?.sessionId === session.id
    const opened = (await waitFor(isCurrent, signal, FRAMES_TO_SWITCH)) && this.#conversation.get()
    if (!opened) throw new Error(say('notOpened'))
    const store = opened.binding.session
    await waitFor(() => !isCurrent() || ['open', 'error'].includes(store.getSnapshot().openState), signal)
    const { openState, openError } = store.getSnapshot()
    if (openState !== 'open' || !isCurrent()) throw new Error(say('notOpened', openError?.message))
    await nextFrame()
    return opened
  }

  bookmark(): () => Promise<void> {
    const ctx = this.#ctx
    const unloaded = this.#unloaded
    const id = currentSessionId(ctx)
    const conversation = this.#conversation.get()
    if (id === undefined)
      return async () => (ctx.sessions.clear ? ctx.sessions.clear() : ctx.get('uiWorkspace')?.startSession?.())
    const parentId = ctx.sessions.list.getSnapshot().byId[id]?.parentId
    const session: SessionRef = { id, kind: ctx.sessions.subagentAddress?.(id) ? 'subagent' : 'main', parentId }
    if (!conversation) return () => select(ctx, session, unloaded)

    const place = placeIn(conversation.viewport())
    const seq = conversation.seqInView()
    return async () => {
      const reopened = await this.open(session, unloaded)
      if (!place) return
      // Newer releases drop a session's history when it is left.
      await reopened.load(seq, { signal: unloaded })
      await waitFor(() => returnTo(place, reopened.viewport()), unloaded, FRAMES_TO_SWITCH)
    }
  }
}

/** A row and its distance from the top of the view, which stay true when history is paged in above. */
interface Place {
  readonly flowKey: string | undefined
  readonly offset: number
}

function placeIn(scroller: HTMLElement | null): Place | undefined {
  if (!scroller) return undefined
  const { top } = scroller.getBoundingClientRect()
  const rows = rowsIn(scroller)
  const row = rows[rowIndexAt(rows, top)]
  return row && { flowKey: row.dataset.chatFlowKey, offset: row.getBoundingClientRect().top - top }
}

function returnTo({ flowKey, offset }: Place, scroller: HTMLElement | null): boolean {
  const row = scroller && rowsIn(scroller).find((each) => each.dataset.chatFlowKey === flowKey)
  if (row) scrollBy(scroller, row.getBoundingClientRect().top - scroller.getBoundingClientRect().top - offset)
  return !!row
}
