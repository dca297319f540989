import { createElement } from 'react'
import type { Dispose, Language, Observable, Page } from '../ports.ts'
import { copyText } from './clipboard.ts'
import { OpenConversation } from './conversation.ts'
import { addMention } from './mention.ts'
import { languageOf, message, speaker, type MessageId, type Report, type Say } from './messages.ts'
import { currentSessionId, Navigation, shownSessionId } from './navigation.ts'
import { canPaint } from './painter.ts'
import { channelCaller } from './rpc.ts'
import type { ClientContext } from './services.ts'
import { slotMounter, toolView } from './slots.tsx'
import theme from './theme.css'

export type { ClientContext }

/** Only what every release has: DSH does not start a plugin until all of these are there. */
export const inject = ['slots', 'locale', 'sessions']

const PLUGIN = 'dsh-seek'

function watchProblems(language: Observable<Language>): { problems: Page['problems']; report: Report } {
  const causes = new Map<MessageId, unknown>()
  const listeners = new Set<() => void>()
  let worded: { language: Language; texts: readonly string[] } | undefined
  const problems: Page['problems'] = {
    get() {
      const now = language.get()
      if (worded?.language !== now) {
        worded = { language: now, texts: [...causes].map(([id, cause]) => message(now, id, cause)) }
      }
      return worded.texts
    },
    subscribe(listener) {
      const stop = language.subscribe(listener)
      listeners.add(listener)
      return () => {
        stop()
        listeners.delete(listener)
      }
    },
  }
  const report: Report = (id, cause) => {
    if (causes.has(id)) return
    causes.set(id, cause)
    worded = undefined
    // A problem can come to light while React renders.
    queueMicrotask(() => listeners.forEach((listener) => listener()))
  }
  return { problems, report }
}

/** A new session that has no message yet counts as none. */
function watchConversation(ctx: ClientContext, say: Say, report: Report): Observable<OpenConversation | undefined> {
  const { sessions } = ctx
  let open: OpenConversation | undefined
  let isUnloaded = false
  let stopPanels: Dispose | undefined
  const listeners = new Set<() => void>()
  const notify = (): void => {
    // Highlights must end with their conversation even when nobody else is listening.
    if (open) get()
    for (const listener of [...listeners]) listener()
  }
  /** It is tried at each use, since the layout may start after this plugin does. */
  const followPanels = (): void => {
    if (!isUnloaded) stopPanels ??= ctx.get('layout')?.panelInfo?.subscribe(notify)
  }
  const get = (): OpenConversation | undefined => {
    followPanels()
    const id = isUnloaded ? undefined : shownSessionId(ctx)
    const binding = id === undefined || sessions.list.getSnapshot().byId[id]?.blank ? undefined : sessions.binding(id)
    if (binding?.session !== open?.binding.session) {
      open?.close()
      open = id !== undefined && binding ? new OpenConversation(ctx, id, binding, say, report) : undefined
    }
    return open
  }
  const subscribe = (listener: () => void): Dispose => {
    followPanels()
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  ctx.effect(() => {
    const stop = sessions.list.subscribe(notify)
    return () => {
      stop()
      stopPanels?.()
      isUnloaded = true
      get()
    }
  })
  return { get, subscribe }
}

export function connectPage(ctx: ClientContext): Page {
  const onUnload = (cleanUp: Dispose): void => void ctx.effect(() => cleanUp)
  const unloading = new AbortController()
  onUnload(() => unloading.abort())

  const language: Observable<Language> = {
    get: () => languageOf(ctx),
    subscribe: (listener) => ctx.locale.subscribe(listener),
  }
  const say = speaker(ctx)
  const { problems, report } = watchProblems(language)
  if (!canPaint()) report('noHighlights')

  const addStyles = (css: string): void => {
    const style = document.head.appendChild(document.createElement('style'))
    style.dataset.plugin = PLUGIN
    style.textContent = css
    onUnload(() => style.remove())
  }
  addStyles(theme)

  const conversation = watchConversation(ctx, say, report)
  const navigation = new Navigation(ctx, conversation, say, unloading.signal)
  const mount = slotMounter(ctx, say, report)
  return {
    conversation,
    language,
    problems,
    onUnload,
    addStyles,
    call: channelCaller(ctx, PLUGIN, say),
    copy: copyText,
    openSession: (session, signal) => navigation.open(session, signal),
    bookmark: () => navigation.bookmark(),
    mention: (sessionId, label) => addMention(ctx, sessionId, label),
    mountOverlay: (component) => void mount({ name: 'shell.overlay', id: PLUGIN }, () => createElement(component)),
    mountHeaderButton(component) {
      // A conversation in the sidebar of a newer release has a header too, but is not the one that we search.
      mount({ name: 'conversation.session.header.utilities', id: PLUGIN }, ({ sessionId }: { sessionId: string }) =>
        sessionId === currentSessionId(ctx) ? createElement(component) : null,
      )
    },
    mountToolCard: (toolName, component) => mount({ name: 'tool.call.toolview', key: toolName }, toolView(component)),
  }
}
