// Which entry of a changelog a question asks about. It is chosen before any ranking, since it also dates the result.
import { fold } from '../../text/fold.ts'
import { askedPeriods, hasAskedWord, hasSubject, keywordsOf, type Query } from '../query.ts'
import { plainHits } from '../reading/hits.ts'
import { countTerms } from '../reading/needles.ts'
import { bestStretch, SENTENCE } from '../reading/stretches.ts'
import { fallsIn } from '../timeliness.ts'
import { best } from './best.ts'
import { asksForFixes, tellsOfFix } from './change-words.ts'
import { noonIn } from './dates.ts'
import { hasBody, hasReleases, type Block } from './outline.ts'
import type { Release } from './releases.ts'

/** These ask for a release, and tell none from another. */
const OF_ANY_RELEASE =
  /^(?:chang(?:e[sd]?|elog)|releas(?:e[sd]?)|versions?|notes?|new(?:est)?|ship(?:ped)?|c[ao]me|publish(?:ed)?|改动|变[化更]|版本|发[布版])$/
/** "What was fixed in 2.1.0?" is about that release even if it fixed nothing. */
const KIND_OF_CHANGE =
  /^(?:add(?:ed)?|fix(?:e[sd])?|bugs?|features?|breaking|(?:remov|deprecat|updat)e[sd]?|improve(?:d|ments?)|新增|修复|更新|功能)$/
/** "The latest notes" are as likely a meeting's. */
const NAMES_RELEASE = /^(?:changelog|releas|version|版本|发[布版])/
const ASKS_FOR_NEWEST = /^(?:latest|last|newest|recent|最[新近])$/

export interface Changelog {
  readonly blocks: readonly Block[]
  /** What the file and its project are called. An entry that repeats this is no nearer to the question. */
  readonly name: string
  /** The whole names that the question gives its project. */
  readonly projects: readonly string[]
  /** It is no guide or plan that merely has a version among its headings. */
  readonly isSurelyLog: boolean
  readonly changedAt: number
}

export interface Entry {
  readonly release: Release
  /** Missing where the file's own date stands. */
  readonly time: number | undefined
  /** The question asks for it by its version or as the newest, and about nothing else. */
  readonly isAllThatIsAsked: boolean
  /** Where it first tells of a fix, if any fixes are asked for. */
  readonly fixes: Block | undefined
  /** The other releases of the asked dates that have the subject, if there is one. */
  readonly others: readonly Release[]
}

export const asksForNewest = (query: Query): boolean => hasAskedWord(query, ASKS_FOR_NEWEST)

/** The question's words for a release, which each entry is without saying so. */
export function wordsForRelease({ terms }: Query): string[] {
  return terms.map(({ text }) => text).filter((text) => OF_ANY_RELEASE.test(text))
}

/** How many of the terms are in its headings or close together in its text. */
function countHeld(query: Query, block: Block, terms: readonly number[]): number {
  if (terms.length === 0) return 0
  const given = countTerms(query, block.section?.trail ?? '')
  const weights = query.terms.map((_, term) => Number(terms.includes(term) && !given[term]))
  const hits = bestStretch(plainHits(query, block), weights, SENTENCE)
  return terms.filter((term) => given[term] || hits.some((hit) => hit.term === term)).length
}

const releaseOf = ({ section }: Block): Release | undefined => section?.release

/** A date's heading is none beside the versions under it. */
function releasesIn(blocks: readonly Block[]): Release[] {
  const releases = new Set(blocks.flatMap((block) => releaseOf(block) ?? []))
  const groups = new Set([...releases].map(({ group }) => group))
  return [...releases].filter((release) => !groups.has(release))
}

/** Undefined if the question has a subject and names no release or date: the best paragraph is then quoted as usual. */
export function askedEntry(
  query: Query,
  { blocks, name, projects, isSurelyLog, changedAt }: Changelog,
  timeZone: string,
): Entry | undefined {
  if (!hasReleases(blocks)) return undefined
  const textOf = (term: number): string => query.terms[term]?.text.replace(/^(?:.+@)?v?(?=\d)/, '') ?? ''
  const inName = countTerms(query, fold([name, ...projects].join(' ')))
  const inProject = countTerms(query, fold(projects.join(' ')))
  // Beside a word for a release, the project's name only says whose is meant.
  const releaseWords = wordsForRelease(query)
  const isOfRelease = releaseWords.length > 0
  const keywords = keywordsOf(query).filter(
    (term) => !OF_ANY_RELEASE.test(textOf(term)) && !(isOfRelease && inProject[term]),
  )
  const versions = new Set(blocks.map((block) => releaseOf(block)?.version))
  const named = keywords.map(textOf).filter((text) => versions.has(text))
  const others = keywords.filter((term) => !versions.has(textOf(term)) && !KIND_OF_CHANGE.test(textOf(term)))
  const subject = others.filter((term) => !inName[term])
  const days = askedPeriods(query)
  if (named.length === 0 && days.length === 0 && (others.length > 0 || !isSurelyLog)) return undefined
  // One word, as in "what does 2.1.0 support?", is in some release of any long log.
  const isAboutSubject = subject.length > 1 || query.type === 'temporal' || query.seeks === 'deed'

  const timeOf = ({ day }: Release): number | undefined => (day === undefined ? undefined : noonIn(timeZone, day))
  const isOfVersion = (block: Block): boolean => named.includes(releaseOf(block)?.version ?? '')
  const isOfDays = (block: Block): boolean => {
    const release = days.length > 0 && releaseOf(block)
    if (!release) return false
    return fallsIn(days, timeOf(release) ?? (release.isUnreleased && hasBody(block) ? changedAt : NaN))
  }
  const wantsFixes = asksForFixes(query)
  const closest = [
    (one: Block) => isAboutSubject && countHeld(query, one, subject) === subject.length,
    isOfVersion,
    isOfDays,
    (one: Block) => countHeld(query, one, subject),
    (one: Block) => releaseOf(one) !== undefined,
    hasBody,
    (one: Block) => countHeld(query, one, keywords),
    (one: Block) => wantsFixes && tellsOfFix(one),
    (one: Block) => !releaseOf(one)?.isUnreleased,
  ].reduce<readonly Block[]>(best, blocks)
  // A log may run oldest first, but a release without a date on top of it is the newest.
  const [top] = closest
  const [block] = top && releaseOf(top)?.day ? best(closest, (one) => releaseOf(one)?.day ?? 0) : closest
  const release = block && releaseOf(block)
  if (!release) return undefined
  // "Which docs were updated yesterday?" goes by the file's date, whichever entry stands for it.
  const isSought = isOfVersion(block) || isOfDays(block) || countHeld(query, block, subject) > 0
  const namesRelease = releaseWords.some((word) => NAMES_RELEASE.test(word))
  const isNewest = namesRelease && named.length === 0 && days.length === 0 && asksForNewest(query)
  const alike =
    named.length === 0 && isOfDays(block)
      ? blocks.filter((one) => isOfDays(one) && countHeld(query, one, subject) === subject.length)
      : []
  return {
    release,
    fixes: wantsFixes && subject.length === 0 && tellsOfFix(block) ? block : undefined,
    others: releasesIn(alike).filter((other) => other !== release),
    time:
      isSought || (days.length > 0 && query.type !== 'document' && !hasSubject(query)) ? timeOf(release) : undefined,
    isAllThatIsAsked:
      isSurelyLog && !query.isOfMethod && (isOfVersion(block) || isNewest) && others.every((term) => inProject[term]),
  }
}
