// The session that fixed a fault or built a thing names it most often, and its "Done" would read as the present state.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { plainText } from '../../evidence.ts'
import { hasSubject, type Query } from '../../query.ts'
import { opensWithSubject, qualifiesAnother, sentencesOnSubject } from '../../reading/mentions.ts'
import { holdsKeyword } from '../../reading/places.ts'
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
const UNDOES =
  /^\W*(?:please |let's )?(?:revert|undo|roll back|back out) |^\s*(?:请|先|帮我)*(?:回滚|回退|撤销|撤掉)|^\s*(?:请|先|帮我)*把(?=.{1,30}(?:回滚|回退|撤销|撤掉)[了掉吧]?(?:[,。]|$))/

/** The first report calls it "the duplicate emails bug", and later news may only say "duplicate emails". */
function namesFault({ terms, wordings }: Query, { together }: Ranked): boolean {
  return wordings.some(({ keywords }) => {
    const telling = keywords.filter((term) => !isEveryday(terms[term]?.text ?? ''))
    return telling.length > 0 && telling.every((term) => together[term])
  })
}

/** What the person says of the subject in a result that is about it. */
function saidOfSubject(query: Query, result: Ranked): string[] {
  const { evidence, isEarlierAsking } = result
  if (evidence.kind !== 'conversation' || isEarlierAsking || !namesFault(query, result)) return []
  return evidence.quotes.flatMap((quote) =>
    quote.place.source === 'user' ? sentencesOnSubject(query, { text: plainText(quote) }) : [],
  )
}

const recurs = (sentence: string): boolean => trulyMatches(RECURS, sentence) && !DENIES.test(sentence)

/** The subject is what is undone, unlike in "undo button needs a tooltip" and "revert the typo in the dark mode docs". */
function undoes(query: Query, sentence: string): boolean {
  const [order] = UNDOES.exec(sentence) ?? []
  if (order === undefined || holdsKeyword(query, { text: order })) return false
  const object = { text: sentence.slice(order.length) }
  return opensWithSubject(query, object) && !qualifiesAnother(query, object)
}

/**
 * For a status, a conversation gives way to the last in which the person has the work undone. One that closed the matter
 * also gives way to the last in which they have it "again" or "still".
 */
export function withRelapsesFirst(query: Query, results: readonly Ranked[], all: readonly Ranked[]): readonly Ranked[] {
  if (query.type !== 'status' || !hasSubject(query)) return results
  const news = all
    .map((later) => {
      const said = saidOfSubject(query, later)
      return { later, isUndone: said.some((sentence) => undoes(query, sentence)), hasRecurred: said.some(recurs) }
    })
    .sort((a, b) => (b.later.time ?? 0) - (a.later.time ?? 0))
  return withSuccessorsFirst(results, (earlier) => {
    if (earlier.evidence.kind !== 'conversation') return undefined
    return news.find(
      ({ later, isUndone, hasRecurred }) =>
        (isUndone || (hasRecurred && earlier.settled >= 1)) &&
        (later.time ?? 0) > (earlier.time ?? Infinity) &&
        mayBeOneProject(later.project ?? '', earlier.project ?? '') &&
        isAsTimely(later, earlier),
    )?.later
  })
}
