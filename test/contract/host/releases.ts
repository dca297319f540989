// What differs between releases of DSH, as the fakes in this folder play it. Paths are under `packages/` of
// deepseek-ai/deepseek-harness. Only 0.1.0-rc.8 can be run here, and the end-to-end tests do; the rest was read.
import type { SessionEvent } from '../../../scripts/sandbox/session-events.ts'

export interface Release {
  readonly name: string
  /** The log format that its API gives. */
  readonly format: 0 | 3 | 4
  readonly store: 'jsonl' | 'sqlite'
  /** How a live session shows its events, if it does. */
  readonly liveEvents: 'events' | 'snapshotEvents' | 'none'
  /** Whether a fork's header names its parent. In api/session-controller/src/commands.ts (0.2.2-rc.2) it does not. */
  readonly namesParent: boolean
  readonly rpc: 'channel' | 'routes'
  readonly settings: 'document' | 'volatile'
}

const RC8 = { format: 0, liveEvents: 'events', namesParent: true, rpc: 'channel', settings: 'document' } as const
const NEWER = { store: 'jsonl', liveEvents: 'snapshotEvents', namesParent: false, rpc: 'routes' } as const

export const RELEASES: readonly Release[] = [
  { name: '0.1.0-rc.8', ...RC8, store: 'jsonl' },
  { name: '0.1.0-rc.8 with its SQLite store', ...RC8, store: 'sqlite' },
  // Its header and events follow core/session/src/types.ts (0.1.5-rc.2), and its services 0.1.3-alpha.2.
  { name: '0.1.5', ...NEWER, format: 3, namesParent: true, settings: 'document' },
  { name: '0.2.x', ...NEWER, format: 4, settings: 'volatile' },
  // core/session/src/index.ts (0.2.x) marks `snapshotEvents` as deprecated; this one has taken the step.
  {
    name: '0.2.x with its SQLite store',
    ...NEWER,
    format: 4,
    settings: 'volatile',
    store: 'sqlite',
    liveEvents: 'none',
  },
]

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the fakes rewrite raw JSON
type Json = Record<string, any>

export interface Log {
  readonly header: Json
  readonly events: readonly SessionEvent[]
  readonly inheritedEventCount?: number
}

/** session/session-format-v3-to-v4/README.md (0.2.x), "Message-source conversion". */
function sourceInFormat4({ plugin, ...source }: Json): Json {
  const kinds: Json = { compact: 'compact-checkpoint', 'repeat-tool-reminder': 'repeat-tool-reminder' }
  return source.kind === 'plugin' ? { ...source, kind: kinds[plugin] ?? `plugin:${plugin}` } : source
}

/** session/session-format-v2-to-v3/README.md and session-format-v3-to-v4/README.md (0.2.x). */
export function inFormat(format: Release['format'], event: SessionEvent): SessionEvent {
  if (format === 0) return event
  const type = event.type.replace('tool/code-dispatch', 'tool/ptc-dispatch')
  let data = event.data as Json
  // The sandbox writes this event only where a fork begins. core/session/src/fork.ts (0.2.2-rc.2).
  if (type === 'session/end-seed') data = { inherited: true }
  if (type === 'assistant/message') data = { ...data, stream: data.message.content }
  if (format === 4 && type === 'user/message') data = { ...data, source: sourceInFormat4(data.source) }
  if (format === 4 && type === 'tool/result') {
    const { toolCallId, content, isError } = data.message.content[0]
    data = { ...data, message: { ...data.message, role: 'tool', toolCallId, content, isError } }
  }
  return { ...event, type, data }
}

/** A format 0 log as a release hands it out. The system prompt becomes an event, which moves every later `seq`. */
export function migrate({ format, namesParent }: Release, log: Log): Log {
  if (format === 0) return log
  const { seedLength, ...header } = log.header
  if (!namesParent && header.origin !== 'subagent') delete header.parentSession
  const events = log.events.map((event) => inFormat(format, event))
  const firstStep = events.findIndex(({ type }) => type === 'step/start')
  const message = { role: 'system', source: { kind: 'system-prompt' }, content: [{ type: 'text', text: 'Be brief.' }] }
  events.splice(firstStep + 1, 0, {
    ...events[firstStep]!,
    type: 'system/message',
    data: { message },
    surfaceOp: 'append',
  })
  return {
    header: { ...header, version: format, isSeeded: seedLength !== undefined },
    events: events.map((event, seq) => ({ ...event, seq })),
    inheritedEventCount: seedLength === undefined ? 0 : seedLength + 1,
  }
}
