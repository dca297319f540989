import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

const TIMEOUT = 2_000
const MOST_BYTES = 32 * 1024 * 1024

export async function git(cwd: string, args: readonly string[], signal?: AbortSignal): Promise<string> {
  // Windows would run a `git.exe` that lies in the workspace, so the folder is an argument and not the working directory.
  const { stdout } = await promisify(execFile)('git', ['-C', cwd, '-c', 'core.fsmonitor=', ...args], {
    signal,
    timeout: TIMEOUT,
    maxBuffer: MOST_BYTES,
    windowsHide: true,
    // An older git fetches missing objects in any case, unless it is allowed no protocol.
    env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' },
  })
  return stdout
}
