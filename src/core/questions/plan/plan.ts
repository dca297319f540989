import type { Period } from '../../history/corpus.ts'
import { InputError, LIMITS } from '../../limits.ts'
import type { Clock } from '../../query/calendar.ts'
import { periodOf } from '../../query/filters.ts'
import { fold } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'
import { formatFilter } from '../filters.ts'
import type { Chip } from '../protocol.ts'
import { MOST_KEYWORDS, withoutPhrases, type Query } from '../query.ts'
import { aliasGroups } from '../words/aliases.ts'
import { programsFor } from '../words/programs.ts'
import { soughtBy } from '../words/sought.ts'
import { speakerAskedFor } from '../words/speakers.ts'
import { subjectWords } from '../words/subject-words.ts'
import { workAskedFor } from '../words/task-kinds.ts'
import { asksOfThisSession } from '../words/this-session.ts'
import { forPatterns } from '../words/traditional.ts'
import { holdsWord, isKeyword, isPiece, type Word } from '../words/word.ts'
import { rootOf } from '../words/word-forms.ts'
import { isTimeToAct } from './agenda.ts'
import { classify, endOf, occasionOf, wordingAsked } from './classify.ts'
import { readDates } from './date-roles.ts'
import { closeGaps } from './description.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { narrowestPeriods, spanOf } from './named-dates.ts'
import { asksForPrecedent, withoutSymptomDates } from './precedents.ts'
import { findProjectMentions } from './project-mentions.ts'
import { isRemark, withinRequest } from './remarks.ts'
import { filterOf, takeApart } from './syntax.ts'
import { aliasesOf, buildTerms, needlesToExclude, type WordingText } from './terms.ts'
import { namesSubject, projectsOfVariant, takeVariantApart, translationOf, withOmissions } from './variants.ts'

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

/** Makes a chip and says whether its part of the plan is still wanted. */
type Offer = (kind: Chip['kind'], text: string, period?: Chip['period']) => boolean

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)]

function keptWords(words: readonly Word[], offer: Offer): Word[] {
  const removed = words.filter((word) => isKeyword(word) && !offer('keyword', word.text))
  const kept = words.filter((word) => isKeyword(word) && !removed.includes(word))
  const isPartOf = (wholes: readonly Word[], { text }: Word): boolean =>
    wholes.some((whole) => whole.text.includes(text))
  // Pairs of characters straddle keywords, so with one keyword gone only parts of the others are safe to keep.
  return words.filter(
    (word) => !removed.includes(word) && (!isPiece(word) || removed.length === 0 || isPartOf(kept, word)),
  )
}

/** "Timeout", "time out" and "timed out" share the chip of the first. */
function keptAliases(aliases: readonly string[], offer: Offer): string[] {
  const byRoots = Map.groupBy(aliases, (alias) => alias.split(' ').map(rootOf).join(''))
  return [...byRoots.values()].filter(([first = '']) => offer('variant', first)).flat()
}

/** Reads a question in English or Chinese. Throws an InputError for one that is empty or has a bad filter. */
export function planQuestion(request: PlanRequest): Plan {
  const { variants = [], removedChips = [], aliases, clock } = request
  const question = withPlainSyntax(request.question)
  if (question.trim() === '')
    throw new InputError('The question is empty. Ask one, as in: what did we decide about caching?')
  const chips = new Map<string, Chip>()
  const offer: Offer = (kind, text, period) => {
    const id = `${kind}:${text}`
    if (!removedChips.includes(id)) chips.set(id, { id, kind, text, ...(period && { period }) })
    return chips.has(id)
  }
  const typed = ({ start, end }: TextRange): string => question.slice(start, end)
  const groups = aliasGroups(aliases)
  const wordsOf = (text: string): Word[] => subjectWords(text, groups.flat())

  const parts = takeApart(question, clock)
  const guess = classify(parts.rest)
  const type = guess !== 'exploratory' && offer('type', guess) ? guess : 'exploratory'
  const carriesOn = isRemark(question)
  const phrases = parts.phrases.filter((phrase) => offer('phrase', phrase))
  const { times, dateWords, rest, subjectOf } = readDates(question, parts, { type, now: clock.now, wordsOf })
  const asked = wordingAsked(parts.rest)
  const words = [...keptWords(subjectOf(parts.rest), offer), ...dateWords]
  const hasSubject = words.some(isKeyword) || phrases.length > 0
  const others = variants.map((variant) => takeVariantApart(variant, parts, clock))
  const translation = hasSubject ? translationOf(parts, others) : ''
  const seeks = soughtBy(asked) ?? soughtBy(translation)
  const wordings = others
    .map(({ rest, phrases }): WordingText => ({ text: rest, words: subjectOf(rest), phrases }))
    .filter((variant) => hasSubject || (seeks !== 'last-run' && namesSubject(variant)))
  const texts = [{ text: question, words, phrases }, ...wordings]
  const { terms, wordings: weighed } = buildTerms(texts, (word) =>
    keptAliases([...aliasesOf(word, groups), ...programsFor(word, seeks)], offer).filter(
      (alias) => !removedChips.includes(`variant:${alias}`),
    ),
  )
  // A variant may translate what the question excludes, but excludes nothing of its own accord.
  const translated = parts.without.length > 0 ? others.flatMap((other) => other.without) : []
  const without = distinct([...parts.without, ...translated]).filter((word) => offer('without', word))
  if (without.length > LIMITS.keywords) {
    throw new InputError(`The question excludes ${without.length} words; at most ${LIMITS.keywords} are allowed.`)
  }
  // A remark looks ahead, so its "in May" is more likely the coming one than any that has been.
  const askedDates = carriesOn
    ? withinRequest(question, times).filter(({ periods }) => periods.length === 1)
    : withoutSymptomDates(question, times)
  const listsWork = guess === 'status' && !words.some(isKeyword)
  const dates = askedDates.filter(
    (date) =>
      !(listsWork && isTimeToAct(question, parts.rest, date, clock.now)) && offer('date', typed(date), date.periods[0]),
  )
  // A month stands for its latest year alone here, since that is the one that its chip shows.
  const ruledOut = parts.ruledOutDates.flatMap((date) =>
    date.periods.slice(0, 1).filter((period) => offer('without', typed(date), period)),
  )
  const operators = parts.operators.filter((token) =>
    offer('filter', filterOf(token).map(formatFilter)[0] ?? typed(token)),
  )
  const filters = operators.flatMap(filterOf)
  const period = periodOf(operators, clock)

  const keywords = distinct(words.filter(isKeyword).map(({ text }) => text))
  const entities = distinct(words.filter(({ kind }) => kind === 'name').map(({ text }) => text))
  const besidePhrases = keywords.filter((keyword) => !phrases.some((phrase) => holdsWord(phrase, keyword)))
  // A paragraph quotes in passing.
  const requiresPhrases = phrases.length > 0 && besidePhrases.length <= MOST_KEYWORDS && !parts.quotesOnlyValues
  const isExact = requiresPhrases || operators.length > 0 || keywords.length === entities.length
  return {
    question,
    query: {
      type,
      isRemark: carriesOn,
      wantsWork: workAskedFor(forPatterns(parts.rest)),
      occasion: carriesOn
        ? 'latest'
        : (occasionOf(asked, { type, seeks }, keywords.length > 0) ?? occasionOf(translation, { type, seeks }, true)),
      end: carriesOn ? undefined : endOf(asked, { type, seeks }, { hasSubject, isDated: dates.length > 0 }),
      isOfThisSession: asksOfThisSession(asked, keywords.length > 0),
      seeks,
      speaker: speakerAskedFor(asked),
      projects: filters.some(({ operator }) => operator === 'in')
        ? []
        : [...findProjectMentions(fold(parts.rest)), ...others.flatMap(projectsOfVariant)],
      terms,
      wordings: withOmissions(terms, requiresPhrases ? weighed : withoutPhrases(weighed), texts),
      without: needlesToExclude(without, groups),
      period,
      ruledOut,
      namedPeriods: narrowestPeriods(dates),
      namedDays: terms.flatMap(({ text }, term) => (dates.some(({ day }) => day?.text === text) ? term : [])),
      filters,
    },
    strategy: isExact ? 'keyword' : 'ranked',
    seeksPrecedent: asksForPrecedent(question),
    chips: [...chips.values()],
    description: closeGaps(rest),
    keywords,
    besidePhrases,
    phrases,
    entities,
    without,
    aliases: groups,
    span: period ?? spanOf(dates),
    namedDates: dates.map(typed),
    dateFilters: operators.filter((token) => filterOf(token).length === 0).map(typed),
    timeZone: clock.timeZone,
  }
}
