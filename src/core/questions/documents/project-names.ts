// What the project is called that a changelog is of. Its entries seldom say.
import { workspaceName } from '../../history/workspace.ts'
import { fold } from '../../text/fold.ts'
import { blankRanges } from '../../text/range.ts'
import type { Query } from '../query.ts'
import { wholeWord } from '../reading/needles.ts'
import { rangesOf } from '../reading/places.ts'
import type { FoundDocument } from './document.ts'
import { LONGEST_HEADING } from './outline.ts'
import { folderOf } from './path-filter.ts'

const README = /(?:^|\/)readme(?:\.\w+)?$/i
/** A changelog in such a folder is of the project above it. */
const OF_DOCUMENTS = /(?:^|\/)(?:docs?|\.github)$/i
const WORD = /[\p{L}\p{N}]/u

/** "React" is only part of `react-shop`, and so is a subject there. */
function isAskedInFull(query: Query, name: string): boolean {
  if (name.length > LONGEST_HEADING) return false
  const text = fold(name)
  const asked = rangesOf(query, { text }, [...query.terms.keys()]).map((range) => wholeWord(text, range))
  return asked.length > 0 && !WORD.test(blankRanges(text, asked))
}

/** For a file's path, the names that the question gives its project: that of its folder, or the title of the README there. */
export function projectNames(query: Query, cwd: string, found: readonly FoundDocument[]): (path: string) => string[] {
  const readmes = Map.groupBy(
    found.map(({ document }) => document).filter(({ path }) => README.test(path)),
    ({ path }) => folderOf(path),
  )
  return (path) => {
    const folder = folderOf(path).replace(OF_DOCUMENTS, '')
    const titles = readmes.get(folder)?.map(({ title }) => title) ?? []
    return [workspaceName(folder || cwd), ...titles].filter((name) => isAskedInFull(query, name))
  }
}
