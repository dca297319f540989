// Which files a question names.
import { fold } from '../../text/fold.ts'
import { holdsAll, keywordsHeld } from '../matching.ts'
import { keywordsOf, withoutVariants, type Query } from '../query.ts'
import { foldedOf, type Text } from '../reading/folded.ts'
import { countTerms } from '../reading/needles.ts'
import { best } from './best.ts'
import { withSlashes } from './path-filter.ts'

const PATH = /\/|\.[a-z]+$/
const BARE_NAME = /^(?:readme|changelog|contributing)$/
/** Kinds of document of which a project has one. Unlike `cache.md`, such a file is the thing that it is named for. */
const KIND = /^(?:roadmap|backlog|glossary|faq|handbook|playbook|runbook|路线图|术语表)$/
const READS_FILE: readonly Query['type'][] = ['factual', 'exploratory', 'document']

/** "How do I write a roadmap?" and "what did we decide about the roadmap?" are answered elsewhere. */
export function asksForKind({ type, seeks, isOfMethod, isOfWork }: Query, name: string): boolean {
  return KIND.test(name) && READS_FILE.includes(type) && (!seeks || seeks === 'place') && !isOfMethod && !isOfWork
}

const isBareName = (query: Query, name: string): boolean => BARE_NAME.test(name) || asksForKind(query, name)

export interface WorkspaceFile {
  /** From the workspace's folder. */
  readonly path: string
  readonly blocks: readonly Text[]
}

/** A keyword has no dot or slash at its start, so `.github/a.md` is `github/a.md`. */
const endsIn = (path: string, name: string): boolean => path.endsWith(`/${name}`) || path.endsWith(`/.${name}`)

function namesakes(query: Query, name: string, cwd: string, files: readonly WorkspaceFile[]): WorkspaceFile[] {
  const folder = withSlashes(fold(cwd))
  if (!isBareName(query, name)) return files.filter(({ path }) => endsIn(`/${folder}/${fold(path)}`, name))
  const called = files.filter(({ path }) => fold(path).split('/').at(-1)?.split('.')[0] === name)
  // "How is the changelog generated?" is not asked of the changelog.
  return called.filter(({ path }) => name === 'readme' || holdsAll(query, countTerms(query, fold(path))))
}

/** Of several files with that name, those that are meant. */
function meant(query: Query, name: string, files: readonly WorkspaceFile[]): readonly WorkspaceFile[] {
  const inPath = ({ path }: WorkspaceFile): number => keywordsHeld(query, countTerms(query, fold(path)))
  const inAll = ({ path, blocks }: WorkspaceFile): number =>
    keywordsHeld(query, countTerms(query, [fold(path), ...blocks.map(foldedOf)].join('\n')))
  const depthOf = ({ path }: WorkspaceFile): number => path.split('/').length
  const exact = files.find(({ path }) => fold(path) === name)
  const nearest = best(files, inPath)
  // "README.md" and "cart" mean the one in that folder only if the one with that very path says nothing of a cart.
  if (exact && inAll(exact) >= Math.max(...nearest.map(inPath))) return [exact]
  const fullest = best(nearest, inAll)
  // Unless the workspace's own has the subject, any of them may explain it best.
  if (fullest.every((file) => depthOf(file) > 1 && inAll(file) > inPath(file))) return fullest
  const topmost = best(fullest, (file) => -depthOf(file))
  // `README.zh.md` is a translation.
  return best(topmost, ({ path }) => -path.split('.').length)
}

/** By path, the keywords that name the file. */
export function namedFiles(query: Query, cwd: string, files: readonly WorkspaceFile[]): Map<string, string[]> {
  // A variant's file name is only the caller's guess.
  const names = keywordsOf(withoutVariants(query)).flatMap((term) => {
    const keyword = query.terms[term]?.text ?? ''
    const name = withSlashes(keyword)
    const called = PATH.test(name) || isBareName(query, name) ? namesakes(query, name, cwd, files) : []
    return called.length > 0 ? { keyword, name, called } : []
  })
  const named = new Map<string, string[]>()
  for (const { keyword, name, called } of names) {
    // A path brings its last part as a keyword, which names no other file.
    if (names.some((other) => endsIn(other.name, name))) continue
    for (const { path } of meant(query, name, called)) named.set(path, [...(named.get(path) ?? []), keyword])
  }
  return named
}

/** By term, whether it is only one of these names or a piece of one. */
export function termsOfNames(query: Query, names: readonly string[]): boolean[] {
  const counts = countTerms(query, names.join(' '))
  return query.terms.map(({ text, standsAlone }, term) =>
    standsAlone ? names.some((name) => endsIn(`/${withSlashes(name)}`, withSlashes(text))) : Boolean(counts[term]),
  )
}
