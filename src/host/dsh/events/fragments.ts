import type { Fragment, ReadableText, Source } from '../../../core/fragment.ts'
import { isOwnTool } from '../../../core/project/own.ts'
import { readableText, toolCallText } from '../../../core/project/readable.ts'
import type { ToolNames } from '../../../core/settings.ts'
import { PLUGIN } from '../context.ts'
import { fieldsOf, stringOf, type Fields } from '../values.ts'
import { blockTexts, isReplacement, LATE_ANSWER, messageIn, producerOf, textWithFiles, toolResultIn } from './event.ts'
import type { SessionEvent, SessionHeader } from './event.ts'

const OWN_COMMANDS = ['seek', PLUGIN]
/** In a subagent's session these carry the task, and so stand where a person's words would. */
const DELEGATORS = ['coordinator', 'agent-message']
const COMPACTORS = ['compact', 'compact-checkpoint']

/** A call can prove to be ours later: by a call nested in it, or by its result. Its fragments share this. */
interface Call {
  own: boolean
}

interface Draft {
  fragment: Fragment
  readonly call: Call | undefined
}

/** Turns events into fragments, the same that the page derives from DSH's nodes. */
export class FragmentReader {
  private readonly drafts: Draft[] = []
  private readonly callsById = new Map<string, Call>()
  private readonly lastCallsByTool = new Map<string, Call>()
  private readonly commands = new Map<string, Draft | undefined>()
  private readonly toolNames: ToolNames
  private readonly header: SessionHeader
  private summary = ''
  private retriedTurn: number | undefined

  constructor(toolNames: ToolNames, header: SessionHeader) {
    this.toolNames = toolNames
    this.header = header
  }

  fragments(): Fragment[] {
    return this.drafts.map(({ fragment, call }) => (call?.own ? { ...fragment, own: true } : fragment))
  }

  take(event: SessionEvent, turn: number): void {
    const data = fieldsOf(event.data)
    const add = (source: Source, text: ReadableText, call?: Call): Draft | undefined => {
      if (!/\S/.test(text.text)) return undefined
      const draft = { fragment: { source, turn, seq: event.seq, time: event.time, ...text }, call }
      this.drafts.push(draft)
      return draft
    }
    const addRaw = (source: Source, raw: string, call?: Call): Draft | undefined =>
      add(source, readableText(source, raw), call)

    // A replacement shortens history for the model. What it replaces stays, so only a summary is new text.
    if (isReplacement(event)) {
      if (COMPACTORS.includes(producerOf(messageIn(event)))) add('system', readableText('assistant', this.summary))
      return
    }
    switch (event.type) {
      case 'user/message':
      case 'steering/message':
      case 'developer/message': {
        const message = messageIn(event)
        addRaw(this.sourceOf(message), messageText(message), this.callEchoedBy(message))
        break
      }
      case 'assistant/message': {
        const { content } = messageIn(event)
        addRaw('reasoning', blockTexts(content, 'reasoning').join('\n'))
        addRaw('assistant', blockTexts(content).join('\n'))
        break
      }
      case 'tool/call': {
        const call = this.startCall(stringOf(data.name))
        this.callsById.set(stringOf(data.callId), call)
        add('tool-call', toolCallText(stringOf(data.name), stringOf(data.arguments)), call)
        break
      }
      case 'tool/result': {
        const { callId, text } = toolResultIn(event)
        const call = this.callsById.get(callId) ?? { own: false }
        // The mark outlasts a change of the tool's name.
        call.own ||= fieldsOf(data.meta).plugin === PLUGIN
        addRaw('tool-result', text, call)
        break
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch': {
        const call = this.startCall(stringOf(data.name))
        // The program holds our arguments, and what it prints holds our results.
        const program = this.callsById.get(stringOf(data.rootCallId))
        if (program) program.own ||= call.own
        add('tool-call', toolCallText(stringOf(data.name), JSON.stringify(data.arguments) ?? ''), call)
        addRaw('tool-result', toolResultIn(event).text, call)
        break
      }
      case 'command/run': {
        const line = `/${stringOf(data.name)}${stringOf(data.args)}`.trimEnd()
        const own = OWN_COMMANDS.includes(stringOf(data.name))
        this.commands.set(stringOf(data.commandId), addRaw('system', line, { own }))
        break
      }
      case 'command/done':
        this.finishCommand(data)
        break
      case 'compaction/summary':
        this.summary = blockTexts(data.summary).join('')
        break
      case 'llm/retry':
        // The releases that write format 0 have no row for the error of a turn that was retried.
        if (this.header.version === 0) this.retriedTurn = turn
        break
      case 'turn/end':
        if (turn !== this.retriedTurn) addRaw('system', failureText(fieldsOf(data.reason)))
    }
  }

  private sourceOf(message: Fields): Source {
    const kind = stringOf(fieldsOf(message.source).kind)
    const isTask = this.header.origin === 'subagent' && DELEGATORS.includes(kind)
    return kind === 'user' || kind === LATE_ANSWER || isTask ? 'user' : 'system'
  }

  private startCall(tool: string): Call {
    const call = { own: isOwnTool(tool, this.toolNames) }
    this.lastCallsByTool.set(tool, call)
    return call
  }

  /** DSH's reminder about a repeated call quotes its arguments, and is summed up as in `bash × 5`. */
  private callEchoedBy(message: Fields): Call | undefined {
    if (producerOf(message) !== 'repeat-tool-reminder') return undefined
    const [tool = ''] = stringOf(fieldsOf(message.source).summary).split(' ')
    return this.lastCallsByTool.get(tool)
  }

  /** A command and its outcome are one row in the chat, and one fragment. */
  private finishCommand({ commandId, text }: Fields): void {
    const draft = this.commands.get(stringOf(commandId))
    const outcome = readableText('system', stringOf(text)).text
    if (draft && outcome !== '') draft.fragment = { ...draft.fragment, text: `${draft.fragment.text}\n${outcome}` }
  }
}

/** A late answer repeats the form before its `answers`, in words that are the agent's. */
function messageText(message: Fields): string {
  const text = textWithFiles(message.content)
  return producerOf(message) === LATE_ANSWER ? text.replace(/^.*,"answers":/, '{"answers":') : text
}

/** As DSH shows it: a provider's message about a wrong key may quote the key. */
function failureText({ kind, error }: Fields): string {
  if (kind !== 'error') return ''
  const { code, message } = fieldsOf(error)
  return code === 'AUTH' ? 'API key is invalid' : stringOf(message)
}
