// A changelog gives a version once and its project's name hardly ever, while a README repeats the name. So words alone
// would rank the very release that is asked for below it.
import { fold } from '../../text/fold.ts'
import { seeksReason } from '../asked.ts'
import type { Candidate } from '../candidate.ts'
import type { QuestionType } from '../protocol.ts'
import type { Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { wordsForRelease, type Entry } from './asked-entry.ts'
import { BESIDE_NAMED } from './named-first.ts'
import type { Block } from './outline.ts'

/** A changelog does not tell what was decided about a release, how it stands or whose it is. */
const ANSWERED_ELSEWHERE: readonly QuestionType[] = ['decision', 'status', 'person']

interface Searched {
  readonly key: string
  /** Its path and title. */
  readonly name: string
  readonly blocks: readonly Block[]
  readonly entry: Entry | undefined
}

/** Such a release matches as well as any document. Others are held below it, unless they may be about it too. */
export function withReleaseFirst(
  query: Query,
  found: readonly Candidate[],
  searched: readonly Searched[],
): readonly Candidate[] {
  if (ANSWERED_ELSEWHERE.includes(query.type) || seeksReason(query)) return found
  const byKey = new Map(searched.map((one) => [one.key, one]))
  const entryOf = ({ key }: Candidate): Entry | undefined => byKey.get(key)?.entry
  const leading = found.filter((one) => entryOf(one)?.isAllThatIsAsked)
  if (leading.length === 0) return found
  const versions = leading.map((one) => entryOf(one)?.release.version ?? '').filter((version) => version !== '')
  const words = wordsForRelease(query)
  const needles = query.terms.flatMap((term) => (words.includes(term.text) ? term.needles : []))
  const mayBeAboutIt = ({ key }: Candidate): boolean => {
    const { name = '', blocks = [], entry } = byKey.get(key) ?? {}
    // The question may as well be asked of `RELEASING.md`.
    if (!entry && holdsAny(fold(name), needles)) return true
    return [{ text: name }, ...blocks].some(({ text }) => versions.some((version) => text.includes(version)))
  }
  const best = query.terms.map((_, term) => Math.max(...found.map(({ strengths }) => strengths[term] ?? 0)))
  const bestOf = (term: number): number => best[term] ?? 0
  return found.map((one) => {
    if (leading.includes(one)) return { ...one, strengths: one.strengths.map((_, term) => bestOf(term)) }
    if (mayBeAboutIt(one)) return one
    return { ...one, strengths: one.strengths.map((strength, term) => Math.min(strength, BESIDE_NAMED * bestOf(term))) }
  })
}
