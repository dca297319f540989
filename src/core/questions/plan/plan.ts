import type { Period } from '../../history/corpus.ts'
import { InputError } from '../../limits.ts'
import type { Clock } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { asksWhatWasDone } from '../phrasing/activity.ts'
import { asksForExplanation } from '../phrasing/explanations.ts'
import { soughtBy } from '../phrasing/sought.ts'
import { speakerAskedFor } from '../phrasing/speakers.ts'
import { subjectWords } from '../phrasing/subject-words.ts'
import { asksForOpenTasks, workAskedFor } from '../phrasing/task-kinds.ts'
import { asksOfThisSession } from '../phrasing/this-session.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import type { Chip } from '../protocol.ts'
import { MOST_KEYWORDS, withoutPhrases, type Query } from '../query.ts'
import { aliasGroups, oneWayAliases } from '../words/aliases.ts'
import { programsFor } from '../words/programs.ts'
import { holdsWord, isKeyword, type Word } from '../words/word.ts'
import { wholeListIn, withoutAsides } from './asides.ts'
import { Chips } from './chips.ts'
import { asksForValue, classify, endOf, occasionOf, wordingAsked } from './classify.ts'
import { clausesOf } from './clauses.ts'
import { readConstraints } from './constraints.ts'
import { readDates } from './date-roles.ts'
import { closeGaps } from './description.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { narrowestPeriods, reportedMonth, spanOf } from './named-dates.ts'
import { namesOnlyPerson } from './people.ts'
import { asksForPrecedent } from './precedents.ts'
import { asProjectMention, findProjectMentions } from './project-mentions.ts'
import { isRemark } from './remarks.ts'
import { takeApart } from './syntax.ts'
import { aliasesOf, buildTerms, needlesToExclude, type WordingText } from './terms.ts'
import { bringsSubject, projectsOfVariant, takeVariantApart, translationOf, withOmissions } from './variants.ts'

export interface PlanRequest {
  readonly question: string
  /** Other wordings and translations. */
  readonly variants?: readonly string[] | undefined
  readonly removedChips?: readonly string[] | undefined
  /** The `aliases` setting. */
  readonly aliases: readonly string[]
  readonly clock: Clock
}

export interface Plan {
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
  /** The keywords that are written as names. */
  readonly entities: readonly string[]
  readonly without: readonly string[]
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

/** Reads a question in English or Chinese. Throws an InputError for one that is empty or has a bad filter. */
export function planQuestion(request: PlanRequest): Plan {
  const { variants = [], aliases, clock } = request
  const question = withoutAsides(withPlainSyntax(request.question), clock)
  if (question.trim() === '')
    throw new InputError('The question is empty. Ask one, as in: what did we decide about caching?')
  const chips = new Chips(request.removedChips)
  const groups = aliasGroups(aliases)
  const wordsOf = (text: string): Word[] => subjectWords(text, groups.flat())

  const parts = takeApart(question, clock)
  const guess = classify(parts.meant)
  const type = guess !== 'exploratory' && chips.offer('type', guess) ? guess : 'exploratory'
  const carriesOn = isRemark(question)
  const phrases = parts.phrases.filter((phrase) => chips.offer('phrase', phrase))
  const { times, dateWords, rest, subjectOf } = readDates(question, parts, { type, now: clock.now, wordsOf })
  const asked = wordingAsked(parts.meant)
  const words = [...chips.keptWords(subjectOf(parts.meant)), ...dateWords]
  const hasSubject = words.some(isKeyword) || phrases.length > 0
  const others = variants.map((variant) => takeVariantApart(variant, parts, clock))
  const translation = hasSubject ? translationOf(parts, others) : ''
  const seeks = soughtBy(asked) ?? soughtBy(translation)
  const wordings = others
    .map(({ meant, phrases }): WordingText => ({ text: meant, words: subjectOf(meant), phrases }))
    .filter((variant) => hasSubject || (seeks !== 'last-run' && bringsSubject(variant)))
  const texts = [{ text: parts.meant === parts.rest ? question : parts.meant, words, phrases }, ...wordings]
  const { terms, wordings: weighed } = buildTerms(texts, (word) =>
    chips.keptAliases([...aliasesOf(word, groups), ...oneWayAliases(word), ...programsFor(word, seeks)]),
  )
  const listsWork = guess === 'status' && !words.some(isKeyword)
  const { without, dates, namedDates, ruledOut, filters, dateFilters, period } = readConstraints(
    { question, syntax: parts, variants: others, times, isRemark: carriesOn, listsWork, clock },
    chips,
  )

  const description = closeGaps(rest)
  const keywords = distinct(words.filter(isKeyword).map(({ text }) => text))
  const entities = distinct(words.filter(({ kind }) => kind === 'name').map(({ text }) => text))
  const besidePhrases = keywords.filter((keyword) => !phrases.some((phrase) => holdsWord(phrase, keyword)))
  // A paragraph quotes in passing.
  const requiresPhrases = phrases.length > 0 && besidePhrases.length <= MOST_KEYWORDS && !parts.quotesOnlyValues
  const seeksExplanation = asksForExplanation(parts.rest)
  const isOfNames = keywords.length === entities.length && !seeksExplanation
  const isExact = requiresPhrases || filters.length + dateFilters.length > 0 || isOfNames
  return {
    question,
    query: {
      type,
      isRemark: carriesOn,
      wantsWork: workAskedFor(withSimplifiedCharacters(parts.meant)),
      occasion: carriesOn
        ? 'latest'
        : (occasionOf(asked, { type, seeks }, keywords.length > 0) ?? occasionOf(translation, { type, seeks }, true)),
      end: carriesOn ? undefined : endOf(asked, { type, seeks }, { hasSubject, isDated: dates.length > 0 }),
      isOfValue: asksForValue(asked, type),
      isOfWork: asksWhatWasDone(asked),
      isOfThisSession: asksOfThisSession(asked, keywords.length > 0),
      namesOnlyPerson: namesOnlyPerson(description, keywords),
      seeks,
      speaker: speakerAskedFor(asked),
      projects: filters.some(({ operator }) => operator === 'in')
        ? []
        : [...findProjectMentions(fold(parts.rest)), ...wordings.flatMap(projectsOfVariant)],
      terms,
      wordings: withOmissions(terms, requiresPhrases ? weighed : withoutPhrases(weighed), texts),
      without: needlesToExclude(without, groups),
      withoutProjects: without.map(asProjectMention),
      period,
      ruledOut,
      namedPeriods: narrowestPeriods(dates),
      namedDays: terms.flatMap(({ text }, term) => (dates.some(({ day }) => day?.text === text) ? term : [])),
      reported: hasSubject && type !== 'document' ? reportedMonth(dates, namedDates, terms) : undefined,
      filters,
    },
    strategy: isExact ? 'keyword' : 'ranked',
    seeksPrecedent: asksForPrecedent(question),
    seeksExplanation,
    listsOpenTasks:
      listsWork &&
      !hasSubject &&
      !period &&
      dates.length === 0 &&
      clausesOf(description).length === 1 &&
      asksForOpenTasks(withSimplifiedCharacters(parts.rest)),
    wholeList: hasSubject ? wholeListIn(question, clock) : undefined,
    chips: chips.list(),
    description,
    keywords,
    besidePhrases,
    phrases,
    entities,
    without,
    aliases: groups,
    span: period ?? spanOf(dates),
    namedDates,
    dateFilters,
    timeZone: clock.timeZone,
  }
}
