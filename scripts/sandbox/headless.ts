// One-shot runs of the real headless DSH. Each run leaves a session of its own in the home.
import { runDsh, type Home } from './home.ts'
import { inOrder, type ModelRequest, type OfferedTool, type Script, type ToolCall } from './model-script.ts'
import { startModel } from './model.ts'
import type { Output } from './run.ts'

export interface HeadlessOptions {
  /** What the person asks. */
  readonly prompt?: string
  /** The workspace to run in, by name or absolute path. It must exist. */
  readonly workspace?: string
  readonly env?: Readonly<Record<string, string>>
  readonly timeoutMs?: number
}

export interface HeadlessRun extends Output {
  readonly requests: readonly ModelRequest[]
}

/** Runs one task. `stdout` is the model's final answer. */
export async function runHeadless(home: Home, script: Script, options: HeadlessOptions = {}): Promise<HeadlessRun> {
  const { prompt = 'Proceed.', workspace, timeoutMs = 150_000 } = options
  const model = await startModel(script)
  try {
    const env = { ...model.env, ...options.env }
    const output = await runDsh(home, ['--profile', 'headless', prompt], {
      cwd: home.workspace(workspace),
      env,
      timeoutMs,
    })
    return { ...output, requests: model.requests }
  } finally {
    await model.stop()
  }
}

/** Has the model make the calls one after another in a single run, and returns the text that it got for each. */
export async function callTools(home: Home, calls: readonly ToolCall[], options?: HeadlessOptions): Promise<string[]> {
  const script = inOrder(...calls.map((call) => ({ toolCalls: [call] })))
  const { requests, stderr } = await runHeadless(home, script, options)
  return calls.map(({ name }, index) => {
    const result = requests[index + 1]?.messages.findLast(({ role }) => role === 'tool')
    if (!result) throw new Error(`DSH gave the model no result for call ${index + 1}, to ${name}.\n${stderr}`)
    return result.content
  })
}

/** The text that the model gets for one call. A tool's error is text too, and starts with "Error". */
export async function callTool(home: Home, name: string, args: unknown, options?: HeadlessOptions): Promise<string> {
  return (await callTools(home, [{ name, args }], options)).join('')
}

/** The tools that DSH offers the model, with their descriptions. */
export async function offeredTools(home: Home, options?: HeadlessOptions): Promise<readonly OfferedTool[]> {
  const { requests } = await runHeadless(home, inOrder(), options)
  return requests.flatMap(({ tools }) => tools)
}
