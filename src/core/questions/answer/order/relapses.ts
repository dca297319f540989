// The session that fixed a fault names it most often, and its "Fixed" would read as the present state.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { plainText } from '../../evidence.ts'
import { hasSubject, type Query } from '../../query.ts'
import { sentencesOnSubject } from '../../reading/mentions.ts'
import { trulyMatches } from '../../words/chance-matches.ts'
import { isEveryday } from '../../words/generic-words.ts'
import type { Ranked } from '../ranked.ts'
import { isAsTimely, withSuccessorsFirst } from './precedence.ts'

const OCCURS = String.raw`(?:getting|seeing|happen\w*|occur\w*|fail\w*|broken?|crash\w*)`
/** Unlike "explain it again" and "I still need to write it up". */
const RECURS = new RegExp(
  String.raw`\b${OCCURS}\b.*\bagain\b|\bstill ${OCCURS}\b|\b(?:is|are|came) back\b|(?:又|仍然?|依然|还是)[会在]?(?:出现|发生|复现|来了|报错|失败|超时|[挂崩])`,
)
const DENIES = new RegExp(String.raw`(?:\b(?:never|no longer|not)|n't) (?:\w+ )?${OCCURS}|不会?再`)

/** The first report calls it "the duplicate emails bug", and later news may only say "duplicate emails". */
function namesFault({ terms, wordings }: Query, { together }: Ranked): boolean {
  return wordings.some(({ keywords }) => {
    const telling = keywords.filter((term) => !isEveryday(terms[term]?.text ?? ''))
    return telling.length > 0 && telling.every((term) => together[term])
  })
}

function reportsRelapse(query: Query, result: Ranked): boolean {
  const { evidence, isEarlierAsking } = result
  if (evidence.kind !== 'conversation' || isEarlierAsking || !namesFault(query, result)) return false
  return evidence.quotes
    .flatMap((quote) => (quote.place.source === 'user' ? sentencesOnSubject(query, { text: plainText(quote) }) : []))
    .some((sentence) => trulyMatches(RECURS, sentence) && !DENIES.test(sentence))
}

/** For a status, a conversation that closed the matter gives way to the last in which the person has it "again" or "still". */
export function withRelapsesFirst(query: Query, results: readonly Ranked[], all: readonly Ranked[]): readonly Ranked[] {
  if (query.type !== 'status' || !hasSubject(query)) return results
  const relapses = all.filter((one) => reportsRelapse(query, one)).sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
  return withSuccessorsFirst(results, (closed) => {
    if (closed.evidence.kind !== 'conversation' || closed.settled < 1) return undefined
    return relapses.find(
      (later) =>
        (later.time ?? 0) > (closed.time ?? Infinity) &&
        mayBeOneProject(later.project ?? '', closed.project ?? '') &&
        isAsTimely(later, closed),
    )
  })
}
