// A session's stores and composer; releases.ts names the files that they follow.
import { EVENTS, isDrawn, type FakeNode } from './nodes.ts'
import type { Release } from './releases.ts'

export class Signal {
  readonly listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener()
  }
}

export class FakeSession {
  readonly stateChange = new Signal()
  /** Newer releases tell of text through the chat's store alone. */
  readonly chatChange: Signal
  readonly binding: object
  /** How often the nodes were asked for. */
  reads = 0
  failsToLoad = false
  readonly events: object[] = [...EVENTS]
  nodes: readonly FakeNode[]
  readonly #release: Release
  readonly #older: FakeNode[][]
  #loadingOlder = false

  constructor(release: Release, pages: FakeNode[][]) {
    this.#release = release
    this.#older = pages.slice(0, -1)
    this.nodes = pages.at(-1)!
    this.chatChange = release.chatInSession ? this.stateChange : new Signal()
    const session = {
      subscribe: this.stateChange.subscribe,
      getSnapshot: () => ({
        openState: 'open',
        hasMore: this.#older.length > 0,
        loadingOlder: this.#loadingOlder,
        ...(release.chatInSession && { chat: this.chat() }),
      }),
      loadOlder: () => this.#load(Infinity),
      ...(release.loadsThrough && { loadThrough: (seq: number) => this.#load(seq) }),
    }
    const eventSource = { getSnapshot: () => ({ entries: this.events.map((event) => ({ type: 'event', event })) }) }
    this.binding = { session, ctx: {}, owner: this, ...(release.liveAnchors && { eventSource }) }
  }

  drawn(): FakeNode[] {
    return this.nodes.filter((node) => isDrawn(this.#release, node))
  }

  chat(): object {
    const values = () => {
      this.reads++
      return this.nodes.toReversed()
    }
    return { order: this.drawn().map(({ key }) => key), nodes: { values } }
  }

  put(node: FakeNode): void {
    this.nodes = [...this.nodes.filter(({ key }) => key !== node.key), node]
    this.chatChange.notify()
  }

  /** Like DSH's, it resolves on failure too. */
  async #load(seq: number): Promise<void> {
    this.#loadingOlder = true
    await new Promise((resolve) => setTimeout(resolve))
    while (!this.failsToLoad && this.#older.length > 0) {
      this.nodes = [...this.#older.pop()!, ...this.nodes]
      if (this.nodes[0].anchorSeq <= seq) break
    }
    this.#loadingOlder = false
    this.stateChange.notify()
    this.chatChange.notify()
  }
}

interface Span {
  readonly start: number
  readonly draftRev: number
}

export class FakeComposer {
  /** Characters and chips. */
  units: string[] = []
  #revision = 0
  readonly #release: Release
  readonly state = { getSnapshot: (): object => ({ draft: this.units.join(''), draftRev: this.#revision }) }

  constructor(release: Release) {
    this.#release = release
  }

  insertText(text: string, span: Span): boolean {
    return this.#insert([...text], span)
  }

  insertReference({ ref }: { ref: string }, span: Span): boolean {
    return this.#insert([...(this.#release.atomicChips ? [ref] : ref), ' '], span)
  }

  #insert(units: string[], { start, draftRev }: Span): boolean {
    if (draftRev !== this.#revision || start > this.units.length) return false
    this.units.splice(start, 0, ...units)
    this.#revision++
    return true
  }
}
