import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

const MOST_COMMITS = 2_000
const TIMEOUT = 2_000
const MOST_BYTES = 32 * 1024 * 1024
const COMMIT_MARK = '\u001E'

export interface FileHistory {
  /** The time of the last commit that changed it. */
  readonly time: number
  /** The latest first. */
  readonly authors: readonly string[]
}

export interface GitHistory {
  readonly head: string
  /** By path from the workspace's folder. */
  readonly files: ReadonlyMap<string, FileHistory>
}

async function git(cwd: string, args: readonly string[], signal: AbortSignal): Promise<string> {
  // Windows would run a `git.exe` that lies in the workspace, so the folder is an argument and not the working directory.
  const { stdout } = await promisify(execFile)('git', ['-C', cwd, ...args], {
    signal,
    timeout: TIMEOUT,
    maxBuffer: MOST_BYTES,
    windowsHide: true,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' },
  })
  return stdout
}

function parseLog(log: string): Map<string, FileHistory> {
  const files = new Map<string, { time: number; authors: string[] }>()
  for (const commit of log.split(COMMIT_MARK).slice(1)) {
    const [seconds, author = '', ...paths] = commit.split(/\0\n?/)
    for (const path of paths.filter(Boolean)) {
      const file = files.get(path) ?? { time: Number(seconds) * 1000, authors: [] }
      if (!file.authors.includes(author)) file.authors.push(author)
      files.set(path, file)
    }
  }
  return files
}

/**
 * Undefined where there is no repository, no commit or no git. `known` is given back while the head is the same.
 * Rejects when there is a history that cannot be read in time.
 */
export async function readGitHistory(
  root: string,
  known: GitHistory | undefined,
  signal: AbortSignal,
): Promise<GitHistory | undefined> {
  const head = await git(root, ['rev-parse', '--verify', 'HEAD'], signal).catch(() => undefined)
  if (head === undefined) return undefined
  if (head === known?.head) return known
  // A repository's own settings can name programs to run for signatures and diffs.
  const plain = ['--no-show-signature', '--no-ext-diff', '--no-textconv', '--no-renames', '--no-color']
  const format = ['-z', '--name-only', '--relative', `--format=${COMMIT_MARK}%at%x00%aN`]
  return { head, files: parseLog(await git(root, ['log', `-${MOST_COMMITS}`, ...plain, ...format, '--', '.'], signal)) }
}
