// A workspace may hold many repositories. One question reads each at most once, and only those that it needs.
import { join } from 'node:path'
import type { Note } from '../../../core/questions/notes.ts'
import type { FileHistory } from './git-log.ts'
import { readGitHistory, type GitHistory } from './git.ts'
import { SKIPPED } from './skips.ts'
import type { Listed, Walk } from './walk.ts'

const MOST_NESTED = 20
/** No further repository is begun once the nested ones have taken this long. */
const MOST_SECONDS = 2

interface InGit extends Pick<GitHistory, 'logStart'> {
  /** Of its contents at the head. Missing if it is not tracked. */
  readonly id: string | undefined
  readonly history: FileHistory | undefined
}

interface Histories {
  /** Those read so far, by their folder. */
  readonly histories: ReadonlyMap<string, GitHistory | undefined>
  /** Never rejects. Await each call before the next. */
  inGit(entry: Listed): Promise<InGit>
}

/** `known` are the histories of an earlier question, which are used again where they still hold. */
export function openHistories({ root, skip, signal }: Walk, known: Histories['histories']): Histories {
  const histories = new Map<string, GitHistory | undefined>()
  const nested = { count: 0, milliseconds: 0 }

  async function read(repository: string): Promise<GitHistory | undefined> {
    const note = (cause: Note): undefined => void skip(cause, repository || undefined)
    const history = await readGitHistory(join(root, repository), known.get(repository), signal).catch(() =>
      note(SKIPPED.silentGit),
    )
    if (history?.isShallow) note(SKIPPED.shallowClone)
    return history
  }

  async function readNested(repository: string): Promise<GitHistory | undefined> {
    if (++nested.count > MOST_NESTED || nested.milliseconds > MOST_SECONDS * 1000) {
      return void skip(SKIPPED.manyRepositories(MOST_NESTED, MOST_SECONDS), repository)
    }
    const began = performance.now()
    const history = await read(repository)
    nested.milliseconds += performance.now() - began
    return history
  }

  return {
    histories,
    async inGit({ path, repository }) {
      if (!histories.has(repository)) histories.set(repository, await (repository ? readNested : read)(repository))
      const git = histories.get(repository)
      const inner = repository ? path.slice(repository.length + 1) : path
      const id = git?.objects.get(inner)
      // A new file may have the path of one that is gone.
      return { id, history: id === undefined ? undefined : git?.files.get(inner), logStart: git?.logStart }
    },
  }
}
