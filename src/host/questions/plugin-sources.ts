import { z } from 'zod'
import type { Audience } from '../../core/history/corpus.ts'
import { isWithin } from '../../core/history/scan.ts'
import { oneOf, OWN_SOURCES, passes, widensSearch } from '../../core/questions/filters.ts'
import { searchItems, type Item } from '../../core/questions/items.ts'
import type { Query } from '../../core/questions/query.ts'
import { shownTo } from '../../core/questions/view.ts'
import { withoutAccents } from '../../core/questions/words/accents.ts'
import { fold } from '../../core/text/fold.ts'
import { holdsNeedle } from '../../core/text/match.ts'
import { clip, oneLine } from '../../core/text/snippet.ts'
import type { DshSeek, SearchSource, SourceQuery, SourceResult } from './api.ts'
import type { Inquiry, QuestionSource } from './source.ts'

const DEADLINE = 5_000
const MOST_RESULTS = 100
const TEXT_LENGTH = 100_000
const LABEL_LENGTH = 300
/** A URL is of no use once it is cut, and takes nine characters for a Chinese one. */
const LOCATION_LENGTH = 2_048
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,39}$/u
const LAST_TIME = Date.UTC(9999, 0)
/** A name as people write it, unlike a login or an address. */
const WRITTEN_NAME = /^\p{Lu}\p{Ll}+$|^[^@<(]+ [^@<(]+$/u

const resultSchema = z.object({
  location: z.string().trim().min(1),
  text: z.string(),
  title: z.string().optional(),
  time: z.number().min(0).max(LAST_TIME).optional(),
  author: z.string().optional(),
  kind: z
    .enum(['official-doc', 'decision-record', 'status-doc', 'document', 'announcement', 'task', 'chat'])
    .optional(),
}) satisfies z.ZodType<SourceResult>

function sourceQuery(inquiry: Inquiry, signal: AbortSignal): SourceQuery {
  const { variants, view, workspace, limit } = inquiry
  const plan = inquiry.planToSend()
  const { query, description, keywords, phrases, without } = plan
  // A copy, so that no plugin can change what the other sources search for.
  const asked = structuredClone({
    question: description,
    type: query.type,
    keywords,
    phrases,
    variants,
    without,
    filters: query.filters,
    ...plan.span,
  })
  return { ...asked, cwd: workspace, scope: view.cwd === undefined ? 'owner' : 'workspace', limit, signal }
}

/** `ana` is not Diana. But a login runs names together, as `slee` does, and the source may know Samuel as `sam`. */
function isBy(author: string, name: string): boolean {
  const text = withoutAccents(name.replace(/^@/, ''))
  const plain = withoutAccents(fold(author))
  return WRITTEN_NAME.test(author) ? holdsNeedle(plain, { text, edge: 'start' }) : plain.includes(text)
}

function itemOf(
  source: string,
  result: SourceResult,
  givenOrder: number,
  audience: Audience,
  isSourceName: (name: string) => boolean,
): Item {
  const label = (text: string, length = LABEL_LENGTH): string => clip(oneLine(shownTo(audience, text)), length)
  const location = label(result.location, LOCATION_LENGTH)
  const title = label(result.title ?? '')
  const author = result.author === undefined ? undefined : label(result.author)
  const standing = result.kind ?? 'document'
  // One page or thread may hold an earlier and a later decision.
  const key = `external:${source}:${givenOrder}`
  // The source has seen the filters, and knows its channels and types better than we do.
  const fits = (value: string): boolean | undefined =>
    isSourceName(value) ? value === fold(source) : oneOf(standing)(value) || undefined
  return {
    key,
    family: key,
    time: result.time,
    author,
    standing,
    settled: 1,
    givenOrder,
    isVouchedFor: true,
    parts: [{ text: title }, { text: clip(shownTo(audience, result.text), TEXT_LENGTH), leading: true }],
    facets: {
      from: (value) => (author === undefined || value === 'me' ? undefined : isBy(author, value)),
      in: fits,
      type: fits,
      has: () => undefined,
      is: () => undefined,
    },
    cite: (snippet) => ({ title, evidence: { kind: 'external', source, location, snippet } }),
  }
}

function withoutRepeats(results: readonly SourceResult[]): SourceResult[] {
  return results.filter(
    ({ location, text }, at) => results.findIndex((other) => other.location === location && other.text === text) === at,
  )
}

function adapt(name: string, source: SearchSource, isSourceName: (name: string) => boolean): QuestionSource {
  return {
    name,
    deadline: DEADLINE,
    async open(inquiry, signal) {
      const given: unknown = await source.search(sourceQuery(inquiry, signal))
      if (!Array.isArray(given)) throw new Error('its search did not return an array')
      const checked = given.slice(0, MOST_RESULTS).map((result) => resultSchema.safeParse(result))
      const results = checked.flatMap(({ data }) => data ?? [])
      const fields = new Set(
        checked.flatMap(({ error }) => error?.issues.map(({ path }) => String(path[0] ?? 'shape')) ?? []),
      )
      const skipped = [
        fields.size > 0 && `${checked.length - results.length} of its results, for a wrong ${[...fields].join(', ')}`,
        given.length > MOST_RESULTS && `all but its first ${MOST_RESULTS} results`,
        results.some(({ text }) => text.length > TEXT_LENGTH) && `text beyond ${TEXT_LENGTH} characters of a result`,
      ].filter((note) => note !== false)
      const items = withoutRepeats(results).map((result, at) =>
        itemOf(name, result, at, inquiry.view.audience, isSourceName),
      )
      const { span, query: asked } = inquiry.plan
      const keptToDates = span !== undefined && results.every(({ time }) => time === undefined || isWithin(time, span))
      const narrowing = ({ filters }: Query): Query['filters'] =>
        filters.filter(
          (filter) =>
            !filter.negated && !widensSearch(filter) && !(filter.operator === 'in' && isSourceName(fold(filter.value))),
        )
      const askedFilters = narrowing(asked)
      const keptToFilters = askedFilters.length > 0 && items.every(({ facets }) => passes(askedFilters, facets))
      return (query) => {
        const found = searchItems(query, items, inquiry.limit)
        // The built-in sources look beyond the dates and filters when there is too little, but this one is asked only once.
        const wantsOtherDates = found.candidates.length === 0 || (asked.period && !query.period)
        const wantsUnfiltered = found.candidates.length === 0 || narrowing(query).length === 0
        const notes = [
          keptToDates && wantsOtherDates && 'other dates, which a question without a date searches',
          keptToFilters && wantsUnfiltered && 'what the filters leave out, which a question without them searches',
        ].filter((note) => typeof note === 'string')
        return { ...found, skipped: [...skipped, ...found.skipped, ...notes] }
      }
    },
  }
}

/** The sources that other plugins have registered, and the API by which they do. */
export function createPluginSources(): { api: DshSeek; list(): QuestionSource[] } {
  const registered = new Map<string, QuestionSource>()
  const isTaken = (name: string): boolean => registered.has(name) || OWN_SOURCES.includes(name)
  return {
    list: () => [...registered.values()],
    api: {
      registerSource(source) {
        const { name, search } = Object(source) as Partial<SearchSource>
        if (typeof name !== 'string' || !NAME.test(name)) {
          throw new TypeError(`A source's name has 1 to 40 letters, digits, "-" and "_"; got ${JSON.stringify(name)}.`)
        }
        if (typeof search !== 'function') throw new TypeError(`The source "${name}" has no search function.`)
        const key = fold(name)
        if (isTaken(key)) throw new Error(`A source named "${name}" is already registered.`)
        const adapted = adapt(name, source, isTaken)
        registered.set(key, adapted)
        return () => {
          if (registered.get(key) === adapted) registered.delete(key)
        }
      },
    },
  }
}
