import { isProse, isSameFragment, PROSE, type Fragment, type HitPlace } from '../fragment.ts'
import type { Corpus } from '../history/corpus.ts'
import { needleMatcher, toNeedles, type Matcher } from '../text/match.ts'
import { makeSnippet, type SnippetShape } from '../text/snippet.ts'
import type { Exchange, ExchangePart, ExchangeRequest } from './protocol.ts'

const HIT_SHAPE: SnippetShape = { before: 400, length: 2_000, keepLines: true }
const CONTEXT_SHAPE: SnippetShape = { before: 0, length: 800, keepLines: true }

/** The passage that holds a hit, after the question that led to it and before the reply that closed its turn. */
export async function readExchange(corpus: Corpus, request: ExchangeRequest): Promise<Exchange> {
  const { sessionId, hit, sources } = request
  const needles = request.keywords.flatMap((keyword) => toNeedles(keyword))
  const match = needleMatcher(needles)
  const prose = await corpus.fragments(sessionId, { sources: PROSE, audience: 'person' })
  // Of the far larger rest, only what holds a keyword is read.
  const otherSources = sources.filter((source) => !isProse(source))
  const others =
    otherSources.length > 0
      ? await corpus.fragments(sessionId, { sources: otherSources, audience: 'person' }, needles)
      : []

  // Reasoning comes before the reply of the same event, and the sort is stable.
  const fragments = [...others, ...prose].sort((a, b) => a.seq - b.seq)
  const focus = hit ? fragments.find((one) => isSameFragment(one, hit)) : prose[0]
  if (!focus) return { parts: [] }

  const question = prose.findLast(({ source, seq }) => source === 'user' && seq <= focus.seq)
  const reply = prose.findLast(
    ({ source, turn, seq }) => source === 'assistant' && turn === focus.turn && seq >= focus.seq,
  )
  const parts = [...new Set([question, focus, reply])]
    .filter((fragment) => fragment !== undefined)
    .map((fragment) => (hit && fragment === focus ? hitPart(fragment, hit.start, match) : contextPart(fragment, match)))

  const places = fragments
    .filter(({ source }) => sources.includes(source))
    .flatMap(({ seq, source, turn, text }): HitPlace[] =>
      match(text)
        .slice(0, 1)
        .map(({ start }) => ({ sessionId, seq, source, turn, start })),
    )
  const at = hit ? places.findIndex((place) => isSameFragment(place, hit)) : -1
  if (at < 0) return { parts }
  return { parts, among: { position: at + 1, total: places.length, previous: places[at - 1], next: places[at + 1] } }
}

function contextPart({ source, seq, turn, time, text }: Fragment, match: Matcher): ExchangePart {
  return { source, seq, turn, time, snippet: makeSnippet(text, 0, match(text), CONTEXT_SHAPE) }
}

function hitPart({ source, seq, turn, time, text }: Fragment, start: number, match: Matcher): ExchangePart {
  const hits = match(text)
  const focus = Math.min(start, text.length)
  const snippet = makeSnippet(text, focus, hits, HIT_SHAPE)
  // Cut at the same place, the earlier hits alone give the marks that come before the one asked for.
  const earlier = hits.filter(({ end }) => end <= focus)
  return { source, seq, turn, time, snippet, hitMark: makeSnippet(text, focus, earlier, HIT_SHAPE).marks.length }
}
