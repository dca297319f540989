// Chinese has no spaces, so a listed word or a pattern may seem to be where two other words meet.
import { expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

it.each([
  ['当前端口是多少', 'factual', ['端口']],
  ['重启之后端口被占用', 'exploratory', ['重启', '端口', '占用']],
  ['端口号是多少', 'factual', ['端口']],
  ['跨域报错怎么搞的', 'factual', ['跨域', '报错']],
  ['网关是干什么的', 'factual', ['网关']],
  ['网关咋整的', 'factual', ['网关']],
  ['日志保留多久是怎么定的', 'decision', ['日志', '保留']],
  ['GraphQL 到底上不上', 'decision', ['graphql']],
  ['压测谁在跟进', 'person', ['压测']],
  ['监控告警', 'exploratory', ['监控', '告警']],
  ['后台里头像不显示', 'exploratory', ['后台', '头像', '显示']],
  ['机器人图标', 'exploratory', ['机器人', '图标']],
  ['权限流程', 'exploratory', ['权限', '流程']],
  ['确认证书过期', 'exploratory', ['确认', '证书', '过期']],
  ['怎么实现状态管理', 'factual', ['状态', '管理']],
  ['改进展示效果', 'exploratory', ['改进', '展示', '效果']],
  ['解决定时任务重复', 'exploratory', ['定时', '任务', '重复']],
  ['订单服务器重启', 'exploratory', ['订单', '服务器', '重启']],
  ['页面白屏', 'exploratory', ['页面', '白屏']],
  ['详情页适配', 'exploratory', ['详情', '适配']],
  ['权重写入', 'exploratory', ['权重', '写入']],
  ['绑定了域名', 'exploratory', ['绑定', '域名']],
  ['勾选的行', 'exploratory', ['勾选', '行']],
  ['我们谈过缓存吗', 'exploratory', ['缓存']],
  ['周会说了什么', 'factual', ['周会']],
  ['哪个文件夹放图片', 'document', ['文件夹', '图片']],
])('no word is read across two others: %s', (question, type, keywords) => {
  const { query, keywords: found } = planOf(question)
  expect([query.type, found]).toEqual([type, keywords])
})

it.each([
  ['当前行高亮', 'exploratory', ['高亮']],
  ['外网关闭', 'exploratory', ['外网', '关闭']],
  ['分区域部署', 'exploratory', ['区域', '部署']],
  ['前端口径', 'exploratory', ['前端', '口径']],
  ['接口限流的现状', 'status', ['接口', '限流']],
  ['迁移做完了吗', 'status', ['迁移']],
  ['订单选的什么数据库', 'decision', ['订单', '数据库']],
  ['缓存是怎么决定的', 'decision', ['缓存']],
])('the same words still count where they are meant: %s', (question, type, keywords) => {
  const { query, keywords: found } = planOf(question)
  expect([query.type, found]).toEqual([type, keywords])
})

it("a user's alias stays whole beside a word that the dictionary joins to it", () =>
  expect(planOf('飞鱼类型怎么定义', { aliases: ['飞鱼, flyfish'] }).keywords).toContain('飞鱼'))

it('实现在线 does not ask how things are now', () => {
  expect(planOf('用什么实现在线预览').query.occasion).toBeUndefined()
  expect(planOf('现在的预览最早是什么时候加的').query.occasion).toBe('earliest')
  expect(planOf('现在用什么做在线预览').query.occasion).toBe('present')
})

it('the port is found, and not the front end', async () => {
  const sessions = [
    chat('port', 9, ['服务起不来', '端口改为 8081。']),
    chat('front', 1, ['前端入口在哪', '在 main.ts。']),
  ]
  expect((await questionRig(sessions).ask('当前端口是多少')).places).toEqual(['port'])
})

it.each([
  ['正在解决定位偏移。', 'chat'],
  ['决定换掉定位服务。', 'conclusion'],
  ['定位已切换成本地服务。', 'conclusion'],
  ['定位已修改成功。', 'chat'],
])('a reply concludes only if it says so: %s', async (reply, standing) => {
  const { value } = await questionRig([chat('a', 1, ['定位不准', reply])]).ask('定位是怎么决定的')
  expect(value.results[0].standing).toBe(standing)
})

it.each([
  ['标签页图标太小', ['标签', '图标', '太小']],
  ['适配器怎么写的', ['适配器']],
  ['评分表', ['评分表']],
  ['支付宝回调', ['支付宝', '回调']],
  ['小程序的数据源', ['小程序', '数据源']],
  ['手机端布局', ['手机端', '布局']],
  ['上传也可以保存', ['上传', '保存']],
  ['接下来改深色', ['深色']],
])('connectors get whole words: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

it('offers one chip for all forms of an alias, and drops them together', async () => {
  const { endpoint } = questionRig([chat('a', 1, ['The export timed out', 'Raised the limit.'])])
  const ask = (removedChips) =>
    endpoint.serve({ question: '超时怎么修的', removedChips, timeZone: 'UTC', limit: 10 }, new AbortController().signal)
  const { chips, results } = await ask([])
  expect(chips.filter(({ kind }) => kind === 'variant').map(({ id }) => id)).toEqual(['variant:timeout'])
  expect([results.length, (await ask(['variant:timeout'])).results.length]).toEqual([1, 0])
})

it.each(
  '客户端 浏览器 验证码 状态机 防火墙 侧边栏 知识库 字符串 提示词 子任务 根目录 元数据 反爬虫 白名单 缩略图 慢查询 短连接 路由'.split(
    ' ',
  ),
)('a compound keeps the character that makes it another thing: %s', (term) => {
  for (const question of [`${term}怎么修的`, `我们之前讨论过${term}吗`])
    expect(planOf(question).keywords).toEqual([term])
})

it.each([
  ['结算页怎么改的', ['结算']],
  ['版本号是多少', ['版本']],
  ['图表库选了哪个', ['图表']],
  ['导航栏高度是多少', ['导航', '高度']],
  ['用户端口', ['用户', '端口']],
  ['慢接口有哪些', ['接口']],
])('a character that names no other thing is not required: %s', (question, keywords) =>
  expect(planOf(question).keywords).toEqual(keywords),
)

it('a decision about customers is neither a full match nor a later decision for the client', async () => {
  const client = chat('client', 30, ['客户端用什么框架', '决定用 Flutter 做客户端。'])
  const customers = chat('customers', 2, ['客户怎么分级', '决定按年消费把客户分成三级。'])
  const both = await questionRig([client, customers]).ask('客户端是怎么决定的')
  expect([both.places[0], both.value.results[0].laterDecision]).toEqual(['client', undefined])
  expect(both.value.connectors.chat).toBe('客户端')

  const { value, places } = await questionRig([customers]).ask('客户端是怎么决定的')
  expect([places, value.mode, value.absentKeywords]).toEqual([['customers'], 'any', ['客户端']])
})

it('开会 finds the notes of the last meeting, but 会议 does not find an opened session', async () => {
  const files = {
    'docs/会议纪要-2026-11-10.md': '# 会议纪要 2026-11-10\n\n- 决定用 Vue。\n',
    'docs/会议纪要-2026-12-10.md': '# 会议纪要 2026-12-10\n\n- 决定一月发布。\n',
  }
  const rig = questionRig([chat('opened', 1, ['打开会话很慢', '决定加索引。'])], { files })
  expect((await rig.ask('上次开会定了什么')).places[0]).toBe('docs/会议纪要-2026-12-10.md')
  expect((await rig.ask('上次会议定了什么')).places).not.toContain('opened')
})

it('an excluded phrase is also known with 的', async () => {
  const sessions = [
    chat('docker', 1, ['Docker 的构建太慢', '加了缓存。']),
    chat('vite', 5, ['构建太慢', '换成 Vite。']),
  ]
  expect((await questionRig(sessions).ask('构建太慢，不包括 Docker 构建')).places).toEqual(['vite'])
})

it('a name and its stem are no two subjects to choose from', async () => {
  const sessions = [
    chat('whole', 9, ['移动端的缓存怎么做', '决定移动端的缓存用 MMKV。']),
    chat('stem', 2, ['移动的缓存换一下', '决定移动的缓存改用 SQLite。']),
  ]
  expect((await questionRig(sessions).ask('缓存定了什么')).value.clarify).toBeUndefined()
})

it.each([
  ['已确认，可以发版。', 'confirmation'],
  ['发版我同意。', 'confirmation'],
  ['同意，周五发版。', 'confirmation'],
  ['张伟批准了发版。', 'confirmation'],
  ['发版前加一个确认弹窗。', 'chat'],
  ['让我确认一下发版脚本。', 'chat'],
  ['发版还需要进一步确认。', 'chat'],
  ['发版要配置同意屏幕。', 'chat'],
])('a reply confirms only if it approves: %s', async (reply, standing) => {
  const { value } = await questionRig([chat('release', 1, ['发版', reply])]).ask('发版')
  expect(value.results[0].standing).toBe(standing)
})
