import { fold } from '../../text/fold.ts'
import { findNeedles, toNeedles, type Needle } from '../../text/match.ts'
import { spacingsOf } from '../../text/spacings.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { statesFor } from '../phrasing/status-words.ts'
import { taskKindsNamed } from '../phrasing/task-kinds.ts'
import { MOST_KEYWORDS, type Term, type Wording } from '../query.ts'
import { withoutAccents } from '../words/accents.ts'
import { asOneName, openedForms, withAffixes, withNeighbours } from '../words/compounds.ts'
import { ANY_FAILURE, faultsOfSubject } from '../words/faults.ts'
import { intentFamily } from '../words/intent.ts'
import { joinedForms } from '../words/known-terms.ts'
import { neighboursOf } from '../words/neighbours.ts'
import { withEachJoint, withPlainTickets } from '../words/references.ts'
import { isStopWord } from '../words/stop-words.ts'
import { inflect, regularForms, rootOf } from '../words/word-forms.ts'
import { isKeyword, isPiece, wholeWords, type Word } from '../words/word.ts'
import { needlesFor, readWords } from '../words/words.ts'
import { latinStress } from './latin-terms.ts'

/** What each kind of word counts for beside a keyword. A character's share is large, since its rarity is low. */
const SHARES = { keyword: 1, name: 1, intent: 0.7, date: 0.7, part: 0.4, character: 1.2, form: 1 } as const
/** Terms beyond these add time and no accuracy. Keywords are never cut. */
const MOST_PARTS = 60
/** A ticket has some twenty other forms, each a pass over the text. A pasted list of them is sought as written. */
const MOST_REFERENCES = 16

export interface WordingText {
  readonly text: string
  readonly words: readonly Word[]
  readonly phrases: readonly string[]
}

const beginning = (text: string): Needle => ({ text, edge: 'start' })

/** The other members of every alias group that holds this folded word. */
export function aliasesOf(word: string, groups: readonly (readonly string[])[]): string[] {
  const isSame = (alias: string): boolean => rootOf(alias) === rootOf(word)
  return [...new Set(groups.filter((group) => group.some(isSame)).flat())].filter((alias) => !isSame(alias))
}

/** Needles for all the spellings, without those that a shorter prefix among them already finds. */
export function needlesForAll(spellings: readonly string[], others: readonly Needle[] = []): Needle[] {
  const all = [...spellings.flatMap(needlesFor), ...others]
  const bySpelling = Map.groupBy(all, ({ text }) => text)
  const needles = Array.from(bySpelling.values(), (same) => same.reduce((a, b) => (a.edge === 'both' ? b : a)))
  const prefixes = needles.filter(({ edge }) => edge !== 'both')
  return needles.filter(
    (needle) => !prefixes.some((prefix) => prefix !== needle && needle.text.startsWith(prefix.text)),
  )
}

/** A word with accents is also sought without them, unless that makes a stop word of it, as of thé. */
function otherFormsOf({ text, otherForms = [] }: Word): readonly Needle[] {
  const plain = withoutAccents(text)
  return plain === text || isStopWord(plain) ? otherForms : [...otherForms, { text: plain, edge: 'both' }]
}

/** "Redis timeouts" rules out a Redis timeout. */
function inSingular(subject: string): Needle[] {
  const [, head, last = ''] = /^(.+ )([a-z]+s)$/.exec(fold(subject)) ?? []
  const singulars = head ? regularForms(last).filter((form) => inflect(form)[1] === last) : []
  return wholeWords(singulars.map((form) => `${head}${form}`))
}

/** "Docker 构建" rules out Docker 的构建. */
function withParticle(subject: string): string[] {
  const folded = fold(subject)
  const joined = folded.replace(/(?<=\w) ?(?=\p{sc=Han}{2})(?!的)/u, '的')
  return joined === folded ? [] : [joined]
}

/** What is excluded is known in all the forms that it has as a keyword, but never by a piece, such as a bare number. */
export function needlesToExclude(subjects: readonly string[], groups: readonly (readonly string[])[]): Needle[] {
  const words = subjects.flatMap((subject): Word[] => {
    const plain = withPlainTickets(subject).trim()
    const whole = readWords(plain).filter(({ text }) => text === fold(plain))
    return [{ text: fold(subject), kind: 'keyword', spellings: withEachJoint(fold(subject)) }, ...whole]
  })
  const aliases = words.flatMap(({ text }) => aliasesOf(text, groups))
  return needlesForAll(
    [
      ...words.flatMap(({ text, spellings = [] }) => [text, ...spellings]),
      ...aliases,
      ...subjects.flatMap(withParticle),
    ],
    [...words.flatMap(otherFormsOf), ...aliases.flatMap(joinedForms), ...subjects.flatMap(inSingular)],
  )
}

/** Gives each distinct word of the wordings one term, and says how much each wording relies on it. */
export function buildTerms(
  texts: readonly WordingText[],
  aliases: (word: string) => readonly string[],
): { terms: Term[]; wordings: Wording[] } {
  const terms: Term[] = []
  const indexes = new Map<string, number>()
  const allWordings = texts.map(({ text }) => fold(text)).join('. ')
  /** The first of a term's words makes it, unless a later one stands alone and the first does not. */
  function termFor(
    key: string,
    standsAlone: boolean,
    make: () => Pick<Term, 'text' | 'needles' | 'spellings' | 'partOf' | 'isNumbered' | 'taskKinds' | 'isAnyFault'>,
  ): number {
    const index = indexes.get(key) ?? terms.length
    indexes.set(key, index)
    if (terms[index] && ((terms[index].standsAlone && !terms[index].partOf) || !standsAlone)) return index
    const term = make()
    terms[index] = {
      ...term,
      standsAlone,
      neighbours: neighboursOf(allWordings, findNeedles(allWordings, term.needles)),
    }
    return index
  }

  const drafts = texts.map(({ text: wording, words, phrases }, at) => {
    const shares = new Map<number, number>()
    const keywords: number[] = []
    const intents: number[] = []
    const parts = words.filter(isPiece).slice(0, MOST_PARTS)
    const wholes = words.filter((word) => !isPiece(word))
    const folded = fold(wording)
    const isList = words.filter(({ otherForms }) => otherForms).length > MOST_REFERENCES
    const keywordTexts = words.filter(isKeyword).map(({ text }) => text)
    const oneName = asOneName(folded)
    const faults = faultsOfSubject(folded, keywordTexts)
    for (const word of [...wholes, ...parts, ...(faults.length > 0 ? [ANY_FAILURE] : [])]) {
      const { text, kind, partOf } = word
      const isPair = kind === 'part' && text.length === 2 && !/\d/.test(text) && hasUnspacedScript(text)
      const spellings = [text, ...(word.spellings ?? [])]
      const compounds = isKeyword(word)
        ? [...withNeighbours(word, wholes), ...withAffixes(text, folded), ...oneName]
        : []
      // In a paragraph, no one word is worth a needle for each way to take it apart.
      const opened = isKeyword(word) && keywordTexts.length <= MOST_KEYWORDS ? openedForms(text) : []
      const others = partOf ? [partOf, text].flatMap(aliases) : isKeyword(word) ? aliases(text) : []
      const forms = kind === 'intent' ? intentFamily(text) : [...spellings, ...others]
      const term = termFor(rootOf(forms[0] ?? text), isKeyword(word) || isPair || partOf !== undefined, () => ({
        text,
        needles:
          word.needles ??
          needlesForAll(forms, [
            ...compounds.map(beginning),
            ...opened,
            ...others.flatMap(joinedForms),
            ...statesFor(text),
            ...(isList ? [] : otherFormsOf(word)),
          ]),
        spellings: [...spellings, ...compounds],
        partOf,
        isNumbered: word.isNumbered,
        isAnyFault: faults.includes(text),
        taskKinds: isKeyword(word) ? taskKindsNamed(text, folded, keywordTexts) : undefined,
      }))
      if (isKeyword(word)) keywords.push(term)
      if (kind === 'intent') intents.push(term)
      // A keyword that the question repeats matters more, by the square root of its count.
      shares.set(
        term,
        isKeyword(word) ? Math.hypot(shares.get(term) ?? 0, SHARES[kind]) : (shares.get(term) ?? SHARES[kind]),
      )
    }
    const quoted = phrases
      .map((phrase) => fold(phrase))
      .map((text) => termFor(`"${text}`, true, () => ({ text, needles: toNeedles(text), spellings: spacingsOf(text) })))
    for (const term of quoted) shares.set(term, SHARES.keyword)
    // Only the question itself is the person's own wording.
    const stressOf = latinStress(at === 0 ? keywordTexts : [])
    for (const [term, share] of shares) shares.set(term, share * stressOf(terms[term]?.text ?? ''))
    return { keywords: keywords.length > 0 ? [...new Set(keywords)] : quoted, phrases: quoted, intents, shares }
  })
  return {
    terms,
    wordings: drafts.map((draft) => ({ ...draft, shares: terms.map((_, term) => draft.shares.get(term) ?? 0) })),
  }
}
