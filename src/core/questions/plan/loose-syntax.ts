// A question is typed more loosely than a list of keywords. This rewrites it into the syntax that the parser knows.
import { LIMITS } from '../../limits.ts'
import { FILTER_OPERATORS } from '../filters.ts'
import { withPlainApostrophes } from '../words/apostrophes.ts'
import { SURNAME } from '../words/surnames.ts'
import { PLACES_IN_WORDS, withBareIds } from './places-in-words.ts'
import { OPERATORS } from './typed-syntax.ts'

const QUOTATION = /("[^"]*"|“[^”]*”|「[^」]*」|(?<!-)`[^`]*`)/
const OPENS = String.raw`(?<=^|[\s,;，、；])`
const ENDS = String.raw`[.?!。？！]*(?:$|[\s,;，、；])`
/**
 * Keywords that open with no letter. Any other keeps its minus, as a sign or a flag: "exit code -1", `-$gap`,
 * `sort -_id`, `curl -#L`.
 */
const UNLETTERED = [
  String.raw`#\d\w*`,
  String.raw`(?:[./]|[.~]/\.?|@(?=[\w-]+/))[a-zA-Z][\w./@-]*(?<!\.)`,
  String.raw`\d+(?:\.\d+){2,}(?:-?[a-z][a-z\d]*)?`,
  String.raw`(?=\d+[a-f])[\da-f]{7,64}\b`,
]
/** A minus that opens a line is a list's or a diff's, and one between two versions or tickets makes a range. */
const EXCLUDES = String.raw`${OPENS}-(?<!\n\s*-)(?!(?<=(?<![-\w.#])(?:#|v?\d[\d.]*\.)\d+ -)[#\d])`

const OPERATOR = `(?:${OPERATORS.join('|')})[:：]`
/** Within Chinese text, `on:push`, `type:module` and `from:0` are more likely code that is asked about. */
const SURE_OPERATOR = String.raw`(?:from|in)[:：][a-zA-Z][\w./-]*${ENDS}|(?:after|before|on)[:：]\d{4}(?:-\d\d){1,2}(?:的|${ENDS})`
/** Workflows, manifests, schemas and templates have keys that look like filters, but with values that no filter has. */
const KEYS_IN_CODE = [
  String.raw`on[:：](?:push|pull_request\w*|workflow_\w+|schedule|release|click|change|input|submit|blur|focus|key\w+|mouse\w+)`,
  'type[:：](?:module|commonjs|string|number|integer|boolean)',
  'is[:：](?:inline|global)',
  String.raw`(?:before|after)[:：](?:content|absolute|block|bg)`,
  'from[:：]0(?![.-]\\w)',
]
/** With more after it, the minus is a pasted line's or a flag's: 报错了！-bash: node: command not found. */
const LAST_EXCLUSIONS = String.raw`-[\w.]+(?: -[\w.]+)*$`

const PERSON = '[A-Z][a-z]+(?: [A-Z][a-z]+)?'
/** A person whose texts are left out. As a keyword, the name would put those very texts first. */
const NOT_BY = [
  String.raw`(?<=\b(?:docs|documents|notes) )(?:(?:that )?(?:were|are)(?:n't| not)|not) (?:written|authored|posted) by (${PERSON})`,
  String.raw`\bevery(?:one|body) (?:except|but|other than) (${PERSON})(?= (?:say|said|write|wrote)\b)`,
  String.raw`^不是 ?(${PERSON}|${SURNAME}\p{sc=Han}{1,2}) ?写的(?=文档|笔记)`,
]

const REWRITES: readonly (readonly [typed: RegExp, meant: string])[] = [
  // As words they also find `on: push` and `"type": "module"`.
  [new RegExp(String.raw`${OPENS}(?=(?:${KEYS_IN_CODE.join('|')})\b)(\w+).`, 'g'), '$1 '],
  [
    new RegExp(
      String.raw`(?<!\b(?:[Oo]r|[Ww]hy|[Ii]f) )\b(?:[Nn]ot|NOT) (?=(?:${FILTER_OPERATORS.join('|')}):\S)`,
      'g',
    ),
    '-',
  ],
  ...NOT_BY.map((wording) => [new RegExp(wording, 'gu'), ' -from:"$1" '] as const),
  // Chinese leaves no space before an operator or after its value: 缓存问题in:shop, from:张三的PR.
  [
    new RegExp(String.raw`(?<=[\p{sc=Han}。？！])(?=-?(?:${SURE_OPERATOR}))|(?<=[。？！])(?=${LAST_EXCLUSIONS})`, 'gu'),
    ' ',
  ],
  [new RegExp(String.raw`${OPENS}((?:-|${OPERATOR})[!-~]+|from[:：]\p{sc=Han}{2,4}?)(?:[里中]面?)?的`, 'gu'), '$1 '],
  [new RegExp(`${EXCLUDES}(${UNLETTERED.join('|')})`, 'gu'), '-"$1"'],
  [new RegExp(`${EXCLUDES}\`([^\`"]+)\``, 'g'), '-"$1"'],
  [/\b(today|yesterday)s(?= (?:sessions|chats|conversations|work|tasks)\b)/gi, "$1's"],
  ...PLACES_IN_WORDS,
]

/** Pasted text has no-break spaces, and lines that an editor broke at its margin. */
const UNUSUAL_SPACE = /(?<=\S)[^\S\r\n]+|(?<=.{59}\p{L})\r?\n(?=\p{L})/gu

export function withPlainSyntax(typed: string): string {
  const question = typed.trim().replace(UNUSUAL_SPACE, ' ')
  const rewrite = (text: string): string => REWRITES.reduce((sofar, rule) => sofar.replace(...rule), text)
  const plain = withBareIds(withPlainApostrophes(question))
    .split(QUOTATION)
    .map((piece, at) => (at % 2 === 0 ? rewrite(piece) : piece))
    .join('')
  // The limit is on what was typed.
  return plain.length > LIMITS.queryLength ? question : plain
}
