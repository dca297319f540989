// People seldom say "decided". Once a choice is open, a few words settle it: "yep", "SES", "the former", 不升了.
import { isQuestion } from '../is-question.ts'
import { SENTENCE_END } from '../reading/cues.ts'
import { anyWording } from '../words/any-wording.ts'
import { asksWhatToDo, offersWays } from './open-choices.ts'
import { reportsSetback } from './reactions.ts'
import { overlap, ownWordCount, vocabularyOf } from './shared-words.ts'
import { changesSubject, handsOver, LAST_SENTENCE, offersMore, OPENING, openingOf, ordersWork } from './turn-taking.ts'
import { hasOddWord, namesLogin } from './unlabelled-secrets.ts'

const MOST_WORDS = 12
/** Beside the option that it names, a clause that picks has no more words than this. */
const MOST_OTHER_WORDS = 2
const BETWEEN_CLAUSES = /[,;:!，；：！。]|\.(?!\w)|(?<=\p{sc=Han}) (?=\p{sc=Han})| (?:since|because|but) /u

const PUTS_OFF = anyWording(
  String.raw`\b(?:bench\w*|compare|try|test(?:ing)? (?:it|both|each)|spike|prototype|mock|think(?:ing)? (?:about|it over|on)|sleep on|ask|check|by \w+ first|discuss|talk|never used|info\w*|opinion|explain|show me|tell me|more (?:about|detail))\b`,
  String.raw`\b(?:not sure|no idea|no clue|don't know|maybe|perhaps|lean\w*|depends|not mine|haven't|undecided|hold (?:on|off)|wait|later|yet|tomorrow|next week|torn|hmm+|let me|if)\b`,
  '想想|考虑|问[下问一]|看看|看[下一]|试[试下一]|压[一测]|对比|比较一?下|demo|(?<!以后)再[说聊挑定看议]|不好说|纠结|说了不算|别急|等[下等一]|商量|讨论|明天|[优缺]点|区别|说说|评估|调研|可能|也许|不确定|回头|会上|转给|如果|讲讲|解释|详细|展开',
)
const ONLY_TAKES_NOTE = anyWording(
  String.raw`\b(?:thanks?|thank you|thx|got it|i see|makes sense|fair enough|good (?:points?|catch|to know)|interesting|noted|anyway)\b|^(?:ah+|oh+|right)\b`,
  '了解|知道了|明白|[懂学]到?了|谢|原来|果然|没错|确实|收到|^[哦噢]|^对[，,]',
)
/** A bare "ok" or 好 may only close the matter. */
const AGREES = anyWording(
  String.raw`^(?:\W|ok(?:ay)?\b)*(?:y(?:es|ep|eah|up)|sure|do it|go (?:ahead|for it)|sgtm|lgtm|sounds good|works for me|sold|deal|make it so|ship it|let's (?:go|do|roll|not|drop))\b|^(?:\+1|👍)|\b(?:convinced me|your (?:pick|call|choice))\b`,
  '^(?:(?:ok|好的?|嗯+|那)[，, ]?)*(?:同意|可以?|行|成|妥|没问题|有道理)(?:[的吧啊]|$|[\\s，,。！])|听你的|[按照]你(?:说|推荐|建议)的|就这么[办搞干做]|就这样|说服',
)
const REFUSES = anyWording(
  String.raw`^(?:no(?! \w)|nah|nope|neither|(?:hard )?pass|not worth|leave|keep(?! \w+ing\b)|stay|skip|scrap|drop|kill|don't)\b`,
  '(?:^|[，,])那?(?:先?不[换上升做用搞迁加拆改要](?![急管紧])|别[折换动]|算了|砍|放弃|维持|保持|照旧|(?:还是)?(?:继续|接着)用)',
)
const POINTS_AT_OPTION = anyWording(
  String.raw`^(?:(?:go with |do )?(?:option |number |#)?[1-5abc]|both|the (?:former|latter|(?:first|second|third|last)(?: one| option)?))(?:$|[,.!，。！]| (?:please|then)\b| ?吧)`,
  '^(?:[那就选用]{0,2})(?:[前后]者|方案 ?[一二三1-5ABC]|第[一二三][个种]|最后[那一][个种])',
)
const LONE_NAME = /^(?:那?就?[用选]? ?)[a-z][\w.+-]*(?: then| ?吧)?[.!。！]?$/i
/** 换吧 and 迁！ answer with the question's own verb. */
const ONE_VERB = /^([换迁接上升做加拆改用删])[吧啊]?(?:$|[，,。！ ])/

/** The agent sets to work, or has done it. */
const TAKES_ORDER = anyWording(
  String.raw`^(?:ok|okay|done|got it|understood|will do|on it|all right|great|i'll|[a-z]+ing|[a-z]{2,}ed)\b`,
  '^(?:好|收到|明白|行|已|开始|那[就我]|我[来先去])',
)

/** Two turns of a conversation. */
export interface Exchanges {
  readonly request: string
  readonly reply: string
  readonly next: string
  /** The agent's to `next`. */
  readonly answer: string
}

/** A long reply has most words by chance, so only a lone name in Latin letters counts there. */
function namesOption({ request, reply }: Exchanges, said: string): boolean {
  const isLoneName = LONE_NAME.test(said)
  const isOption = vocabularyOf(
    reply.length <= OPENING || isLoneName ? [request, reply, reply.slice(-OPENING)] : [request],
  )
  return said.split(BETWEEN_CLAUSES).some((clause) => {
    const { shared, fresh } = overlap(clause, isOption)
    return shared > 0 && fresh <= MOST_OTHER_WORDS
  })
}

/** Whatever the person's words were, the agent takes them for an order on the matter. */
function isActedOn({ request, answer }: Exchanges): boolean {
  const [first = ''] = openingOf(answer).split(SENTENCE_END)
  const isOrder = TAKES_ORDER.test(first) && !PUTS_OFF.test(first)
  return isOrder && overlap(first, vocabularyOf([request])).shared > 0
}

function leavesUnsettled(said: string, reply: string): boolean {
  const turnsAway = [isQuestion, changesSubject, ordersWork, reportsSetback, handsOver].some((does) => does(said))
  // A ruling is quoted without having a keyword.
  const mayBeSecret = hasOddWord({ text: said }) || namesLogin({ text: `${reply.slice(-LAST_SENTENCE)} ${said}` })
  return turnsAway || mayBeSecret || PUTS_OFF.test(said) || ONLY_TAKES_NOTE.test(said)
}

/** Whether the person's `next` words settle a choice that `request` and `reply` have left open. */
export function rulesOn(exchanges: Exchanges): boolean {
  const { request, reply, next } = exchanges
  if (next.length > LAST_SENTENCE) return false
  const wasAsked = asksWhatToDo(request)
  if (!wasAsked && !offersWays(request, reply)) return false
  const said = openingOf(next)
  if (ownWordCount(said) > MOST_WORDS || leavesUnsettled(said, reply)) return false
  // A yes or a no then answers the offer.
  const answers = !offersMore(reply) && (AGREES.test(said) || REFUSES.test(said))
  const verb = ONE_VERB.exec(said)?.[1]
  const echoes = verb !== undefined && request.includes(verb)
  if (answers || echoes || POINTS_AT_OPTION.test(said) || namesOption(exchanges, said)) return true
  return wasAsked && isActedOn(exchanges)
}
