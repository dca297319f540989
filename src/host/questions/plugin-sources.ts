import { z } from 'zod'
import { isWithin } from '../../core/history/scan.ts'
import { sourcesNamed } from '../../core/query/vocabulary.ts'
import { connectorQueries } from '../../core/questions/connectors/connectors.ts'
import { choosing, OWN_SOURCES, passes } from '../../core/questions/filters.ts'
import { findAmong, type Item } from '../../core/questions/items.ts'
import type { Note } from '../../core/questions/notes.ts'
import type { Query } from '../../core/questions/query.ts'
import { fold } from '../../core/text/fold.ts'
import type { DshSeek, SearchSource, SourceQuery, SourceResult } from './api.ts'
import { itemsOf, TEXT_LENGTH } from './plugin-items.ts'
import { OF_PLUGIN } from './plugin-notes.ts'
import { heldToPhrases } from './plugin-phrases.ts'
import { withoutRepeats } from './plugin-repeats.ts'
import { SourceError, type Inquiry, type QuestionSource } from './source.ts'

const DEADLINE = 5_000
const MOST_RESULTS = 100
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,39}$/u
const LAST_TIME = Date.UTC(9999, 0)
/** Many services count seconds. In milliseconds, these would all be before May 1970. */
const inMilliseconds = (time: number): number => (time >= 1e8 && time < 1e10 ? Math.round(time * 1000) : time)

const resultSchema = z.object({
  location: z.string().trim().min(1),
  text: z.string(),
  title: z.string().optional(),
  time: z.number().min(0).max(LAST_TIME).transform(inMilliseconds).optional(),
  author: z.string().optional(),
  kind: z
    .enum(['official-doc', 'decision-record', 'status-doc', 'document', 'announcement', 'task', 'chat'])
    .optional(),
}) satisfies z.ZodType<SourceResult>

function sourceQuery(inquiry: Inquiry, isSourceName: (name: string) => boolean, signal: AbortSignal): SourceQuery {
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
    subQueries: connectorQueries(plan, isSourceName),
    ...plan.span,
  })
  return { ...asked, cwd: workspace, scope: view.cwd === undefined ? 'owner' : 'workspace', limit, signal }
}

/** JSON from a service has null where a field is absent. */
function withoutNulls(result: unknown): unknown {
  const isRecord = typeof result === 'object' && result !== null && Object.values(result).includes(null)
  return isRecord ? Object.fromEntries(Object.entries(result).filter(([, value]) => value !== null)) : result
}

/** Only the source knows which of its authors is the user. */
function unknownAuthors({ filters }: Query, items: readonly Item[]): Note[] {
  const forUser = choosing(filters).filter(
    ({ operator, value }) => operator === 'from' && sourcesNamed(value)?.includes('user'),
  )
  const { length } = items.filter(({ facets }) => !passes(forUser, facets))
  return length > 0 ? [OF_PLUGIN.byNamedAuthors(length)] : []
}

function adapt(name: string, source: SearchSource, isSourceName: (name: string) => boolean): QuestionSource {
  return {
    name,
    deadline: DEADLINE,
    async open(inquiry, signal) {
      const given: unknown = await source.search(sourceQuery(inquiry, isSourceName, signal))
      if (!Array.isArray(given)) throw new SourceError(OF_PLUGIN.noArray)
      const checked = given.slice(0, MOST_RESULTS).map((result) => resultSchema.safeParse(withoutNulls(result)))
      const results = checked.flatMap(({ data }) => data ?? [])
      const fields = new Set(
        checked.flatMap(({ error }) => error?.issues.map(({ path }) => String(path[0] ?? 'shape')) ?? []),
      )
      const skipped = [
        fields.size > 0 && OF_PLUGIN.malformed(checked.length - results.length, [...fields].join(', ')),
        given.length > MOST_RESULTS && OF_PLUGIN.furtherResults(MOST_RESULTS),
        results.some(({ text }) => text.length > TEXT_LENGTH) && OF_PLUGIN.longText(TEXT_LENGTH),
      ].filter((note) => note !== false)
      const items = itemsOf(name, results, inquiry, isSourceName)
      const { span, query: asked } = inquiry.plan
      const keptToDates = span !== undefined && results.every(({ time }) => time === undefined || isWithin(time, span))
      const choosingWithin = ({ filters }: Query): Query['filters'] =>
        choosing(filters).filter(({ operator, value }) => !(operator === 'in' && isSourceName(fold(value))))
      const askedFilters = choosingWithin(asked)
      const keptToFilters = askedFilters.length > 0 && items.every(({ facets }) => passes(askedFilters, facets))
      return async (query) => {
        const held = heldToPhrases(query, withoutRepeats(query, results, items))
        const { findings: found } = await findAmong(query, held.items, { limit: inquiry.limit })
        // The built-in sources look beyond the dates and filters when there is too little, but this one is asked only once.
        const wantsOtherDates = found.fullMatches === 0 || (asked.period && !query.period)
        const wantsUnfiltered = found.fullMatches === 0 || choosingWithin(query).length === 0
        const notes = [
          keptToDates && wantsOtherDates && OF_PLUGIN.otherDates,
          keptToFilters && wantsUnfiltered && OF_PLUGIN.filtered,
        ].filter((note) => typeof note === 'object')
        return {
          ...found,
          skipped: [...skipped, ...found.skipped, ...held.notes, ...unknownAuthors(query, items), ...notes],
        }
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
