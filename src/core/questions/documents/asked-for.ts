// "What did we do yesterday?" is no request to list the files, but a changelog or that day's record may answer.
import type { Period } from '../../history/corpus.ts'
import { matchesWorkspace } from '../../history/workspace.ts'
import { fold } from '../../text/fold.ts'
import { choosing, type Filter } from '../filters.ts'
import { excludedFolders, isOnlySubject } from '../projects.ts'
import { askedPeriods, hasSubject, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { fallsIn } from '../timeliness.ts'
import { asksForChanges, asksForFixes, tellsOfFix } from './change-words.ts'
import { noonIn } from './dates.ts'
import type { FoundDocument, ParsedDocument } from './document.ts'
import { isCalledTodo, openWorkAt } from './open-work.ts'
import type { Block } from './outline.ts'
import { statedIn } from './record-date.ts'

function holdsDay({ path, blocks }: ParsedDocument, { namedDays, terms }: Query): boolean {
  const needles = namedDays.flatMap((term) => terms[term]?.needles ?? [])
  return needles.length > 0 && [{ text: path }, ...blocks].some((text) => holdsAny(foldedOf(text), needles))
}

/** Whether its words or filters may pick out files. Where it asks what was done in their project, the name picks none. */
function picksFiles(query: Query, cwd: string): boolean {
  const isRecap = query.isOfWork === true || query.end !== undefined
  const choosesProjects = ({ operator, value }: Filter): boolean =>
    operator === 'in' && matchesWorkspace(cwd, fold(value))
  return (
    query.type === 'document' ||
    (hasSubject(query) && !(isRecap && isOnlySubject(query, cwd))) ||
    choosing(query.filters).some((filter) => !(isRecap && choosesProjects(filter)))
  )
}

/** A release without a date may be of any days. */
function isFixOf(days: readonly Period[], block: Block, timeZone: string): boolean {
  const release = block.section?.release
  const isOfDays = release?.day === undefined || days.length === 0 || fallsIn(days, noonIn(timeZone, release.day))
  return release !== undefined && isOfDays && tellsOfFix(block)
}

function answersUnasked({ document, origin }: FoundDocument, query: Query, timeZone: string): boolean {
  const { standing } = document
  if (holdsDay(document, query)) return true
  if (query.type === 'status' && !query.end && isCalledTodo(document.path)) return true
  const days = askedPeriods(query)
  const isOfTime = days.length > 0 ? fallsIn(days, statedIn(timeZone, document) ?? origin.time) : !query.isOfThisSession
  if (isOfTime && openWorkAt(query, document) >= 0) return true
  if (standing === 'announcement') {
    const listsFixes = asksForFixes(query) && document.blocks.some((block) => isFixOf(days, block, timeZone))
    return asksForChanges(query) || listsFixes || (hasSubject(query) && days.length > 0)
  }
  return query.type === 'decision' && standing === 'decision-record' && isOfTime
}

/** Those of the documents of the workspace in `cwd` that may answer. */
export function askedDocuments(
  found: readonly FoundDocument[],
  query: Query,
  cwd: string,
  timeZone: string,
): readonly FoundDocument[] {
  if (excludedFolders(query, [cwd]).length > 0) return []
  return picksFiles(query, cwd) ? found : found.filter((one) => answersUnasked(one, query, timeZone))
}
