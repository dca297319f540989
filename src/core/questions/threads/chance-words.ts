// A long turn has words of any subject of its project somewhere, so sharing a few does not put it on this one.
import type { Fragment } from '../../fragment.ts'
import { mayBeSuperseded } from '../asked.ts'
import type { Query } from '../query.ts'
import { decisionsOrChangesIn, sentenceAt } from '../reading/cues.ts'
import { mentionsSubject } from '../reading/mentions.ts'
import { matchesWell, turnLengths, type TurnMatch } from '../reading/turns.ts'
import { OPENING } from './turn-taking.ts'

/** In characters of prose. */
const LONG_TURN = 600
/** Among fewer long turns chance is unlikely, and to miss a later fix is the greater risk. */
const FEWEST_LONG_TURNS = 3

/** The person brings the subject up in a few words, or a sentence decides on it. */
function raisesSubject(query: Query, message: Fragment): boolean {
  const { source, text } = message
  if (source === 'user' && text.length <= OPENING && mentionsSubject(query, message)) return true
  const decidesAt = mayBeSuperseded(query) ? decisionsOrChangesIn(text) : []
  return decidesAt.some((offset) => mentionsSubject(query, { text: sentenceAt(text, offset) }))
}

/** Tells whether the words that one of the `messages` shares with the subject may be there by chance. */
export function chanceTest(
  query: Query,
  messages: readonly Fragment[],
  turns: readonly TurnMatch[],
): (message: Fragment) => boolean {
  const long = new Set([...turnLengths(messages)].flatMap(([turn, length]) => (length > LONG_TURN ? turn : [])))
  if (long.size < FEWEST_LONG_TURNS) return () => false
  const matching = new Set(turns.filter(matchesWell).map(({ passage }) => passage.turn))
  return (message) => long.has(message.turn) && !matching.has(message.turn) && !raisesSubject(query, message)
}
