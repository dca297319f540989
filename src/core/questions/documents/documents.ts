import { workspaceName } from '../../history/workspace.ts'
import { DAY } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { seeksDecision } from '../asked.ts'
import type { Findings } from '../candidate.ts'
import { namedIn, oneOf } from '../filters.ts'
import { findItems, type Item, type Pause } from '../items.ts'
import { holdsAll } from '../matching.ts'
import type { Query } from '../query.ts'
import type { Part } from '../reading/hits.ts'
import { countTerms } from '../reading/needles.ts'
import { withoutAccents } from '../words/accents.ts'
import { lastMinutes } from './any-record.ts'
import { askedEntry, asksForNewest, wordsForRelease, type Entry } from './asked-entry.ts'
import { askedDocuments } from './asked-for.ts'
import { asksWhenChanged, wordsForChanging } from './change-words.ts'
import { askedCreation } from './creation.ts'
import { hasInBlocks, type FoundDocument } from './document.ts'
import { furtherReleases } from './further-releases.ts'
import { MARKDOWN } from './lines.ts'
import { withLogsApart } from './logs.ts'
import { namedFiles, termsOfNames } from './named-files.ts'
import { withNamedFirst } from './named-first.ts'
import { onOtherSubjects } from './other-subjects.ts'
import { hasReleases, type Block } from './outline.ts'
import { pathFilter } from './path-filter.ts'
import { projectNames } from './project-names.ts'
import { quoteDocument } from './quote.ts'
import { releaseDateAt } from './quoted-date.ts'
import { statedIn } from './record-date.ts'
import { withReleaseFirst } from './release-first.ts'
import { withSuccessorRecords } from './superseded.ts'

/** A heading names its section as a title and a file's name together name a document, and counts about as much. */
const HEADING_WEIGHT = 4
/** A file that the question picks out, by name or as the last of its kind, is read before any that only has its words. */
const READ_FIRST = 100
/** The entry of a changelog that is asked for counts as holding these, though its heading only gives a number. */
const WORDS_FOR_RELEASE = 'release version 版本 功能'
/** What is left of the weight of such words, and of the project's name, in choosing among a changelog's entries. */
const OF_EVERY_ENTRY = 0.05
const WRITING = /^(?:writ|wrote|author)|写/

/** A section opens with all the headings above it, so that "API" in the title stands beside "Rate limit" far below. */
function withHeadings(block: Block): Part[] {
  const trail = block.bodyStart > 0 && block.section?.parent && block.section.trail
  return trail ? [{ text: trail, folded: trail, weight: HEADING_WEIGHT }, block] : [block]
}

/** Only then are authors' names searched, or "bill" would find every file that Bill wrote. */
function mayAskForAuthor({ type, terms, namesOnlyPerson }: Query): boolean {
  return (type === 'person' && !namesOnlyPerson) || type === 'document' || terms.some(({ text }) => WRITING.test(text))
}

function spellingsOf(name: string): string[] {
  const folded = fold(name)
  return [...new Set([folded, withoutAccents(folded)])]
}

const pathsOf = ({ document, origin }: FoundDocument): string[] => [document.path, ...origin.links]

function isRuledOut({ filters }: Query, folder: string): boolean {
  return filters.some(({ negated, value }) => negated && fold(value) === folder)
}

/** What only a look at all the documents tells of one. */
interface AmongOthers {
  readonly decidesSomethingElse: boolean
  readonly isIn: (value: string, path: string) => boolean
  /** The keywords that name it. */
  readonly askedAs: readonly string[]
  /** For a changelog, what the question calls its project. */
  readonly projects: readonly string[]
}

function documentItem(
  { document, origin, entryLine }: FoundDocument,
  query: Query,
  timeZone: string,
  { decidesSomethingElse, isIn, askedAs, projects }: AmongOthers,
): Item & { readonly entry: Entry | undefined } {
  const { path, title, standing, blocks } = document
  const { cwd, links } = origin
  const creator = document.statedAuthor ?? origin.creator
  const name = `${workspaceName(cwd)} ${path} ${title}`
  const changelog = { blocks, name, projects, isSurelyLog: standing === 'announcement', changedAt: origin.time }
  const isOfFileDate = asksWhenChanged(query, askedAs)
  const entry = standing === 'decision-record' ? undefined : askedEntry(query, changelog, timeZone)
  const time = entry?.time ?? origin.time
  const authors = [...new Set([creator, origin.creator, ...origin.editors])].filter((name) => name !== undefined)
  const [author, ...editors] = authors
  const otherSpellings = askedAs.filter((asked) => ![path, ...links].some((own) => fold(own).includes(asked)))
  const names = [path.replace(/\.\w+$/, '').replace(/[-_/]/g, ' '), title, path, ...links, ...otherSpellings]
  const isOfRelease = entry && (entry.time !== undefined || asksForNewest(query))
  if (isOfRelease && standing === 'announcement') names.push(WORDS_FOR_RELEASE)
  const ofEveryEntry = hasReleases(blocks) ? [...projects, ...wordsForRelease(query)] : []
  if (entry?.isAllThatIsAsked) names.push(...ofEveryEntry)
  if (isOfFileDate) names.push(...wordsForChanging(query))
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase()
  const isOfType = oneOf('document', 'doc', 'file', extension, MARKDOWN.test(path) ? 'markdown' : 'text')
  const statedAt = statedIn(timeZone, document)
  const decidedAt = statedAt !== undefined && statedAt <= time - DAY ? statedAt : undefined
  const isDatedByRelease = (entry?.time ?? entryLine) !== undefined
  const createdAt = isDatedByRelease ? undefined : askedCreation(query, origin, `${path} ${title}`)
  const isDatedByQuote = !entry && !isOfFileDate && createdAt === undefined && standing !== 'decision-record'
  const key = `document:${path}${entryLine ? `\n${entryLine}` : ''}`
  return {
    key,
    family: key,
    entry,
    time,
    mayBeOlder: (origin.mayBeOlder && entry?.time === undefined) || undefined,
    decidedAt,
    createdAt,
    author,
    standing,
    settled: 1,
    folder: cwd,
    priority: askedAs.length > 0 || entry?.isAllThatIsAsked ? READ_FIRST : 1,
    parts: [
      { text: [...names, ...(mayAskForAuthor(query) ? authors.flatMap(spellingsOf) : [])].join(' ') },
      ...blocks.flatMap(withHeadings),
    ],
    facets: {
      source: (name) => name === 'documents',
      // A link in a folder that is left out does not take the document with it.
      in: (value) => [path, ...(isRuledOut(query, value) ? [] : links)].some((own) => isIn(value, own)),
      type: (value) => isOfType(value.replace(/^\*?\./, '')),
      from: namedIn(authors),
      has: hasInBlocks(blocks),
      is: () => false,
    },
    quote(weights) {
      // These tell which file or release is wanted, and not where in it. 改 would lead to the list of changed files.
      const verbs = (entry && query.seeks !== 'file') || isOfFileDate ? wordsForChanging(query) : []
      const isName = termsOfNames(query, [
        ...askedAs,
        ...verbs,
        ...(entry?.release.version ? [entry.release.version] : []),
      ])
      const isOfEveryEntry = countTerms(query, fold(ofEveryEntry.join(' ')))
      const share = entry?.isAllThatIsAsked ? 0 : OF_EVERY_ENTRY
      return quoteDocument(
        document,
        query,
        weights.map((weight, term) => (isName[term] ? 0 : isOfEveryEntry[term] ? share * weight : weight)),
        entry,
      )
    },
    cite(snippet, line = 1) {
      const releasedAt = isDatedByQuote ? releaseDateAt(query, document, line, timeZone) : undefined
      return {
        ...(releasedAt !== undefined && { time: releasedAt, mayBeOlder: undefined }),
        title,
        decidesSomethingElse,
        isNotInForce: document.isNotInForce,
        evidence: {
          kind: 'document',
          path,
          line,
          snippet,
          editors,
          decidedAt,
          createdAt,
          isDatedByRelease: isDatedByRelease || releasedAt !== undefined || undefined,
          isAuthorUnknown: (author !== undefined && !creator) || undefined,
        },
      }
    },
  }
}

/** A date that a document states is a day in `timeZone`. */
export async function searchDocuments(
  found: readonly FoundDocument[],
  query: Query,
  { timeZone, limit, pause }: { readonly timeZone: string; readonly limit: number; readonly pause: Pause },
): Promise<Findings> {
  const cwd = found[0]?.origin.cwd ?? ''
  const files = found.flatMap((one) => pathsOf(one).map((path) => ({ path, blocks: one.document.blocks })))
  const isIn = pathFilter(
    cwd,
    files.map(({ path }) => path),
  )
  const named = namedFiles(query, cwd, files)
  const namesOf = (one: FoundDocument): string[] => pathsOf(one).flatMap((path) => named.get(path) ?? [])
  const isAskedFor = (one: FoundDocument): boolean =>
    namesOf(one).length > 0 && holdsAll(query, termsOfNames(query, namesOf(one)).map(Number))
  const { documents, skipped } = withLogsApart(found, query, timeZone, isAskedFor)
  const asked = askedDocuments(documents, query, cwd, timeZone)
  const records = asked.map(({ document }) => document).filter(({ standing }) => standing === 'decision-record')
  const aside = onOtherSubjects(query, seeksDecision(query) ? records : [])
  const projectsOf = projectNames(query, cwd, found)
  const items = asked.map((one) => {
    const { path, title, blocks } = one.document
    const askedAs = namesOf(one)
    const projects = hasReleases(blocks) ? projectsOf(path) : []
    const decidesSomethingElse = aside.has(one.document) || one.isNoDecision === true
    return {
      ...documentItem(one, query, timeZone, { decidesSomethingElse, isIn, askedAs, projects }),
      askedAs,
      path,
      blocks,
      name: `${path} ${title}`,
    }
  })
  const last = lastMinutes(query, items, ({ name }) => name)
  const inTurn = items.map((item) => (item === last ? { ...item, priority: READ_FIRST } : item))
  const { findings, searched, found: read } = await findItems(query, inTurn, { limit, pause })
  const namesByKey = new Map(items.map(({ key, askedAs }) => [key, askedAs]))
  const candidates = withReleaseFirst(query, await withSuccessorRecords(query, findings.candidates, searched), items)
  return {
    ...findings,
    skipped: [...findings.skipped, ...skipped, ...(query.type === 'document' ? [] : furtherReleases(read))],
    files: new Set(searched.map(({ path }) => path)).size,
    candidates: named.size > 0 ? withNamedFirst(query, candidates, ({ key }) => namesByKey.get(key) ?? []) : candidates,
  }
}
