// The history of an invented web shop. Its people, systems and events are all invented.
import type { SessionSpec } from '../../../../scripts/sandbox/session-log.ts'
import { ran, say, session, todos } from '../script.ts'

export const SESSIONS: readonly SessionSpec[] = [
  session(
    'api-options',
    '03-03',
    'API v2 options',
    say(
      'List what the API migration would involve. How long is the timeline for an API migration like this?',
      'Forty endpoints, two SDKs and the partner sandbox. An API migration of that size usually has a timeline of one or two quarters; nothing is decided.',
    ),
  ),
  session(
    'api-first',
    '03-12',
    'Planning the v2 cutover',
    say('We need a timeline for the API migration.', 'Partners need eight weeks of notice, so May is the earliest.'),
    say('Then May it is.', 'Decided: the cutover is on 18 May, and v1 stays read-only for a month.'),
  ),
  session(
    'api-second',
    '04-28',
    'Partner SDK delay',
    say('The Java SDK is late. Does the API migration timeline hold?', 'No. We agreed to move the cutover to 6 July.'),
  ),
  session(
    'queue-compare',
    '02-10',
    'Message brokers',
    say(
      'Compare Kafka and RabbitMQ as the queue for order events.',
      'Kafka replays and scales; RabbitMQ is simpler to run. Either queue can carry order events.',
    ),
  ),
  session(
    'queue-choice',
    '02-17',
    'Order events',
    say(
      'Ops cannot staff another cluster. Which queue do we take for order events?',
      "Let's go with SQS: nothing to run, and FIFO groups keep each order in sequence.",
    ),
  ),
  session(
    'redis-march',
    '03-20',
    'Cart errors',
    say(
      'Carts fail with a Redis timeout under load.',
      'A KEYS scan blocked the server. I replaced it with SCAN, which fixed it.',
      ran('redis-cli slowlog get 1', '1) KEYS cart:*  4120 ms'),
    ),
  ),
  session(
    'redis-june',
    '06-10',
    '结算页报错',
    say(
      '结算页又出现 Redis 超时了',
      '连接池只有 8 个连接，高峰期全被占满。已修复：调到 64 并加了 200ms 的获取上限。',
      ran('tail app.log', 'ERR_POOL_EXHAUSTED after 5000ms at src/cart/pool.ts:88'),
    ),
  ),
  session(
    'redis-docs',
    '06-15',
    'Redis 客户端升级',
    say('把 Redis 客户端升级到 5.x', '已升级，接口没有变化。', ran('npm install redis@5', 'changed 3 packages')),
  ),
  session(
    'login',
    '04-02',
    'Sign-in trouble',
    say(
      'login hangs for about thirty seconds',
      'Every request waited on the LDAP lookup. I gave it a two-second limit and cached the groups.',
    ),
  ),
  session(
    'login-style',
    '06-12',
    'Login page polish',
    say(
      'Make the login button blue and fix the padding on the login form.',
      'Done: the login form now matches the design.',
    ),
  ),
  session(
    'flaky',
    '05-06',
    'CI is red',
    say(
      'The checkout test is flaky again.',
      'The root cause is a shared clock: two tests froze it at once. Each has its own now.',
      ran(
        'npm test',
        'FAIL checkout.spec.ts\nAssertionError: expected 1999 to equal 2000\n' + 'ok test passed\n'.repeat(200),
      ),
    ),
  ),
  session(
    'oom',
    '05-19',
    'Image worker restarts',
    say(
      'The thumbnail pods keep restarting on k8s.',
      'They ran out of memory on large TIFFs. I raised the limit to 2Gi and stream the resize.',
      ran('kubectl describe pod thumbs-7d9', 'Last State: Terminated\nReason: OOMKilled\nExit Code: 137'),
    ),
  ),
  session(
    'cert',
    '01-22',
    'Webhook delivery',
    say(
      'Webhooks to the warehouse stopped overnight.',
      'Their chain lacked an intermediate. They have reinstalled it and delivery is back.',
      ran('curl -v https://warehouse.example.test/hook', 'curl: (60) UNABLE_TO_VERIFY_LEAF_SIGNATURE'),
    ),
  ),
  session(
    'search-start',
    '05-25',
    'Product search rewrite',
    say(
      'Start the product search rewrite.',
      'Here is the plan.',
      todos({ 'Design the product search index': 'in_progress', 'Backfill the product search index': 'pending' }),
    ),
  ),
  session(
    'search-now',
    '06-16',
    'Product search rewrite, part 2',
    say(
      'Carry on.',
      'The backfill is at 60 percent.',
      todos({
        'Design the product search index': 'completed',
        'Backfill the product search index': 'in_progress',
        'Switch traffic to the new product search': 'pending',
      }),
    ),
  ),
  session('invoice-start', '04-14', '电子发票', say('电子发票功能要怎么设计？', '分三步：开票接口、红冲、邮件推送。')),
  session(
    'invoice-now',
    '06-11',
    '发票联调',
    say(
      '继续联调',
      '开票接口通了，红冲还在等税局的测试账号。',
      todos({ 电子发票开票接口联调: 'completed', 电子发票红冲: 'in_progress' }),
    ),
  ),
  session(
    'dark-mode',
    '06-02',
    'Theme work',
    say(
      'Add dark mode to the storefront.',
      'The tokens are in; the charts are not.',
      todos({ 'Dark mode colour tokens': 'completed', 'Dark mode for the charts': 'pending' }),
    ),
  ),
  session(
    'owners',
    '03-27',
    'Handover',
    say(
      'Priya takes over the billing service from Tom next week. Update CODEOWNERS.',
      'Done: billing now lists Priya.',
    ),
  ),
  session(
    'billing-bug',
    '06-08',
    'Billing rounding',
    say(
      'The billing service rounds VAT per line. Make the billing service round per invoice.',
      'Changed, with a test.',
    ),
  ),
  session('owners-zh', '05-12', '排期', say('推荐系统的灰度发布交给王磊，陈静看监控', '好的，已记到排期里。')),
  session(
    'recommend',
    '06-04',
    '推荐系统召回',
    say('推荐系统的召回率偏低，看看推荐系统的特征', '用户画像的特征三天没更新，已重跑。'),
  ),
  session(
    'postgres',
    '02-03',
    'Database maintenance',
    say(
      'Upgrade PostgreSQL to 17 tonight.',
      'Upgraded with four minutes of downtime.',
      ran('pg_upgrade --link', 'Upgrade Complete'),
    ),
  ),
  session(
    'postgres-index',
    '05-29',
    'Slow orders page',
    say('The orders page is slow. Look at the Postgres plan.', 'A missing index on customer_id; added.'),
  ),
  session('cdn', '04-20', '静态资源', say('今天把静态资源切到新的 CDN', '已切换，命中率 97%。')),
  session(
    'cache-talk',
    '03-05',
    '商品缓存',
    say('商品缓存的失效策略用过期时间还是写后删除？', '过期时间简单但会读到旧价格，写后删除更及时，各有利弊。'),
  ),
  session(
    'cache-choice',
    '03-09',
    '价格不一致',
    say('旧价格被投诉了，缓存失效得定下来', '决定采用写后删除，再加十分钟过期兜底。'),
  ),
  session(
    'limits-chat',
    '06-01',
    'Partner complaint',
    say('A partner asks about our rate limit. Is it 50 a minute?', 'I am not sure; it may have changed.'),
  ),
  session(
    'staging',
    '01-15',
    'Staging setup',
    say('Point the app at the staging database.', 'Done. The staging port is 6543, through the pooler.'),
  ),
  session(
    'docker',
    '02-24',
    'Docker build time',
    say('The build is slow in Docker.', 'Reordered the layers; the build takes two minutes.'),
  ),
  session(
    'vite',
    '02-12',
    'Bundler',
    say(
      'The build is slow on my laptop.',
      'Source maps for dependencies were on. Without them it takes twenty seconds.',
    ),
  ),
  session(
    'a11y',
    '06-17',
    'Screen reader audit',
    say('Run an a11y audit of the cart.', 'Three buttons lack labels and the dialog traps no focus.'),
  ),
]

export const DOCUMENTS: Readonly<Record<string, string>> = {
  'README.md':
    '# Shop\n\nThe storefront, billing and product search.\n\nRun `npm start`. Redis and Postgres must be up.\n',
  'docs/api.md':
    '# Public API\n\n## Authentication\n\nSend a bearer token.\n\n## Rate limits\n\nEach partner may make 120 requests a minute.\n',
  'docs/runbooks/failover.md':
    '# Database failover\n\n1. Promote the replica.\n2. Repoint the pooler.\n3. Tell support.\n',
  'docs/adr/0007-money.md':
    '# ADR 7: Money as integers\n\nWe store money in minor units, as integers. Floats lost cents in refunds.\n',
  'docs/发布流程.md':
    '# 发布流程\n\n先灰度百分之五，观察半小时再全量。\n\n## 回滚\n\n执行 `deploy undo`，并通知值班。\n',
  'docs/数据保留.md': '# 数据保留规范\n\n订单保留七年，访问日志保留九十天。\n',
  'notes/ideas.txt': 'rate limit by IP too?\nfailover drill some day\n日志保留要不要缩短\n',
  'CHANGELOG.md': '# Changelog\n\n- Dark mode tokens\n- Faster orders page\n',
}
