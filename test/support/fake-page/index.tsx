// DSH's page in any release, as far as a plugin meets it; releases.ts names the files that it follows.
import type { ComponentType } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Chat } from './Chat.tsx'
import { pagesOf, userNode } from './nodes.ts'
import type { Release } from './releases.ts'
import { FakeComposer, FakeSession, Signal } from './session.ts'

interface Seat {
  readonly name: string
  readonly key?: string
  readonly Content: ComponentType<object>
}

export class FakePage {
  readonly sessions: Record<string, FakeSession>
  readonly composer: FakeComposer
  readonly seats = new Set<Seat>()
  readonly requests: string[] = []
  readonly listChange = new Signal()
  readonly localeChange = new Signal()
  /** The optional services. Delete one to see what its absence costs. */
  readonly services: Record<string, unknown>
  readonly ctx
  current: string | undefined = 'main'
  locale = 'en'
  /** A page that stands in place of the chat. */
  panel: string | null = null
  readonly panelChange = new Signal()
  readonly #release: Release
  readonly #cleanUps: (() => void)[] = []
  readonly #container = document.body.appendChild(document.createElement('div'))
  readonly #root = createRoot(this.#container)
  #knowsRuns = false

  constructor(release: Release) {
    this.#release = release
    this.composer = new FakeComposer(release)
    const brief = (words: string) => new FakeSession(release, [[userNode(1, 21, words)]])
    this.sessions = {
      main: new FakeSession(release, pagesOf(release)),
      other: brief('Another session'),
      run: brief('A zebra for the subagent'),
      shelved: brief('Archived'),
      blank: new FakeSession(release, [[]]),
    }
    this.services = this.#optionalServices()
    this.ctx = {
      sessions: this.#sessionsService(),
      locale: { getSnapshot: () => ({ active: this.locale }), subscribe: this.localeChange.subscribe },
      slots: {
        inject: (_name: string, register: () => () => void) => this.#effect(register),
        register: (options: Omit<Seat, 'Content'>, Content: Seat['Content']) => {
          const seat = { ...options, Content }
          this.seats.add(seat)
          return () => void this.seats.delete(seat)
        },
      },
      get: (name: string) => this.services[name],
      effect: (setUp: () => () => void) => this.#effect(setUp),
    }
    this.sessions.main.chatChange.subscribe(() => this.#draw())
    this.#draw()
  }

  select(id: string | undefined): void {
    this.current = id
    this.listChange.notify()
    this.#draw()
  }

  showPanel(id: string | null): void {
    this.panel = id
    this.panelChange.notify()
    this.#draw()
  }

  unloadPlugin(): void {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) cleanUp()
  }

  close(): void {
    this.unloadPlugin()
    this.#root.unmount()
    this.#container.remove()
  }

  #effect(setUp: () => () => void): () => void {
    const cleanUp = setUp()
    this.#cleanUps.push(cleanUp)
    return cleanUp
  }

  #draw(): void {
    // The latest releases may show a run in the sidebar, whose node keys can equal those of the main view.
    const shown = [
      ...(this.#release.folds === 'groups' && this.current !== 'run' ? ['run'] : []),
      this.current ?? 'blank',
    ]
    const chats = shown.map((id) => (
      <Chat key={id} release={this.#release} sessionId={id} nodes={this.sessions[id].drawn()} />
    ))
    flushSync(() => this.#root.render(this.panel ? null : chats))
  }

  #open(id: string, isAddressed: boolean): void {
    if (!this.sessions[id] || (id === 'run' && !isAddressed)) throw new Error(`unknown session ${id}`)
    this.select(id)
    if (this.panel) this.showPanel(null)
  }

  #sessionsService(): object {
    const { sessionsNavigate } = this.#release
    const row = (id: string) => ({
      id,
      blank: id === 'blank',
      ...(id === 'run' && { origin: 'subagent', parentId: 'main' }),
      ...(!sessionsNavigate && { retainedBy: id === this.current ? { mainView: 1 } : {} }),
    })
    const byId = () => Object.fromEntries(Object.keys(this.sessions).map((id) => [id, row(id)]))
    const learnRuns = async (parentId: string) => void (this.#knowsRuns ||= parentId === 'main')
    return {
      list: {
        subscribe: this.listChange.subscribe,
        getSnapshot: () => ({ byId: byId(), ...(sessionsNavigate && { current: this.current }) }),
      },
      binding: (id: string) => (sessionsNavigate || id === this.current ? this.sessions[id]?.binding : undefined),
      subagentAddress: (id: string) => (id === 'run' && this.#knowsRuns ? { childSessionId: id } : undefined),
      ...(sessionsNavigate
        ? {
            open: (id: string) => this.#open(id, this.#knowsRuns),
            clear: () => this.select(undefined),
            refreshSubagents: learnRuns,
          }
        : { refreshProjections: learnRuns }),
    }
  }

  #optionalServices(): Record<string, unknown> {
    const { chatInSession, sessionsNavigate } = this.#release
    const binding = ({ owner }: { owner: FakeSession }) => ({
      target: () => ({ getSnapshot: () => owner.chat(), subscribe: owner.chatChange.subscribe }),
    })
    const uiWorkspace = {
      openSession: (target: string | { childSessionId: string }) =>
        typeof target === 'string' ? this.#open(target, false) : this.#open(target.childSessionId, true),
      startSession: () => this.select('blank'),
    }
    const panelInfo = { getSnapshot: () => ({ activePanelId: this.panel }), subscribe: this.panelChange.subscribe }
    return {
      connection: {
        rpc: { call: (channel: string, to: string, payload: unknown) => this.#serve(`${channel}/${to}`, payload) },
      },
      conversation: { input: { for: () => this.composer } },
      workspaces: { list: { getSnapshot: () => ({ archivedSessionIds: ['shelved'] }) } },
      ...(!chatInSession && { uiConversation: { binding } }),
      ...(!sessionsNavigate && { uiWorkspace, layout: { panelInfo } }),
    }
  }

  async #serve(path: string, payload: unknown): Promise<object> {
    this.requests.push(path)
    const base = this.#release.ownChannel ? '/dsh-seek/' : '/api/dsh-seek/'
    if (!path.startsWith(base)) throw new Error(`transport failure for ${path}: HTTP 405`)
    return path.endsWith('/echo') ? { ok: true, value: payload } : { ok: false, error: { message: 'No such thing.' } }
  }
}
