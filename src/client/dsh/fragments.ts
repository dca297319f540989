// Chat nodes to fragments. The host half makes the same fragments from the session's events,
// and marks the plugin's own among them; find in a conversation has no use for that mark.
import type { Fragment, ReadableText, Source } from '../../core/fragment.ts'
import { readableText, toolCallText } from '../../core/project/readable.ts'
import type { ChatNode, ContentBlock, SessionEvent, ToolBlock } from './services.ts'

/** A fragment, and where DSH draws it. */
export interface Entry {
  readonly fragment: Fragment
  readonly nodeKey: string
  /** Which of the node's nested tool calls it belongs to. */
  readonly callId: string | undefined
}

/** What a node does not tell of its session. */
export interface SessionFacts {
  readonly isSubagent: boolean
  /** The last loaded event that passes the test. Only newer releases expose their events. */
  findEvent(test: (event: SessionEvent) => boolean): SessionEvent | undefined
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
  readonly summaryEventSeq: number | null
  readonly compaction: NodeData | null
  readonly command: NodeData
  readonly finalNode?: { readonly seq: number }
  readonly name: string | null
  readonly args: string | null
  readonly outcome: { readonly text?: string } | null
  readonly message: string
  readonly source?: { readonly kind?: string }
}

/** The name of an attached file counts as text. */
export function joinText(blocks: readonly ContentBlock[], kind = 'text'): string {
  return blocks
    .flatMap((block) =>
      block.type === 'file' ? block.attachment?.name : (block.type ?? block.kind) === kind ? block.text : [],
    )
    .join('\n')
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
  return [
    ...parts.map((each) => ({ ...each, callId: block.callId })),
    ...block.subCalls.flatMap((nested) => toolParts(nested)),
  ]
}

/** Newer releases anchor a call that they saw being written between two events. */
function callSeqOf({ anchorSeq }: ChatNode, { callId }: ToolBlock, session: SessionFacts): number {
  if (Number.isInteger(anchorSeq)) return anchorSeq
  return session.findEvent(({ type, data }) => type === 'tool/call' && data.callId === callId)?.seq ?? anchorSeq
}

/** The latest releases neither draw the summary nor keep it in the node. */
function summaryParts(compaction: NodeData | null, session: SessionFacts): Part[] {
  if (!compaction) return []
  const summary =
    compaction.summary ??
    session
      .findEvent(({ seq }) => seq === compaction.summaryEventSeq)
      ?.data.summary?.map(({ text }) => text)
      .join('')
  return [part('system', compaction, summary ?? '', 'assistant')]
}

function commandParts(command: NodeData): Part[] {
  if (command.name === null) return []
  const line = `/${command.name}${command.args ?? ''}`.trimEnd()
  return [part('system', command, [line, command.outcome?.text].filter(Boolean).join('\n'))]
}

function messageParts(data: NodeData, session: SessionFacts, kind = data.source?.kind): Part[] {
  // A late answer to a form repeats the form before its `answers`, in words that are the agent's.
  const isAnswer = kind === 'user-question-reply'
  // In a subagent's session these carry the task, and so stand where a person's words would.
  const isTask = session.isSubagent && (kind === 'coordinator' || kind === 'agent-message')
  const source = kind === 'user' || isAnswer || isTask ? 'user' : 'system'
  const text = joinText(data.content)
  return [part(source, data, isAnswer ? text.replace(/^.*,"answers":/, '{"answers":') : text)]
}

function partsOf(node: ChatNode, session: SessionFacts): Part[] {
  const data = node.data as NodeData
  switch (node.kind) {
    case 'user':
    case 'steering':
      return messageParts(data, session, 'user')
    case 'context':
    case 'turn-trigger':
      return messageParts(data, session)
    // They repeat text or hold none.
    case 'turn-tail':
    case 'turn-process':
      return []
    case 'assistant-step': {
      const event = { seq: data.finalNode?.seq ?? node.anchorSeq, time: data.time }
      return [
        part('reasoning', event, joinText(data.blocks, 'reasoning')),
        part('assistant', event, joinText(data.blocks)),
      ]
    }
    case 'tool-call':
      return toolParts(data.root, callSeqOf(node, data.root, session))
    case 'compaction':
      return summaryParts(data, session)
    case 'manual-compaction':
      return [...commandParts(data.command), ...summaryParts(data.compaction, session)]
    case 'command':
      return commandParts(data)
    case 'turn-error':
      return [part('system', data, data.message)]
    default: {
      // A plugin may draw a message as its own kind of node, under the message's id.
      const event = node.id && session.findEvent(({ type, data }) => type === 'user/message' && data.id === node.id)
      return event ? messageParts({ ...event, ...event.data } as unknown as NodeData, session) : []
    }
  }
}

export function isSameFragment(a: Fragment, b: Fragment | undefined): boolean {
  return (['seq', 'source', 'turn', 'time', 'text'] as const).every((field) => a[field] === b?.[field])
}

/** The node's entries. Those that have not changed since `before` keep their objects. */
export function entriesOf(node: ChatNode, turn: number, session: SessionFacts, before: readonly Entry[] = []): Entry[] {
  return partsOf(node, session)
    .filter(({ text }) => /\S/.test(text))
    .map(({ callId, ...rest }) => {
      const fragment = { ...rest, turn }
      return before.find((entry) => isSameFragment(entry.fragment, fragment)) ?? { fragment, nodeKey: node.key, callId }
    })
}
