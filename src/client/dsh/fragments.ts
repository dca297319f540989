// Chat nodes to fragments. The host half makes the same fragments from the session's events,
// and marks the plugin's own among them; find in a conversation has no use for that mark.
import type { Fragment, ReadableText, Source } from '../../core/fragment.ts'
import { readableText, toolCallText } from '../../core/project/readable.ts'
import type { ChatNode, ContentBlock, ToolBlock } from './services.ts'

/** A fragment, and where DSH draws it. */
export interface Entry {
  readonly fragment: Fragment
  readonly nodeKey: string
  /** Which of the node's nested tool calls it belongs to. */
  readonly callId: string | undefined
}

interface Part extends ReadableText {
  readonly source: Source
  readonly seq: number
  readonly time: number
  readonly callId?: string
}

/** The members of `data` that we read, over all kinds of node. */
interface NodeData {
  readonly seq: number
  readonly time: number
  readonly content: readonly ContentBlock[]
  readonly blocks: readonly ContentBlock[]
  readonly root: ToolBlock
  readonly summary?: string | null
  readonly compaction: NodeData | null
  readonly name: string | null
  readonly args: string | null
  readonly outcome: { readonly text?: string } | null
  readonly message: string
  readonly source?: { readonly kind?: string }
}

/** In a subagent's session these carry the task, and so stand where a person's words would. */
const DELEGATORS: readonly unknown[] = ['coordinator', 'agent-message']

export function joinText(blocks: readonly ContentBlock[], kind = 'text'): string {
  return blocks.flatMap((block) => ((block.type ?? block.kind) === kind ? (block.text ?? []) : [])).join('\n')
}

function part(source: Source, { seq, time }: { seq: number; time: number }, raw: string, readAs = source): Part {
  return { source, seq, time, ...readableText(readAs, raw) }
}

/** A nested call has no `seq` until it settles; it then shares that of its result. */
function toolParts(block: ToolBlock, callSeq?: number): Part[] {
  const result = 'kind' in block ? block : undefined
  const call = 'kind' in block ? block.call : block
  const seq = callSeq ?? result?.seq
  const time = callSeq === undefined ? block.time : (result?.callTime ?? block.time)
  const parts: Part[] = []
  if (call?.argsRaw !== undefined && seq !== undefined) {
    parts.push({ source: 'tool-call', seq, time, ...toolCallText(call.name, call.argsRaw) })
  }
  if (result) parts.push(part('tool-result', result, joinText(result.content)))
  const { callId, subCalls } = block
  return [...parts.map((each) => ({ ...each, callId })), ...subCalls.flatMap((nested) => toolParts(nested))]
}

function summaryParts(compaction: NodeData | null): Part[] {
  return compaction?.summary ? [part('system', compaction, compaction.summary, 'assistant')] : []
}

/** Other kinds, such as `turn-tail`, repeat text or hold none. */
function partsOf(node: ChatNode, isSubagent: boolean): Part[] {
  const data = node.data as NodeData
  switch (node.kind) {
    case 'user':
    case 'steering':
      return [part('user', data, joinText(data.content))]
    case 'context':
    case 'turn-trigger': {
      const isTask = isSubagent && DELEGATORS.includes(data.source?.kind)
      return [part(isTask ? 'user' : 'system', data, joinText(data.content))]
    }
    case 'assistant-step': {
      const event = { seq: node.anchorSeq, time: data.time }
      return [
        part('reasoning', event, joinText(data.blocks, 'reasoning')),
        part('assistant', event, joinText(data.blocks)),
      ]
    }
    case 'tool-call':
      return toolParts(data.root, node.anchorSeq)
    case 'compaction':
      return summaryParts(data)
    case 'manual-compaction':
      return summaryParts(data.compaction)
    case 'command': {
      if (data.name === null) return []
      const line = `/${data.name}${data.args ?? ''}`.trimEnd()
      return [part('system', data, data.outcome?.text ? `${line}\n${data.outcome.text}` : line)]
    }
    case 'turn-error':
      return [part('system', data, data.message)]
    default:
      return []
  }
}

function isSame(a: Fragment, b: Fragment): boolean {
  return a.seq === b.seq && a.source === b.source && a.turn === b.turn && a.time === b.time && a.text === b.text
}

/** The node's entries. Those that have not changed since `before` keep their objects. */
export function entriesOf(node: ChatNode, turn: number, isSubagent: boolean, before: readonly Entry[] = []): Entry[] {
  return partsOf(node, isSubagent)
    .filter(({ text }) => /\S/.test(text))
    .map(({ callId, ...rest }) => {
      const fragment = { ...rest, turn }
      return before.find((entry) => isSame(entry.fragment, fragment)) ?? { fragment, nodeKey: node.key, callId }
    })
}
