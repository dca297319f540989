// Reads the few files of a repository that the ignore rules depend on, so that they hold where git is not installed.
import { lstat, readFile, realpath } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { decodeText } from './decode.ts'

const CORE_SECTIONS = /^\s*\[core\][^[]*/gim
const IGNORE_CASE = /^[ \t]*ignorecase[ \t]*(?:=[ \t]*"?(\w*)|$)/gim
const FALSE = /^(?:false|no|off|0|)$/i

export interface Repository {
  /** The patterns of `info/exclude`. */
  readonly exclude: string
  /** Its `core.ignorecase`, if it sets that itself. */
  readonly ignoresCase: boolean | undefined
}

/** Empty for what is no regular file: git follows no link to a `.gitignore`, and reading a pipe would never end. */
export async function readGitFile(path: string): Promise<string> {
  if (!(await lstat(path).catch(() => undefined))?.isFile()) return ''
  return decodeText(await readFile(path)) ?? ''
}

/** In a submodule or a linked worktree, `.git` is a file that names the folder. */
async function gitFolderOf(top: string): Promise<string | undefined> {
  const own = join(top, '.git')
  const named = /^gitdir: (.+)/.exec(await readGitFile(own))?.[1]
  const folder = named ? resolve(top, named) : own
  return (await lstat(join(folder, 'HEAD')).catch(() => undefined)) && folder
}

export async function isInRepository(folder: string): Promise<boolean> {
  if (await gitFolderOf(folder)) return true
  return dirname(folder) !== folder && isInRepository(dirname(folder))
}

function ignoresCaseIn(config: string): boolean | undefined {
  const setting = [...(config.match(CORE_SECTIONS) ?? []).join('\n').matchAll(IGNORE_CASE)].at(-1)
  return setting && !FALSE.test(setting[1] ?? 'true')
}

/** Undefined unless `top` is the top folder of a working tree. */
export async function repositoryAt(top: string): Promise<Repository | undefined> {
  const own = await gitFolderOf(top)
  if (!own) return undefined
  const common = resolve(own, (await readGitFile(join(own, 'commondir'))).trim())
  // Unlike a `.gitignore`, these may be links.
  const readShared = (name: string): Promise<string> => realpath(join(common, name)).then(readGitFile, () => '')
  const [exclude, config] = await Promise.all([readShared('info/exclude'), readShared('config')])
  return { exclude, ignoresCase: ignoresCaseIn(config) }
}
