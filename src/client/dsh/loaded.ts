import { SOURCES, type FragmentId } from '../../core/fragment.ts'
import type { Dispose, LoadedHistory } from '../ports.ts'
import { firstIndex } from './bisect.ts'
import { entriesOf, type Entry } from './fragments.ts'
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
  private readonly session: Session
  private readonly chat: Store<Chat | undefined>
  private readonly isSubagent: boolean
  private readonly report: Report
  private readonly renumbered = new Map<number, number>()
  private projected = new Map<string, Projected>()
  private entries: readonly Entry[] = []
  private history: LoadedHistory = { fragments: [], fromSeq: NOTHING_LOADED, renumbered: this.renumbered }

  constructor(session: Session, chat: Store<Chat | undefined>, isSubagent: boolean, report: Report) {
    this.isSubagent = isSubagent
    this.session = session
    this.chat = chat
    this.report = report
  }

  readonly get = (): LoadedHistory => {
    const chat = this.chat.getSnapshot()
    const nodes = chat?.order.flatMap((key) => chat.nodes.get(key) ?? []) ?? []
    const { hasMore, openState } = this.session.getSnapshot()
    const isWhole = chat !== undefined && openState === 'open' && !hasMore
    const fromSeq = isWhole
      ? 0
      : nodes.reduce((lowest, node) => Math.min(lowest, Math.ceil(node.anchorSeq)), NOTHING_LOADED)

    const isStale =
      fromSeq !== this.history.fromSeq ||
      nodes.length !== this.projected.size ||
      nodes.some((node) => this.projected.get(node.key)?.node !== node)
    if (isStale) this.update(nodes, fromSeq)
    return this.history
  }

  readonly subscribe = (listener: () => void): Dispose => {
    const stops = [this.session.subscribe(listener), this.chat.subscribe(listener)]
    return () => stops.forEach((stop) => stop())
  }

  entriesIn(nodeKey: string): readonly Entry[] {
    return this.projected.get(nodeKey)?.entries ?? []
  }

  find({ seq, source }: FragmentId): Entry | undefined {
    const current = this.renumbered.get(seq) ?? seq
    const first = firstIndex(this.entries.length, (index) => (this.entries[index]?.fragment.seq ?? 0) >= current)
    return this.entries
      .slice(first, first + SOURCES.length)
      .find(({ fragment }) => fragment.seq === current && fragment.source === source)
  }

  /** The last entry up to `seq`, or else the first. */
  nearest(seq: number): Entry | undefined {
    return this.entries.findLast(({ fragment }) => fragment.seq <= seq) ?? this.entries[0]
  }

  private update(nodes: readonly ChatNode[], fromSeq: number): void {
    const projected = new Map<string, Projected>()
    // A page of history begins after the start of its first turn, which only later nodes name.
    let turn = fromSeq === 0 ? 0 : (nodes.find((node) => node.location.turn)?.location.turn?.turn ?? 0)
    for (const node of nodes) {
      turn = node.location.turn?.turn ?? turn
      const before = this.projected.get(node.key)
      projected.set(node.key, before?.node === node && before.turn === turn ? before : this.project(node, turn, before))
    }
    this.projected = projected

    const entries = [...projected.values()]
      .flatMap((each) => each.entries)
      .sort((a, b) => a.fragment.seq - b.fragment.seq)
    const isSame = entries.length === this.entries.length && entries.every((entry, at) => entry === this.entries[at])
    if (isSame && fromSeq === this.history.fromSeq) return
    this.entries = entries
    this.history = { fragments: entries.map((entry) => entry.fragment), fromSeq, renumbered: this.renumbered }
  }

  private project(node: ChatNode, turn: number, before: Projected | undefined): Projected {
    if (node.kind === 'assistant-step' && before && before.node.anchorSeq !== node.anchorSeq) {
      this.renumbered.set(before.node.anchorSeq, node.anchorSeq)
    }
    try {
      return { node, turn, entries: entriesOf(node, turn, this.isSubagent, before?.entries) }
    } catch {
      this.report('unknownNode', node.kind)
      return { node, turn, entries: [] }
    }
  }
}
