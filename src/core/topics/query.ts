import { PROSE, SOURCES, type Source } from '../fragment.ts'
import { InputError, LIMITS } from '../limits.ts'
import type { Clock } from '../query/calendar.ts'
import { FilterError, periodOf } from '../query/filters.ts'
import { parseQuery } from '../query/parse.ts'
import type { Token } from '../query/tokens.ts'
import { readRequest, type RequestOptions } from '../query/request.ts'
import { sourcesNamed, TOPIC_OPERATORS } from '../query/vocabulary.ts'
import { fold } from '../text/fold.ts'
import { isConnective, readAlternatives, withoutBrackets } from './alternatives.ts'
import type { TopicQuery } from './types.ts'

function distinctTexts(tokens: readonly Token[]): string[] {
  return [...Map.groupBy(tokens, (token) => fold(token.text)).values()].map(([first]) => first?.text ?? '')
}

function sourcesOf(filters: readonly Token[]): Source[] | undefined {
  if (filters.length === 0) return undefined
  const named = (negated: boolean): Source[] =>
    filters
      .filter((filter) => filter.negated === negated)
      .flatMap((filter) => {
        const sources = sourcesNamed(filter.text)
        if (!sources) throw new FilterError(filter, `one of ${SOURCES.join(', ')}, tool or all`)
        return sources
      })
  const [wanted, unwanted] = [named(false), named(true)]
  return SOURCES.filter((source) => (wanted.length > 0 ? wanted : PROSE).includes(source) && !unwanted.includes(source))
}

/** Reads keywords and filters, or a whole request such as "find sessions about puffin, last 7 days". */
export function parseTopicQuery(text: string, clock: Clock): TopicQuery & RequestOptions {
  const { query, ...options } = readRequest(text, TOPIC_OPERATORS)
  const { text: plain, choices } = withoutBrackets(query)
  const tokens = parseQuery(plain, TOPIC_OPERATORS)
  const filters = (operator: Token['operator']): Token[] => tokens.filter((token) => token.operator === operator)

  const words = tokens.filter((token, at) => !token.operator && !isConnective(token, at, tokens))
  const keywords = distinctTexts(words.filter((token) => !token.negated))
  const without = distinctTexts(words.filter((token) => token.negated))
  const count = keywords.length + without.length
  if (count > LIMITS.keywords) {
    throw new InputError(
      `The query has ${count} keywords; at most ${LIMITS.keywords} are allowed. Quote a phrase to make it one.`,
    )
  }

  const negatedPlace = filters('in').find((filter) => filter.negated)
  if (negatedPlace) throw new FilterError(negatedPlace, "a workspace's name or path, without a minus")
  const unknownState = filters('is').find((filter) => filter.text.toLowerCase() !== 'archived')
  if (unknownState) throw new FilterError(unknownState, 'is:archived or -is:archived')
  const archived = filters('is').at(-1)

  return {
    ...options,
    keywords,
    alternatives: readAlternatives(plain, tokens, choices, keywords),
    without,
    period: periodOf(tokens, clock),
    workspaces: filters('in').map((filter) => filter.text),
    sources: sourcesOf(filters('from')),
    archived: archived && !archived.negated,
  }
}
