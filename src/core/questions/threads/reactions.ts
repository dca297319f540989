// How the person takes what the agent has just said. A reaction leans on that message for its subject, so it is told
// by its particles and pronouns, and not by its nouns.
import { anyWording } from '../words/any-wording.ts'
import { namesNothing } from './shared-words.ts'
import { openingOf } from './turn-taking.ts'

const FILLERS = String.raw`(?:(?:no|nope|hmm+|ugh|but|now|it|it's|is|that|that's|this|the fix|i|i'm|we)\W+){0,3}`
const SETBACK = anyWording(
  String.raw`^${FILLERS}(?:still|same\b(?! (?:for|with|as|in|question))|not (?:work|fix)|(?:did|does|is)(?:n'?t| not) (?:work|help|fix))`,
  String.raw`^(?:now )?(?:it|that|this) (?:just )?(?:broke|fails|failed|crashes|crashed|is back)\b|^no (?:luck|change)\b`,
  String.raw`^(?:nope|nah)\W*$`,
  '^(?:不行|没用|仍然|依然|还是(?:不|没|会|有|一样|报错|失败)|又[报失挂崩出不]|还没(?:好|修好|生效|解决)|没有?(?:效果|生效|解决|变化))',
)
const OBJECTION = anyWording(
  String.raw`^(?:hmm+\W+)?(?:no|nope|nah|wrong)(?:\s*(?:[,.!;:–—-]|$)| (?:use|just|keep|leave|let's|don'?t|not|i|we)\b)`,
  String.raw`^(?:scratch that|on second thought|not (?:that|quite)|(?:that's |it's )?too (?!many\b)[a-z]+)\b`,
  String.raw`^(?:\w+,? )?(?:use|try|go with) (?:\S+ ){1,3}instead\W*$|\bthe other (?:one|option|way)\b`,
  String.raw`\b(?:revert|undo|roll ?back) (?:it|that|this)\b|\b(?:roll|change|switch|put) (?:it|that) back\b`,
  String.raw`^(?:\w+,? )?(?:make|change|set|switch) (?:it|that) (?:to\b|\d)`,
  '^(?:不[，,。对是好]|不[要用][，,。]|太.{1,3}了|还是[用改换按选]|[改换][成为用回])|[用选换]另一[个种]',
)

// A new request is put in these words too: "wait, the logo is blurry", 按钮太浅，改成深蓝色.
const DOUBTFUL_SETBACK = anyWording(
  String.raw`^[^.\n]{0,40}\b(?:fail\w*|broken?|crash\w*|happen\w*|back) again\b`,
  // A pasted error.
  String.raw`^(?:uncaught )?(?:[\w.]*(?:error|exception)\w*:|traceback |panic: |fatal: )`,
)
const DOUBTFUL_OBJECTION = anyWording(
  String.raw`^(?:hmm+\W+)?(?:wait|stop)(?:\s*(?:[,.!;:–—-]|$)| (?:use|just|keep|leave|let's|don'?t|not|i|we)\b)`,
  String.raw`^(?:actually(?!,? (?:can|could) you (?!use|switch))|hold on|never ?mind|no (?:thanks|need)|not (?:now|yet))\b`,
  String.raw`\binstead\b(?! of)|\b(?:i|we)(?:'d| would) rather\b|\b(?:revert|undo|roll ?back)\W*$`,
  String.raw`[,.] (?:make|change|set|switch) (?:it|that) (?:to\b|\d)`,
  '^(?:不要|不用(?!管)|别(?!忘)|那?就?算了|等等|等一下)|[，,][改换][成为用回]|(?:撤销|回滚|回退)吧?[。！]?$',
)

const WORD_OF_ASSENT = String.raw`(?:(?:y|yes|yeah|yep|sure|ok|okay|please do|go ahead|go for it|do it|do that|sounds good)\b|[好行嗯]|可以|是的|要的?(?!\p{sc=Han})|做吧)`
const ASSENT = new RegExp(String.raw`^(?:${WORD_OF_ASSENT}[\s\p{P}]*)+`, 'iu')
/** "OK" may only close the matter. */
const CLOSES = /\b(?:thanks?|thx|cheers|now|next)\b|谢|好了|接下来|现在|下一/i
const PICK =
  /^(?:[^.\d\n]{0,16}\b(?:go with|use|do|take|option|number|try) )?#?(?:\d|the (?:first|second|third|fourth|last)(?: one)?)(?: please)?[.!]?$|^.{0,3}(?:第[一二三四五\d][个种]|[选用案] ?[一二三四五\d])吧?[。！]?$/i

/** The last attempt did not help. */
export function reportsSetback(text: string): boolean {
  return [SETBACK, DOUBTFUL_SETBACK].some((wording) => wording.test(openingOf(text)))
}

/** They want something else than what was just proposed or done: "no, pino", "make it 30". */
export function objects(text: string): boolean {
  return [OBJECTION, DOUBTFUL_OBJECTION].some((wording) => wording.test(openingOf(text))) && !reportsSetback(text)
}

/** A setback or an objection, however doubtful its wording. */
export function mayReact(text: string): boolean {
  return [SETBACK, DOUBTFUL_SETBACK, OBJECTION, DOUBTFUL_OBJECTION].some((wording) => wording.test(openingOf(text)))
}

/** A setback or an objection that can only be about what came before, whatever its other words are. */
export function surelyReacts(text: string): boolean {
  return [SETBACK, OBJECTION].some((wording) => wording.test(openingOf(text)))
}

/** They thank for it, or turn to what comes next. */
export function movesOn(text: string): boolean {
  return CLOSES.test(openingOf(text))
}

/** They take up an offer, which is more than to thank for it. */
export function accepts(text: string): boolean {
  return ASSENT.test(openingOf(text)) && !movesOn(text)
}

/** They agree, and add nothing: "go ahead", 好，改吧. */
export function onlyAccepts(text: string): boolean {
  return accepts(text) && namesNothing(openingOf(text).replace(ASSENT, ''))
}

/** They name an item of a list by its place. */
export function picksByNumber(text: string): boolean {
  return PICK.test(openingOf(text))
}
