// What the answer is, where that tells what to quote beside the matching passage.
import type { Query } from '../query.ts'
import { trulyMatches } from '../words/chance-matches.ts'
import { ASKS_FOR_EDIT, LAST_TIME } from './edits.ts'

/** A pattern's source. "What commands are there?" has them for its subject instead. */
export const ASKS_FOR_COMMAND = [
  String.raw`\b(?:which|what) commands?(?: (?:ran|did (?:we|i|you) run)\b|(?= (?:did|was|were)\b)|(?<!s)(?= (?:\w+ed|built|broke|brought|made) (?:the|our|my|back|it|that)\b))|(?<=\bwhat was )the command(?= (?:to|for|we|i)\b)`,
  '(?<=(?:用|跑|执行)[的了]是?)(?:什么|啥|哪[个些条])命令',
].join('|')

/** A pattern's source. */
export const ASKS_FOR_FILE = String.raw`\b(?:which|what) files?\b|哪[个些]文件(?!夹)`

/** A pattern's source, for what may follow that. Such files are named in sessions, and are seldom documents. */
export const WORKED_ON = String.raw` (?:did|have) (?:we|i|you) (?:change|edit|modif|touch)\w*`

/** A pattern's source, for ways to ask who owns something that the answer will not repeat. */
export const ASKS_FOR_CONTACT = [
  String.raw`(?<=^\s*who(?:m| is|['’]s)? )(?:in charge (?:of|for)|(?:the |our )?(?:point of contact|point person|contact) (?:for|on)|(?:should|do|can) (?:i|we) (?:ask|contact|talk to)(?: about| for)?)\b`,
  '(?:应?该|要|可以)?(?<![访询查寻])[找问]谁(?=[?？。]?$)',
  '(?<=谁)[来在](?:做|管|跟进?|对接)(?=的?[?？。]?$)',
].join('|')

const WAS_WHEN = '是(?:什么时候|啥时候|哪一?天)'
const RUNS_SOMETHING = String.raw`r[ua]n(?= (?!(?:out|into|in|on|with|a|an)\b)\S)`

/** A pattern's source, for the verb of "when did we last run the tests?", which no command has. */
export const ASKS_IF_RUN = [
  String.raw`(?<=\b(?:(?:did|have) (?:we|i|you)(?: last| first| ever)?|time (?:we|i|you)) )${RUNS_SOMETHING}`,
  String.raw`(?<=^\s*when w(?:as|ere) \S.{0,60} )last run\b`,
  `(?<=${LAST_TIME})(?:执行|运行)(?=(?!时|是|的|器|计划|环境|速度|效率|结果|日志).{1,30}${WAS_WHEN})`,
].join('|')

const WHAT_WAS_THE = String.raw`\bwhat(?: was| is|['’]s) (?:the|our|my) `
/** "The latest build command" may be one that nobody has run yet. */
const LATEST = String.raw`(?:last|(?:latest|most recent)(?! \S+ command\s*\??$))`
const COMMAND_RUN = String.raw`(?:(?:shell|bash|terminal) )?command(?: (?:that )?(?:we|i|you) (?:ran|executed|used))?(?=\s*\??$)`
const LATEST_RUN = '(?:(?:最后|最近|上)一[条个次]|最后|上[条次])(?:(?:执行|运行|跑)的)?'
const IS_WHAT = '(?=是(?:什么|啥)[?？]?$)'

/** A pattern's source, for all but the program of "what was the last git command we ran?" */
export const NAMES_LAST_COMMAND = [
  String.raw`(?<=${WHAT_WAS_THE})${LATEST}(?= (?:\S+ )?${COMMAND_RUN})`,
  String.raw`(?<=${WHAT_WAS_THE}${LATEST} (?:\S+ )??)${COMMAND_RUN}`,
  `${LATEST_RUN}(?= ?(?:[a-z]+ ?)?命令${IS_WHAT})`,
  `(?<=${LATEST_RUN} ?(?:[a-z]+ ?)?)命令${IS_WHAT}`,
].join('|')

const NOT_US = String.raw`(?!(?:we|i|you) )\S.{0,60}`
const ASKS_FOR_LAST_FAULT = [
  String.raw`\bwhen did ${NOT_US} last (?:fail|crash|hang|time out)\b`,
  String.raw`\bwhen was the last time ${NOT_US} (?:failed|crashed|hung|timed out)\b`,
  `${LAST_TIME}.{0,20}(?:失败|崩溃|宕机)${WAS_WHEN}`,
].join('|')

const SHIPS = 'commit|push|deploy(?:ment)?'
const ASKS_FOR_LAST_COMMAND = String.raw`\b(?:(?:what|when) (?:was|is) (?:the|our|my) (?:last|latest|most recent)|what did (?:we|i|you) last) (?:${SHIPS})(?=\s*\??$| (?:to|on|in|for)\b)`
const SPEAKS = 'decid|agree|sa[yi]|talk|discuss|mention'

const WORDINGS: readonly (readonly [Query['seeks'], RegExp])[] = [
  ['last-run', new RegExp(String.raw`${NAMES_LAST_COMMAND}|\b(?:which|what) command did (?:we|i|you) run last\s*\??$`)],
  [
    'command',
    new RegExp(
      [
        ASKS_FOR_COMMAND,
        String.raw`^\s*how did (?:we|i|you) ${RUNS_SOMETHING}`,
        String.raw`\bwhat did (?:we|i|you) (?:commit(?! to\b)|push(?! back\b))\b|\bwhat was (?:the|my|our) commit message\b`,
      ].join('|'),
    ),
  ],
  [
    'last-run',
    new RegExp(String.raw`^\s*(?:(?:did|have) (?:we|i|you)(?: ever)?|when did (?:we|i|you) last) ${RUNS_SOMETHING}`),
  ],
  ['last-edit', new RegExp(ASKS_FOR_EDIT)],
  ['file', new RegExp(ASKS_FOR_FILE)],
  [
    'error',
    /\bwhich tests? failed\b|\b(?:what|which) (?:exact )?(?:error|exception)s?(?: message| code)? (?:did|do|does|was|were|came)\b|\b(?:what (?:was|were)|show me) the (?:\w+ )?(?:error|exception)s?(?: message| code| text)?(?=\s*(?:[?.]|$)| (?:when|from|that|we|i|in|on|for|during|after)\b)|哪[个些]测试(?:失败|挂)|报的?了?是?(?:什么|啥)错|(?:什么|啥)报错|(?:报错|错误)(?:信息|内容)?是(?:什么|啥)/,
  ],
  ['owner', new RegExp(String.raw`${ASKS_FOR_CONTACT}|\bwho (?:maintains|looks after)\b|(?<!回)归谁`)],
  ['cause', /\b(?:why|caused?|rationale)\b|为什么|为啥|原因|根因|理由/],
  ['place', /\bwhere\b|哪[里儿]|[在到]哪(?![个些天年月])/],
  ['last-fault', new RegExp(ASKS_FOR_LAST_FAULT)],
  // When something was last done.
  [
    'last-deed',
    new RegExp(
      String.raw`\bwhen (?:did (?:we|i|you) last|was the last time (?:we|i|you)) (?!${SPEAKS})|${ASKS_FOR_LAST_COMMAND}|\bwhen w(?:as|ere) \S.{0,60} last (?!${SPEAKS})(?:\w+ed|run|built)\b|${LAST_TIME}(?:(?!决定|讨论|[说聊提]).){1,30}${WAS_WHEN}`,
    ),
  ],
  // Whether something was done.
  [
    'deed',
    new RegExp(String.raw`^\s*(?:did|have) (?:we|i|you) (?!(?:ever )?(?:${SPEAKS}))|(?<!决定|讨论|[说聊定])了[吗没]`),
  ],
]

export function soughtBy(folded: string): Query['seeks'] {
  return WORDINGS.find(([, wording]) => trulyMatches(wording, folded))?.[0]
}
