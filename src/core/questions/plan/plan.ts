import type { Period } from '../../history/corpus.ts'
import { InputError } from '../../limits.ts'
import type { Clock } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { narrowing } from '../filters.ts'
import { asksForKindOfWork } from '../phrasing/activity.ts'
import { asksForExplanation } from '../phrasing/explanations.ts'
import { soughtBy } from '../phrasing/sought.ts'
import { subjectWords } from '../phrasing/subject-words.ts'
import { asksForOpenTasks } from '../phrasing/task-kinds.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import type { Chip } from '../protocol.ts'
import { MOST_KEYWORDS, withoutPhrases, type Query } from '../query.ts'
import { aliasGroups, oneWayAliases } from '../words/aliases.ts'
import { programsFor } from '../words/programs.ts'
import { holdsWord, isKeyword, type Word } from '../words/word.ts'
import { wholeListIn } from './asides.ts'
import { Chips } from './chips.ts'
import { classify, wordingAsked } from './classify.ts'
import { clausesOf } from './clauses.ts'
import { readConstraints } from './constraints.ts'
import { readDates } from './date-roles.ts'
import { closeGaps } from './description.ts'
import { doubtfulExclusions } from './exclusion-doubts.ts'
import { readMessage } from './message.ts'
import { findAnyDates, findNamedDates, narrowestPeriods, reportedMonth, spanOf, type FindDates } from './named-dates.ts'
import { sidesOfEvents, timesTooLate } from './open-sides.ts'
import { namesOnlyPerson } from './people.ts'
import { asksForPrecedent } from './precedents.ts'
import { asProjectMention, findProjectMentions } from './project-mentions.ts'
import { isRemark } from './remarks.ts'
import { aliasesOf, buildTerms, needlesToExclude, type WordingText } from './terms.ts'
import { withTokens } from './typed-syntax.ts'
import {
  bringsSubject,
  impliedVariants,
  projectsOfVariant,
  takeVariantApart,
  translationOf,
  withOmissions,
} from './variants.ts'
import { wantedBy } from './wanted.ts'

export interface PlanRequest {
  readonly question: string
  /** Other wordings and translations. */
  readonly variants?: readonly string[] | undefined
  /** Words that may have been used. */
  readonly guesses?: readonly string[] | undefined
  readonly removedChips?: readonly string[] | undefined
  /** The `aliases` setting. */
  readonly aliases: readonly string[]
  readonly clock: Clock
}

export interface Plan {
  /** Without its asides. */
  readonly question: string
  readonly query: Query
  /** `keyword` shows only full matches if there are any; `ranked` also shows what matches well in part. */
  readonly strategy: 'keyword' | 'ranked'
  /** It asks whether something has come up before. */
  readonly seeksPrecedent: boolean
  /** It asks how something works or what it is for, which its keywords do not say. */
  readonly seeksExplanation: boolean
  /** It asks for the open tasks by that name, whatever their subject and date. */
  readonly listsOpenTasks: boolean
  /** A clause that would list more by itself, without the keywords of the others. */
  readonly wholeList: string | undefined
  readonly chips: readonly Chip[]
  /** The question without its operators, dates and exclusions. */
  readonly description: string
  readonly keywords: readonly string[]
  /** The keywords that are no part of a phrase. */
  readonly besidePhrases: readonly string[]
  readonly phrases: readonly string[]
  /** The words of each of the caller's guesses. */
  readonly guesses: readonly (readonly Word[])[]
  /** The keywords that are written as names. */
  readonly entities: readonly string[]
  readonly without: readonly string[]
  /** Words that are sought, though a negation before them may have been meant to exclude them. */
  readonly notExcluded: readonly string[]
  /** The built-in groups and the user's. */
  readonly aliases: readonly (readonly string[])[]
  /** One period that takes in all the dates, for a source that knows no more than a start and an end. */
  readonly span: Period | undefined
  /** The dates that were named in words, as typed. */
  readonly namedDates: readonly string[]
  /** The `after:`, `before:` and `on:` filters, as typed. */
  readonly dateFilters: readonly string[]
  readonly timeZone: string
}

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)]

function planWith(request: PlanRequest, findDates: FindDates): Plan {
  const { aliases, clock } = request
  const syntax = readMessage(request.question, clock, findDates)
  const { sentence, meant } = syntax
  const question = withTokens(sentence, syntax)
  if (question === '') throw new InputError('The question is empty. Ask one, as in: what did we decide about caching?')
  const chips = new Chips(request.removedChips)
  const groups = aliasGroups(aliases)
  const wordsOf = (text: string): Word[] => subjectWords(text, groups.flat())

  const guess = classify(meant)
  const type = guess !== 'exploratory' && chips.offer('type', guess) ? guess : 'exploratory'
  const phrases = syntax.phrases.filter((phrase) => chips.offer('phrase', phrase))
  const { times, dateWords, rest, subjectOf } = readDates(syntax, { type, now: clock.now, wordsOf })
  const words = [...chips.keptWords(subjectOf(meant)), ...dateWords]
  const keywords = distinct(words.filter(isKeyword).map(({ text }) => text))
  const hasKeywords = keywords.length > 0
  const hasSubject = hasKeywords || phrases.length > 0

  const variants = [...(request.variants ?? []), ...impliedVariants(syntax)].map((variant) =>
    takeVariantApart(variant, syntax, clock, findDates),
  )
  const translation = hasSubject ? translationOf(syntax, variants) : ''
  const seeks = soughtBy(wordingAsked(meant)) ?? soughtBy(translation)
  // These need no subject, and a translation may well have a stray word.
  const isWhole =
    seeks === 'last-run' || syntax.impliedFilters.length > 0 || (times.length > 0 && asksForKindOfWork(meant))
  const variantTexts = variants
    .map((variant): WordingText => ({ text: variant.meant, words: subjectOf(variant.meant), phrases: variant.phrases }))
    .filter((variant) => hasSubject || (!isWhole && bringsSubject(variant)))
  const texts = [{ text: meant === syntax.rest ? sentence : meant, words, phrases }, ...variantTexts]
  const { terms, wordings } = buildTerms(texts, (word) =>
    chips.keptAliases([...aliasesOf(word, groups), ...oneWayAliases(word), ...programsFor(word, seeks)]),
  )

  const basics = { type, seeks, isRemark: isRemark(sentence) } as const
  const listsWork = guess === 'status' && !hasKeywords
  const { without, dates, namedDates, ruledOut, filters, dateFilters, period } = readConstraints(
    { syntax, variants, times, isRemark: basics.isRemark, listsWork, clock },
    chips,
  )

  const description = closeGaps(rest)
  const entities = distinct(words.filter(({ kind }) => kind === 'name').map(({ text }) => text))
  const besidePhrases = keywords.filter((keyword) => !phrases.some((phrase) => holdsWord(phrase, keyword)))
  // A paragraph quotes in passing.
  const requiresPhrases = phrases.length > 0 && besidePhrases.length <= MOST_KEYWORDS && !syntax.quotesOnlyValues
  const seeksExplanation = asksForExplanation(syntax.rest)
  const isOfNames = keywords.length === entities.length && !seeksExplanation
  const isExact = requiresPhrases || narrowing(filters).length + dateFilters.length > 0 || isOfNames
  const eventSides = sidesOfEvents(sentence, dates)
  const wholeList = hasSubject && ruledOut.length === 0 ? wholeListIn(sentence, clock) : undefined
  return {
    question,
    query: {
      ...basics,
      ...wantedBy(syntax, translation, { ...basics, hasKeywords, hasSubject, isDated: dates.length > 0 }),
      namesOnlyPerson: namesOnlyPerson(description, keywords),
      projects: [...findProjectMentions(fold(syntax.rest)), ...variantTexts.flatMap(projectsOfVariant)],
      terms,
      wordings: withOmissions(terms, requiresPhrases ? wordings : withoutPhrases(wordings), texts),
      without: needlesToExclude(without, groups),
      withoutProjects: without.map(asProjectMention),
      period,
      ruledOut,
      namedPeriods: narrowestPeriods(dates),
      openSides: [...eventSides, ...timesTooLate(sentence, dates, seeks)],
      namedDays: terms.flatMap(({ text }, term) => (dates.some(({ day }) => day?.text === text) ? term : [])),
      reported: hasSubject && type !== 'document' ? reportedMonth(dates, namedDates, terms) : undefined,
      filters,
    },
    strategy: isExact ? 'keyword' : 'ranked',
    seeksPrecedent: asksForPrecedent(sentence),
    seeksExplanation,
    listsOpenTasks:
      listsWork &&
      !hasSubject &&
      !period &&
      dates.length === 0 &&
      clausesOf(description).length === 1 &&
      asksForOpenTasks(withSimplifiedCharacters(syntax.rest)),
    wholeList: wholeList && withTokens(wholeList, syntax),
    chips: chips.list(),
    description,
    keywords,
    besidePhrases,
    phrases,
    guesses: (request.guesses ?? []).map(wordsOf),
    entities,
    without,
    notExcluded: distinct(doubtfulExclusions(syntax, keywords)).filter((word) => !without.includes(word)),
    aliases: groups,
    span: period ?? spanOf(dates, eventSides),
    namedDates,
    dateFilters,
    timeZone: clock.timeZone,
  }
}

/** Reads a question in English or Chinese. Throws an InputError for one that is empty or has a bad filter. */
export function planQuestion(request: PlanRequest): Plan {
  return planWith(request, findNamedDates)
}

/** The same question, with every word that may be a date taken for one. */
export function planWithAnyDates(request: PlanRequest): Plan {
  return planWith(request, findAnyDates)
}
