// Whether a negative wording narrows the search, or is part of what is asked about. An exclusion is never dropped, so
// a wrong one hides the answer, and a doubtful wording excludes nothing.
import { asksWhatWasDone } from '../phrasing/activity.ts'
import { subjectWords } from '../phrasing/subject-words.ts'
import { asksForOpenWork, asksForOwnTasks } from '../phrasing/task-kinds.ts'
import { isStopWord } from '../words/stop-words.ts'
import { isKeyword } from '../words/word.ts'
import { DATE_MARK } from './excluded-subjects.ts'

/** A wording, from its cue to the end of its subjects, and the rest of its sentence on each side. */
export interface Context {
  readonly before: string
  readonly wording: string
  readonly after: string
}

const CLAUSE_MARK = /[,;:(，；：（]| [-–—] /
const CLAUSE_START = /(?:^|[,;(，；（但找查搜]|一下|列出| [-–—] |\bbut|\p{sc=Han}\s)\s*(?:please |请)?$/iu
const CLAUSE_END = new RegExp(String.raw`^[\s${DATE_MARK}]*(?:$|[,;:.!?)，；：。！？）]|[-–—] )`)

/** Things that happen one at a time, and so have a session each. Bare "problems" often share one. */
const EPISODES = String.raw`(?:\w+ ){0,2}(?:failures?|outages?|incidents?|crashes|sessions?|conversations?)\b|(?:\w+ ){1,2}(?:problems|issues|errors|bugs)\b`
const CHINESE_EPISODES = String.raw`[\w ]{0,16}(?:\p{sc=Han}{0,4}(?:失败|故障|事故|会话|对话|记录)|(?:\p{sc=Han}{2,3}|(?<=\w ))(?:问题|错误|报错))`
const EPISODES_FOLLOW = new RegExp(String.raw`^\s*(?:${EPISODES}|的?${CHINESE_EPISODES})`, 'iu')
const NAMES_EPISODES = new RegExp(String.raw`\b(?:${EPISODES})|失败|故障|事故|会话|对话|.问题`, 'i')
const EPISODES_PRECEDE = new RegExp(String.raw`(?:${NAMES_EPISODES.source})[\s,;(，；（–—-]+(?:please |请)?$`, 'i')
const EPISODES_ADJOIN = new RegExp(
  String.raw`(?:${NAMES_EPISODES.source})(?: (?:did|have) we (?:have|had)| were there|有哪些)?[\s,(，（]*(?:(?:but|that|which) )?$`,
  'i',
)
const ASKS_FOR_EPISODES = new RegExp(
  String.raw`\b(?:what|which|any|many|there|have|had)(?: other)? (?!(?:the|did|do|is|was|are|were|\w+ed)\b)(?:${EPISODES})|(?:哪些|什么|其[他它]|别的)(?![能会可]|导致|解决|原因)${CHINESE_EPISODES}(?!的?原因)`,
  'iu',
)
const ASKS =
  /\b(?:what|which|who|where|else|alternatives?|options?)\b|^\s*(?:is|are|was|were|do|does|did|has|have)\b|[还也哪谁吗]|什么/i
const ASKS_HOW = /\b(?:why|how(?! many| often))\b|为什么|为啥|为何|怎么(?!回事)|如何|是否|是不是/i
const TELLS_WHAT_WORKS =
  /\b(?:everywhere|(?:on|in) (?:every|all)|work(?:s|ed|ing)?(?! on\W*$)|pass(?:es|ed|ing)?)\b|都(?!有)|还是|仍/i
const AMOUNT_PRECEDES =
  /(?:\bwhat(?:'s| is| was) (?:the|our) (?:\S+ ){0,2}(?:size|cost|total|revenue|latency|coverage)|\bprices?) $/i
const AMOUNT_FOLLOWS = /^[^,，]{1,12}(?:是多少|有多大)/
const NAMES_PLACES = /\b(?:repo|project)s?\b|项目|仓库/i
const ASKS_FOR_OPTIONS = /\b(?:try|consider|use)\b|试|办法/i
const QUESTION_PARTICLE = /^的?[吗么吧]/
const OPENS_WITH_COPULA = /^\s*(?:why (?=.*related))?(?:is|are|was|were) (?!there\b|.*\b(?:that|which|excluding)\b)/i
const ASKS_WHETHER = /^\s*(?:is|are|was|were|do|does|did|should)(?:n't)? (?!there\b)/i

const clauseBefore = ({ before }: Context): string => before.split(CLAUSE_MARK).at(-1) ?? ''
const clauseAfter = ({ after }: Context): string => after.split(CLAUSE_MARK)[0] ?? ''
const around = ({ before, after }: Context): string => `${before} ${after}`

export const opensClause = ({ before }: Context): boolean => CLAUSE_START.test(before)

/** "Was it unrelated to Docker?", "Why did we think it was not about Docker?", "跟 Docker 没关系吗". */
export function isInDoubt(context: Context): boolean {
  const clause = clauseBefore(context)
  const isPredicate = /(?<!\b(?:that|which) )\b(?:is|are|was|were|be) $/i.test(clause)
  if (isPredicate) return ASKS_HOW.test(clause) || ASKS_WHETHER.test(clause)
  return (
    OPENS_WITH_COPULA.test(clause + context.wording) ||
    /为什么|为啥|为何|是否|是不是/.test(clause) ||
    QUESTION_PARTICLE.test(context.after)
  )
}

/** "Tests pass everywhere except Windows", "why is the linter excluding tests", "去掉缓存，还是很慢". */
export function describesProblem(context: Context): boolean {
  const clause = clauseBefore(context) + clauseAfter(context)
  return ASKS_HOW.test(clause) || TELLS_WHAT_WORKS.test(around(context)) || QUESTION_PARTICLE.test(context.after)
}

/** "The bundle size excluding source maps", 不包括退款的营收是多少. The answer names what was left out of the sum. */
export function definesAmount(context: Context): boolean {
  const { before, wording, after } = context
  if (NAMES_EPISODES.test(wording + after) || NAMES_PLACES.test(wording + after)) return false
  return /^excluding/i.test(wording)
    ? AMOUNT_PRECEDES.test(before)
    : /^不包?[括含]/.test(wording) && AMOUNT_FOLLOWS.test(after)
}

export const asksWhichEpisodes = (context: Context): boolean => ASKS_FOR_EPISODES.test(around(context))

/** "What did we try apart from Redis?" The answer often names Redis too, unlike that to "What outages …". */
export const asksWhatElse = (context: Context): boolean => ASKS.test(around(context)) && !asksWhichEpisodes(context)

/** "What is left besides Docker?" and "what did we do last week other than deploys?" have no other subject. */
export function asksForRestOfList(context: Context): boolean {
  const question = around(context)
  const isRecap = asksWhatWasDone(question) && question.includes(DATE_MARK)
  const listsTasks = (asksForOpenWork(question) || asksForOwnTasks(question)) && !ASKS_FOR_OPTIONS.test(question)
  return (isRecap || listsTasks) && !subjectWords(question.replaceAll(DATE_MARK, ' '), []).some(isKeyword)
}

/** "Why Postgres, not MySQL?", "Did we pick Lambda, not Docker?" */
export const compares = ({ before }: Context): boolean => /\bwhy\b/i.test(before) || ASKS_WHETHER.test(before)

export const endsClause = ({ after }: Context): boolean => CLAUSE_END.test(after)

/** "Deploy NOT Docker", unlike "the build is NOT green" and "do NOT retry". */
export function endsKeywords({ before, after }: Context): boolean {
  const words = before.toLowerCase().match(/[\p{L}']+/gu) ?? []
  return words.length > 0 && !words.some(isStopWord) && !/\p{L}/u.test(after)
}

/** Another clause may ask for the very thing that this one denies: …，哪些是？ */
export const isInOnlyClause = ({ before, after }: Context): boolean =>
  !CLAUSE_MARK.test(before) && !/\p{L}/u.test(after)

/** "Non-Docker deploy failures" are other sessions, whereas "the non-Docker setup" is a subject. */
export const qualifiesEpisodes = ({ after }: Context): boolean => EPISODES_FOLLOW.test(after)

export const namesEpisodes = (context: Context): boolean => NAMES_EPISODES.test(around(context))

/** "Deploy failures, …", unlike "the sessions load but …". */
export const followsEpisodes = ({ before }: Context): boolean => EPISODES_PRECEDE.test(before)

/** "Outages not from …" and "what outages did we have, except …", unlike "the crash is new, not …". */
export const adjoinsEpisodes = ({ before }: Context): boolean => EPISODES_ADJOIN.test(before)

/** 不包括前端的改动 and 不含 Docker 的部署, unlike 不含税的价格. */
export const leavesOutTopic = ({ wording }: Context): boolean => /^不包括|^不包?含 ?[a-z]/i.test(wording)

/** "Ignore Docker" and "skip the caching ones", unlike "maven, skip tests". */
export const pointsAtTopic = ({ wording }: Context): boolean =>
  /.[A-Z]|\b(?:ones?|related|anything|stuff)\b|[相有]关|那[个次些]|的$/.test(wording)
