// A question is typed more loosely than a list of keywords. This rewrites it into the syntax that the parser knows.
import { LIMITS } from '../../limits.ts'
import { OPERATORS } from './syntax.ts'

const QUOTATION = /("[^"]*"|“[^”]*”|「[^」]*」|(?<!-)`[^`]*`)/
const OPENS = String.raw`(?<=^|[\s,;，、；])`
/** Keywords that open with no letter. Any other number keeps its minus as a sign: "exit code -1", "-10rem". */
const UNLETTERED = [
  String.raw`#\d\w*`,
  String.raw`(?:[.@$#/]|_+|[.~]/\.?)[a-zA-Z][\w./@-]*(?<!\.)`,
  String.raw`\d+(?:\.\d+){2,}(?:-?[a-z][a-z\d]*)?`,
  String.raw`(?=\d+[a-f])[\da-f]{7,64}\b`,
]

const OPERATOR = `(?:${OPERATORS.join('|')})[:：]`
/** Within Chinese text, `on:push` and `type:module` are more likely code that is asked about. */
const SURE_OPERATOR = String.raw`(?:from|in)[:：][!-~]+(?![!-~\p{sc=Han}])|(?:after|before|on)[:：]\d{4}-\d\d`

const REWRITES: readonly (readonly [typed: RegExp, meant: string])[] = [
  // Chinese leaves no space before an operator or after its value: 缓存问题in:shop, from:张三的PR.
  [new RegExp(String.raw`(?<=\p{sc=Han})(?=-?(?:${SURE_OPERATOR}))|(?<=[。？！])(?=-|${OPERATOR})`, 'gu'), ' '],
  [new RegExp(String.raw`${OPENS}((?:-|${OPERATOR})[!-~]+|from[:：]\p{sc=Han}{1,4}?)(?:[里中]面?)?的`, 'gu'), '$1 '],
  [new RegExp(`${OPENS}-(${UNLETTERED.join('|')})`, 'gu'), '-"$1"'],
  [new RegExp(`${OPENS}-\`([^\`"]+)\``, 'g'), '-"$1"'],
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
