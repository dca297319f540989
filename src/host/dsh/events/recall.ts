// Which turns only retell what is elsewhere in history. The result is stored, so raise READING with any change.
import type { Fragment, Source } from '../../../core/fragment.ts'
import { argumentsIn } from '../../../core/questions/commands.ts'
import { isStopWord } from '../../../core/questions/words/stop-words.ts'
import { foldedWordsOf } from '../../../core/text/folded-words.ts'
import { TOOL_SHAPES } from '../tool-shapes.ts'

const LONGEST_QUESTION = 200
const MOST_WORDS_TO_REWORD = 6
/** A reply with this share of its words from the one before says nothing new. */
const SAME_WORDS = 0.75
/** "Why did we get errors?" and 登录是怎么实现的 are answered by looking afresh, whatever was searched first. */
const ASKS_OF_OWN_PAST = new RegExp(
  [
    String.raw`\b(?:what|which|when|where|why|how)\b.{0,60}\b(?:(?:we|i) (?:decided|agreed|chose|said)|(?:was|were) (?:decided|agreed))\b`,
    String.raw`\b(?:did|have) (?:we|i) (?:\w+ )?(?:decide|agree|choose|pick|go with|discuss|settle|talk|say|leave off)`,
    String.raw`\b(?:when did (?:we|i)|how did (?:we|i) (?:fix|solve)|what was (?:the|our) (?:\w+ )?decision)\b`,
    '(?:之前|以前|上次|当时|当初|上周|上个月|昨天).*(?:怎么|如何|咋|为什么选|哪天|什么时候|谁).{1,16}的[呢啊]?(?:[?？。]|$)',
    '(?:怎么|如何|咋|谁)决?定的|(?:决定|定|讨论|聊)[了的过]是?(?:什么|啥|哪|多少)|的结论是(?:什么|啥)',
  ].join('|'),
  'i',
)
/** By a word of its name, as `read`, `web_fetch` and `mcp__slack__search_messages` are. */
const READING_TOOL = /^(?:\S*[_-])?(?:read|grep|glob|search|find|list|get|fetch|view)(?![a-z])/
/** One command, which the call's next argument may follow. */
const READS_ONLY = /^command: (?:git (?:log|show|blame|grep)|cat|grep|head|ls|rg)\b[^;&|>\n]*(?:$|\n\w+: )/

function asksOfPast(requests: readonly Fragment[]): boolean {
  const text = requests.map((request) => request.text.trim()).join('\n')
  return text.length <= LONGEST_QUESTION && ASKS_OF_OWN_PAST.test(text)
}

/** The outcome of any other command is news, as that of a test run is. */
function looksUp(call: Fragment): boolean {
  const [command] = argumentsIn(TOOL_SHAPES.command, call)
  return command === undefined ? READING_TOOL.test(call.text) : READS_ONLY.test(command)
}

/** To answer a question about the past, the agent may also open a document that was cited, or search a chat. */
function onlyRecalls(turn: readonly Fragment[]): boolean {
  // Loading a skill, such as the one for connectors, is no other work.
  const calls = turn.filter(({ source, text }) => source === 'tool-call' && !text.startsWith('skill\n'))
  const others = calls.filter(({ own }) => !own)
  if (others.length === calls.length) return false
  return others.length === 0 || (asksOfPast(turn.filter(({ source }) => source === 'user')) && others.every(looksUp))
}

function wordsOf(source: Source, turn: readonly Fragment[]): string[] {
  return foldedWordsOf(turn.findLast((one) => one.source === source)?.text ?? '')
}

/** As after "shorter" or "as a table". A reply to a correction takes up some word of it. */
function saysAgain(turn: readonly Fragment[], before: readonly Fragment[]): boolean {
  const request = wordsOf('user', turn)
  if (request.length > MOST_WORDS_TO_REWORD || turn.some(({ source }) => source === 'tool-call')) return false
  const [reply, said] = [wordsOf('assistant', turn), new Set(wordsOf('assistant', before))]
  if (reply.length === 0 || request.some((word) => reply.includes(word) && !isStopWord(word))) return false
  return reply.filter((word) => said.has(word)).length >= SAME_WORDS * reply.length
}

export function recallTurnsIn(fragments: readonly Fragment[]): number[] {
  const byTurn = Map.groupBy(fragments, ({ turn }) => turn)
  const recalling: number[] = []
  for (const [turn, own] of byTurn) {
    const retold = recalling.at(-1) === turn - 1 ? byTurn.get(turn - 1) : undefined
    if (onlyRecalls(own) || (retold && saysAgain(own, retold))) recalling.push(turn)
  }
  return recalling
}
