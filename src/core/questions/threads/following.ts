// Follows a conversation from a passage for as long as it keeps to that subject, and wherever it comes back to it.
import type { Fragment } from '../../fragment.ts'
import { mayBeSuperseded } from '../asked.ts'
import type { Query } from '../query.ts'
import { conclusionsIn, resolvesAt } from '../reading/cues.ts'
import { mentionsSubject } from '../reading/mentions.ts'
import type { TurnMatch } from '../reading/turns.ts'
import { triesAgain } from './attempts.ts'
import { chanceTest } from './chance-words.ts'
import { answerAfter } from './exchanges.ts'
import { accepts, mayReact, onlyAccepts, surelyReacts } from './reactions.ts'
import { rulesOn } from './rulings.ts'
import { overlap, vocabularyOf, type KnowsWord } from './shared-words.ts'
import { asksForChoice, asksOn, changesSubject, handsOver, leavesOpen, offersMore, ordersWork } from './turn-taking.ts'

/** How many turns are followed word by word. Beyond them only the question's keywords lead back. */
const FOLLOWED_TURNS = 12
/** For how many turns a matter that is still undecided is discussed in any words. */
const DEBATED_TURNS = 2
/** One word in common may be chance. */
const WORDS_TO_RETURN = 2
/** So may two, in a long turn whose request has more than this many new words for each. */
const FRESH_TO_SHARED = 2

/** Whether the person goes on from the message before. "Try it" has too few words to start anything else. */
function carriesOn(text: string, previous: string, subject: KnowsWord): boolean {
  if (surelyReacts(text) || handsOver(text) || asksOn(text) || triesAgain(text, previous)) return true
  if (onlyAccepts(text) || (offersMore(previous) && accepts(text))) return true
  if (leavesOpen(previous) && !leavesOpen(text)) return true
  const justSaid = vocabularyOf([previous])
  const { shared, fresh } = overlap(text, (word) => subject(word) || justSaid(word))
  return fresh <= Math.max(1, shared) || (shared > 0 && mayReact(text))
}

const concludes = ({ text }: Fragment): boolean => conclusionsIn(text).length > 0

/**
 * The messages that lead to a first decision, unless the person raises another choice. They need share a word only once
 * the matter is solved or other work is ordered.
 */
function debateAfter(opening: readonly Fragment[], later: readonly Fragment[], subject: KnowsWord): Fragment[] {
  if (opening.some(concludes)) return []
  const lastTurn = (opening[0]?.turn ?? 0) + DEBATED_TURNS
  const near = later.filter((message) => message.turn <= lastTurn && !opening.includes(message))
  const debate = near.slice(0, near.findIndex(concludes) + 1)
  const digresses = (message: Fragment): boolean =>
    message.source === 'user' && (changesSubject(message.text) || (asksForChoice(message.text) && !concludes(message)))
  const hasMovedOn =
    opening.some(({ source, text }) => source === 'assistant' && resolvesAt(text) !== undefined) ||
    debate.some(({ source, text }) => source === 'user' && ordersWork(text))
  const isUnrelated = hasMovedOn && debate.every(({ text }) => overlap(text, subject).shared === 0)
  return isUnrelated || debate.some(digresses) ? [] : debate
}

/** Of the `later` messages, those that are on the subject of the `opening` exchange. */
export function follow(
  query: Query,
  opening: readonly Fragment[],
  later: readonly Fragment[],
  turns: readonly TurnMatch[],
): Fragment[] {
  const subject = vocabularyOf(opening.map(({ text }) => text))
  const lastFollowed = (opening[0]?.turn ?? 0) + FOLLOWED_TURNS
  const mayBeChance = chanceTest(query, later, turns)
  const mentions = (message: Fragment): boolean => mentionsSubject(query, message) && !mayBeChance(message)
  const returns = (message: Fragment): boolean => {
    const { shared, fresh } = overlap(message.text, subject)
    return shared >= WORDS_TO_RETURN && (fresh <= FRESH_TO_SHARED * shared || !mayBeChance(message))
  }
  const debate = new Set(query.type === 'decision' ? debateAfter(opening, later, subject) : [])
  let isOnSubject = true
  let request = opening.find(({ source }) => source === 'user')?.text ?? ''
  return later.filter((message, at) => {
    if (message.turn > lastFollowed) return mayBeSuperseded(query) && mentions(message)
    if (message.source !== 'user') return isOnSubject || mentions(message)
    const previous = (later[at - 1] ?? opening.at(-1))?.text ?? ''
    const goesOn = (): boolean =>
      carriesOn(message.text, previous, subject) ||
      rulesOn({ request, reply: previous, next: message.text, answer: answerAfter(later, at) })
    const keepsToSubject = (): boolean => debate.has(message) || returns(message) || (isOnSubject && goesOn())
    isOnSubject = mentions(message) || (!changesSubject(message.text) && keepsToSubject())
    request = message.text
    return isOnSubject
  })
}
