// What was left out of the documents, by its cause.

/** Takes the cause, and the path from the workspace's folder if it may be named. */
export type Skip = (cause: string, path?: string) => void

const PATHS_NAMED = 5
export function createSkipList(): { skip: Skip; notes(): string[] } {
  const byCause = new Map<string, string[]>()
  return {
    skip(cause, path) {
      const paths = byCause.get(cause) ?? []
      if (path !== undefined) paths.push(path)
      byCause.set(cause, paths)
    },
    notes: () =>
      Array.from(byCause, ([cause, paths]) => {
        const more = paths.length > PATHS_NAMED ? ` and ${paths.length - PATHS_NAMED} more` : ''
        return paths.length === 0 ? cause : `${paths.sort().slice(0, PATHS_NAMED).join(', ')}${more} (${cause})`
      }).sort(),
  }
}
