// The text of rows and passages: cut here for loaded fragments, and fetched for the others.
import { type ExcerptRequest, makeExcerpt } from '../../core/find/excerpt.ts'
import { hitCount, keyOf, rangeAt } from '../../core/find/found.ts'
import { FIND_LIMITS } from '../../core/find/protocol.ts'
import type { Snippet } from '../../core/text/snippet.ts'
import { type Call, fetchExcerpts } from './earlier.ts'
import type { Findings } from './search.ts'

export interface Excerpt {
  readonly snippet: Snippet
  /** Which of its marks is the hit that was asked for. */
  readonly current: number
}

/** Hits that a passage marks on each side of its own. */
const NEIGHBOURS = 100

function cutHere({ loaded }: Findings, request: ExcerptRequest): Snippet | undefined {
  const fragment = loaded.get(keyOf(request))?.fragment
  return fragment && makeExcerpt(fragment, request)
}

/** Undefined until `fetchRows` has brought it. */
export function rowExcerpt(findings: Findings, hit: number): Excerpt | undefined {
  const { likeness, request, marksAfter } = findings.results.snippetOf(hit)
  const snippet = cutHere(findings, request) ?? findings.snippets.get(likeness)
  return snippet && { snippet, current: snippet.marks.length - 1 - marksAfter }
}

/** Fetches the text of those of the rows in a half-open range that lack it. True if there were any. */
export async function fetchRows(
  call: Call,
  { results, loaded, snippets, earlier }: Findings,
  [from, to]: readonly [number, number],
  signal: AbortSignal,
): Promise<boolean> {
  let fetched = false
  for (let start = from; start < to; start += FIND_LIMITS.excerpts) {
    const missing = Array.from({ length: Math.min(FIND_LIMITS.excerpts, to - start) }, (_, step) =>
      results.snippetOf(results.firstHitOf(start + step)),
    ).filter(({ likeness, request }) => !loaded.has(keyOf(request)) && !snippets.has(likeness))
    if (missing.length === 0) continue
    const requests = missing.map(({ request }) => request)
    const answers = await fetchExcerpts(call, earlier, requests, signal)
    missing.forEach(({ likeness }, index) => answers[index] && snippets.set(likeness, answers[index]))
    fetched = true
  }
  return fetched
}

export async function passageOf(call: Call, findings: Findings, hit: number, signal: AbortSignal): Promise<Excerpt> {
  const { fragment, range, index } = findings.results.hit(hit)
  const from = Math.max(0, index - NEIGHBOURS)
  const to = Math.min(hitCount(fragment), index + NEIGHBOURS)
  const marks = Array.from({ length: to - from }, (_, step) => rangeAt(fragment, from + step))
  const { seq, source } = fragment
  // Cut twice: the marks up to the hit tell which of all the marks it is.
  const requests = [marks, marks.slice(0, index - from + 1)].map((some): ExcerptRequest => ({
    kind: 'passage',
    seq,
    source,
    focus: range.start,
    marks: some,
  }))
  const [snippet, upToHit] = findings.loaded.has(keyOf(fragment))
    ? requests.map((request) => cutHere(findings, request))
    : await fetchExcerpts(call, findings.earlier, requests, signal)
  if (!snippet || !upToHit) throw new Error('The host sent no passage.')
  return { snippet, current: upToHit.marks.length - 1 }
}
