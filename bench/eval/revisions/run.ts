// Whether an answer shows that things have changed. Each line of the sets, which are model-labelled, has a question and
// three sessions: one that names its subject, a later one that changes it, and a last one on another matter.
import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { sessionId, type SessionSpec } from '../../../scripts/sandbox/session-log.ts'
import { DAY } from '../../../src/core/query/calendar.ts'
import { placeOf } from '../../../src/core/questions/evidence.ts'
import { markdownTable } from '../../support/report.ts'
import { createBm25 } from '../bm25.ts'
import { openShipped } from '../shipped.ts'

const NOW = Date.UTC(2026, 11, 18, 15)
const DAYS_AGO = { old: 70, later: 30, other: 8 }
const BETWEEN_CASES = DAY / 8

const session = z.object({ title: z.string(), turns: z.array(z.tuple([z.string(), z.string()])) })
/** `answer` is a string that only the later session has. */
const revision = z.object({ question: z.string(), answer: z.string(), old: session, later: session, other: session })
type Revision = z.output<typeof revision>

function readSet(name: string): Revision[] {
  const lines = readFileSync(new URL(`${name}.jsonl`, import.meta.url), 'utf8').trim()
  return lines.split(/\r?\n/).map((line) => revision.parse(JSON.parse(line)))
}

function sessionsOf(one: Revision, at: number): SessionSpec[] {
  return (['old', 'later', 'other'] as const).map((role) => ({
    label: `${role}${at}`,
    title: one[role].title,
    at: NOW - DAYS_AGO[role] * DAY - at * BETWEEN_CASES,
    turns: one[role].turns.map(([user, assistant]) => ({ user, assistant })),
  }))
}

/** All the cases of a set are one history. */
async function rowOf(name: string): Promise<string[]> {
  const cases = readSet(name)
  const group = { sessions: cases.flatMap(sessionsOf), documents: {}, questions: [] }
  const [shipped, baseline] = [await openShipped(group, NOW), createBm25(group)]
  const totals = { shown: 0, quoted: 0, byBaseline: 0 }
  let results = 0
  try {
    for (const [at, { question, answer }] of cases.entries()) {
      const { value, text } = await shipped.ask({ text: question }, NOW)
      const places = value.results.map(({ evidence }) => placeOf(evidence))
      const asMany = baseline({ text: question, gold: [], category: '' }).slice(0, places.length)
      totals.shown += Number(places.includes(sessionId(`later${at}`)))
      totals.quoted += Number(text.includes(answer))
      totals.byBaseline += Number(asMany.includes(sessionId(`later${at}`)))
      results += places.length
    }
  } finally {
    await shipped.close()
  }
  return [name, ...[cases.length, ...Object.values(totals)].map(String), (results / cases.length).toFixed(1)]
}

export async function evaluateRevisions(): Promise<void> {
  const head = [
    'Revisions (model-labelled)',
    'Cases',
    'Later session shown',
    'Change quoted',
    'By BM25, in as many results',
    'Mean results',
  ]
  console.log(`\n${markdownTable(head, [await rowOf('tuning'), await rowOf('confirming')])}`)
}
