import { isProse } from '../../../core/fragment.ts'
import type { SessionInfo, Transcript } from '../../../core/history/session.ts'
import { HandedOver } from '../../../core/secrets/handed-over.ts'
import type { ToolNames } from '../../../core/settings.ts'
import { isSliceOver, nextSlice } from '../../pace.ts'
import { fieldsOf, stringOf } from '../values.ts'
import type { SessionEvent, SessionLog } from './event.ts'
import { FragmentReader } from './fragments.ts'
import { lineageOf } from './lineage.ts'
import { recallTurnsIn } from './recall.ts'
import { TaskReader } from './tasks.ts'
import { TypedAnswerReader } from './typed-answers.ts'

/** Raise it when a log that has not changed gives another transcript. Each stored session is then read once more. */
export const READING = 7

const MOVES = ['working-directory/change', 'workspace-root/change']

/** The events that can change a transcript, but for `turn/start`, which only numbers the others. */
const SEARCHABLE = new Set([
  'user/message',
  'steering/message',
  'developer/message',
  'assistant/message',
  'tool/call',
  'tool/result',
  'tool/code-dispatch',
  'tool/ptc-dispatch',
  'command/run',
  'command/done',
  'compaction/summary',
  'llm/retry',
  'turn/end',
  'todo/write',
  'goal/change',
  'session/title',
  'subagent/descriptor',
  ...MOVES,
])

export function isSearchable(event: SessionEvent): boolean {
  return SEARCHABLE.has(event.type)
}

export function turnStartedBy({ type, data }: SessionEvent): number | undefined {
  const turn = type === 'turn/start' ? fieldsOf(data).turn : undefined
  return typeof turn === 'number' ? turn : undefined
}

export async function transcriptOf(log: SessionLog, toolNames: ToolNames, signal?: AbortSignal): Promise<Transcript> {
  const { header, events, damage } = log
  const fragmentReader = new FragmentReader(toolNames, header)
  const taskReader = new TaskReader()
  const answerReader = new TypedAnswerReader()
  let turn = 0
  for (const event of events) {
    turn = turnStartedBy(event) ?? turn
    if (!isSearchable(event)) continue
    fragmentReader.take(event, turn)
    taskReader.take(event, turn)
    answerReader.take(event)
    while (isSliceOver()) await nextSlice(signal)
  }

  const passwords = new HandedOver()
  const fragments = fragmentReader.fragments().map((one) => passwords.inFragment(one, answerReader.bySeq.get(one.seq)))
  const tasks = taskReader.tasks().map((task) => passwords.inTask(task))
  const prose = fragments.filter(({ source }) => isProse(source))
  // Not a tool's result, which DSH may add for an interrupted call whenever the session is next opened.
  const lastDeed = fragments.findLast(({ source }) => isProse(source) || source === 'tool-call')
  const recallTurns = recallTurnsIn(fragments)
  const lineage = lineageOf(log)
  const movedTo = movesIn(log)
  const title = titleOf(events, lineage.kind).toWellFormed()
  const handedOver = passwords.inTitle(title)
  const info: SessionInfo = {
    id: header.id,
    title,
    ...(handedOver.length > 0 && { handedOver }),
    cwd: header.cwd ?? '',
    ...(movedTo.length > 0 && { movedTo }),
    createdAt: header.createdAt,
    // A fork's inherited messages are older than the fork.
    updatedAt: Math.max(header.createdAt, lastDeed?.time ?? 0),
    ...lineage,
    messageCount: prose.length,
    proseLength: prose.reduce((sum, { text }) => sum + text.length, 0),
    ...(recallTurns.length > 0 && { recallTurns }),
  }
  return { info, fragments, tasks, ...(damage !== undefined && { damage }) }
}

/** The header keeps the folder in which the session began. */
function movesIn({ header, events }: SessionLog): string[] {
  const folders = events.filter(({ type }) => MOVES.includes(type)).map(({ data }) => stringOf(fieldsOf(data).cwd))
  return [...new Set(folders)].filter((folder) => folder !== header.cwd)
}

/** DSH lists a subagent by the label that its parent gave it. */
function titleOf(events: readonly SessionEvent[], kind: SessionInfo['kind']): string {
  const latest = (type: string, field: string): string =>
    stringOf(fieldsOf(events.findLast((event) => event.type === type)?.data)[field])
  return (kind === 'subagent' && latest('subagent/descriptor', 'label')) || latest('session/title', 'title')
}
