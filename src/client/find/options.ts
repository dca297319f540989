import type { FindToggles } from '../../core/find/query.ts'
import { PROSE, type Source, SOURCES } from '../../core/fragment.ts'
import { loadFields, saveFields } from '../ui/storage.ts'

const STORAGE_NAME = 'find'

export interface FindOptions extends FindToggles {
  readonly proseOnly: boolean
  /** The sources that were picked one by one; none means all that `proseOnly` allows. */
  readonly only: readonly Source[]
}

export function shownSources({ proseOnly, only }: FindOptions): readonly Source[] {
  if (only.length > 0) return only
  return proseOnly ? PROSE : SOURCES
}

export function loadOptions(): FindOptions {
  const { matchCase, wholeWord, regex, proseOnly, only } = loadFields(STORAGE_NAME)
  const allowed = proseOnly === false ? SOURCES : PROSE
  return {
    matchCase: matchCase === true,
    wholeWord: wholeWord === true,
    regex: regex === true,
    proseOnly: proseOnly !== false,
    only: allowed.filter((source) => Array.isArray(only) && only.includes(source)),
  }
}

export function saveOptions(options: FindOptions): void {
  saveFields(STORAGE_NAME, options)
}
