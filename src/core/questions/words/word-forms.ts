import { stem as porterStem } from 'porter2'
import { createMemo } from '../../memo.ts'
import type { Needle } from '../../text/match.ts'
import { wholeWords } from './word.ts'

/** Stems shorter than this begin too many other words, as `car` does, so their forms are listed instead. */
const SAFE_PREFIX = 5

/** The stemmer leaves the s on `pdfs` and `gpus`. Most shorter ones, such as `dns` and `tls`, are no plurals. */
const ACRONYM_PLURAL = /^(?!https$)(?:[^aeiouy]{2,}[^aeiouys]|pr|mr|vm|db|[cgt]pu|sku|sha|menu)(?=s$)/
/** It takes the second d of "added" for the doubling of "hopped". */
const DOUBLED_ROOT = /^[aeo]([a-z])\1(?=ed$|ing$)/

/** It would cut these down to other words, as "container" to "contain" and "conversation" to the root of "conversion". */
const OWN_ROOT = new RegExp(
  `^(?:${[
    '(?:production|container|console|integer|terminal|extension|response|animal|position)(?=s?$)',
    '(?:author|local)i[sz](?=e|ation|ing)|internal(?=s?$|ly)|importan(?=t|ce)',
    'accessib|observab|conversation|responsive|responsib|integrity|identit|severit|business|experiment|experienc',
  ].join('|')})`,
)

function stem(word: string): string {
  return (ACRONYM_PLURAL.exec(word) ?? DOUBLED_ROOT.exec(word) ?? OWN_ROOT.exec(word))?.[0] ?? porterStem(word)
}

const IRREGULAR = `
alias aliases, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
child children, choose chose chosen, come came, deal dealt, draw drew drawn, drink drank drunk, drive drove driven,
eat ate eaten, fall fell fallen, feel felt, fight fought, find found, fly flew flown, forget forgot forgotten,
freeze froze frozen, give gave given, go went gone, grow grew grown, hang hung, hear heard, hide hid hidden,
hold held, index indices, keep kept, know knew known, lead led, leave left, lose lost, make made, man men,
mean meant, meet met, pay paid, person people, ride rode ridden, run ran, say said, see saw seen, sell sold,
send sent, shoot shot, sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood,
steal stole stolen, stick stuck, swim swam, take took taken, teach taught, tell told, think thought,
throw threw thrown, understand understood, wake woke, wear wore worn, win won, woman women, write wrote written`
  .split(',')
  .map((family) => family.trim().split(' '))

const FAMILIES = new Map(IRREGULAR.flatMap((family) => [stem(family[0] ?? ''), ...family].map((key) => [key, family])))

/** Each word of a question is compared with every alias, so the same few are stemmed again and again. */
const roots = createMemo<string>(10_000)

/** The same for all forms of a folded word. */
export function rootOf(word: string): string {
  return /^[a-z]+$/.test(word) ? roots(word, () => stem(FAMILIES.get(word)?.[0] ?? word)) : word
}

/** Whether it is a form such as "broke" or "made". */
export function isIrregularForm(word: string): boolean {
  return (FAMILIES.get(word)?.indexOf(word) ?? 0) > 0
}

/** A folded word in its base form, and as regular spelling or `IRREGULAR` would inflect it. */
export function inflect(base: string): string[] {
  const start = base.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')
  const plural = /(?:[sxz]|[cs]h|[^aeiou]y)$/.test(base) ? `${start}es` : `${base}s`
  return [base, plural, `${start}ed`, `${base.replace(/(?<!e)e$/, '')}ing`, ...(FAMILIES.get(base) ?? [])]
}

function guessesFromRoot(root: string): string[] {
  const bases = [root, root + root.slice(-1), root.replace(/e$/, ''), root.replace(/i$/, 'y')]
  return bases.flatMap((base) => ['', 'e', 's', 'es', 'ed', 'ing', 'ings'].map((ending) => base + ending))
}

/** A root may be much shorter than its word, as `oper` is for "operators". */
function guessesFromWord(word: string, root: string): string[] {
  const bare = word.replace(/(?:(?<!s)s|es|ed|ing)$/, '')
  return [bare, `${bare}e`, bare.replace(/i$/, 'y')].filter((base) => stem(base) === root).flatMap(inflect)
}

/** A folded word, and its forms by regular spelling. */
export function regularForms(word: string): string[] {
  const root = rootOf(word)
  const fromRoot = guessesFromRoot(root)
  const guesses = fromRoot.includes(word) ? fromRoot : [...fromRoot, ...guessesFromWord(word, root)]
  // The stemmer knows which of these guesses are forms of the word: `hoping` is one of `hope`, `hopping` is not.
  return [word, ...guesses.filter((form) => stem(form) === root)]
}

/** Needles that find a folded word in any of its English forms, and never find one occurrence twice. */
export function wordForms(word: string): Needle[] {
  if (!/^[a-z]{2,}$/.test(word)) return [{ text: word, edge: 'both' }]
  const root = rootOf(word)
  const forms = [...new Set([...regularForms(word), ...(FAMILIES.get(root) ?? [])])]
  const prefix = root.replace(/i$/, '')
  const isSafe = prefix.length >= SAFE_PREFIX
  const listed = forms.filter((form) => !isSafe || !form.startsWith(prefix))
  return [...(isSafe ? [{ text: prefix, edge: 'start' } as const] : []), ...wholeWords(listed)]
}
