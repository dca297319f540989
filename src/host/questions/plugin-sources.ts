import { z } from 'zod'
import type { Audience } from '../../core/history/corpus.ts'
import { isWithin } from '../../core/history/scan.ts'
import { oneOf, OWN_SOURCES } from '../../core/questions/filters.ts'
import { searchItems, type Item } from '../../core/questions/items.ts'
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

function sourceQuery({ plan, variants, view, workspace, limit }: Inquiry, signal: AbortSignal): SourceQuery {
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
  audience: Audience,
  isSourceName: (name: string) => boolean,
): Item {
  const label = (text: string): string => clip(oneLine(shownTo(audience, text)), LABEL_LENGTH)
  const location = label(result.location)
  const title = label(result.title ?? '')
  const author = result.author === undefined ? undefined : label(result.author)
  const standing = result.kind ?? 'document'
  const key = `external:${source}:${location}`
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
      const items = results.map((result) => itemOf(name, result, inquiry.view.audience, isSourceName))
      const { span, query: asked } = inquiry.plan
      const keptToDates = span !== undefined && results.every(({ time }) => time === undefined || isWithin(time, span))
      return (query) => {
        const found = searchItems(query, items, inquiry.limit)
        // The built-in sources look beyond the dates when there is too little, but this one is asked only once.
        const wantsOtherDates = found.candidates.length === 0 || (asked.period && !query.period)
        const notes = keptToDates && wantsOtherDates ? ['other dates, which a question without a date searches'] : []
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
