// Cuts Chinese into words with the platform's dictionary, and mends what that gets wrong about developers' questions.
import { segmentWords } from '../../text/words.ts'
import { isIntentWord } from './intent.ts'
import { isStopWord } from './stop-words.ts'

/** The dictionary splits these, and a half of each would then be lost as a stop word or joined to its neighbour. */
const DEVELOPER_WORDS: ReadonlySet<string> = new Set(
  `上传 上链 上锁 上下游 下发 下单 下架 下拉 下钻 中台 中控 前缀 前置 后端 后缀 后置 去重 去抖 对账 对接 对齐
  在线 时长 时区 时延 耗时 定时 实时 延时 用时 复用 调用 弃用 等保 等价 幂等 所有权 并发 并集 过拟合 从库 主从
  有状态 能耗 异地 会签 热更 为空 端到端 再平衡 不兼容 不匹配 不生效 构建 链接 字段 插件 组件 控件 埋点 打点
  断点 单点 锚点 回调 回源 回放 回退 写入 发版 提测 带宽 换行 多租户 多语言 大模型 微服务 作用域 一对一 一对多
  多对一 多对多 预处理 流处理 重写 双写 上界 下界 不可用 不变量 有向图 有损 异或 求和 前驱 后继 去噪 去中心化
  文档库 原因码 一次性 周会 站会 例会 晨会 工作流 工作区 前后端 文件夹 绑定 勾选 多选 单选 全选`.split(/\s+/),
)
/** It makes a subject of an intent word, as in 处理器. */
const SUFFIX = /^[器率者戳树性量度线]$/
/** The dictionary has 新的, 挂了 and 主要是 as words, which the answer will not repeat whole. */
const TRAILING_PARTICLE = /(?<!^|[目标])(?=[的了是]$)/
const LONGEST_JOIN = 3

function isSubjectWord(segments: readonly string[]): boolean {
  const hasSuffix = isIntentWord(segments[0] ?? '') && SUFFIX.test(segments.slice(1).join(''))
  return hasSuffix || DEVELOPER_WORDS.has(segments.join(''))
}

function isFramingWord(segments: readonly string[]): boolean {
  const word = segments.join('')
  return isIntentWord(word) || isStopWord(word)
}

/** The dictionary reads 周会说 as 周 and 会说. Where only a stop word is left, the developers' word gets its half back. */
function piecesOf(segment: string, before = ''): string[] {
  const [half, rest] = [segment.slice(0, 1), segment.slice(1)]
  return DEVELOPER_WORDS.has(before + half) && isStopWord(rest) ? [half, rest] : segment.split(TRAILING_PARTICLE)
}

/** From the end, since a compound's head comes last: 权重写入 has 写入, and no 重写. */
function joinWhere(isWord: (segments: readonly string[]) => boolean, segments: readonly string[]): string[] {
  const words: string[] = []
  for (let end = segments.length; end > 0;) {
    let start = Math.max(0, end - LONGEST_JOIN)
    while (start < end - 1 && !isWord(segments.slice(start, end))) start++
    words.push(segments.slice(start, end).join(''))
    end = start
  }
  return words.reverse()
}

/** The words of a folded run of characters. One that no list knows, such as a name, is left as single characters. */
export function chineseSegments(run: string): string[] {
  const segments = Array.from(segmentWords(run), ({ segment }) => segment)
  const pieces = segments.flatMap((segment, at) => piecesOf(segment, segments[at - 1]))
  // Subjects are joined first, or 绑定了 would lose its half to 定了.
  return joinWhere(isFramingWord, joinWhere(isSubjectWord, pieces))
}

export function isDeveloperWord(word: string): boolean {
  return DEVELOPER_WORDS.has(word)
}
