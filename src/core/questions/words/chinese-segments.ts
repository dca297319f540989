// Cuts Chinese into words with the platform's dictionary, and mends what that gets wrong about developers' questions.
import { segmentWords } from '../../text/words.ts'
import { isDeveloperWord } from './developer-words.ts'
import { isIntentWord } from './intent.ts'
import { isStopWord } from './stop-words.ts'

/** It makes a subject of an intent word, as in 处理器. */
const SUFFIX = /^[器率者戳树性量度线]$/
/** The dictionary has 新的, 挂了 and 主要是 as words, which the answer will not repeat whole. */
const TRAILING_PARTICLE = /(?<!^|[目标])(?=[的了是]$)/
const LONGEST_JOIN = 3

function isSubjectWord(segments: readonly string[]): boolean {
  const hasSuffix = isIntentWord(segments[0] ?? '') && SUFFIX.test(segments.slice(1).join(''))
  return hasSuffix || isDeveloperWord(segments.join(''))
}

function isFramingWord(segments: readonly string[]): boolean {
  const word = segments.join('')
  return isIntentWord(word) || isStopWord(word)
}

/** The dictionary reads 周会说 as 周 and 会说. Where only a stop word is left, the developers' word gets its half back. */
function piecesOf(segment: string, before = ''): string[] {
  const [half, rest] = [segment.slice(0, 1), segment.slice(1)]
  return isDeveloperWord(before + half) && isStopWord(rest) ? [half, rest] : segment.split(TRAILING_PARTICLE)
}

/** From the end, since a compound's head comes last: 权重写入 has 写入, and no 重写. */
function joinWhere(isWord: (segments: readonly string[]) => boolean, segments: readonly string[]): string[] {
  const words: string[] = []
  for (let end = segments.length; end > 0;) {
    let start = Math.max(0, end - LONGEST_JOIN)
    while (start < end - 1 && !isWord(segments.slice(start, end))) start++
    words.push(segments.slice(start, end).join(''))
    end = start
  }
  return words.reverse()
}

/** The words of a folded run of characters. One that no list knows, such as a name, is left as single characters. */
export function chineseSegments(run: string): string[] {
  const segments = Array.from(segmentWords(run), ({ segment }) => segment)
  const pieces = segments.flatMap((segment, at) => piecesOf(segment, segments[at - 1]))
  // Subjects are joined first, or 绑定了 would lose its half to 定了.
  return joinWhere(isFramingWord, joinWhere(isSubjectWord, pieces))
}
