// English writes one compound open, hyphenated or closed: "sign up", "sign-up" and "signup" find each other.
import type { Needle } from '../../text/match.ts'
import { isStopWord } from './stop-words.ts'
import { rootOf } from './word-forms.ts'
import { wholeWords, type Word } from './word.ts'

const MAY_RUN_TOGETHER = /^(?:[a-z]{3,} [a-z]{3,}|[a-z]{2,} v?\d+(?:\.\d+)*|\d+(?:\.\d+)? [a-z]{1,3})$/
/** Without "in" and "on", which would make "carton" of "the cart on the left". */
const PARTICLES = ['up', 'out', 'down', 'off', 'over', 'back', 'only']
const MAY_BE_CLOSED = /^[a-z]{6,20}$/
/** Both halves have three letters or more, unless one is of these. */
const PLAUSIBLE_HALVES = /^(?:\w{3,}|re|de|un|co|db) (?:\w{3,}|up|in|on|id)$/
/** Apart, these mean something else: "check out this trace", "it is back up". */
const OTHER_WHEN_OPEN = /^(?:checkout|backup|workout|makeup|layout|lookout|turnover|takeoff|breakdown)$/

/** A keyword run together with its neighbours: "retry budget" finds `retryBudget`, and "512 MB" `512MB`. */
export function withNeighbours(word: Word, words: readonly Word[]): string[] {
  const at = words.indexOf(word)
  return [words.slice(Math.max(0, at - 1), at + 1), words.slice(at, at + 2)]
    .filter((pair) => pair.length === 2 && MAY_RUN_TOGETHER.test(pair.map(({ text }) => text).join(' ')))
    .map((pair) => pair.map(({ text }) => text).join(''))
}

/** A keyword run together with what the folded wording puts beside it, but is no keyword: "set up", "re-render". */
export function withAffixes(keyword: string, wording: string): string[] {
  if (!/^[a-z]+$/.test(keyword)) return []
  const particles = PARTICLES.filter((particle) => new RegExp(`\\b${keyword}[ -]${particle}\\b`).test(wording))
  const prefix = new RegExp(`\\b[a-z]{1,5}(?=-${keyword}\\b)`).exec(wording)?.[0]
  return [...particles.map((particle) => rootOf(keyword) + particle), ...(prefix ? [prefix + keyword] : [])]
}

const SPELT_OUT = /^[a-z]+(?: [a-z]+){2,4}$/

/** A name in code may be typed as its words, of which some are no keywords: "get user by id". */
export function asOneName(wording: string): string[] {
  return SPELT_OUT.test(wording) ? [wording.replaceAll(' ', '')] : []
}

function mayStandApart(head: string, tail: string): boolean {
  const isWord = (half: string): boolean => half.length > 2 && !isStopWord(half)
  return isWord(head) && (isWord(tail) || PARTICLES.includes(tail)) && !OTHER_WHEN_OPEN.test(head + tail)
}

/** There is no dictionary to say where "healthcheck" comes apart, so it is tried at every letter. */
export function openedForms(keyword: string): Needle[] {
  const word = keyword.replace(/(?<!s)s$/, '')
  if (!MAY_BE_CLOSED.test(word)) return []
  return Array.from(word).flatMap((_, at): Needle[] => {
    const [head, tail] = [word.slice(0, at), word.slice(at)]
    if (!PLAUSIBLE_HALVES.test(`${head} ${tail}`)) return []
    return [
      { text: `${head}-${tail}`, edge: 'start' },
      { text: `${head}_${tail}`, edge: 'start' },
      // Whole words, or "database" would find "data based on".
      ...wholeWords(mayStandApart(head, tail) ? [`${head} ${tail}`, `${head} ${tail}s`] : []),
    ]
  })
}
