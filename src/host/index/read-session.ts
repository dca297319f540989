import { messageOf } from '../../core/errors.ts'
import type { Fragment } from '../../core/fragment.ts'
import { foldersOf, type Transcript } from '../../core/history/session.ts'
import { isAnyExcluded } from '../../core/history/workspace.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Dsh, LogEntry } from '../ports.ts'

/** The parts of DSH that the history needs. */
export type HistoryHost = Pick<Dsh, 'dataDirectory' | 'logs' | 'settings' | 'onSettingsChange' | 'warn'>

/** Why some or all of a session cannot be searched. */
export interface Flaws {
  readonly unreadable?: string | undefined
  readonly clipped?: string | undefined
}

/** What came of reading a log. A session that is gone has none of these fields. */
export interface Reading extends Flaws {
  /** Missing when there is nothing to search. */
  readonly transcript?: Transcript
  readonly folders?: readonly string[]
}

/** Those that a listing knows of. A move to another shows only when the log is read. */
export function listedFolders(entry: LogEntry | undefined): string[] {
  return entry?.cwd === undefined ? [] : [entry.cwd]
}

export function isExcludedBy(host: HistoryHost, folders: readonly string[] = []): boolean {
  return isAnyExcluded(folders, host.settings().excludedWorkspaces)
}

export function charactersIn(transcript: Transcript | undefined): number {
  return transcript?.fragments.reduce((sum, { text }) => sum + text.length, 0) ?? 0
}

/** The one way in for text, so that the scan and the index cover the same. Rejects only when cancelled. */
export async function readSession(host: HistoryHost, sessionId: string, signal: AbortSignal): Promise<Reading> {
  let transcript
  try {
    transcript = await host.logs.read(sessionId, signal)
  } catch (error) {
    signal.throwIfAborted()
    return { unreadable: messageOf(error) }
  }
  if (!transcript) return {}
  const folders = foldersOf(transcript.info)
  if (isExcludedBy(host, folders)) return { folders }

  const fragments = transcript.fragments.filter(({ own }) => !own)
  const tooLong = fragments.filter(({ text }) => text.length > LIMITS.fragmentLength)
  return {
    folders,
    transcript: { ...transcript, fragments: fragments.map(withinLimit) },
    unreadable: transcript.damage,
    clipped: tooLong.length > 0 ? describeClipping(tooLong) : undefined,
  }
}

function withinLimit(fragment: Fragment): Fragment {
  if (fragment.text.length <= LIMITS.fragmentLength) return fragment
  const { linksAt, ...rest } = fragment
  const keepsLinks = linksAt !== undefined && linksAt < LIMITS.fragmentLength
  return { ...rest, text: fragment.text.slice(0, LIMITS.fragmentLength), ...(keepsLinks && { linksAt }) }
}

function describeClipping(fragments: readonly Fragment[]): string {
  const places = fragments.map(({ source, turn }) => `${source} in turn ${turn}`).join(', ')
  return `only the first ${LIMITS.fragmentLength.toLocaleString('en')} characters are searched of: ${places}`
}
