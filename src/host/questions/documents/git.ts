import { createHash } from 'node:crypto'
import { git } from '../run-git.ts'
import { LOG_FORMAT, parseLog, type FileHistory } from './git-log.ts'

const MOST_COMMITS = 2_000
/** In a commit that adds and removes more files than this, only unchanged ones are seen to move. */
const MOST_COMPARED = 100
const SHA1_LENGTH = 40
const TREE_ENTRY = /\d{6} \w+ (\w+)\t([^\0]*)\0/g

export interface GitHistory {
  readonly head: string
  /** By path from the workspace's folder. */
  readonly files: ReadonlyMap<string, FileHistory>
  /** The id of each file's contents at the head, by the same paths. */
  readonly blobs: ReadonlyMap<string, string>
}

/** A file counts as moved if it is at least as alike as `similarity`. */
function readLog(root: string, similarity: string, signal: AbortSignal): Promise<string> {
  // A repository's own settings can name programs to run for signatures and diffs.
  const plain = ['--no-show-signature', '--no-ext-diff', '--no-textconv', '--no-color', '--root', '--relative']
  const moves = [`--find-renames=${similarity}`, `-l${MOST_COMPARED}`]
  return git(root, ['log', `-${MOST_COMMITS}`, ...plain, ...moves, ...LOG_FORMAT, '--', '.'], signal)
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
  const [log, tree] = await Promise.all([
    // Telling a file that was moved and changed at once takes its contents, which a partial clone lacks.
    readLog(root, '50%', signal).catch(() => readLog(root, '100%', signal)),
    git(root, ['ls-tree', '-r', '-z', 'HEAD'], signal),
  ])
  const blobs = new Map(Array.from(tree.matchAll(TREE_ENTRY), ([, blob = '', path = '']) => [path, blob]))
  return { head, files: parseLog(log), blobs }
}

/**
 * Whether a file is as git stored it, with either line ending. `git status` would tell too, but runs the filters that
 * the repository names.
 */
export function isBlob(content: Buffer, blob: string): boolean {
  const algorithm = blob.length === SHA1_LENGTH ? 'sha1' : 'sha256'
  const matches = (bytes: Buffer): boolean =>
    createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === blob
  return matches(content) || matches(Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))
}
