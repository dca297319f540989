// The person may put in a message while the agent works. A turn is then more than its request and its last reply.
import { isProse, type Fragment } from '../../fragment.ts'
import { isQuestion } from '../is-question.ts'
import { messagesOf } from '../reading/turns.ts'
import { isCourteousExchange } from './courtesies.ts'
import type { Spot } from './exchanges.ts'
import { startsOtherWork } from './next-turns.ts'
import { openingOf } from './turn-taking.ts'
import { hasOddWord, mayHoldSecret } from './unlabelled-secrets.ts'

const ANNOUNCES =
  /^(?:on it|ok(?:ay)?\W*$|sure\b|let me|i'll|i will|i'm|first\b|[a-z]+ing\b)|^(?:好的?\W*$|收到|我[先来将会]|让我|正在|开始|先)/i

/** The answer to a question that was given before the first such message, and the last of them, which may be a correction. */
export function steeringOf(request: Fragment | undefined, fragments: readonly Fragment[]): Spot[] {
  const turn = request ? messagesOf(request.turn, fragments).filter(({ source }) => isProse(source)) : []
  const steering = turn.filter(({ source }, at) => source === 'user' && turn[at - 1]?.source === 'assistant')
  const [first, last] = [steering[0], steering.at(-1)]
  if (!request || !first || !last || turn.some((one) => one !== request && mayHoldSecret(one, fragments))) return []
  const answer = turn[turn.indexOf(first) - 1]
  const isAnswer = answer && isQuestion(request.text) && !ANNOUNCES.test(openingOf(answer.text))
  const mayCorrect = !startsOtherWork(last) && !isCourteousExchange([last]) && !hasOddWord(last)
  return [...(isAnswer ? [answer] : []), ...(mayCorrect ? [last] : [])].map((fragment) => ({
    fragment,
    form: 'opening',
  }))
}
