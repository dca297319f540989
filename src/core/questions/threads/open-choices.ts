// Whether an exchange leaves something for the person to choose. "Is it our code or the driver?" has two answers too,
// but only one of them is true.
import { anyWording } from '../words/any-wording.ts'
import { ownWordCount } from './shared-words.ts'
import { OPENING, openingOf } from './turn-taking.ts'

/** A longer request has other matters in it, which the next words may be about. */
const MOST_WORDS = 16

const ASKS_WHAT_TO_DO = anyWording(
  String.raw`(?:^|[.,?] )(?:(?:how(?: long| many| often)?|what|where|when|which)(?: \S+){0,4} )?(?:should|shall) `,
  String.raw`\b(?:(?:do|would) we (?:still )?(?:want|need)|what do we do about|worth keeping|is it (?:worth|time)|can we (?:drop|switch|move|replace|stop)|a good (?:fit|idea)|torn between|yes or no|best (?:way|route|option|choice))\b|^pick an? |\bthoughts\?$`,
  '要不要|值不值|有没?有?必要|([做上换升迁加拆用])不\\1|合适吗|多[少久大]合适|你看呢|选谁|别的选择|怎么[选定]|[用选](?:什么|啥|哪)|[二三]选一|倾向哪|哪个(?:更|比较)?(?:好|合适|适合)|比较(?:好|合适)|该怎么(?:做|设计)|怎么设计',
)
/** "Postgres or MySQL?" 还是 also means "still". */
const HAS_ALTERNATIVES = anyWording(
  String.raw`\bor\b[^.\n]*\?|^(?:\S+ ){1,3}or (?:\S+ ){1,3}(?:for|as) |\b(?:vs(?! ?code)|versus)\b`,
  '[a-z] ?还是 ?[a-z]|(?:[用选放走存写做接按给挂搞建][^，,。]{1,20}[，,？]? ?|好)还是(?!.?[不没]|[有能会太很想报一这那老显无]|[^，,。]{0,12}[了的](?:$|[，,。]))',
)
const ASKS_WHAT_IS = anyWording(
  String.raw`(?:^|[.,!] )(?:why|is(?! it (?:worth|time))|are(?!.* worth )|was|were|does|did|do i|can you|explain|compare|how (?:does|(?:do|can) i)|which (?:command|wins|(?:\S+ ){1,3}(?:is|was|does|did) (?!better|best))|remind me)(?:\b|(?<= ))`,
  '(?<![还不但])是(?!现在)[^，,]{1,20}还是|算[^，,]{1,12}还是|对吗|来着|才[能会]?生效|为什么|为啥|报错|的锅',
)
/** Leave to do it once decides nothing about its object. */
const ASKS_ABOUT_CHORE = anyWording(
  String.raw`\b(?:should|shall) (?:(?:i|we) )?(?:just |first )?(?:do|be doing|test|(?:re)?run|check|try|see|expect|clear|clean|flush|purge|reset|restart|rebuild|reinstall|refresh|retry|commit|push|merge|pull|deploy|delete|update|fix|look)\b`,
  '(?:要不要|必要)(?:先|再|重[启新跑试置]|清|跑|提交|刷新|.{1,4}一?下(?![线架一个]))',
)
const LISTS_OPTIONS = anyWording(
  String.raw`(?:^|[\s(:：])a[).：:][^]*[\s(,，；。]b[).：:]|(?:^|[.!] )(?:\w+ )?options:|\beither\b[^.\n]* or |\b(?:we|you|i) (?:could|can) [^.\n]+, or `,
  '[两三][个种](?:方[向案]|办法|选择)|方案[一1A][^]*方案[二2B]|一是[^]*二是|可以[^。]+[，；。](?:也可以|或者)',
)

function mayLeadToChoice(request: string): boolean {
  const asksOtherwise = [ASKS_WHAT_IS, ASKS_ABOUT_CHORE].some((wording) => wording.test(openingOf(request)))
  return request.length <= OPENING && !asksOtherwise && ownWordCount(request) <= MOST_WORDS
}

export function asksWhatToDo(request: string): boolean {
  return (
    [ASKS_WHAT_TO_DO, HAS_ALTERNATIVES].some((wording) => wording.test(openingOf(request))) && mayLeadToChoice(request)
  )
}

/** The agent lays out ways in a few words. A numbered list is mostly of steps. */
export function offersWays(request: string, reply: string): boolean {
  return reply.length <= OPENING && LISTS_OPTIONS.test(reply) && mayLeadToChoice(request)
}
