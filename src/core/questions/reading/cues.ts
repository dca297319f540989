// Wording that shows what part a message plays in a thread, or a sentence in a message.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { withPlainApostrophes } from '../words/apostrophes.ts'
import { trueMatches } from '../words/chance-matches.ts'

const NEXT_STEP = String.raw`(?:the next|(?:step|task|phase) (?:\d+|two|three|four|five))`
/** These steer the work and choose nothing: "let's move on", "let's go ahead and start", "let's keep going". */
const STEERS = [
  String.raw`go(?:ing)? (?:on|through|over|back (?:and|through|over)|step.by.step|one by one|to (?:${NEXT_STEP}|(?:the|our|my)(?! \w+ (?:plan|tier))))`,
  'go ahead(?! (?:with|and (?:use|switch|go with|move(?! on)|migrate|drop|keep|replace)))',
  String.raw`move (?:on|onto|along|(?:ahead|forward)(?! with)|to(?=:| ${NEXT_STEP}))`,
  'keep (?:going|moving|working|trying|debugging|looking|digging|at it|in mind|an eye)',
  'gonna(?! (?:use|go with|switch|stick|keep|drop))',
].join('|')
const NOT_TO_BRANCH = String.raw`(?! (?:to )?(?:(?:a|the|new|git|feature|main) ){0,3}branch\b(?! \w+s\b))`
const CONCLUSION = new RegExp(
  [
    String.raw`\b(?:decided|decision(?: is|:)|agreed|settled on|(?<=^|[.!] )settled:(?! ?(?:true|false))|(?<=\b(?:that's|it's) )settled|(?<!\w\.)conclusion|going with|we chose)`,
    String.raw`\b(?:we'll|we will|we're|let's) (?!(?:${STEERS})(?![\w-]))(?:go(?:ing|nna)?\b|stick|use|switch${NOT_TO_BRANCH}|move|keep)`,
    String.raw`\bwe(?:'re| are) (?:switching(?=[^.,\n]{0,60} to )|sticking with)|\bchange of plans?(?=[:,][^.\n]{0,60} will be )`,
    String.raw`\bswitched${NOT_TO_BRANCH}(?<!\b(?:created|branch\b[^\n]{0,60}) and switched) to|(?<=^|[.!] |\n|\b(?:we|i) )switched(?: \S+){1,4} from [a-z]\S* to`,
    // 固定在顶部 and 判定为失败 describe what code does.
    '决定(?!是否|要不要)|结论|敲定|(?<![判绑锚稳])定为|(?<![固绑锚稳])定在|就定(?![位义时制期价])|就用|就按|改用|采用|(?<=^|[，。就])[改换][成为]',
  ].join('|'),
  'gi',
)
/** "85%" and "3x" mostly tell of progress. */
const VALUE = String.raw`\d(?![\d.]*[%x])`
const CHANGE = new RegExp(
  [
    String.raw`\b(?:switched${NOT_TO_BRANCH}|moved|migrated|changed|pushed(?! (?:the|a|my|this) (?:branch|commit|change|fix))|postponed|slipped(?= to )|replaced|(?<=(?:decided|agreed) to )(?:switch|move|migrate|change|push|postpone|replace))\b`,
    // A setting's new value, unlike the progress in "it now has 12 tests".
    String.raw`\b(?:raised|lowered|increased|reduced|bumped|extended|(?:up|down)graded|(?<=(?:decided|agreed) to )(?:raise|lower|increase|reduce|bump|extend|(?:up|down)grade))(?=[^.\n]{0,60} to ${VALUE})`,
    String.raw`\b(?:is now(?: set to)?|now (?:lasts|expires (?:in|after)|defaults to))(?= ${VALUE})`,
    String.raw`\bis now(?: (?:set|planned|scheduled))?(?= (?:in|on|for) (?:\d\d? )?(?:${ANY_MONTH}|q[1-4])\b| ${ANY_MONTH} \d)`,
    '(?:[切替更转]?换|[修更]?改|调整?)(?:成(?!功)|[为到])|(?:提高|降[低级]?|升级|延长|缩短)到|推迟|推到(?= ?[\\d下周一二三四五六七八九十])|提前到|延期|迁移?到',
  ].join('|'),
  'gi',
)
/** "With root cause" is a line of a Java stack trace, and what "needs to be fixed" is not. */
const RESOLUTION =
  /\b(?:(?<!\b(?:(?<!(?:appears|seems|out) )to|should|can|could|will|would|must) be (?:\w+ly )?)(?:fixed|resolved|solved)|(?<=\bshould be )(?:fixed|resolved|solved)(?= now\b)|the fix|(?<!with )root cause|works now|now pass(?:es)?|that did it|(?:cause|culprit|problem) was|turned out to be|found (?:it|the (?:bug|cause|problem)))\b|已修复|修好了|解决了|已解决|根因|原因是|查到了|问题出在/gi
const DEED =
  /\bI(?:'ve| have)? (?:(?!checked|looked|noticed|searched|reviewed|inspected|tried|tested|need)[a-z]+ed|set|put|made|wrote)\b|我已?经?(?:把|将|加了|改了|删了)|已经?(?:把|将|[加改删])/g
/** Chinese has no tense, so the bare verb may be a name or a plan: 确认弹窗, 让我确认一下. */
const CONFIRMATION =
  /\b(?:confirmed|approved|sounds good|lgtm|go ahead|signed off)\b|没问题|确认无误|(?<=已经?)(?:确认|同意|批准)|(?<=我们?都?)同意|(?:确认|同意|批准)[了过]|(?<=^|[，。！])(?:确认|同意|批准)(?=[，。！]|$)|(?:同意|批准)(?=[这该你])/gi
const UNDECIDED =
  /\b(?:not|no|nothing|never|yet to)\b[^.,;]{0,16}$|n't [^.,;]{0,12}$|(?:没|未|不|待|再|别急)[^，。；]{0,3}$/i
/** It governs the cue only within its clause: "if we decided to…", "to see if it is fixed", 如果改用…. */
const SUPPOSED =
  /\b(?:if|unless|suppose|in case) (?:(?:we|i|you|they)(?:'d| had| ever| later)? )?$|\bhad (?:we|i) $|\b(?:see|check|verify) (?:if|whether)\b(?:(?! (?:and|but|so) )[^.,;:—\n])*$|(?:如果|(?<![主重只需必])要是|假如|假设(?!检验)|万一)[^，。；,;\n]{0,8}$/i
/** 可以改用 X only offers it, unlike 出于性能考虑改用 X. */
const OFFERS =
  /(?:(?:可以(?:考虑)?|(?<!(?:出于|基于|综合|为).{0,8})考虑)(?:改[用成为]|采用|换[成为])|或者?(?:[改就采]用|[改换][成为]))$/
const ASKS = /^[^.!。！\n]*(?:[?？]|吗|(?:行不行|好不好)(?![^，,。]))/
/** Cues of one kind in one message beyond these are not looked at. */
const MOST_CUES = 8
export const SENTENCE_END = /[.!?]\s|[。！？\n]/
const SENTENCE_REACH = 150

/** Where the cue is stated: not denied as in "haven't decided", nor supposed, nor asked as in "what was decided?". */
function stated(cue: RegExp, written: string): number[] {
  const text = withPlainApostrophes(written)
  const offsets: number[] = []
  for (const { start: index } of trueMatches(cue, text)) {
    const before = text.slice(Math.max(0, index - 48), index)
    const isSupposed = SUPPOSED.test(before) || OFFERS.test(before + text.slice(index, index + 2))
    const isStated = !UNDECIDED.test(before) && !isSupposed && !ASKS.test(text.slice(index, index + 200))
    if (isStated && offsets.push(index) === MOST_CUES) break
  }
  return offsets
}

/** The sentence in which a cue stands. */
export function sentenceAt(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - SENTENCE_REACH), offset).split(SENTENCE_END)
  const after = text.slice(offset, offset + SENTENCE_REACH).split(SENTENCE_END)
  return `${before.at(-1)}${after[0]}`
}

/** The offsets at which a text states a decision. */
export function conclusionsIn(text: string): number[] {
  return stated(CONCLUSION, text)
}

/** The offsets at which a text says that one thing took the place of another. */
export function changesIn(text: string): number[] {
  return stated(CHANGE, text)
}

/** The offsets of its decisions, and then those of its changes. */
export function decisionsOrChangesIn(text: string): number[] {
  return [...conclusionsIn(text), ...changesIn(text)]
}

/** The offset at which a text says that a problem is solved. */
export function resolvesAt(text: string): number | undefined {
  return stated(RESOLUTION, text)[0]
}

/** The offset at which the agent first says what it changed. */
export function deedAt(text: string): number | undefined {
  return stated(DEED, text)[0]
}

export function confirms(text: string): boolean {
  return stated(CONFIRMATION, text).length > 0
}
