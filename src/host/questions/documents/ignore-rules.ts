// Git's ignore rules, as they stand in one folder.
import ignore, { type Ignore } from 'ignore'
import { dirname, join, relative, sep } from 'node:path'
import { readGitFile, repositoryAt } from './repository.ts'

const PLATFORM_IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin'

interface Patterns {
  /** The folder that they start from. */
  readonly base: string
  readonly matcher: Ignore
}

export interface Rules {
  readonly ignoresCase: boolean
  /** The outermost first. */
  readonly files: readonly Patterns[]
}

const NO_RULES: Rules = { ignoresCase: PLATFORM_IGNORES_CASE, files: [] }

const matcherFor = ({ ignoresCase }: Rules): Ignore => ignore({ allowRelativePaths: true, ignoreCase: ignoresCase })

const pathFrom = (base: string, path: string, isFolder: boolean): string =>
  relative(base, path).replaceAll(sep, '/') + (isFolder ? '/' : '')

function withPatterns(rules: Rules, base: string, patterns: string): Rules {
  return { ...rules, files: [...rules.files, { base, matcher: matcherFor(rules).add(patterns) }] }
}

export async function withGitignore(rules: Rules, folder: string): Promise<Rules> {
  return withPatterns(rules, folder, await readGitFile(join(folder, '.gitignore')))
}

/** The rules that a repository starts with. Undefined unless `top` is the top folder of one. */
export async function repositoryRules(top: string): Promise<Rules | undefined> {
  const repository = await repositoryAt(top)
  if (!repository) return undefined
  return withPatterns(
    { ignoresCase: repository.ignoresCase ?? PLATFORM_IGNORES_CASE, files: [] },
    top,
    repository.exclude,
  )
}

/** The innermost file that has a pattern for the path decides. */
export function ignores({ files }: Rules, path: string, isFolder: boolean): boolean {
  const verdicts = files.map(({ base, matcher }) => matcher.test(pathFrom(base, path, isFolder)))
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
}

/** A matcher ignores all that is in a folder it ignores, so it must be told when an inner file has overruled it. */
export function rulesWithin(rules: Rules, folder: string): Rules {
  const files = rules.files.map(({ base, matcher }) => {
    const path = pathFrom(base, folder, true)
    if (!matcher.ignores(path)) return { base, matcher }
    return { base, matcher: matcherFor(rules).add([matcher, `!/${path.replace(/[\\*?[]/g, '\\$&')}`]) }
  })
  return { ...rules, files }
}

/** Undefined outside a repository, and in a folder that it ignores. */
async function inherited(folder: string): Promise<Rules | undefined> {
  const parent = dirname(folder)
  if (parent === folder) return undefined
  const outer = (await repositoryRules(parent)) ?? (await inherited(parent))
  const rules = outer && (await withGitignore(outer, parent))
  return rules && !ignores(rules, folder, true) ? rulesWithin(rules, folder) : undefined
}

/**
 * The rules that a repository applies to the workspace from above it.
 * A workspace that it ignores, as one under a home folder kept in git, is no part of it.
 */
export async function rulesAbove(root: string): Promise<Rules> {
  return (await repositoryRules(root)) ?? (await inherited(root)) ?? NO_RULES
}
