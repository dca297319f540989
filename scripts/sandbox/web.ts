import { spawn } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import type { Home } from './home.ts'
import type { ScriptedModel } from './model.ts'

export interface WebOptions {
  /** Without one, DSH talks to the provider that the environment names. */
  readonly model: ScriptedModel | undefined
  /** Default: any free port. */
  readonly port?: number
}

export interface Web {
  readonly home: Home
  /** As DSH printed it. Newer releases put a login token in it. */
  readonly url: string
  readonly pid: number | undefined
  /** Resolves when DSH has exited, for whatever reason. */
  readonly exited: Promise<void>
  /** Everything that DSH has printed so far. */
  output(): string
  /** Ends DSH. SIGKILL stands in for a crash. */
  stop(signal?: NodeJS.Signals): Promise<void>
}

const START_TIMEOUT_MS = 120_000
const STOP_TIMEOUT_MS = 10_000

/** Starts `dsh web` and resolves once it serves the app. */
export async function startWeb(home: Home, { model, port = 0 }: WebOptions): Promise<Web> {
  const child = spawn(process.execPath, [home.bin, 'web', '--no-open', '--port', String(port)], {
    cwd: home.workspace(),
    env: { ...home.env, ...model?.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const kill = (): void => void child.kill('SIGKILL')
  // Ahead of the handler that deletes the home, or DSH could write to it again.
  process.prependListener('exit', kill)
  const exited = new Promise<void>((resolve) => child.on('exit', () => resolve()))
  void exited.then(() => process.off('exit', kill))

  let output = ''
  const started = Promise.withResolvers<string>()
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output += stripVTControlCharacters(text)
      const url = /dsh web: (http\S+)\s/.exec(output)?.[1]
      if (url) started.resolve(url)
    })
  }
  child.on('error', started.reject)
  child.on('close', () => started.reject(new Error(`dsh web did not start:\n${output}`)))
  const startTimer = setTimeout(kill, START_TIMEOUT_MS)

  return {
    home,
    url: await started.promise.finally(() => clearTimeout(startTimer)),
    pid: child.pid,
    exited,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      const stopTimer = setTimeout(kill, STOP_TIMEOUT_MS)
      await exited
      clearTimeout(stopTimer)
    },
  }
}
