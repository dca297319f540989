// The baseline: BM25 over whole sessions and files, with English stems, and Chinese words and pairs of characters.
import { stem } from 'porter2'
import { sessionId, type SessionSpec } from '../../scripts/sandbox/session-log.ts'
import type { Group, Question } from './group.ts'

const K1 = 1.2
const B = 0.75
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

function tokensOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{Script=Han}+|[a-z\d]+/gu) ?? []).flatMap((run) => {
    if (/^[a-z\d]/.test(run)) return [stem(run)]
    const pairs = Array.from(run.slice(1), (_, at) => run.slice(at, at + 2))
    return [...Array.from(segmenter.segment(run), ({ segment }) => segment), ...pairs]
  })
}

function textOf({ title, turns }: SessionSpec): string {
  const said = turns.flatMap(({ user, assistant, tools = [], events = [] }) => [
    user,
    assistant,
    ...tools.flatMap(({ args, result }) => [JSON.stringify(args), result]),
    ...events.map(({ data }) => JSON.stringify(data)),
  ])
  return [title, ...said].join('\n')
}

/** Gives session ids and paths, the best first. */
export function createBm25({ sessions, documents }: Group): (question: Question) => string[] {
  const texts = [
    ...sessions.map((session) => [sessionId(session.label), textOf(session)] as const),
    ...Object.entries(documents),
  ]
  const units = texts.map(([place, text]) => {
    const tokens = tokensOf(text)
    return { place, length: tokens.length, byToken: Map.groupBy(tokens, (token) => token) }
  })
  const meanLength = units.reduce((sum, { length }) => sum + length, 0) / units.length

  return ({ text, variants = [] }) => {
    const scores = new Map<string, number>()
    for (const token of new Set(tokensOf([text, ...variants].join(' ')))) {
      const holders = units.filter(({ byToken }) => byToken.has(token))
      const rarity = Math.log(1 + (units.length - holders.length + 0.5) / (holders.length + 0.5))
      for (const { place, length, byToken } of holders) {
        const count = byToken.get(token)?.length ?? 0
        scores.set(
          place,
          (scores.get(place) ?? 0) + (rarity * count) / (count + K1 * (1 - B + (B * length) / meanLength)),
        )
      }
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([place]) => place)
  }
}
