// Reads from git's log who wrote each file and when, under whatever names it has had.
const COMMIT_MARK = '\u001E'
const UNCHANGED_MOVE = 'R100'

export const LOG_FORMAT = ['-z', '--raw', '--encoding=UTF-8', `--format=${COMMIT_MARK}%H%x00%at%x00%ct%x00%aN`]

export interface FileHistory {
  /** The latest date of a commit that changed its contents. */
  readonly time: number | undefined
  /** That commit is the oldest of a shallow clone, and seems to add every file. */
  readonly mayBeOlder: boolean
  /** Missing if it is older than the log. */
  readonly creator: string | undefined
  /** When the creator added it. */
  readonly createdAt: number | undefined
  /** The others who changed it, the latest first. */
  readonly editors: readonly string[]
}

interface Change {
  /** Its commit's. */
  readonly id: string
  /** Its commit's place in the log. */
  readonly place: number
  readonly time: number
  readonly author: string
  readonly status: string
  readonly path: string
  readonly movedFrom: string | undefined
  /** The id of the contents that it leaves, or deletes. */
  readonly blob: string
}

/** The changes to one file. */
type Trail = Set<Change>

/** When each commit was made, the latest first. */
export function commitTimesIn(log: string): number[] {
  return log
    .split(COMMIT_MARK)
    .slice(1)
    .map((commit) => Number(commit.split('\0', 3)[2]) * 1000)
}

function* changesIn(log: string): Generator<Change> {
  for (const [place, commit] of log.split(COMMIT_MARK).slice(1).entries()) {
    const [id = '', written, committed, author = '', ...fields] = commit.split(/\0\n?/)
    // A date after the commit's own is a wrong clock's.
    const time = Math.min(Number(written), Number(committed)) * 1000
    for (let at = 0; fields[at];) {
      const [, , before = '', after = '', status = ''] = (fields[at++] ?? '').split(' ')
      const movedFrom = status.startsWith('R') ? fields[at++] : undefined
      const blob = status === 'D' ? before : after
      yield { id, place, time, author, status, movedFrom, path: fields[at++] ?? '', blob }
    }
  }
}

/** By each file's present path. */
function trailsIn(log: string): Map<string, Trail> {
  const files = new Map<string, Trail>()
  // Branches may know one file by different names, so a path may lead to several.
  const byPathThen = new Map<string, Trail[]>()
  const additions = new Map<string, { addition: Change; trails: Trail[] }>()
  for (const change of changesIn(log)) {
    const { status, path, movedFrom, blob } = change
    if (status === 'D') {
      // A file that came back as it was, as by a revert, is no new one.
      const later = additions.get(path)
      additions.delete(path)
      if (later?.addition.blob !== blob) continue
      for (const trail of later.trails) trail.delete(later.addition)
      byPathThen.set(path, later.trails)
      continue
    }
    const own = byPathThen.get(path)?.[0] ?? new Set<Change>()
    const trails = byPathThen.get(path) ?? [own]
    if (!files.has(path)) files.set(path, own)
    // Whatever had this path before was another file.
    byPathThen.delete(path)
    // Only another branch can have gone on under the old name.
    const onBranches = (movedFrom !== undefined && byPathThen.get(movedFrom)) || []
    for (const trail of trails) for (const one of [change, ...(onBranches[0] ?? [])]) trail.add(one)
    if (status === 'A') additions.set(path, { addition: change, trails })
    else byPathThen.set(movedFrom ?? path, [...trails, ...onBranches])
  }
  return files
}

function historyOf(trail: Trail, cutOff: readonly string[]): FileHistory {
  const edits = [...trail].filter(({ status }) => status !== UNCHANGED_MOVE).sort((a, b) => a.place - b.place)
  // Such a commit seems to add every file. They are no newer than it, but may be by anyone.
  const credited = edits.filter(({ id }) => !cutOff.includes(id))
  const { author: creator, time: createdAt } = credited.find(({ status }) => status === 'A') ?? {}
  return {
    // A rebase puts commits of any date on top.
    time: edits.length > 0 ? Math.max(...edits.map(({ time }) => time)) : undefined,
    mayBeOlder: credited.length === 0 && edits.length > 0,
    creator,
    createdAt,
    editors: [...new Set(credited.map(({ author }) => author))].filter((author) => author !== creator),
  }
}

/** By each file's present path. The log has the latest commit first. `cutOff` are the oldest of a shallow clone. */
export function parseLog(log: string, cutOff: readonly string[]): Map<string, FileHistory> {
  return new Map(Array.from(trailsIn(log), ([path, trail]) => [path, historyOf(trail, cutOff)]))
}
