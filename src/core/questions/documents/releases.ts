// A changelog is a row of entries, each of which only its heading dates and names.
import { fold } from '../../text/fold.ts'
import { DATE, datesIn } from './dates.ts'
import type { Line } from './lines.ts'

const MAY_LIST_RELEASES =
  /(?:^|\/)(?:change-?log|changes|history|news|releases?(?:[-_ ]notes)?|更新日志)\b[^/]*$|更新日志/i
/** Unlike `release-meetings.md`, in which a date heads a meeting. */
export const CHANGELOG =
  /(?:^|\/)(?:(?:changes|history|news|releases)(?:\.[^/]*)?|(?:change-?log|release[-_ ]notes)\b[^/]*)$|更新日志[^/]*$/i
const OPENING_DATE = new RegExp(String.raw`^\[?${DATE}[\]日]?[ ,，:：/(（–—-]*`)
const VERSION = /^(?:version |release |版本 ?|\S+@|\[)?v?(\d+(?:\.\d+)+(?:[-.]?[a-z][\w.]*)?)/i
const UNRELEASED = /^\[?(?:unreleased|未发布)/i
const NUMBERED_SECTION = /^\d+\.\d+\.? \p{L}/u
/** A link leads to a comparison, and so names the release before too. */
const MARKUP = / https?:\/\/\S+|<\/?small>/g

export interface Release {
  readonly heading: string
  /** Folded. Empty if it has only a date, or is unreleased. */
  readonly version: string
  /** As `datesIn` gives it. */
  readonly day: number | undefined
  readonly isUnreleased: boolean
  /** The date's heading that it stands under, as each package of a monorepo may. */
  readonly group: Release | undefined
}

/** `outer` is the release that the heading stands under. */
function readRelease(path: string, heading: string, outer: Release | undefined): Release | undefined {
  const version = fold(VERSION.exec(heading.replace(OPENING_DATE, ''))?.[1] ?? VERSION.exec(heading)?.[1] ?? '')
  const [day] = datesIn(heading)
  const isUnreleased = UNRELEASED.test(heading)
  const isDoubtful = day === undefined ? NUMBERED_SECTION.test(heading) : version === '' && OPENING_DATE.test(heading)
  // "1.2 Billing" and a bare date may head anything.
  if (isDoubtful ? outer || !CHANGELOG.test(path) : version === '' && (outer || !isUnreleased)) return undefined
  const group = outer?.version === '' && !outer.isUnreleased && day === undefined ? outer : undefined
  return { heading, version, day: day ?? group?.day, isUnreleased, group }
}

/** Marks a changelog's releases, and puts them on one level: generators write a patch under the later release above it. */
export function withReleases(path: string, lines: readonly Line[]): readonly Line[] {
  if (!MAY_LIST_RELEASES.test(path)) return lines
  let open: { readonly level: number; readonly release: Release }[] = []
  const marked = lines.map((line): Line => {
    const { text, level } = line
    if (level === undefined) return line
    open = open.filter((above) => above.level < level)
    const release = readRelease(path, text.replace(MARKUP, ''), open.at(-1)?.release)
    if (!release) return line
    open.push({ level, release })
    return { text: release.heading, level, release }
  })
  const isOnTop = ({ release }: Line): boolean => release !== undefined && !release.group
  const level = marked.filter(isOnTop).reduce((least, line) => Math.min(least, line.level ?? least), Infinity)
  return marked.map((line) => (isOnTop(line) ? { ...line, level } : line))
}
