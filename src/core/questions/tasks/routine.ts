// "Write unit tests" stands on the lists of many features, and is another task on each.
// Stored to-dos depend on these words, so any change must raise `READING` in the host's transcript.ts.

const ROUTINE_WORDS = new RegExp(
  [
    String.raw`\b(?:add|write|run|re-?run|update|fix|check|verify|validate|review|commit|push|open|create|clean ?up|read|explore|summari[sz]e|final|existing|new|failing|all|any|the|an?|and|for|to|it)\b`,
    String.raw`\b(?:unit|integration|e2e|tests?|testing|suite|docs|documentation|readme|changelog|lint(?:er|ing)?|type ?check|types|build|ci|errors|changes|code(?:base)?|implementation|results?|pr|pull request|pass(?:es)?)\b`,
    String.raw`\b(?:deploy|implement|staging|prod(?:uction)?|api|endpoints?|ui|frontend|backend)\b`,
    '部署到?|实现|(?:测试|生产)环境|接口|页面|[前后]端',
    '编写|补充|添加|运行|执行|更新|修复|检查|验证|审查|提交|推送|清理|阅读|总结|所有|相关|现有|[写补跑并和的]',
    '单元|集成|单测|测试|用例|文档|类型|构建|错误|改动|更改|代码|功能|结果|通过',
  ].join('|'),
  'g',
)
const LONGEST = 60

/** These are work of their own, unlike a last "Run tests", but many features have them. No stored to-do depends on them. */
const COMMON_WORDS = new RegExp(
  [
    String.raw`\b(?:set ?up|install|configure|define|design|handle|refactor|optimi[sz]e|wire up|style|polish|improve|basic|proper|missing|new)\b`,
    String.raw`\b(?:errors? handling|edge cases|logging|validation|input|database|db|migrations?|schema|models?|types|routes?|services?|components?|styl(?:es|ing)|css|config(?:uration)?|dependencies|loading states?|comments|translations|metrics|performance|structure|project)\b`,
    '创建|新建|定义|设计|安装|配置|重构|优化|完善|增加|[加做]',
    '(?:错误|异常)处理|边界情况|日志|[参入]?数?校验|数据库|数据表|表结构|迁移|脚本|模型|路由|服务|组件|样式|依赖|注释|国际化|性能|联调',
  ].join('|'),
  'g',
)

/** Whether the folded text of a to-do names only a step of any work, and no subject. */
export function isRoutine(folded: string): boolean {
  return folded.length <= LONGEST && !/[\p{L}\p{N}]/u.test(folded.replace(ROUTINE_WORDS, ''))
}

/** Whether it may as well stand on the list of another feature, as "Add error handling" does. */
export function isCommonStep(folded: string): boolean {
  return folded.length <= LONGEST && isRoutine(folded.replace(COMMON_WORDS, ' '))
}
