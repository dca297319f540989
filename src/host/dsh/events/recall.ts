// Which turns only retell what is elsewhere in history. The result is stored, so raise READING with any change.
import type { Fragment } from '../../../core/fragment.ts'
import { argumentsIn } from '../../../core/questions/commands.ts'
import { TOOL_SHAPES } from '../tool-shapes.ts'

const LONGEST_QUESTION = 200
const SEVERAL_SENTENCES = /(?:[.!?]\s+|[。！？\n])\S/
/** "Why did the build fail?" and 登录是怎么实现的 are answered by looking afresh, whatever was searched first. */
const ASKS_OF_OWN_PAST = new RegExp(
  [
    String.raw`\b(?:what|which|when|where|why|how)\b.{0,60}\b(?:did (?:we|i)|(?:we|i) (?:decided|agreed|chose|said)|(?:was|were) (?:decided|agreed))\b`,
    String.raw`\b(?:did|have) we (?:decide|agree|discuss|settle|talk)|\bwhat was (?:the|our) (?:\w+ )?decision\b`,
    '(?:之前|以前|上次|当时|当初|上周|上个月|昨天).*(?:怎么|如何|咋|为什么选|哪天|什么时候|谁).{1,16}的[呢啊]?[?？。]?$',
    '(?:怎么|如何|咋|谁)决?定的|(?:决定|定|讨论|聊)[了的过]是?(?:什么|啥|哪)|的结论是(?:什么|啥)',
  ].join('|'),
  'i',
)
/** One command, which the call's next argument may follow. */
const READS_ONLY = /^command: (?:git (?:log|show|blame|grep)|cat|grep|head|ls|rg)\b[^;&|>\n]*(?:$|\n\w+: )/

function onlyAsksOfPast(requests: readonly Fragment[]): boolean {
  const text = requests.map((request) => request.text.trim()).join('\n')
  return text.length <= LONGEST_QUESTION && !SEVERAL_SENTENCES.test(text) && ASKS_OF_OWN_PAST.test(text)
}

/** The outcome of any other command is news, as that of a test run is. */
function looksUp(call: Fragment): boolean {
  return (
    argumentsIn(TOOL_SHAPES.file, call).length === 0 &&
    argumentsIn(TOOL_SHAPES.command, call).every((command) => READS_ONLY.test(command))
  )
}

/** To answer a question about the past, the agent may also open a document that was cited, or search a chat. */
function onlyRecalls(turn: readonly Fragment[]): boolean {
  // Loading a skill, such as the one for connectors, is no other work.
  const calls = turn.filter(({ source, text }) => source === 'tool-call' && !text.startsWith('skill\n'))
  const others = calls.filter(({ own }) => !own)
  if (others.length === calls.length) return false
  return (
    others.length === 0 || (onlyAsksOfPast(turn.filter(({ source }) => source === 'user')) && others.every(looksUp))
  )
}

export function recallTurnsIn(fragments: readonly Fragment[]): number[] {
  return [...Map.groupBy(fragments, ({ turn }) => turn)].flatMap(([turn, own]) => (onlyRecalls(own) ? turn : []))
}
