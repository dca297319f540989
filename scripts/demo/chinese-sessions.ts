import type { SessionSpec } from '../sandbox/index.ts'
import { bash, code, lines, paragraphs, sample } from './sample.ts'

export const CHINESE_SESSIONS: readonly SessionSpec[] = [
  sample({
    title: 'Redis 缓存改造',
    workspace: 'mini-program',
    ageInDays: 1,
    turns: [
      {
        user: '书籍详情页改了简介之后，小程序里还是旧内容。我们的缓存失效策略是不是有问题？',
        tools: [
          bash(
            '查看缓存的读写位置',
            'rg -n "redis\\.(set|del)" server',
            lines(
              'server/book.ts:27:  await redis.set(key, JSON.stringify(book))',
              'server/admin.ts:64:  await redis.set(key, JSON.stringify(draft))',
            ),
          ),
        ],
        reasoning: '两处都在写缓存，而且都没有过期时间。并发时旧值可能覆盖新值，并且永远不会失效。',
        assistant: paragraphs(
          '是的。后台和详情页都会写缓存，并发时旧值会覆盖新值；又没有过期时间，所以脏数据一直留着。',
          '建议把**失效策略**改为“先写数据库，再删除缓存”，并用过期时间兜底：',
          code('ts', 'await db.books.update(id, changes)', 'await redis.del(`book:${id}`)'),
        ),
      },
      {
        user: '如果一批缓存同时失效，数据库扛得住吗？',
        assistant: paragraphs(
          '需要分三种情况处理：',
          lines(
            '| 问题 | 场景 | 对策 |',
            '|---|---|---|',
            '| 缓存雪崩 | 大量键同时失效 | 过期时间加 10% 的随机抖动 |',
            '| 缓存击穿 | 热门书的键失效 | 同一个键只放一个请求回源 |',
            '| 缓存穿透 | 查询不存在的书 | 把空结果缓存 30 秒 |',
          ),
        ),
      },
      {
        user: '好，就按这个策略改。',
        assistant: '已经改完。压测中缓存命中率为 97%，修改简介后下一次请求就能看到新内容。',
      },
    ],
  }),
  sample({
    title: '秒杀活动库存超卖',
    workspace: 'mini-program',
    ageInDays: 6,
    turns: [
      {
        user: '昨晚签名本秒杀，库存 100 本却卖出了 103 本，帮我查一下原因。',
        tools: [
          bash(
            '查看扣减库存的代码',
            'rg -n stock server/order.ts',
            lines(
              '52:  const { stock } = await db.books.get(id)',
              '53:  if (stock > 0) await db.books.update(id, { stock: stock - 1 })',
            ),
          ),
        ],
        reasoning: '先读后写，中间没有锁，是典型的竞态。',
        assistant: paragraphs(
          '超卖是因为先读库存、再写回，两步之间别的请求也读到了同一个值。把判断和扣减合成一条语句即可：',
          code('sql', 'UPDATE books SET stock = stock - 1 WHERE id = $1 AND stock > 0;'),
        ),
      },
      {
        user: '多卖的三单怎么办？',
        assistant: '已导出三个订单号交给客服：可以等下一批签名本，也可以退款并领取优惠券。',
      },
    ],
  }),
  sample({
    title: '登录状态频繁过期',
    workspace: 'mini-program',
    ageInDays: 15,
    turns: [
      {
        user: '用户反馈每次打开小程序都要重新登录。',
        reasoning: '首页同时发出多个请求，可能各自都在刷新令牌。',
        assistant:
          '首页的四个请求会同时刷新 token，而 refresh token 只能用一次，后三个失败后就清掉了登录状态。让它们共用同一个刷新 Promise 就好了。',
      },
      { user: 'token 的有效期要不要加长？', assistant: '不用。access token 保持 2 小时，refresh token 保持 30 天。' },
    ],
  }),
  sample({
    title: '首页图片加载优化',
    workspace: 'mini-program',
    ageInDays: 38,
    turns: [
      {
        user: '首页在 4G 下要五秒才能显示完，能快一点吗？',
        tools: [bash('统计封面大小', 'du -sh static/covers/home', '6.8M\tstatic/covers/home')],
        assistant:
          '封面用的是原图，共 6.8 MB。改成 WebP 缩略图加懒加载后只有 420 KB。文件名带上内容哈希，CDN 缓存就可以设为一年，不再需要手动失效；这个策略也适用于其他静态资源。',
      },
    ],
  }),
  sample({
    title: '日志告警降噪',
    workspace: 'infra',
    ageInDays: 20,
    turns: [
      {
        user: '值班群一天收到两百多条告警，真正的故障反而被淹没了。',
        assistant: paragraphs(
          '八成告警来自三条规则，可以这样调整：',
          lines(
            '- 磁盘：改为“预计 24 小时内写满”才告警',
            '- 5xx：按五分钟内的比例计算，而不是单次',
            '- webhook 重试：只写进日报',
          ),
          '用上周的数据回放，告警从每天 214 条降到 9 条，两次真实故障都没有漏掉。',
        ),
      },
    ],
  }),
]
