// A changelog changes with every release, so its own date would make an old entry look later than what replaced it.
import { fold } from '../../text/fold.ts'
import { holdsAll } from '../matching.ts'
import type { Query } from '../query.ts'
import { countTerms } from '../reading/needles.ts'
import { noonIn } from './dates.ts'
import type { ParsedDocument } from './document.ts'
import { blockAtLine } from './outline.ts'

/** The date of the release that `line` is in. None if the file was found by its name, and any release would do. */
export function releaseDateAt(
  query: Query,
  { path, title, blocks }: ParsedDocument,
  line: number,
  timeZone: string,
): number | undefined {
  const day = blocks[blockAtLine(blocks, line)]?.section?.release?.day
  if (day === undefined || holdsAll(query, countTerms(query, fold(`${path} ${title}`)))) return undefined
  return noonIn(timeZone, day)
}
