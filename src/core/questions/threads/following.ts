// Follows a conversation from a passage for as long as it keeps to that subject, and wherever it comes back to it.
import type { Fragment } from '../../fragment.ts'
import { mayBeSuperseded, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import { mentionsSubject } from './mentions.ts'
import { overlap, vocabularyOf, type Vocabulary } from './shared-words.ts'
import { changesSubject, handsOver, leavesOpen, reportsSetback } from './turn-taking.ts'

/** How many turns are followed word by word. Beyond them only the question's keywords lead back. */
const FOLLOWED_TURNS = 12
/** One word in common may be chance. */
const WORDS_TO_RETURN = 2

/** Whether the person goes on from the message before. "Try it" has too few words to start anything else. */
function carriesOn(text: string, previous: string, subject: Vocabulary): boolean {
  if (reportsSetback(text) || handsOver(text)) return true
  if (leavesOpen(previous) && !leavesOpen(text)) return true
  const justSaid = vocabularyOf([previous])
  const { shared, fresh } = overlap(text, (word) => subject(word) || justSaid(word))
  return fresh <= Math.max(1, shared)
}

/** Of the `later` messages, those that are on the subject of the `opening` exchange. */
export function follow(query: Query, opening: readonly Fragment[], later: readonly Fragment[]): Fragment[] {
  const subject = vocabularyOf(opening.map(({ text }) => text))
  const lastFollowed = (opening[0]?.turn ?? 0) + FOLLOWED_TURNS
  const mentions = (message: Fragment): boolean => mentionsSubject(query, foldedOf(message))
  let isOnSubject = true
  return later.filter((message, at) => {
    if (message.turn > lastFollowed) return mayBeSuperseded(query) && mentions(message)
    if (message.source !== 'user') return isOnSubject || mentions(message)
    const previous = (later[at - 1] ?? opening.at(-1))?.text ?? ''
    const keepsToSubject =
      overlap(message.text, subject).shared >= WORDS_TO_RETURN ||
      (isOnSubject && carriesOn(message.text, previous, subject))
    isOnSubject = (keepsToSubject && !changesSubject(message.text)) || mentions(message)
    return isOnSubject
  })
}
