// An owner is named once, while any work on the thing repeats its name.
import { mayBeOneProject } from '../../history/workspace.ts'
import { textsOf } from '../evidence.ts'
import type { Query } from '../query.ts'
import { hasMostKeywords, hasUnqualifiedKeyword } from '../threads/mentions.ts'
import { asksForOwner, mayNamePerson, ownershipsIn } from '../threads/owners.ts'
import type { Ranked } from './rank.ts'

const quotedOf = ({ evidence }: Ranked): string =>
  evidence.kind === 'conversation' ? textsOf(evidence).join('\n') : ''

/**
 * The last conversation that gives the subject to a person comes first or second. It passes only a conversation that
 * names nobody or an earlier owner, since any other may name the next one in words that are not known. `kept` are the
 * results to be shown, and `all` includes those that were cut.
 */
export function withPresentOwner(query: Query, kept: readonly Ranked[], all: readonly Ranked[]): readonly Ranked[] {
  const [best] = kept
  if (!best || !asksForOwner(query) || query.namedPeriods.length > 0) return kept
  const says = (result: Ranked, isOnSubject: typeof hasMostKeywords): boolean =>
    ownershipsIn(quotedOf(result)).some((text) => isOnSubject(query, { text }))
  const [latest] = all
    .filter((result) => mayBeOneProject(result.project ?? '', best.project ?? ''))
    .filter((result) => says(result, hasMostKeywords) || says(result, hasUnqualifiedKeyword))
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
  if (!latest) return kept
  const givesWay =
    best.evidence.kind === 'conversation' && (says(best, hasMostKeywords) || !mayNamePerson(query, quotedOf(best)))
  return [...new Set([...(givesWay && says(latest, hasMostKeywords) ? [latest] : [best, latest]), ...kept])]
}
