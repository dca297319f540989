// Finds exclusions that are put in words, such as "not about Docker" or "不包括 Docker".
import { intersect, type TextRange } from '../../text/range.ts'
import { sentenceAround } from '../words/sentences.ts'
import { DATE_MARK, readSubjects } from './excluded-subjects.ts'
import {
  adjoinsEpisodes,
  asksForRestOfList,
  asksWhatElse,
  asksWhichEpisodes,
  compares,
  definesAmount,
  describesProblem,
  endsClause,
  endsKeywords,
  followsEpisodes,
  isInDoubt,
  isInOnlyClause,
  leavesOutTopic,
  namesEpisodes,
  opensClause,
  pointsAtTopic,
  qualifiesEpisodes,
  type Context,
} from './negation-contexts.ts'
import { isRemark } from './remarks.ts'

export interface Negation extends TextRange {
  /** What the answer must not be about. */
  readonly subjects: readonly string[]
}

interface Rule {
  /** The subjects follow a cue, unless it encloses them in its first group. */
  readonly cues: readonly RegExp[]
  readonly excludes: (context: Context) => boolean
  /** In a remark, an order is about the work and not about the search. */
  readonly isOrder?: boolean
  /** Its subjects are not sought, but nothing is left out for having them. */
  readonly keepsResults?: boolean
}

/** No more than this is read on each side of a cue, so that a text full of cues takes linear time. */
const REACH = 160
/** The break stays with its line, so that a pasted line such as "not a git repository" opens no clause. */
const LINE_END = /(?<=\n)/

/** A date or a list of them. With an apostrophe it names a thing: "not in last week's release". */
const DATES = `(${DATE_MARK}+(?:(?: (?:n?or|and) (?:[io]n )?|[、和或])${DATE_MARK}+)*)(?![${DATE_MARK}'’])`
const DENIAL = String.raw`\b(?:not|(?<=(?:that|which) )(?:is|are|was|were)n't|except(?: for)?|excluding|other than|apart from|outside of)`

/** "Non-Docker". */
export const NON_NAME = /\b[Nn]on-(?!Latin|English|Unicode)([A-Z][a-z]\w*)/g

/** Wordings that also mean "as well as". */
const BESIDES = [
  /\b(?:other than|apart from|aside from|besides) /gi,
  /(?<![删清排移去解消剔扣废拆免])除了?([^,，。？]{1,40}?)(?:[以之]外|(?<!\p{sc=Han})外(?!部))的?/gu,
  /(?<![删清排移去解消剔扣废拆免])除了([^,，。？]{1,40}?)外?(?=[,，还])/g,
  /(?<=[,，])除了/g,
]

const isAside = (context: Context): boolean => opensClause(context) && endsClause(context) && !describesProblem(context)

const RULES: readonly Rule[] = [
  // Wordings of topic.
  {
    cues: [
      /\b(?:not|nothing|isn't|aren't|wasn't|weren't) (?:about|related to|involving|caused by|to do with) /gi,
      /\b(?:unrelated to|I don't mean) |不是关于|不要关于|不涉及/gi,
      /\b(?:not |aren't |weren't |non-)([\w.+#]{1,32})[ -]related\b(?! to)/gi,
      /\bexcluding (?<!\b(?:is|are|was|were|keeps?|by|about|for|of)(?: the \S+| it| we)? excluding )/gi,
      /[与和跟]([^,;?!，；。？！与跟]{1,40}?)(?:无关|不相关|(?<!有)没有?关系)的?/g,
    ],
    excludes: (context) => !isInDoubt(context) && !definesAmount(context),
  },
  // Wordings that also tell what is wrong.
  {
    cues: [
      /\b(?<!\b(?:try|the|an?|bare)[ /-])except (?!block|clause|branch|handler|exception)(?:for )?/gi,
      /\b(?:(?:that|which) (?:do|does|did)(?:n't| not) (?:involve|mention)|(?:not|without) mentioning) /gi,
    ],
    excludes: (context) => !describesProblem(context),
  },
  {
    cues: [/不包括/g],
    excludes: (context) => endsClause(context) && (opensClause(context) || !describesProblem(context)),
  },
  {
    cues: [/\bnot (?:including|counting) /gi],
    excludes: (context) =>
      endsClause(context) && (opensClause(context) || (namesEpisodes(context) && !describesProblem(context))),
  },
  { cues: BESIDES, excludes: (context) => !describesProblem(context) && !asksWhatElse(context) },
  // The rest of a list is often in the very session that has the subject.
  { cues: BESIDES, excludes: asksForRestOfList, keepsResults: true },
  // Beside a subject, this tells where something is missing.
  { cues: [/\bnot in (?=the [\w.-]+ (?:project|repo)\b)/gi], excludes: asksForRestOfList },
  // Wordings before a noun. A capital tells a name from "non-blocking" and 非空, and small letters from "non-ASCII".
  {
    cues: [
      NON_NAME,
      /(?<![除并是])非 ?([A-Z][a-z]\w*)(?: ?的)?/g,
      /\b([A-Z][a-z]\w*) ?[以之]外的/g,
      /^除了 ?([A-Z][a-z]\w*) ?的/g,
    ],
    excludes: qualifiesEpisodes,
  },
  {
    cues: [/(?:不包括|不包含|不含|不是|排除)([^,，。？的]{1,40})的(?:那[个次些])?/g],
    excludes: (context) =>
      opensClause(context) &&
      (qualifiesEpisodes(context) || leavesOutTopic(context)) &&
      !describesProblem(context) &&
      !definesAmount(context),
  },
  // Wordings that narrow only "failures" and their like. A capital tells a name from "sessions NOT loading".
  {
    cues: [
      /\b(?:not|(?<=that |which )(?:are|were)n't) (?:due to|because of) /gi,
      /\b(?:NOT|neither|(?<=that |which )(?:are|were)n't) (?!Found)(?=[A-Z][a-z])/g,
    ],
    excludes: (context) => adjoinsEpisodes(context) && endsClause(context) && !compares(context),
  },
  // 部署失败不是 Docker 导致的，那是为什么 asks about the very session that names Docker.
  {
    cues: [
      /(?<!是)不是(?:因为|由于?)?(?![因由我你他她它咱])([^,，。？]{1,40}?)(?:导致|引起|造成)的/g,
      /(?<!是)不是(?:因为|由于)(?![我你他她它咱])/g,
    ],
    excludes: (context) => asksWhichEpisodes(context) && isInOnlyClause(context) && !isInDoubt(context),
  },
  // As other search tools take it. Alone before a small letter it is mostly stressed: "cookie NOT set".
  {
    cues: [/\b(?:AND NOT |NOT (?=[A-Z][a-z]))(?![A-Z]{2}|[Ff]ound|\w+(?:ed|ing|ly)\b)/g],
    excludes: (context) => endsKeywords(context) && !compares(context),
    isOrder: true,
  },
  // Orders, which must be a clause of their own.
  {
    cues: [/\bbut not (?!\w+(?:ed|ing|ly)\b)/gi],
    excludes: (context) => endsClause(context) && !describesProblem(context) && !compares(context),
    isOrder: true,
  },
  {
    cues: [
      /\b(?:exclude|leave out|leaving out|anything but) |不包含|不含|不考虑|不看|(?:别|不用)管|排除掉?(?!故障)/gi,
      /(?<=^|[,，；（(])([^,，；。？（(]{1,40})除外/g,
    ],
    excludes: isAside,
    isOrder: true,
  },
  {
    cues: [
      /\bnot (?!enough|found|sure|\w+(?:ed|ing|ly|ble|ive)\b)/gi,
      /不(?:(?<!(?:提示|显示) 不)是|[算要])(?![用再很太紧])/g,
    ],
    excludes: (context) => isAside(context) && !compares(context),
    isOrder: true,
  },
  {
    cues: [
      /\b(?:ignor(?:e|ing)|skip|omit|filter out) |去掉|忽略|跳过/gi,
      /\bleave (?!it |that |th[eo]se )([^,;.?!]{1,40}) out\b/gi,
    ],
    excludes: (context) => isAside(context) && !compares(context) && (pointsAtTopic(context) || namesEpisodes(context)),
    isOrder: true,
  },
  // These more often tell a fault or a rule, as in "but don't include the CSS" and 超时的不算, so they need a bare name.
  {
    cues: [
      /\b[Dd]o(?:n'?t| not) (?:include|show(?: me)?|care about) (?=[A-Z][a-z]|\S+ stuff\b)/g,
      /(?:不[用想]看|不关心|别给我看?)(?= ?[a-z])/gi,
      /(?<=[,，；（(])([a-z][\w.-]{0,39}) ?的就?不[要算看]了?/gi,
    ],
    excludes: (context) => isAside(context) && !compares(context) && followsEpisodes(context),
    isOrder: true,
  },
  // These speak of the results, so a name needs no "failures" before it. 不想看 debug 的 may be about a log.
  {
    cues: [
      /(?:不[用想]看|别给我看?) ?([A-Z][a-z][\w.-]{0,38}|[\w.-]{1,40}(?= ?相关)) ?(?:相关)?的/g,
      /(?<=[,，；（(])([A-Z][a-z][\w.-]{0,38}|[\w.-]{1,40}(?= ?相关)) ?(?:相关)?的就?不[用想]看了?/g,
    ],
    excludes: (context) => isAside(context) && !compares(context),
    isOrder: true,
  },
  // A date that is ruled out has no subject, and must not be favoured as the one asked for.
  {
    cues: [
      new RegExp(`${DENIAL} (?:those |(?:the )?ones )?(?:(?:from|in|on|during) )?(?:the )?${DATES}`, 'gi'),
      new RegExp(String.raw`(?<!\p{sc=Han})(?:非|不在|除了?) ?${DATES}(?:[以之]外)?的?`, 'gu'),
      new RegExp(`(?<!${DATE_MARK})${DATES}[以之]外的?`, 'g'),
    ],
    excludes: (context) => !isInDoubt(context) && !compares(context) && !describesProblem(context),
    isOrder: true,
  },
]

/** Each place where a cue has subjects. They end before the cue comes again. */
export function candidatesOf(text: string, cue: RegExp): Negation[] {
  return [...text.matchAll(cue)].flatMap(({ 0: whole, 1: enclosed, index: start }, at, matches) => {
    const cueEnd = start + whole.length
    const following = text.slice(cueEnd, matches[at + 1]?.index)
    const gap = following.length - following.trimStart().length
    const read = readSubjects(enclosed ?? following.slice(gap, gap + REACH))
    if (!read) return []
    return { start, end: enclosed === undefined ? cueEnd + gap + read.end : cueEnd, subjects: read.subjects }
  })
}

export function contextOf(text: string, range: TextRange): Context {
  const { before, after } = sentenceAround(text, range, REACH)
  return {
    before: before.split(LINE_END).at(-1) ?? '',
    wording: text.slice(range.start, range.end),
    after: after.split(LINE_END)[0] ?? '',
  }
}

/** Where 不涉及 Redis 的报错 is the whole question, its last word is what is sought. */
function withoutLastNoun(text: string, negation: Negation): Negation {
  const [noun = ''] = /(?<=的)(?:故障|错误|报错)$/.exec(text.slice(negation.start, negation.end)) ?? []
  return { ...negation, end: negation.end - noun.length }
}

/** Where these exclude nothing they are still grammar, unlike the "outside" of "click outside". */
function idleCues(text: string): Negation[] {
  return [...text.matchAll(/\boutside(?= (?:of )?(?:[A-Z]|\S{1,40}$))|(?<![所可])以外(?=$|[的还都有,，?？])/g)]
    .map(({ 0: cue, index: start }) => ({ start, end: start + cue.length, subjects: [] }))
    .filter((cue) => text[cue.start] === '以' || adjoinsEpisodes(contextOf(text, cue)))
}

/** The text has `DATE_MARK` in place of its dates. Where two wordings overlap, the earlier rule has it. */
export function findNegations(text: string): Negation[] {
  const found: Negation[] = []
  const rules = isRemark(text) ? RULES.filter(({ isOrder }) => !isOrder) : RULES
  for (const { cues, excludes, isOrder, keepsResults } of rules) {
    for (const negation of cues.flatMap((cue) => candidatesOf(text, cue))) {
      if (found.some((earlier) => intersect(earlier, negation))) continue
      // With nothing beside it, "exclude node_modules" is what is sought.
      const isAlone = !/\p{L}/u.test(text.slice(0, negation.start) + text.slice(negation.end))
      if ((isOrder && isAlone) || !excludes(contextOf(text, negation))) continue
      if (keepsResults) found.push({ ...negation, subjects: [] })
      else found.push(isAlone ? withoutLastNoun(text, negation) : negation)
    }
  }
  return [...found, ...idleCues(text).filter((cue) => !found.some((negation) => intersect(negation, cue)))]
}
