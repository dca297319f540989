import { realpath } from 'node:fs/promises'
import type { Audience } from '../../../core/history/corpus.ts'
import { isExcluded, matchesWorkspace } from '../../../core/history/workspace.ts'
import type { FoundDocument } from '../../../core/questions/documents/document.ts'
import { searchDocuments } from '../../../core/questions/documents/documents.ts'
import { pathFilter } from '../../../core/questions/documents/path-filter.ts'
import { namesPlace, namesSession } from '../../../core/questions/filters.ts'
import { UNSEARCHED } from '../../../core/questions/notes.ts'
import type { Query } from '../../../core/questions/query.ts'
import { fold } from '../../../core/text/fold.ts'
import { pauseFor } from '../../pace.ts'
import type { Dsh } from '../../ports.ts'
import type { QuestionSource } from '../source.ts'
import { readDocuments, type Shelf } from './shelf.ts'
import { createSkipList, SKIPPED, type Skip } from './skips.ts'

const DEADLINE = 10_000
/** A workspace's parsed documents stay in memory this long after a question. */
const KEPT_FOR = 300_000

/** Whether an `in:` names what may be another workspace, whose sessions are then searched but not its files. */
function namesOtherPlace({ filters }: Query, cwd: string, found: readonly FoundDocument[]): boolean {
  const places = filters.filter((filter) => namesPlace(filter) && !namesSession(filter))
  if (places.length === 0) return false
  const sources = filters.filter(({ namesSource, negated }) => namesSource && !negated)
  if (sources.length > 0 && !sources.some(({ value }) => fold(value) === 'documents')) return false
  const paths = found.flatMap(({ document, origin }) => [document.path, ...origin.links])
  const isIn = pathFilter(cwd, paths)
  const isHere = (value: string): boolean =>
    matchesWorkspace(fold(cwd), value) || paths.some((path) => isIn(value, path))
  return places.some((place) => !isHere(fold(place.value)))
}

/** The Markdown and text files of the asking session's workspace. */
export function documentSource(dsh: Pick<Dsh, 'settings'>): QuestionSource {
  const shelves = new Map<string, Shelf>()
  function shelfFor(key: string): Shelf {
    const shelf: Shelf = shelves.get(key) ?? { documents: new Map(), histories: new Map() }
    clearTimeout(shelf.timer)
    shelf.timer = setTimeout(() => shelves.delete(key), KEPT_FOR).unref()
    shelves.set(key, shelf)
    return shelf
  }

  async function load(
    cwd: string | undefined,
    audience: Audience,
    skip: Skip,
    signal: AbortSignal,
  ): Promise<FoundDocument[] | undefined> {
    if (!cwd) return void skip(SKIPPED.noWorkspace)
    const root = await realpath(cwd).catch(() => undefined)
    if (root === undefined) return void skip(SKIPPED.lostWorkspace)
    const excluded = dsh.settings().excludedWorkspaces
    if (isExcluded(cwd, excluded) || isExcluded(root, excluded)) return void skip(UNSEARCHED.excludedWorkspace)
    return readDocuments({ cwd, root, excluded, skip, signal }, shelfFor(`${audience} ${root}`), audience)
  }

  return {
    name: 'documents',
    takesGuesses: true,
    deadline: DEADLINE,
    async open({ plan, workspace, view, limit }, signal) {
      const { skip, notes } = createSkipList()
      const found = (await load(workspace, view.audience, skip, signal)) ?? []
      return async (query) => {
        // The note stays when that filter is then dropped.
        if (workspace && namesOtherPlace(query, workspace, found)) skip(SKIPPED.otherWorkspaces)
        const findings = await searchDocuments(found, query, {
          timeZone: plan.timeZone,
          limit,
          pause: pauseFor(signal),
        })
        return { ...findings, skipped: [...findings.skipped, ...notes()] }
      }
    },
  }
}
