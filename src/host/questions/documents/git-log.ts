// Reads from git's log who wrote each file and when, under whatever names it has had.
const COMMIT_MARK = '\u001E'
const UNCHANGED_MOVE = 'R100'

export const LOG_FORMAT = ['-z', '--name-status', `--format=${COMMIT_MARK}%H%x00%at%x00%aN`]

export interface FileHistory {
  /** Of the last commit that changed its contents. */
  time?: number
  /** Missing if it is older than the log. */
  creator?: string
  /** The others who changed it, the latest first. */
  editors: string[]
}

interface Change {
  /** Its commit's. */
  readonly id: string
  readonly time: number
  readonly author: string
  readonly status: string
  readonly path: string
  readonly movedFrom: string | undefined
}

function* changesIn(log: string): Generator<Change> {
  for (const commit of log.split(COMMIT_MARK).slice(1)) {
    const [id = '', seconds, author = '', ...fields] = commit.split(/\0\n?/)
    for (let at = 0; fields[at];) {
      const status = fields[at++] ?? ''
      const movedFrom = status.startsWith('R') ? fields[at++] : undefined
      yield { id, time: Number(seconds) * 1000, author, status, movedFrom, path: fields[at++] ?? '' }
    }
  }
}

/** By each file's present path. The log has the latest commit first. `cutOff` are the oldest of a shallow clone. */
export function parseLog(log: string, cutOff: readonly string[]): Map<string, FileHistory> {
  const files = new Map<string, FileHistory>()
  const byPathThen = new Map<string, FileHistory>()
  for (const { id, time, author, status, path, movedFrom } of changesIn(log)) {
    const file = byPathThen.get(path) ?? { editors: [] }
    if (!files.has(path)) files.set(path, file)
    // Whatever had this path before was another file.
    byPathThen.delete(path)
    if (status !== 'A') byPathThen.set(movedFrom ?? path, file)
    if (status === UNCHANGED_MOVE) continue
    file.time ??= time
    // Such a commit seems to add every file. They are no newer than it, but may be by anyone.
    if (cutOff.includes(id)) continue
    if (status === 'A') {
      file.creator = author
      file.editors = file.editors.filter((editor) => editor !== author)
    } else if (!file.editors.includes(author)) file.editors.push(author)
  }
  return files
}
