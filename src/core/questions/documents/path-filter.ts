// What `in:` means for a document. People type a path as their shell or their editor gives it.
import { matchesWorkspace, workspaceName } from '../../history/workspace.ts'
import { fold } from '../../text/fold.ts'
import { literalPattern } from '../../text/match.ts'

/** Any other may be a package that is called after its project, as `shop` is in `shop-backend`. */
const FOLDER_OF_DOCUMENTS = /^(?:docs?|wiki|notes|文档)$|\//

type PathTest = (path: string) => boolean

export const withSlashes = (path: string): string => path.replaceAll('\\', '/')

/** The ways to read a value as a path from the workspace's folder: `./docs`, `/docs`, `shop/docs`, `~/shop/docs`. */
function fromWorkspace(cwd: string, value: string): string[] {
  const folder = `/${withSlashes(cwd).replace(/\/$/, '')}`
  return Array.from(value.matchAll(/\//g)).flatMap(({ index }) => {
    const lead = value.slice(0, index).replace(/^~?\//, '')
    return lead === '' || lead === '.' || folder.endsWith(`/${lead}`) ? value.slice(index + 1) : []
  })
}

/** For whole names of folders and files. As in git's pathspecs, `*` also stands for slashes. */
function globPattern(glob: string): string {
  const pieces = glob.replace(/\/$/, '').split(/(?:\*{2,}\/|\*)+/)
  return glob === '' ? '' : `${pieces.map(literalPattern).join('.*')}(?:/|$)`
}

function testFor(cwd: string, paths: readonly string[], typed: string): PathTest {
  const value = withSlashes(typed)
  const asFolder = new RegExp(`(?:^|/)${globPattern(value)}`)
  // In a workspace called `docs-site`, `docs` is rather its folder of that name.
  const isFolder =
    FOLDER_OF_DOCUMENTS.test(value) &&
    value.replace(/\/$/, '') !== workspaceName(cwd) &&
    paths.some((path) => asFolder.test(fold(path)))
  if (matchesWorkspace(cwd, typed) && !isFolder) return () => true
  const patterns = [asFolder, ...fromWorkspace(cwd, value).map((rest) => new RegExp(`^${globPattern(rest)}`))]
  return (path) => fold(path).includes(value) || patterns.some((pattern) => pattern.test(fold(path)))
}

/** Whether a folded value names a path, which is one of the `paths` of the workspace in `cwd`. */
export function pathFilter(cwd: string, paths: readonly string[]): (value: string, path: string) => boolean {
  const tests = new Map<string, PathTest>()
  return (value, path) => {
    const test = tests.get(value) ?? testFor(fold(cwd), paths, value)
    tests.set(value, test)
    return test(path)
  }
}

/** Empty for a file at the top of the workspace. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))
