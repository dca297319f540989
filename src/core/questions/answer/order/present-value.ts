// "The Postgres version is 16" decides nothing, and yet it outdates whatever was said of that version before.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { quotedTexts } from '../../evidence.ts'
import { hasSubject, type Query } from '../../query.ts'
import { hasMostKeywords, namesSubject, sentencesOnSubject } from '../../reading/mentions.ts'
import { PURPOSE } from '../../threads/replacements.ts'
import type { Ranked } from '../ranked.ts'
import { areNamesakes } from './namesakes.ts'
import { isAsTimely, putFirst } from './precedence.ts'

/** From the start of a folded sentence, which leaves out "if…" and "we could…". The group is what has the value. */
const STATEMENTS = [
  /^(?!(?:if|when|once|unless|assuming|maybe) )((?:the |our )?(?:[\w.-]+ ){1,4}?)(?:is|are)(?: now| currently)?(?: at| on| set to)?(?: version)? v?\d/,
  /^(?:(?:i|we)(?: have|'ve)? )?(?:(?:up|down)graded|updated|bumped) ((?:[\w.-]+ ){1,4}?)to(?: version)? v?\d/,
]

function givesValue(query: Query, sentence: string): boolean {
  return STATEMENTS.some((statement) => {
    const [stated, owner = ''] = statement.exec(sentence) ?? []
    if (!stated || !hasMostKeywords(query, { text: stated }) || PURPOSE.test(sentence)) return false
    // "Postgres is at version 16" names the Postgres version in two parts.
    return namesSubject(query, { text: / version /.test(stated.slice(owner.length)) ? `${owner}version` : owner })
  })
}

function statesValue(query: Query, { evidence, isEarlierAsking }: Ranked): boolean {
  if (evidence.kind !== 'conversation' || isEarlierAsking) return false
  return quotedTexts(evidence)
    .flatMap((text) => sentencesOnSubject(query, { text }))
    .some((sentence) => givesValue(query, sentence.trim()))
}

/** For a fact as it is now, the best conversation gives way to the last later one that gives the subject a number. */
export function withPresentValue(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  const [best] = results
  if (query.occasion !== 'present' || !hasSubject(query) || best?.evidence.kind !== 'conversation') return results
  const later = results
    .filter((one) => (one.time ?? 0) > (best.time ?? Infinity) && isAsTimely(one, best))
    .filter((one) => mayBeOneProject(one.project ?? '', best.project ?? ''))
    .filter((one) => statesValue(query, one) && !areNamesakes(query, best, one))
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
  return putFirst(later.slice(0, 1), results)
}
