// Model-labelled questions about the invented shop. Their misses have been used to improve the ranking.
import type { Group } from '../../group.ts'
import { groupOf, type Questions } from '../script.ts'
import { DOCUMENTS, SESSIONS } from './history.ts'

const QUESTIONS: Questions = {
  decision: [
    ['What did we decide about the API migration timeline?', 'api-second api-first'],
    ['Which queue did we choose for order events?', 'queue-choice'],
    ['Why did we decide to store money as integers?', 'docs/adr/0007-money.md'],
    ['缓存失效策略最后是怎么定的？', 'cache-choice'],
    ['订单事件的消息队列选了哪个？', 'queue-choice', 'Which queue did we pick for order events?'],
    ['API 迁移的时间最后决定是哪个？', 'api-second api-first'],
  ],
  status: [
    ["What's the status of the product search rewrite?", 'search-now'],
    ['Is dark mode finished?', 'dark-mode'],
    ['What is left to do on the search backfill?', 'search-now'],
    ['电子发票进展怎么样了？', 'invoice-now'],
    ['红冲做完了吗', 'invoice-now'],
    ['深色模式还剩什么？', 'dark-mode', 'What is left of dark mode?'],
  ],
  document: [
    ['Where is the runbook for database failover?', 'docs/runbooks/failover.md'],
    ['Which doc explains API authentication?', 'docs/api.md'],
    ['Is there a document on data retention?', 'docs/数据保留.md', '数据保留的文档'],
    ['回滚步骤写在哪个文档里？', 'docs/发布流程.md'],
    ['有没有灰度发布的文档', 'docs/发布流程.md'],
    ['数据库故障切换的手册在哪？', 'docs/runbooks/failover.md', 'database failover runbook'],
  ],
  person: [
    ['Who owns the billing service?', 'owners'],
    ['Who did Tom hand over to?', 'owners'],
    ['Who watches the monitoring for the recommender rollout?', 'owners-zh', '推荐系统灰度发布谁看监控'],
    ['推荐系统的灰度是谁负责？', 'owners-zh'],
    ['谁在看监控', 'owners-zh'],
    ['计费服务现在是谁负责？', 'owners', 'Who owns the billing service now?'],
  ],
  factual: [
    ['What is our rate limit for partners?', 'docs/api.md'],
    ['How did we fix the login hang?', 'login'],
    ['What caused UNABLE_TO_VERIFY_LEAF_SIGNATURE?', 'cert'],
    ['Why were the Kubernetes pods OOMKilled?', 'oom'],
    ['Why was the build slow, not about Docker?', 'vite'],
    ['What port does staging use?', 'staging'],
    ['上周 Redis 超时怎么修的', 'redis-june'],
    ['三月份 Redis 超时是什么原因？', 'redis-march'],
    ['ERR_POOL_EXHAUSTED 是怎么回事', 'redis-june'],
    ['访问日志保留多少时间？', 'docs/数据保留.md'],
  ],
  temporal: [
    ['When did we upgrade Postgres?', 'postgres'],
    ['When did webhooks to the warehouse stop?', 'cert'],
    ['When did checkout.spec.ts last fail?', 'flaky'],
    ['什么时候切的 CDN？', 'cdn'],
    ['Redis 客户端是哪天升级的', 'redis-docs'],
    ['用户画像特征是什么时候重跑的？', 'recommend'],
  ],
  exploratory: [
    ['Tell me about our accessibility work', 'a11y'],
    ['everything on flaky tests', 'flaky'],
    ['What do we know about Kafka?', 'queue-compare'],
    ['我们聊过哪些关于召回率的内容', 'recommend'],
    ['梳理一下电子发票', 'invoice-start invoice-now'],
    ['缩略图相关的所有内容', 'oom', 'everything about thumbnails'],
  ],
}

export const SHOP_SET: Group = groupOf(SESSIONS, DOCUMENTS, QUESTIONS)
