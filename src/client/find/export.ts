import { escapeMarkdown, formatTimestamp } from '../../core/export/markdown.ts'
import type { Language } from '../ports.ts'
import { SOURCE_LABELS } from '../ui/strings.ts'
import type { Call } from './earlier.ts'
import { fetchRows, rowExcerpt } from './excerpts.ts'
import type { FindOptions } from './options.ts'
import type { Findings, GapKind } from './search.ts'
import { type FindStrings, STRINGS } from './strings.ts'

export interface FindExport {
  readonly query: string
  readonly options: FindOptions
  readonly findings: Findings
  readonly language: Language
  readonly time: Date
}

/** A sentence for each part of the conversation that was not searched. */
export function describeGaps({ gaps }: Findings, strings: FindStrings): string[] {
  return Object.entries(gaps).map(([kind, cause]) => strings.gaps[kind as GapKind](cause))
}

function header({ query, options, findings, language, time }: FindExport): string[] {
  const strings = STRINGS[language]
  const { count, rowCount } = findings.results
  const picked = options.only.map((source) => SOURCE_LABELS[language][source]).join(', ')
  const scope = picked || (options.proseOnly ? strings.exportProse : strings.exportAll)
  const toggles = (['matchCase', 'wholeWord', 'regex'] as const).filter((name) => options[name])
  const caveats = [...(findings.complete ? [] : [strings.soFar(count)]), ...describeGaps(findings, strings)]
  return [
    `# ${strings.exportTitle(escapeMarkdown(query).trim())}`,
    '',
    `> ${[scope, ...toggles.map((name) => strings[name]), formatTimestamp(time)].join(' · ')}`,
    `> ${strings.matches(count)} · ${strings.exportRows(rowCount)}`,
    ...caveats.map((caveat) => `> ${escapeMarkdown(caveat)}`),
  ]
}

/** Every row, under the heading of its turn. Rejects if the host cannot give the text of one. */
export async function exportFindings(call: Call, what: FindExport, signal: AbortSignal): Promise<string> {
  const { findings, language } = what
  const { results } = findings
  const strings = STRINGS[language]
  await fetchRows(call, findings, [0, results.rowCount], signal)
  const lines = header(what)
  for (let row = 0; row < results.rowCount; row++) {
    const hit = results.firstHitOf(row)
    const { fragment, inLink } = results.hit(hit)
    const copies = results.copiesOf(row)
    const notes = [...(inLink ? [strings.inLink] : []), ...(copies > 1 ? [strings.sameText(copies)] : [])]
    const text = escapeMarkdown(rowExcerpt(findings, hit)?.snippet.text ?? '').trim()
    if (results.startsTurn(row)) lines.push('', `### ${strings.turn(fragment.turn)}`, '')
    lines.push(
      `- **${SOURCE_LABELS[language][fragment.source]}** — ${text}${notes.map((note) => ` (${note})`).join('')}`,
    )
  }
  return `${lines.join('\n')}\n`
}
