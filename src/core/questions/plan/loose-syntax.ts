// A question is typed more loosely than a list of keywords. This rewrites it into the syntax that the parser knows.
import { LIMITS } from '../../limits.ts'

const QUOTATION = /("[^"]*"|“[^”]*”|「[^」]*」|(?<!-)`[^`]*`)/
const MINUS = String.raw`(?<=^|[\s,;，、；])-`
/** Keywords that open with no letter. Any other number keeps its minus as a sign: "exit code -1", "-10rem". */
const UNLETTERED = [
  String.raw`#\d+`,
  String.raw`(?:[.@$#/]|_+|[.~]/\.?)\p{L}[\w./@-]*(?<!\.)`,
  String.raw`\d+(?:\.\d+){2,}`,
  String.raw`(?=\d+[a-f])[\da-f]{7,64}\b`,
]

const REWRITES: readonly (readonly [typed: RegExp, meant: string])[] = [
  [new RegExp(`${MINUS}(${UNLETTERED.join('|')})`, 'gu'), '-"$1"'],
  [new RegExp(`${MINUS}\`([^\`"]+)\``, 'g'), '-"$1"'],
]

export function withPlainSyntax(question: string): string {
  const rewrite = (text: string): string => REWRITES.reduce((sofar, rule) => sofar.replace(...rule), text)
  const plain = question
    .split(QUOTATION)
    .map((piece, at) => (at % 2 === 0 ? rewrite(piece) : piece))
    .join('')
  // The limit is on what was typed.
  return plain.length > LIMITS.queryLength ? question : plain
}
