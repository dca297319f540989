// One invented conversation, as each release's store holds it. A node's time is its seq in seconds.
import type { Release } from './releases.ts'

export interface FakeNode {
  readonly key: string
  readonly id: string
  readonly kind: string
  readonly anchorSeq: number
  readonly location: { readonly turn?: { readonly turn: number } }
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each kind of node has a shape of its own
  readonly data: any
}

const text = (value: string) => [{ type: 'text', text: value }]
const stamp = (seq: number) => ({ seq, time: seq * 1000 })

export function node(kind: string, id: number | string, turn: number, anchorSeq: number, data: object): FakeNode {
  return { key: `${kind}:${id}`, id: String(id), kind, anchorSeq, location: { turn: { turn } }, data }
}

export function userNode(turn: number, seq: number, words: string): FakeNode {
  return node('user', seq, turn, seq, { ...stamp(seq), content: text(words), source: { kind: 'user' } })
}

export interface Reply {
  readonly turn: number
  /** The last event before its first word. */
  readonly after: number
  /** Missing while it streams. */
  readonly seq?: number
  readonly reasoning?: string
  readonly text: string
}

export function replyNode({ liveAnchors }: Release, { turn, after, seq, reasoning, text }: Reply): FakeNode {
  const blocks = [...(reasoning ? [{ kind: 'reasoning', text: reasoning }] : []), { kind: 'text', text }]
  const data = { turn, blocks, time: (seq ?? after) * 1000, ...(seq && { finalNode: stamp(seq) }) }
  return node('assistant-step', turn, turn, liveAnchors ? after + 0.5 : (seq ?? after + 1), data)
}

export const EVENTS = [
  { type: 'tool/call', seq: 24, data: { callId: 'call-1' } },
  { type: 'compaction/summary', seq: 28, data: { summary: text('We met **zebra7**.') } },
]

/** Pages of history, oldest first. */
export function pagesOf(release: Release): FakeNode[][] {
  const root = {
    kind: 'tool-result',
    callId: 'call-1',
    ...stamp(25),
    call: { name: 'lookup', argsRaw: JSON.stringify({ path: 'C:\\zebra4' }) },
    callTime: 24_000,
    content: text('Found\nzebra5'),
    isError: false,
    subCalls: [],
  }
  const summary = release.drawsSystemText && { summary: 'We met **zebra7**.' }
  return [
    [userNode(1, 2, 'An early zebra1'), replyNode(release, { turn: 1, after: 2, seq: 5, text: 'Noted.' })],
    [userNode(2, 12, 'Between'), replyNode(release, { turn: 2, after: 12, seq: 15, text: 'Yes.' })],
    [
      userNode(3, 21, 'Find zebra2'),
      node('context', 22, 3, 22, { ...stamp(22), content: text('Notes on zebra3'), source: { kind: 'plugin' } }),
      node('tool-call', 24, 3, release.liveAnchors ? 22.5 : 24, { root }),
      node('compaction', 29, 3, 29, { ...stamp(29), summaryEventSeq: 28, ...summary }),
      replyNode(release, { turn: 3, after: 30, seq: 33, reasoning: 'Hmm.\nSo zebra8', text: 'It is **zebra9**.' }),
      node('turn-tail', 35, 3, 35, { closing: { blocks: [{ kind: 'text', text: 'It is **zebra9**.' }] } }),
    ],
  ]
}

export function isDrawn(release: Release, { kind }: FakeNode): boolean {
  return release.drawsSystemText || kind !== 'context'
}
