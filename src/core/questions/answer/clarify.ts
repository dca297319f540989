// Sorts results into subjects. A needless question is worse than a missing one, so in doubt two are the same.
import type { Clock } from '../../query/calendar.ts'
import { literalPattern } from '../../text/match.ts'
import { ELLIPSIS } from '../../text/snippet.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import type { Candidate } from '../candidate.ts'
import { quotedTexts } from '../evidence.ts'
import type { Plan } from '../plan/plan.ts'
import { takeApart } from '../plan/syntax.ts'
import { readTypedSyntax, withTokens } from '../plan/typed-syntax.ts'
import type { QuestionAnswer } from '../protocol.ts'
import type { Term } from '../query.ts'
import { sentenceAt } from '../reading/cues.ts'
import { canName, isAdjective, isUndertaking } from '../words/generic-words.ts'
import { rootOf } from '../words/word-forms.ts'
import { keywordsIn } from '../words/words.ts'
import { qualifiersOf, type Qualifier } from './qualifiers.ts'

const MOST_COMPARED = 16
const MOST_OPTIONS = 5
/** Results that share more of their words than this are about the same thing, whatever they call it. */
const MOST_OVERLAP = 0.34
/** Two titles, or two words that may be verbs, differ even when their subject is one. */
const FEWEST_IN_DOUBT = 3
/** A longer reply or passage touches on much that it is not about. */
const LONGEST_ON_ONE_SUBJECT = 120
/** What a request moves from or to. In Chinese, a capital is enough to mark a product. */
const PRODUCT = /(?<=\b(?:from|to|off) |\p{Script=Han} ?)[A-Z]\w+|\b[A-Z]\w+(?= ?\p{Script=Han})/gu

/** The same for all forms and aliases of a word. */
type Meaning = (word: string) => string

interface Subject {
  /** The option that picks it. */
  readonly label: string
  /** A result that has one of these is about it. */
  readonly names: readonly string[]
  readonly words: ReadonlySet<string>
}

function meaningBy(groups: Plan['aliases']): Meaning {
  const firsts = new Map(groups.flatMap((group) => group.map((alias) => [rootOf(alias), group[0]])))
  return (word) => rootOf(firsts.get(rootOf(word)) ?? word)
}

/** 移动 may be short for 移动端, but Java is not short for JavaScript. */
function isShortFor(short: string, long: string): boolean {
  return hasUnspacedScript(short) && long.startsWith(short)
}

function isSame(a: Subject, b: Subject): boolean {
  const namesEachOther = a.names.some((name) => b.words.has(name)) || b.names.some((name) => a.words.has(name))
  const shared = [...a.words].filter((word) => b.words.has(word)).length
  const isShortened = isShortFor(a.label, b.label) || isShortFor(b.label, a.label)
  return namesEachOther || isShortened || shared > MOST_OVERLAP * Math.min(a.words.size, b.words.size)
}

/** The first of each group of subjects that are the same, be it only by way of a third. */
function distinctLabels(found: readonly Subject[]): string[] {
  // Words that three or more results all have come with the term and not with a subject.
  const common = [...(found[2]?.words ?? [])].filter((word) => found.every(({ words }) => words.has(word)))
  if (found.some(({ names }) => names.some((name) => common.includes(name)))) return []
  const subjects = found.map((subject) => ({
    ...subject,
    words: new Set([...subject.words].filter((word) => !common.includes(word))),
  }))
  const reached = new Set<Subject>()
  return subjects.flatMap((first) => {
    if (reached.has(first)) return []
    const group = new Set<Subject>([first])
    for (const member of group) for (const other of subjects) if (isSame(member, other)) group.add(other)
    for (const member of group) reached.add(member)
    return [first.label]
  })
}

/** All of a short text, or else its first sentence, if the quote has that. */
function openingOf(text: string): string {
  if (text.startsWith(ELLIPSIS)) return ''
  return text.length <= LONGEST_ON_ONE_SUBJECT ? text : sentenceAt(text, 0)
}

/** The first that can name a subject, and that the result has more than in passing. */
function subjectOf(term: Term, { title, evidence }: Candidate): Qualifier | undefined {
  const quotes =
    evidence.kind === 'conversation'
      ? evidence.quotes.map(({ snippet, place }) => ({ text: snippet.text, isRequest: place.source === 'user' }))
      : [{ text: evidence.snippet.text, isRequest: false }]
  // With the marks of line ends, since the last word of one line does not qualify the first of the next.
  const texts = quotes.map(({ text }) => text)
  // A reply opens with what it is about.
  const openings = quotes.map(({ text, isRequest }) => (isRequest ? text : openingOf(text)))
  const pointed = qualifiersOf(term, title, openings).map(({ word }) => word)
  return qualifiersOf(term, title, texts).find(
    ({ word, isStray }) => /\p{L}/u.test(word) && !isAdjective(word) && (!isStray || pointed.includes(word)),
  )
}

function optionsAmong(results: readonly Candidate[], term: Term, meaningOf: Meaning): string[] {
  const namesIn = (texts: readonly string[]): string[] =>
    texts
      .flatMap(keywordsIn)
      .filter(canName)
      .map(meaningOf)
      .filter((word) => word !== meaningOf(term.text))
  const read = results.map((result) => ({
    title: result.title,
    quotes: quotedTexts(result.evidence),
    qualifier: subjectOf(term, result),
  }))
  const byQualifier = read.flatMap(({ title, quotes, qualifier }) => {
    if (!qualifier) return []
    const { word: label, isSure } = qualifier
    const names = [meaningOf(label)]
    return { label, isSure, names, words: new Set([...namesIn([title, ...quotes, label]), ...names]) }
  })
  const labels = distinctLabels(byQualifier)
  if (labels.length >= FEWEST_IN_DOUBT) return labels
  const sure = byQualifier.filter(({ isSure }) => isSure)
  if (sure.length > 0 || !isUndertaking(term.text)) return distinctLabels(sure)

  // The stages of one migration have titles of their own too, but do not each set out with other products.
  const byTitle = read.flatMap(({ title, quotes }) => {
    const names = namesIn(quotes[0]?.match(PRODUCT) ?? [])
    return title && names.length > 0 ? { label: title, names, words: new Set(namesIn([title, ...quotes])) } : []
  })
  const titles = distinctLabels(byTitle)
  return titles.length >= Math.max(FEWEST_IN_DOUBT, results.length / 2) ? titles : []
}

/** Asks which is meant when the results use one word for things that have little else in common. */
export function clarify(
  term: Term,
  results: readonly Candidate[],
  aliases: Plan['aliases'],
): QuestionAnswer['clarify'] {
  const meaningOf = meaningBy(aliases)
  // A text shares no words with its translation, so each language is judged alone, that of the question first.
  const isTranslated = ({ evidence }: Candidate): boolean =>
    quotedTexts(evidence).some(hasUnspacedScript) !== hasUnspacedScript(term.text)
  const { own = [], other = [] } = Object.groupBy(results.slice(0, MOST_COMPARED), (result) =>
    isTranslated(result) ? 'other' : 'own',
  )
  const options = [own, other].map((some) => optionsAmong(some, term, meaningOf)).find(({ length }) => length > 1)
  return options && { subject: term.text, options: options.slice(0, MOST_OPTIONS) }
}

/** A question for each option. That goes before the subject and outside any exclusion, which it might join at the end. */
export function narrowedQuestions(
  { subject, options }: NonNullable<QuestionAnswer['clarify']>,
  { question }: Plan,
  clock: Clock,
): string[] {
  const named = new RegExp(String.raw`["“「\x60]?(?<![\w-])${literalPattern(subject)}`, 'i')
  const syntax = takeApart(readTypedSyntax(question), clock)
  const at = Math.max(0, syntax.rest.search(named))
  const [before, after] = [syntax.sentence.slice(0, at).trimEnd(), syntax.sentence.slice(at)]
  return options.map((option) => withTokens(`${before} ${option} ${after}`.trimStart(), syntax))
}
