// An invented conversation of 2,000 turns with 20 MB of tool output. It is the same on every run.
import type { ToolUse, Turn } from '../../scripts/sandbox/index.ts'
import { Author } from '../support/author.ts'
import { Random, times } from '../support/random.ts'

export const TURNS = 2_000
const TOOL_OUTPUT_PER_TURN = 10_000
const CHINESE_SHARE = 0.4

/** Occurs in tool output alone, 100,000 times. */
export const FREQUENT_WORD = 'vizcacha'
const FREQUENT_PER_TURN = 50

export function benchTurns(): Turn[] {
  return times(TURNS, (turn) => {
    const random = new Random(turn)
    const author = new Author(random, random.chance(CHINESE_SHARE))
    return {
      user: author.prose(random.size(1.3, 0.6)),
      tools: [longToolUse(author, turn)],
      ...(random.chance(0.3) && { reasoning: author.prose(random.size(3)) }),
      assistant: author.answer(random.size(4.5)),
    }
  })
}

function longToolUse(author: Author, turn: number): ToolUse {
  let result = ''
  for (let step = 0; step < FREQUENT_PER_TURN; step++) {
    const end = ((step + 1) * TOOL_OUTPUT_PER_TURN) / FREQUENT_PER_TURN
    result += `\n${FREQUENT_WORD} ${turn}.${step}\n`
    while (result.length < end) result += author.toolUse().result
    result = result.slice(0, end)
  }
  return { name: 'bash', args: { command: `make step-${turn}`, description: 'Build' }, result }
}
