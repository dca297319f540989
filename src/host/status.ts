import type { SessionProblem } from '../core/history/coverage.ts'
import { InputError } from '../core/limits.ts'
import { maskSecrets } from '../core/secrets/mask.ts'
import { oneLine } from '../core/text/snippet.ts'
import manifest from '../../package.json' with { type: 'json' }
import type { History, HistoryStatus } from './history.ts'
import type { Capability, Command, Dsh } from './ports.ts'

const PROBLEMS_LISTED = 200

function problemLines(label: string, problems: readonly SessionProblem[]): string[] {
  const listed = problems.slice(0, PROBLEMS_LISTED).map(({ sessionId, reason }) => `  ${sessionId}: ${oneLine(reason)}`)
  const rest = problems.length - listed.length
  return [`${label}: ${problems.length}`, ...listed, ...(rest > 0 ? [`  and ${rest} more`] : [])]
}

function indexLines({ sessions, gaps, indexBytes }: HistoryStatus): string[] {
  return [
    `Sessions: ${sessions}`,
    `Pending: ${gaps.pending}`,
    ...(gaps.listedSecondsAgo === undefined ? [] : [`Other DSH processes: as of ${gaps.listedSecondsAgo} s ago`]),
    `Excluded: ${gaps.excluded}`,
    ...problemLines('Unreadable', gaps.unreadable),
    ...problemLines('Searched in part', gaps.clipped),
    `Index size: ${(indexBytes / 1e6).toFixed(1)} MB`,
    ...(gaps.notice
      ? [`${gaps.notice.kind === 'scanning' ? 'Scanning without an index' : 'Rebuilding'}: ${gaps.notice.reason}`]
      : []),
  ]
}

function capabilityLine({ name, available, detail }: Capability): string {
  return `  ${name}: ${available ? 'on' : 'OFF'} (${oneLine(detail)})`
}

/** `/seek` reports on the index and on what was detected of DSH, fit for a bug report; `/seek rebuild` starts over. */
export function statusCommand(dsh: Pick<Dsh, 'capabilities' | 'toolNames'>, history: History): Command {
  return {
    name: 'seek',
    description: 'Show the state of the search index; "/seek rebuild" builds it again',
    hint: 'status | rebuild',
    async run(input) {
      const action = input.trim().toLowerCase()
      if (!['', 'status', 'rebuild'].includes(action)) throw new InputError('Use /seek, /seek status or /seek rebuild.')
      if (action === 'rebuild') await history.rebuild()
      const lines = [
        ...(action === 'rebuild' ? ['Rebuilding the index. Searches say how far it has come.'] : []),
        `${manifest.name} ${manifest.version} on Node ${process.versions.node}, ${process.platform}`,
        ...indexLines(await history.status()),
        `Tools: ${Object.values(dsh.toolNames()).join(', ')}`,
        'Detected:',
        ...dsh.capabilities().map(capabilityLine),
      ]
      return maskSecrets(lines.join('\n'))
    },
  }
}
