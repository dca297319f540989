// Whether an answer shows that things have changed. Each line of the sets, which are model-labelled, has a question and
// three sessions: one that names its subject, a later one that changes it, and a last one on another matter.
import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { sessionId, type SessionSpec } from '../../../scripts/sandbox/session-log.ts'
import { DAY } from '../../../src/core/query/calendar.ts'
import { placeOf } from '../../../src/core/questions/evidence.ts'
import { markdownTable } from '../../support/report.ts'
import { createBm25 } from '../bm25.ts'
import type { Group } from '../group.ts'
import { openShipped } from '../shipped.ts'

const NOW = Date.UTC(2026, 11, 18, 15)
const DAYS_AGO = { old: 70, later: 30, other: 8 }
const BETWEEN_CASES = DAY / 8

const session = z.object({ title: z.string(), turns: z.array(z.tuple([z.string(), z.string()])) })
/** `answer` is a string that only the later session has. */
const revision = z.object({
  lang: z.string(),
  question: z.string(),
  answer: z.string(),
  old: session,
  later: session,
  other: session,
})
type Revision = z.output<typeof revision>

function readSet(name: string): Revision[] {
  const lines = readFileSync(new URL(`${name}.jsonl`, import.meta.url), 'utf8').trim()
  return lines.split(/\r?\n/).map((line) => revision.parse(JSON.parse(line)))
}

const turnsOf = ({ turns }: Revision['old']): SessionSpec['turns'] =>
  turns.map(([user, assistant]) => ({ user, assistant }))

function sessionOf(role: keyof typeof DAYS_AGO, one: Revision, at: number): SessionSpec {
  const { title } = one[role]
  return {
    label: `${role}${at}`,
    title,
    at: NOW - DAYS_AGO[role] * DAY - at * BETWEEN_CASES,
    turns: turnsOf(one[role]),
  }
}

/** Between the first word on the subject and its change lie four other matters in the same language, and two follow it. */
function joined(one: Revision, at: number, all: readonly Revision[]): SessionSpec {
  const peers = all.filter(({ lang }) => lang === one.lang)
  const others = (steps: readonly number[]): SessionSpec['turns'] =>
    steps.flatMap((step) => turnsOf((peers[(peers.indexOf(one) + step) % peers.length] ?? one).other))
  const turns = [...turnsOf(one.old), ...others([3, 7, 11, 17]), ...turnsOf(one.later), ...others([5, 9])]
  return { ...sessionOf('old', one, at), label: `later${at}`, turns }
}

const sessionsOf = (cases: readonly Revision[], roles: readonly (keyof typeof DAYS_AGO)[]): SessionSpec[] =>
  cases.flatMap((one, at) => roles.map((role) => sessionOf(role, one, at)))

/** All the cases of a set are one history. */
const LAYOUTS: Readonly<Record<string, (cases: readonly Revision[]) => Omit<Group, 'questions'>>> = {
  'in a later session': (cases) => ({ sessions: sessionsOf(cases, ['old', 'later', 'other']), documents: {} }),
  'later in the same session': (cases) => ({ sessions: cases.map(joined), documents: {} }),
  'after a document': (cases) => ({
    sessions: sessionsOf(cases, ['later', 'other']),
    documents: Object.fromEntries(
      cases.map(({ old }, at) => [`docs/n${at}.md`, `# ${old.title}\n\n${old.turns.flat().join(' ')}\n`]),
    ),
  }),
}

async function figuresOf(cases: readonly Revision[], history: Omit<Group, 'questions'>): Promise<string[]> {
  const shipped = await openShipped(history, NOW - DAYS_AGO.old * DAY)
  const baseline = createBm25({ ...history, questions: [] })
  const totals = { quoted: 0, shown: 0, byBaseline: 0 }
  let results = 0
  try {
    for (const [at, { question, answer }] of cases.entries()) {
      const { value, text } = await shipped.ask({ text: question }, NOW)
      const places = value.results.map(({ evidence }) => placeOf(evidence))
      const asMany = baseline({ text: question, gold: [], category: '' }).slice(0, places.length)
      totals.quoted += Number(text.includes(answer))
      totals.shown += Number(places.includes(sessionId(`later${at}`)))
      totals.byBaseline += Number(asMany.includes(sessionId(`later${at}`)))
      results += places.length
    }
  } finally {
    await shipped.close()
  }
  return [...[cases.length, ...Object.values(totals)].map(String), (results / cases.length).toFixed(1)]
}

export async function evaluateRevisions(): Promise<void> {
  const rows = []
  for (const [layout, historyOf] of Object.entries(LAYOUTS)) {
    for (const name of ['tuning', 'confirming']) {
      const cases = readSet(name)
      rows.push([`${layout}, ${name}`, ...(await figuresOf(cases, historyOf(cases)))])
    }
  }
  const head = [
    'A change (model-labelled)',
    'Cases',
    'Quoted',
    'Its session shown',
    'By BM25, in as many results',
    'Mean results',
  ]
  console.log(`\n${markdownTable(head, rows)}`)
}
