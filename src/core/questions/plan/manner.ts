// "Keep it short" and 用表格回答 tell the agent how to answer, and say nothing of what is sought.
import { WordRoles } from '../phrasing/vocabulary.ts'
import { anyWording } from '../words/any-wording.ts'

const COUNT = String.raw`(?:\d+|an?|one|two|three|five|ten|a few|a couple of)`
const LAYOUT = '(?:(?:numbered|bullet(?:ed)?|short|simple|plain|markdown) )?(?:table|list|checklist|timeline)'
const CHINESE_COUNT = String.raw`[\d一两二三四五十百千几]+`
const CHINESE_SAY = '(?:说|讲|回答|回复|答|总结|介绍|概括|列|整理|汇总|给|告诉|复述)'

/** Each may also be a subject, as "plain text" is, so the rest of its clause must have no other. */
const MANNER = new RegExp(
  [
    String.raw`\b(?:brief(?:ly)?|concise(?:ly)?|succinct(?:ly)?|terse|tl;?dr|preamble|fluff|gist|verbatim|yes or no)\b`,
    String.raw`\b(?:keep (?:it|this|the answer)|(?:short|quick|long) (?:answer|version|summary|one|question)|in short|(?:main|key) points|be (?:thorough|specific)|nothing too long|in plain english)\b`,
    String.raw`\b(?:(?:in|as) an? ${LAYOUT}|an? ${LAYOUT} (?:would be|is)|(?:table|list) form(?:at)?|bullet(?:s|[ -]points?)|plain text|no markdown)\b`,
    String.raw`\b(?:cite|quote (?:it|them)|(?:with|include|including|add|give me|show) (?:the |your )?(?:dates? and )?(?:sources?|references|citations|links|dates|session ids))\b`,
    String.raw`\b(?:${COUNT}[ -](?:sentences?|paragraphs?|words|liner|bullets)|one (?:line|per line)|in(?:to)? (?:full |more )?detail|skip the (?:intro|details)|no (?:need to \w+|details?|explanations?|commentary))\b`,
    String.raw`\b(?:(?:newest|oldest|latest|most recent) first|(?:sorted|grouped|ordered) by (?:date|day|project|session)|chronological(?:ly| order))\b`,
    String.raw`\b(?:(?:titles?|names?) only|(?:just|only) (?:the )?(?:titles?|names?)|(?:say|name|tell me) (?:which|the) sessions?)\b`,
    String.raw`\b(?:answer|reply|respond) in\b|\bin (?:english|chinese)\b|\b(?:use|using|call) search_history\b`,
    `简[短要洁]|精简|短一?点|长话短说|简单(?=[点些一地的]|${CHINESE_SAY})|详细(?=[点些一地的]|${CHINESE_SAY})|${CHINESE_COUNT}(?:句话|[字条点]以?内)|一[行条]一[行条个]|纯文本`,
    '[别不][用要必]?太?(?:长|细|详细|啰嗦|展开|解释|废话)|[说讲挑]重点|分[点条]|逐条|按(?:时间顺序|时间|日期|项目)|有或没有|是或否',
    '(?:[用以]|[整做列]理?成)(?:表格|列表|要点)|列个(?:清单|表格?)|(?:只要|只?[给列]个?)(?:标题|摘要|结论)',
    `(?:[带附]上?|[注标][明注]?|给出)(?:一?下)?(?:来源|出处|链接|日期)|引用原文|要原话|用?[中英]文(?=${CHINESE_SAY})|用[中英]文`,
  ].join('|'),
  'g',
)
const AROUND_MANNER = new WordRoles({
  any: `
    a all also and answer as at be but came can chinese could do don't each english enough fine for format from give go
    great i if in is it just keep less make max me most much need needed no not ok okay only or please pls possible put reply respond
    results say sentences session sessions short so source sources sum summarize summarise summary tell thank thanks
    the them this thx to too under up very want will with would you your
    请 麻烦 帮我 给我 我 你 把 并 并且 再 都 就 只 要 的 地 吧 呢 啊 一下 一点 一些 一遍 下 点 些 个 来 出 出来 上 越 好 行 即可 可以
    结果 形式 方式 写 呈现 每条 和 尽量 最好 控制在 以内 说 讲 回答 回复 答 总结 概括 列 整理 汇总 告诉 展示 输出 排 排序 排列 谢谢 多谢`,
})

/** Words on manner that open the request itself. */
const OPENING_MANNER = anyWording(
  String.raw`(?<=^\s*(?:please |(?:can|could) you )?)(?:briefly|concisely|(?:use|call) search_history to)\b`,
  String.raw`(?<=^\s*(?:please )?(?:tell me|explain|say|summari[sz]e) )(?:briefly|in (?:${COUNT} (?:sentences?|words|lines?)|detail))\b`,
  String.raw`(?<=^\s*(?:请|麻烦|帮我)*)(?:简[单短要]地?|详细地?|用?${CHINESE_COUNT}句话|[用以](?:表格(?:形式)?|[中英]文)|按时间顺序)(?=(?:帮我)?${CHINESE_SAY})`,
)

/** A folded text without what it says on how to answer. */
export const withoutManner = (folded: string): string => folded.replace(MANNER, ' ')

export const withoutOpeningManner = (request: string): string => request.replace(OPENING_MANNER, '')

export function speaksOnlyOfManner(folded: string): boolean {
  const rest = withoutManner(folded)
  return rest !== folded && AROUND_MANNER.rolesIn(rest) !== undefined
}
