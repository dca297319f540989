// A keyword that no source holds may be a typo. What history has one edit away is offered, and never searched in its
// place: without a dictionary, "sharding" cannot be told from a slip for "sharing".
import type { Statistics } from '../candidate.ts'
import type { Plan } from '../plan/plan.ts'
import { aliasesOf, needlesForAll } from '../plan/terms.ts'
import type { Respelling } from '../protocol.ts'
import { MOST_KEYWORDS, ownKeywords, type Query, type Term } from '../query.ts'
import { pool } from '../relevance.ts'
import { NO_NEIGHBOURS } from '../words/neighbours.ts'
import { slipsFor } from '../words/slips.ts'
import { hasFullMatch, type Outcome } from './inside-words.ts'

/** A word that is no part of an identifier, a path or an operator. A shorter one is near too many others. */
const PLAIN_WORD = /(?<![\p{sc=Latin}\d_]|\w[./\\:@])[A-Za-z][a-z]{4,15}(?![\p{sc=Latin}\d_]|[./\\:@]\w)/gu
/** Each has some 500 spellings to count. */
const MOST_WORDS = 2

function wordsFoundNowhere({ question, besidePhrases }: Plan, outcome: Outcome): string[] {
  const { query, findings } = outcome
  const keywords = ownKeywords(query)
  if (hasFullMatch(outcome) || keywords.length > MOST_KEYWORDS) return []
  const { holding } = pool(query, findings)
  const plain = question.match(PLAIN_WORD)?.map((word) => word.toLowerCase()) ?? []
  return keywords
    .flatMap((term) => (holding[term] ? [] : (query.terms[term]?.text ?? [])))
    .filter((word) => plain.includes(word) && besidePhrases.includes(word))
    .slice(0, MOST_WORDS)
}

/** Its only keyword has no needle, and no term stands alone. So the spellings are counted in prose, and nothing is read. */
function censusOf(spellings: readonly string[], { aliases }: Plan): Query {
  const aliased = new Set(aliases.flat())
  const termOf = (text: string): Term => ({
    text,
    needles: aliased.has(text) ? needlesForAll([text, ...aliasesOf(text, aliases)]) : [{ text, edge: 'both' }],
    spellings: [],
    standsAlone: false,
    neighbours: NO_NEIGHBOURS,
  })
  return {
    type: 'exploratory',
    isRemark: false,
    terms: [...spellings.map(termOf), { ...termOf(''), needles: [] }],
    wordings: [{ keywords: [spellings.length], phrases: [], intents: [], shares: [] }],
    projects: [],
    without: [],
    withoutProjects: [],
    ruledOut: [],
    namedPeriods: [],
    openSides: [],
    namedDays: [],
    filters: [],
  }
}

/** For each plain keyword that nothing holds, the spelling near it that most sessions have. */
export async function findRespellings(
  plan: Plan,
  outcome: Outcome,
  count: (query: Query) => Promise<readonly Statistics[]>,
): Promise<Respelling[]> {
  const options = wordsFoundNowhere(plan, outcome).flatMap((typed) =>
    slipsFor(typed).map((found) => ({ typed, found })),
  )
  if (options.length === 0) return []
  const census = censusOf(
    options.map(({ found }) => found),
    plan,
  )
  const { holding } = pool(census, await count(census))
  return options
    .flatMap((option, at) => (holding[at] ? { option, sessions: holding[at] } : []))
    .sort((a, b) => b.sessions - a.sessions)
    .map(({ option }) => option)
    .filter(({ typed }, at, all) => all.findIndex((other) => other.typed === typed) === at)
}

export function respelt(question: string, respellings: readonly Respelling[]): string {
  return question.replace(
    PLAIN_WORD,
    (word) => respellings.find(({ typed }) => typed === word.toLowerCase())?.found ?? word,
  )
}
