// Runs in the browser: a page that has the whole conversation loaded, which DSH would take minutes to page in.
// It holds the real panel, or one of the plain scans that the panel is measured against.
import { type ComponentType, createElement } from 'react'
import { createRoot } from 'react-dom/client'
import type { Turn } from '../../scripts/sandbox/index.ts'
import theme from '../../src/client/dsh/theme.css'
import { createConversationTab } from '../../src/client/find/tab.tsx'
import { mountPanel } from '../../src/client/panel/mount.tsx'
import { createShell } from '../../src/client/panel/shell.ts'
import type { Conversation, Observable, Page } from '../../src/client/ports.ts'
import { type Fragment, isProse, type Source } from '../../src/core/fragment.ts'
import { readableText, toolCallText } from '../../src/core/project/readable.ts'
import { keywordMatcher } from '../../src/core/text/match.ts'

/** What DSH's store holds of one message. */
interface ChatNode {
  readonly source: Source
  readonly turn: number
  readonly raw: string
}

function nodesOf(turns: readonly Turn[]): ChatNode[] {
  return turns.flatMap(({ user, tools = [], reasoning, assistant }, index) => {
    const node = (source: Source, raw?: string): ChatNode[] => (raw ? [{ source, turn: index + 1, raw }] : [])
    return [
      ...node('user', user),
      ...tools.flatMap(({ args, result }) => [
        ...node('tool-call', JSON.stringify(args)),
        ...node('tool-result', result),
      ]),
      ...node('reasoning', reasoning),
      ...node('assistant', assistant),
    ]
  })
}

function project({ source, turn, raw }: ChatNode, seq: number): Fragment {
  return {
    source,
    turn,
    seq,
    time: 0,
    ...(source === 'tool-call' ? toolCallText('bash', raw) : readableText(source, raw)),
  }
}

function constant<Value>(value: Value): Observable<Value> {
  return { get: () => value, subscribe: () => () => undefined }
}

function showPanel(nodes: readonly ChatNode[]): void {
  const conversation: Conversation = {
    sessionId: 'bench',
    history: constant({ fragments: nodes.map(project), fromSeq: 0, renumbered: new Map() }),
    paint: () => undefined,
    reveal: async () => 'shown',
    seqInView: () => nodes.length - 10,
    placeOfSelection: async () => undefined,
    positionsOf: () => [],
    viewport: () => null,
  }
  const page = {
    conversation: constant(conversation),
    language: constant('en'),
    problems: constant([]),
    addStyles: (css: string) => void (document.head.appendChild(document.createElement('style')).textContent = css),
    mountOverlay: (Overlay: ComponentType) =>
      createRoot(document.body.appendChild(document.createElement('div'))).render(createElement(Overlay)),
    mountHeaderButton: () => undefined,
    onUnload: () => undefined,
  } satisfies Partial<Page> as unknown as Page
  page.addStyles(theme)
  const shell = createShell(page)
  const tab = createConversationTab(page, shell)
  mountPanel({ page, shell, tabs: { conversation: tab, sessions: { ...tab, Offer: () => null } } })
}

/** Each gives the counter of a query's hits in a node. */
const PLAIN_SCANS = {
  /** Projects and matches as the panel does, so its counts are the panel's. */
  plain(query: string) {
    const match = keywordMatcher([query])
    return (node: ChatNode, seq: number) => match(project(node, seq).text).length
  },
  /** The least that a scan can do: it leaves Markdown, JSON, width and white space as they are. */
  bare(query: string) {
    return ({ raw }: ChatNode) => {
      const text = raw.toLowerCase()
      let count = 0
      for (let at = text.indexOf(query); at >= 0; at = text.indexOf(query, at + query.length)) count++
      return count
    }
  },
}

/** It only counts, and draws no rows. */
function showPlainScan(nodes: readonly ChatNode[], kind: keyof typeof PLAIN_SCANS): void {
  document.body.innerHTML = `<div role="search" data-dsh-seek><input role="searchbox"><p role="status"></p>
    <button aria-pressed="true" onclick="this.ariaPressed = this.ariaPressed === 'false'">Prose only</button></div>`
  const [input, status, proseOnly] = document.querySelectorAll('input, p, button')
  if (!(input instanceof HTMLInputElement) || !status) return
  input.addEventListener('input', () => {
    const countIn = PLAIN_SCANS[kind](input.value)
    const counts = { shown: 0, excluded: 0 }
    for (const [seq, node] of input.value === '' ? [] : nodes.entries()) {
      counts[isProse(node.source) || proseOnly?.ariaPressed === 'false' ? 'shown' : 'excluded'] += countIn(node, seq)
    }
    status.textContent = input.value && `${counts.shown} matches · ${counts.excluded} excluded`
  })
}

export type Contender = 'panel' | keyof typeof PLAIN_SCANS

declare global {
  var showContender: (contender: Contender, turnsJson: string) => void
}

globalThis.showContender = (contender, turnsJson) => {
  const nodes = nodesOf(JSON.parse(turnsJson) as Turn[])
  if (contender === 'panel') showPanel(nodes)
  else showPlainScan(nodes, contender)
}
