// Words that are searched like any other, but do little to say which subject is meant.
import { rootOf } from './word-forms.ts'

type WordTest = (folded: string) => boolean

function anyFormOf(words: string): WordTest {
  const roots = new Set(words.trim().split(/\s+/).map(rootOf))
  return (word) => roots.has(rootOf(word))
}

/** What may be asked of any subject: "the migration plan" is no clearer than "the migration". */
export const isAspect: WordTest = anyFormOf(`
  plan timeline schedule date deadline due start begin next step detail news update project history risk cost budget
  result outcome time policy strategy approach provider vendor give take list track
  计划 规划 安排 方案 时间表 时间线 日期 排期 截止 开始 结束 下一步 步骤 细节 详情 消息 项目 历史 风险 成本 预算 结果
  策略 选型 总结 介绍 回顾`)

/** What a request for a recap or a list may be worded with. */
export const isOfRecap: WordTest = anyFormOf(`
  summary highlight recap overview accomplishment activity recent latest key main major important pending item priority
  next step work list weekly daily 摘要 总结 概要 要点 重点 列表 事项`)

/** What any session may be about. */
export const isEveryday: WordTest = anyFormOf(`
  code codebase bug issue problem error change task file session conversation kind sort
  代码 工作 任务 错误 改动 文件 会话 对话 全部 一切`)

/** What any day's work may be called. */
export const isActivity: WordTest = anyFormOf('change modify accomplish 工作 改动 修改')

/** What may be done to any document. */
export const isEditing: WordTest = anyFormOf('change modify update edit add create 改动 修改 更新 编辑 新增 创建 新建')

/** What an account of some days' work is called, or what it is for. */
export const isReport: WordTest = anyFormOf(
  'summary report update weekly daily standup 总结 小结 概况 概览 回顾 整理 汇总 日报 周报 站会',
)

/** Where decisions on any subject are kept. */
export const isKindOfRecord: WordTest = anyFormOf('adr record meeting weekly note minutes 会议 开会 周会 例会 纪要')

/** Chinese developers say these in English one day and in Chinese the next. */
export const isLoanWord: WordTest = anyFormOf(`
  api ui url app web demo log case pr mr id db server client job feature branch commit merge build deploy config
  cache user page button request response package module script function debug warning crash`)

/** These are always of something, so two of them may have nothing in common but the word. */
export const isUndertaking: WordTest = anyFormOf(`
  migration upgrade rewrite refactor redesign integration rollout launch release audit outage incident
  迁移 搬迁 升级 重写 重构 改版 改造 集成 发布 审计 故障 事故`)

const isDescription = anyFormOf(`
  new old first second third big small large major minor whole full entire actual real main final initial original
  good bad slow fast quick safe manual automatic broken upcoming ongoing future local remote production prod staging
  test data patch run add set check need keep raise stop pause resume postpone cancel review verify prepare continue
  debug retry improve monitor simplify optimize investigate implement automate perform complete rollback hotfix
  apply create generate rerun revert squash undo delete remove
  整个 整体 全量 增量 手动 自动 正式 本地 线上 生产 测试 数据 本次 今天 继续 修改 调整 增加 考虑 评估 暂停 停止 恢复
  取消 推迟 准备 执行 启动 推进 验证 检查 优化 清理 支持 实现 建议 确认 排查 直接 重新 加快 调试 监控 重试 回滚 简化 跟进 复盘 这次 上次`)

const TIME =
  /day$|^week|night$|^(?:january|february|march|april|june|july|august)$|^(?:septem|octo|novem|decem)ber$|^周.$|[天晚月]$/

/** Whether a word can tell one thing from another, unlike one that describes it, dates it or acts on it. */
export function canName(word: string): boolean {
  const describes = /^v?\d|...(?:ed|ly|ful|ous|able)$/.test(word) || TIME.test(word)
  return !/^[a-z]$/.test(word) && !describes && !isDescription(word) && !isAspect(word) && !isEveryday(word)
}

const ADJECTIVES: ReadonlySet<string> = new Set(
  `simple easy hard clean smooth safe quick fast slow big small large huge tiny long short cheap risky tricky deep tight
  new old early late good better best bad worse worst basic complex complicated difficult straightforward seamless
  painless proper correct partial total incremental progressive massive extensive comprehensive common standard normal
  typical gradual regular usual general specific possible potential optional additional extra separate single multiple several various
  similar different direct immediate previous prior current recent subsequent existing remaining pending following
  简单 复杂 典型 常见 逐步 渐进 平滑 无缝 彻底 全面 完整 部分 现有`.split(/\s+/),
)

/** "Typical" or "simpler". No ending tells one, since "portal", "Lexical" and "Docker" name things. */
export function isAdjective(word: string): boolean {
  const base = word.replace(/e(?:r|st)$/, '')
  const bases = base === word ? [word] : [word, base, `${base}e`, base.replace(/i$/, 'y'), base.replace(/(.)\1$/, '$1')]
  return bases.some((some) => ADJECTIVES.has(some))
}
