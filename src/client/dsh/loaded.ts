import { firstWhereOrLast } from '../../core/bisect.ts'
import { SOURCES, type FragmentId } from '../../core/fragment.ts'
import type { Dispose, LoadedHistory } from '../ports.ts'
import { entriesOf, isSameFragment, type Entry, type SessionFacts } from './fragments.ts'
import type { Report } from './messages.ts'
import type { Chat, ChatNode, Session, Store } from './services.ts'

interface Projected {
  readonly node: ChatNode
  readonly turn: number
  readonly entries: readonly Entry[]
}

const NOTHING_LOADED = Number.MAX_SAFE_INTEGER

/**
 * The fragments of the history that DSH has loaded. `get` makes them, and only for nodes that changed;
 * the other methods answer as of the last `get`.
 */
export class LoadedFragments {
  readonly #session: Session
  readonly #chat: Store<Chat | undefined>
  readonly #facts: SessionFacts
  readonly #report: Report
  readonly #renumbered = new Map<number, number>()
  #projected = new Map<string, Projected>()
  #entries: readonly Entry[] = []
  #history: LoadedHistory = { fragments: [], fromSeq: NOTHING_LOADED, renumbered: this.#renumbered }

  constructor(session: Session, chat: Store<Chat | undefined>, facts: SessionFacts, report: Report) {
    this.#facts = facts
    this.#session = session
    this.#chat = chat
    this.#report = report
  }

  readonly get = (): LoadedHistory => {
    const chat = this.#chat.getSnapshot()
    // Also those that are not drawn, such as injected context in newer releases: the host has them too.
    const nodes = chat?.nodes.values() ?? []
    const { hasMore, openState } = this.#session.getSnapshot()
    const isWhole = chat !== undefined && openState === 'open' && !hasMore
    const fromSeq = isWhole
      ? 0
      : nodes.reduce((lowest, node) => Math.min(lowest, Math.ceil(node.anchorSeq)), NOTHING_LOADED)

    const isStale =
      fromSeq !== this.#history.fromSeq ||
      nodes.length !== this.#projected.size ||
      nodes.some((node) => this.#projected.get(node.key)?.node !== node)
    if (isStale)
      this.#update(
        nodes.toSorted((a, b) => a.anchorSeq - b.anchorSeq),
        fromSeq,
      )
    return this.#history
  }

  readonly subscribe = (listener: () => void): Dispose => {
    const stops = [this.#session.subscribe(listener), this.#chat.subscribe(listener)]
    return () => stops.forEach((stop) => stop())
  }

  entriesIn(nodeKey: string): readonly Entry[] {
    return this.#projected.get(nodeKey)?.entries ?? []
  }

  find({ seq, source }: FragmentId): Entry | undefined {
    const current = this.#renumbered.get(seq) ?? seq
    const first = firstWhereOrLast(
      this.#entries.length,
      (index) => (this.#entries[index]?.fragment.seq ?? 0) >= current,
    )
    return this.#entries
      .slice(first, first + SOURCES.length)
      .find(({ fragment }) => fragment.seq === current && fragment.source === source)
  }

  /** The fragment's own entry if DSH has a row for it; or else the last before it that has one, or the first. */
  nearestDrawn(id: FragmentId): Entry | undefined {
    const keys = new Set(this.#chat.getSnapshot()?.order)
    const drawn = this.#entries.filter(({ nodeKey }) => keys.has(nodeKey))
    const own = this.find(id)
    if (own && keys.has(own.nodeKey)) return own
    return drawn.findLast(({ fragment }) => fragment.seq <= id.seq) ?? drawn[0]
  }

  #update(nodes: readonly ChatNode[], fromSeq: number): void {
    const projected = new Map<string, Projected>()
    // A page of history begins after the start of its first turn, which only later nodes name.
    let turn = fromSeq === 0 ? 0 : (nodes.find((node) => node.location.turn)?.location.turn?.turn ?? 0)
    for (const node of nodes) {
      turn = node.location.turn?.turn ?? turn
      const before = this.#projected.get(node.key)
      projected.set(
        node.key,
        before?.node === node && before.turn === turn ? before : this.#project(node, turn, before),
      )
    }
    this.#projected = projected

    const entries = [...projected.values()]
      .flatMap((each) => each.entries)
      // A call older than the loaded page can have nested calls on both sides of its edge.
      .filter(({ fragment }) => Math.ceil(fragment.seq) >= fromSeq)
      .sort((a, b) => a.fragment.seq - b.fragment.seq)
      // Some releases keep a second node for a message that a plugin draws.
      .filter(({ fragment }, at, all) => !isSameFragment(fragment, all[at - 1]?.fragment))
    const isSame = entries.length === this.#entries.length && entries.every((entry, at) => entry === this.#entries[at])
    if (isSame && fromSeq === this.#history.fromSeq) return
    this.#entries = entries
    this.#history = { fragments: entries.map((entry) => entry.fragment), fromSeq, renumbered: this.#renumbered }
  }

  #project(node: ChatNode, turn: number, before: Projected | undefined): Projected {
    try {
      const entries = entriesOf(node, turn, this.#facts, before?.entries)
      const was = before?.entries[0]?.fragment.seq
      const is = entries[0]?.fragment.seq
      if (node.kind === 'assistant-step' && was !== undefined && is !== undefined && was !== is) {
        this.#renumbered.set(was, is)
      }
      return { node, turn, entries }
    } catch {
      this.#report('unknownNode', node.kind)
      return { node, turn, entries: [] }
    }
  }
}
