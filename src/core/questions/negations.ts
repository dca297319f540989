import type { TextRange } from '../text/range.ts'

export interface Negation extends TextRange {
  /** What the answer must not be about. */
  readonly subjects: readonly string[]
}

const CLAUSE = String.raw`([^,;?!()，；。？！（）]+?)`
// An end is looked for only where a run of spaces or marks begins, not again from each of them.
const CLAUSE_END = String.raw`(?=[,;?!()，；。？！（）]|\.(?:\s|$)|$|(?<!\s{3})\s+(?:(?:in|from|since|during|last|this|that)\b|$))`
const QUESTION_END = String.raw`(?<![.?!)。？！）]{2})(?=[\s.?!)。？！）]*$)`
const CLAUSE_START = String.raw`(?<=^|[\s,;(，；。？！（但])`
/** Leaves the subject one space at most, or every way to share a long run with it would be tried. */
const GAP = String.raw`\s*(?!\s\s)`

/** The rest of "Docker, Helm or Nomad". */
const MORE_ITEMS = String.raw`(?:(?:, [^\s,]+)+,? (?:or|and|nor) [^\s,;?!()]+?)?`
const EXCLUDES = [
  String.raw`(?:not|nothing|isn't|aren't|wasn't) (?:about|related to|involving|to do with)`,
  'unrelated to',
  // "What did we try apart from Redis?" asks what else, and the answer often stands beside it.
  String.raw`(?<!\b(?:what|which|who)\b.*)(?:other than|apart from|aside from)`,
  String.raw`(?<!\b(?:is|are|was|were|keeps?|by|about|for|of)(?: the \S+| it| we)? )excluding`,
  String.raw`(?<!\b(?:try|the|an?|bare)[ /-])except(?! (?:block|clause|branch|handler|exception))(?: for)?`,
].join('|')

// An exclusion is never dropped, so wording that may describe the problem excludes nothing: "fails without Docker",
// "works on Linux but not Windows", "why is the linter excluding tests", "为什么日志不包含请求 ID".
const PATTERNS = [
  String.raw`\b(?:${EXCLUDES}) ([^,;?!()，；。？！（）]+?${MORE_ITEMS})${CLAUSE_END}`,
  String.raw`(?:\bbut(?<!\b(?:why|work(?:s|ed|ing)?|pass(?:es|ed)?)\b.*)|[,(]) ?not (?!(?:in|on|with|for|when) )(\S+?(?: \S+?){0,2})${QUESTION_END}`,
  String.raw`(?:不是关于|不要关于|不包括|不包含|不涉及)(?<!(?:为什么|为啥|为何|怎么|是否)[^,，；。？！（]*)${GAP}${CLAUSE}(?:的|${CLAUSE_END})`,
  String.raw`${CLAUSE_START}(?:排除|不要|不看|不含|不是)掉?${GAP}([^,;?!()，；。？！（）]{1,16}?)(?:的.{0,4}?)?${QUESTION_END}`,
  // "除了 A 还…" means "as well as A".
  `除了${GAP}${CLAUSE}(?:以外|之外|(?=[,，]))(?!.*[还也])`,
  `[与和跟]${GAP}([^,;?!，；。？！与和跟]+?)(?:无关|没有?关系)的?`,
].map((source) => new RegExp(source, 'gi'))

/** "不包括哪些" asks what is left out. */
const ASKS_WHICH = /哪|什么|谁|\b(?:what|which|who)\b/i
const LIST_SEPARATOR = /,?(?<!\s)\s+(?:or|and|nor)\s+|[,、或和]/i
const PADDING = /^(?:the|an?|any|anything about)\s+|(?<!\s)\s+(?:ones?|stuff|things?)$|(?:相关|有关|那个|那次)$/gi

/** Finds exclusions that are put in words, such as "not about Docker" or "不包括 Docker". */
export function findNegations(text: string): Negation[] {
  const found: Negation[] = []
  for (const { 0: whole, 1: list = '', index: start } of PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const end = start + whole.length
    if (ASKS_WHICH.test(list) || found.some((other) => other.start < end && start < other.end)) continue
    const subjects = list.split(LIST_SEPARATOR).map((subject) => subject.trim().replace(PADDING, '').trim())
    found.push({ start, end, subjects: subjects.filter((subject) => subject !== '') })
  }
  return found
}
