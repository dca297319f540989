// How well questions are read, before anything is searched. Each line of wordings.tsv, which is model-labelled, holds
// a type, a language and a question; a Chinese one also has the keywords that name its subject.
import { readFileSync } from 'node:fs'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { markdownTable } from '../support/report.ts'

interface Reading {
  readonly language: string
  readonly isTypedRight: boolean
  /** By keyword of the plan: whether it is part of the labelled subject. Empty where that has no label. */
  readonly onSubject: readonly boolean[]
}

function read(line: string): Reading {
  const [type, language = '', question = '', subject] = line.split('\t')
  const { query, keywords } = planQuestion({ question, aliases: [], clock: { now: Date.now(), timeZone: 'UTC' } })
  const squeeze = (text: string): string => text.toLowerCase().replaceAll(' ', '')
  return {
    language,
    isTypedRight: query.type === type,
    onSubject: subject ? keywords.map((keyword) => squeeze(subject).includes(squeeze(keyword))) : [],
  }
}

function share(outcomes: readonly boolean[]): string {
  return outcomes.length === 0 ? '' : (outcomes.filter(Boolean).length / outcomes.length).toFixed(2)
}

export function evaluatePlans(): void {
  const lines = readFileSync(new URL('wordings.tsv', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
  const rows = Array.from(
    Map.groupBy(lines.map(read), ({ language }) => language),
    ([language, readings]) => [
      language,
      String(readings.length),
      share(readings.map(({ isTypedRight }) => isTypedRight)),
      share(readings.flatMap(({ onSubject }) => onSubject)),
    ],
  )
  const head = ['Wordings (model-labelled)', 'Questions', 'Classified as labelled', 'Keywords on the subject']
  console.log(`\n${markdownTable(head, rows)}`)
}
