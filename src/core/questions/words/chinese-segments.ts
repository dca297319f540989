// Cuts Chinese into words with the platform's dictionary, and mends what that gets wrong about developers' questions.
import { segmentWords } from '../../text/words.ts'
import { DEVELOPER_WORDS } from './developer-words.ts'
import { isIntentWord } from './intent.ts'
import { isStopWord } from './stop-words.ts'

/** It makes a subject of an intent word, as in 处理器. */
const SUFFIX = /^[器率者戳树性量度线]$/
/** The dictionary has 新的, 挂了, 主要是, 怎么搞的 and 干什么 as words, which the answer will not repeat whole. */
const BESIDE_GRAMMAR = /(?<!^|[目标])(?=[的了是]$)|(?<=^怎么)|(?<=^干)(?=什么)/
const LONGEST_JOIN = 3
/** After these, 过 marks the past. */
const TAKES_PAST = /(?:[聊说讲谈提问做用改写修见]|讨论|[遇碰提]到)$/

function isOneWord(segments: readonly string[]): boolean {
  const word = segments.join('')
  const [stem = '', ...rest] = segments
  // 器 opens few words, and would be paired with what follows it, as in 浏览器自带.
  const takesSuffix = isIntentWord(stem) || (rest[0] === '器' && stem.length === 2 && !isStopWord(stem))
  const hasSuffix = takesSuffix && SUFFIX.test(rest.join(''))
  return hasSuffix || DEVELOPER_WORDS.has(word) || isIntentWord(word) || isStopWord(word)
}

/** The dictionary reads 聊过分页 as 聊, 过分 and 页. A half that is left over shows it, unless 过 opens a common word. */
function swallowsPast(before: string, segment: string, after: string): boolean {
  if (!TAKES_PAST.test(before) || !/^过[^期滤渡]$/.test(segment)) return false
  return (
    DEVELOPER_WORDS.has(segment.slice(1) + after) || (after.length === 1 && !isStopWord(after) && !SUFFIX.test(after))
  )
}

const isLeftOver = (segment: string): boolean => segment.length === 1 && !isStopWord(segment)

/** The dictionary reads 周会说 as 周 and 会说, and 端口号 as 端 and 口号. A developers' word gets its half back. */
function endsInside(before: string, segment: string, after: string): boolean {
  const [half, rest] = [segment.slice(0, 1), segment.slice(1)]
  const isKnown = DEVELOPER_WORDS.has(before + half)
  // In 当前行高亮 and 外网关闭, nothing would take up the rest.
  const leavesSingle = isLeftOver(before) && (rest === '号' || isLeftOver(after)) && !DEVELOPER_WORDS.has(segment)
  // It also reads 服务器重启 as 服务, 器重 and 启, and 页面白屏 as 页, 面白 and 屏.
  return (
    (isKnown && (isStopWord(rest) || leavesSingle)) || ((isKnown || half === '器') && DEVELOPER_WORDS.has(rest + after))
  )
}

/** The dictionary reads 里头像 as 里头 and 像. But in 之后端口, 端 is not left over. */
function beginsInside(segment: string, [after = '', next = '']: readonly string[]): boolean {
  const leavesSingle = isLeftOver(after) && !DEVELOPER_WORDS.has(after + next)
  const opensWithGrammar = isStopWord(segment.charAt(0)) && !DEVELOPER_WORDS.has(segment)
  return leavesSingle && opensWithGrammar && DEVELOPER_WORDS.has(segment.slice(1) + after)
}

function splitSegment(segment: string, before: string, following: readonly string[]): string[] {
  const [after = ''] = following
  const isCut =
    segment.length > 1 &&
    (endsInside(before, segment, after) || beginsInside(segment, following) || swallowsPast(before, segment, after))
  return isCut ? [segment.slice(0, 1), segment.slice(1)] : segment.split(BESIDE_GRAMMAR)
}

function joinsAt(segments: readonly string[], start: number, end: number): boolean {
  const joined = segments.slice(start, end)
  return isOneWord(joined) && !beginsInside(joined.join(''), segments.slice(end, end + 2))
}

/** The words of a folded run of characters. One that no list knows, such as a name, is left as single characters. */
export function chineseSegments(run: string): string[] {
  const found = Array.from(segmentWords(run), ({ segment }) => segment)
  const segments = found.flatMap((segment, at) =>
    splitSegment(segment, found[at - 1] ?? '', found.slice(at + 1, at + 3)),
  )
  const words: string[] = []
  for (let at = 0; at < segments.length;) {
    let length = LONGEST_JOIN
    while (length > 1 && !joinsAt(segments, at, at + length)) length--
    words.push(segments.slice(at, at + length).join(''))
    at += length
  }
  return words
}

export function isGrammar(word: string): boolean {
  const [first = '', ...rest] = word
  // The dictionary has 也可以 as one word.
  const isChain = isStopWord(first) && (isStopWord(rest.join('')) || rest.every(isStopWord))
  return !DEVELOPER_WORDS.has(word) && (isStopWord(word) || isChain)
}
