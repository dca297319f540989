// A changelog is one result, and its one release would pass for all that the asked dates have.
import { clip } from '../../text/snippet.ts'
import { listOf, note, withDetail, type Note } from '../notes.ts'
import type { Entry } from './asked-entry.ts'
import type { Release } from './releases.ts'

const RELEASES_NAMED = 5
/** A monorepo has one for each package. */
const CHANGELOGS_DETAILED = 3
const NAME_LENGTH = 30

function moreReleases(releases: readonly Release[]): Note {
  const count = releases.length
  const names = releases
    .toSorted((a, b) => (b.day ?? Number.MAX_VALUE) - (a.day ?? Number.MAX_VALUE))
    .slice(0, RELEASES_NAMED)
    .map(({ version, heading }) => clip(version || heading, NAME_LENGTH))
  const list = [...names, ...(count > RELEASES_NAMED ? ['…'] : [])].join(', ')
  return note(
    `${count} more ${count === 1 ? 'release' : 'releases'} of those dates, which a version or a day searches: ${list}`,
    `这些日期另有 ${count} 个版本，可按版本号或日期搜索：${list}`,
  )
}

/** For the changelogs that were found, the best first. */
export function furtherReleases(found: readonly { path: string; entry: Entry | undefined }[]): Note[] {
  const withMore = found.flatMap(({ path, entry }) => (entry?.others.length ? { path, others: entry.others } : []))
  const notes = withMore
    .slice(0, CHANGELOGS_DETAILED)
    .map(({ path, others }) => withDetail(listOf([path]), moreReleases(others)))
  const rest = withMore.slice(CHANGELOGS_DETAILED).map(({ path }) => path)
  if (rest.length === 0) return notes
  return [...notes, withDetail(listOf(rest), note('more releases of those dates', '这些日期的其他版本'))]
}
