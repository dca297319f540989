import { createHash } from 'node:crypto'
import { resolve } from 'node:path'
import { git } from '../run-git.ts'
import { commitTimesIn, LOG_FORMAT, parseLog, type FileHistory } from './git-log.ts'
import { isInRepository, readGitFile } from './repository.ts'

export const MOST_COMMITS = 2_000
/** In a commit that adds and removes more files than this, only unchanged ones are seen to move. */
const MOST_COMPARED = 100
const SHA1_LENGTH = 40
const TREE_ENTRY = /\d{6} \w+ (\w+)\t([^\0]*)\0/g

export interface GitHistory {
  /** Changes when the head does, or the depth of a shallow clone. */
  readonly stamp: string
  readonly isShallow: boolean
  /** The date of the oldest commit that was read, if there may be older ones. */
  readonly logStart: number | undefined
  /** By path from the folder that was asked about. */
  readonly files: ReadonlyMap<string, FileHistory>
  /** The id of each file's and folder's contents at the head, by the same paths. */
  readonly objects: ReadonlyMap<string, string>
}

/** A file counts as moved if it is at least as alike as `similarity`. */
function readLog(root: string, similarity: string, signal: AbortSignal): Promise<string> {
  // A repository's own settings can name programs to run for signatures and diffs.
  const plain = ['--no-show-signature', '--no-ext-diff', '--no-textconv', '--no-color', '--root', '--relative']
  const moves = [`--find-renames=${similarity}`, `-l${MOST_COMPARED}`]
  return git(root, ['log', `-${MOST_COMMITS}`, ...plain, ...moves, ...LOG_FORMAT, '--', '.'], signal)
}

/**
 * Undefined where there is no repository or no commit. `known` is given back while its stamp holds.
 * Rejects when there is a repository, and git is missing, refuses it or takes too long.
 */
export async function readGitHistory(
  root: string,
  known: GitHistory | undefined,
  signal: AbortSignal,
): Promise<GitHistory | undefined> {
  const asked = ['--git-path', 'shallow', '--revs-only', 'HEAD']
  const state = await git(root, ['rev-parse', ...asked], signal).catch(async (error: unknown) => {
    if (await isInRepository(root)) throw error
    return ''
  })
  const [shallowFile = '', head] = state.split('\n')
  if (!head) return undefined
  const boundary = await readGitFile(resolve(root, shallowFile))
  const stamp = `${head} ${boundary}`
  if (stamp === known?.stamp) return known
  const [log, tree] = await Promise.all([
    // Telling a file that was moved and changed at once takes its contents, which a partial clone lacks.
    readLog(root, '50%', signal).catch(() => readLog(root, '100%', signal)),
    git(root, ['ls-tree', '-r', '-t', '-z', 'HEAD'], signal),
  ])
  const objects = new Map(Array.from(tree.matchAll(TREE_ENTRY), ([, id = '', path = '']) => [path, id]))
  const commitTimes = commitTimesIn(log)
  const logStart = commitTimes.length < MOST_COMMITS ? undefined : commitTimes.at(-1)
  return { stamp, isShallow: boundary !== '', logStart, files: parseLog(log, boundary.split('\n')), objects }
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
