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
  文档库 原因码 一次性 周会 站会 例会 晨会 工作流 工作区`.split(/\s+/),
)
/** It makes a subject of an intent word, as in 处理器. */
const SUFFIX = /^[器率者戳树性量度线]$/
/** The dictionary has 新的, 挂了 and 主要是 as words, which the answer will not repeat whole. */
const TRAILING_PARTICLE = /(?<!^|[目标])(?=[的了是]$)/
const LONGEST_JOIN = 3

function isOneWord(segments: readonly string[]): boolean {
  const word = segments.join('')
  const hasSuffix = isIntentWord(segments[0] ?? '') && SUFFIX.test(segments.slice(1).join(''))
  return hasSuffix || DEVELOPER_WORDS.has(word) || isIntentWord(word) || isStopWord(word)
}

/** The words of a folded run of characters. One that no list knows, such as a name, is left as single characters. */
export function chineseSegments(run: string): string[] {
  const segments = Array.from(segmentWords(run), ({ segment }) => segment.split(TRAILING_PARTICLE)).flat()
  const words: string[] = []
  for (let at = 0; at < segments.length;) {
    let length = LONGEST_JOIN
    while (length > 1 && !isOneWord(segments.slice(at, at + length))) length--
    words.push(segments.slice(at, at + length).join(''))
    at += length
  }
  return words
}

export function isDeveloperWord(word: string): boolean {
  return DEVELOPER_WORDS.has(word)
}
