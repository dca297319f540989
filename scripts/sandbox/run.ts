import { spawn } from 'node:child_process'

export interface RunOptions {
  readonly cwd: string
  readonly env?: NodeJS.ProcessEnv
  /** The command is ended after this long. Default five minutes. */
  readonly timeoutMs?: number
}

export interface Output {
  readonly stdout: string
  readonly stderr: string
}

/** Runs a command quietly. If it fails, the error holds everything that it printed. */
export function run(command: string, args: readonly string[], options: RunOptions): Promise<Output> {
  const { cwd, env, timeoutMs = 300_000 } = options
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm'
  const child = spawn(command, args, { cwd, env, shell, timeout: timeoutMs, stdio: ['ignore', 'pipe', 'pipe'] })
  let stdout = ''
  let stderr = ''
  child.stdout.setEncoding('utf8').on('data', (text: string) => (stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text))

  return new Promise((resolve, reject) => {
    child.on('error', reject)
    child.on('close', (code, signal) => {
      if (code === 0 && !child.killed) return resolve({ stdout, stderr })
      const reason = child.killed ? `took over ${timeoutMs / 1000} s` : `ended with ${code ?? signal}`
      reject(new Error(`\`${[command, ...args].join(' ')}\` ${reason}:\n${stdout}${stderr}`))
    })
  })
}
