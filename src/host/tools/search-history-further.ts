// The sessions of a recap that are named by their titles alone.
import { formatDay } from '../../core/query/calendar.ts'
import type { FurtherSession } from '../../core/questions/protocol.ts'
import { clip } from '../../core/text/snippet.ts'
import type { SearchHistoryValue } from './search-history.ts'
import { otherWorkspace } from './wording.ts'

const TITLE_LENGTH = 48

/** One line, or none. */
export function furtherSessionLines(value: SearchHistoryValue): string[] {
  const { furtherSessions = [], beyondLimit = 0, timeZone, workspace } = value
  if (furtherSessions.length === 0) return []
  const name = ({ session }: FurtherSession): string => {
    const place = otherWorkspace(session.cwd, workspace)
    return `“${clip(session.title, TITLE_LENGTH)}”${place ? ` ${place}` : ''}`
  }
  const byDay = Map.groupBy(furtherSessions, ({ time }) => formatDay(time, timeZone))
  const days = Array.from(byDay, ([day, sessions]) => `${day} ${sessions.map(name).join(', ')}`)
  const count = `${furtherSessions.length}${furtherSessions.length < beyondLimit ? ` of ${beyondLimit}` : ''}`
  return [`Further sessions by title alone (${count}; ask about one day to read them): ${days.join(' · ')}`]
}
