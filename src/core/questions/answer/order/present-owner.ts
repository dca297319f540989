// An owner is named once, while any work on the thing repeats its name.
import { isRecallTurn } from '../../../history/session.ts'
import { mayBeOneProject } from '../../../history/workspace.ts'
import { plainText, quotedTexts } from '../../evidence.ts'
import { keywordNeedles, type Query } from '../../query.ts'
import { hasMostKeywords } from '../../reading/mentions.ts'
import { holdsAny } from '../../reading/needles.ts'
import { asksForOwner, namesNoOwner, thingsOwnedIn } from '../../threads/owners.ts'
import { keywordsIn } from '../../words/words.ts'
import type { Ranked } from '../ranked.ts'
import { putFirst } from './precedence.ts'

/** "Billing" and "the billing service" are one thing. */
const KIND_OF_THING = /^(?:service|module|system|服务|模块|系统)$/

/** A turn that only searched history repeats what was true once. */
function quotedIn({ evidence }: Ranked): string {
  if (evidence.kind !== 'conversation') return ''
  const own = evidence.quotes.filter(({ place }) => !isRecallTurn(evidence.session, place.turn))
  return own.map(plainText).join('\n')
}

/** The names, in full or for short, under which it gives the subject to a person. "The billing bug" is none. */
function namesOwned(query: Query, result: Ranked): string[] {
  return thingsOwnedIn(quotedIn(result)).filter((thing) => {
    const words = keywordsIn(thing).filter((word) => !KIND_OF_THING.test(word))
    return words.length > 0 && words.every((word) => holdsAny(word, keywordNeedles(query)))
  })
}

/** A task or another plugin's result may have an assignee that is not quoted. */
function namesNobody(query: Query, result: Ranked): boolean {
  const { evidence } = result
  if (evidence.kind === 'document') return namesNoOwner(query, quotedTexts(evidence).join('\n'))
  return evidence.kind === 'conversation' && namesNoOwner(query, quotedIn(result))
}

/**
 * The last conversation that gives the subject to a person comes first or second. It passes only a result that
 * names an earlier owner or nobody, since any other may name the next one in words that are not known. `kept` are the
 * results to be shown, and `all` includes those that were cut.
 */
export function withPresentOwner(query: Query, kept: readonly Ranked[], all: readonly Ranked[]): readonly Ranked[] {
  const [best] = kept
  if (!best || !asksForOwner(query) || query.namedPeriods.length > 0) return kept
  const [latest] = all
    .filter(({ project = '', isAsking }) => !isAsking && mayBeOneProject(project, best.project ?? ''))
    .filter((result) => namesOwned(query, result).length > 0)
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
  if (!latest) return kept
  const namesInFull = (result: Ranked): boolean =>
    namesOwned(query, result).some((text) => hasMostKeywords(query, { text }))
  const isEarlierOwner = namesInFull(best) && (best.time ?? 0) < (latest.time ?? 0)
  const givesWay = isEarlierOwner || namesNobody(query, best)
  return putFirst(givesWay && namesInFull(latest) ? [latest] : [best, latest], kept)
}
