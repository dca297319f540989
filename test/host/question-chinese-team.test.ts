// A Chinese team's projects, minutes and reports, asked about as its members speak.
import { describe, expect, it } from 'vitest'
import { chat, daysAgo, planOf, questionRig } from '../support/question-rig.ts'

const FILLER = '值班同学收到告警后拉群排查，期间客服接到大量投诉。'.repeat(12)

it.each([
  ['之前聊过分页吗', ['分页']],
  ['我们讨论过分片吗', ['分片']],
  ['讨论过滤器', ['过滤器']],
  ['这周忙了什么', []],
  ['还有啥没干完', []],
  ['还有什么没收尾', []],
  ['帮我写下这周的周报', []],
  ['帮我生成本周周报', []],
  ['短信供应商换成哪家了', ['短信', '供应']],
  ['分页卡在哪了', ['分页']],
  ['超时改成多少了', ['超时']],
  ['为什么卡了', ['卡']],
  ['支付联调过吗', ['支付', '联调']],
  ['服务降配了吗', ['服务', '降配']],
  ['任务重跑了吗', ['任务', '重跑']],
  ['上周二维码改了啥', ['二维码']],
  ['怎么生成周报', ['生成', '周报']],
  ['怎么修改过滤词', ['修改', '过滤词']],
])('reads the subject of %s as %j', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

it.each(['商城后台还有什么没做完', '商城后台有哪些待办', '商城后台进展怎么样'])(
  'knows a Chinese folder for a project in: %s',
  async (question) => {
    const session = chat('admin', 2, ['导出订单', '已完成。'], {
      cwd: '/项目/商城后台',
      tasks: [['加权限', 'pending']],
    })
    expect((await questionRig([session]).ask(question)).lines[1]).toContain('加权限')
  },
)

it('gives the present value of a name with a suffix', async () => {
  const sessions = [
    chat('old', 31, ['验证码有效期定为 5 分钟', '已设置。'], { title: '验证码有效期' }),
    chat('new', 4, ['验证码有效期改成 2 分钟', '改好了。']),
  ]
  expect((await questionRig(sessions).ask('验证码有效期现在是多少')).places).toEqual(['new', 'old'])
})

it('takes no weekday for past where a meeting is still to come or is moved', () =>
  expect(['周五会讨论的议题是什么', '周一的例会改到周几了'].flatMap((one) => planOf(one).namedDates)).toEqual([]))

it.each(['旧表删掉了吗', '谁删掉了旧表'])('finds the deed by its verb: %s', async (question) => {
  const sessions = [
    chat('kept', 35, ['旧表先留着', '好的，旧表保留。']),
    chat('dropped', 12, ['把旧表删掉', '已删掉。']),
    chat('backup', 2, ['旧表的备份在哪', '在 S3。']),
  ]
  expect((await questionRig(sessions).ask(question)).places[0]).toBe('dropped')
})

it('quotes that the person gave up', async () => {
  const session = chat('a', 3, ['要不要上 GraphQL？', '可以上，但要重写全部接口。', '那算了，不上了', '好的。'])
  expect((await questionRig([session]).ask('GraphQL 最后用了吗')).lines[1]).toContain('那算了')
})

describe('thirty weeks of minutes', () => {
  const pathOf = (weeks) => `meetings/会议纪要-${new Date(daysAgo(4 + 7 * weeks)).toISOString().slice(0, 10)}.md`
  const minutes = (weeks) => `# 周会纪要 meeting\n\n## ${weeks % 2 ? '会议结论' : '结论'}\n\n- 第 ${weeks} 项通过。\n`
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, weeks) => [pathOf(weeks), minutes(weeks)]))
  files['meetings/agenda.md'] = '# 会议 meeting\n\n待定。'
  files['adr/0007.md'] = '# Cache\n\n## Decision\n\nRedis, for meeting the target. 见架构会议。'

  it.each(['最新的会议纪要', '上次会议定了什么', '周一的会定了什么', 'what did we decide in the last meeting?'])(
    'give the newest first for: %s',
    async (question) => expect((await questionRig([], { files }).ask(question)).places[0]).toBe(pathOf(0)),
  )
})

it.each([
  ['运单号丢失是什么原因', ['一、故障现象', '运单号丢失。'], ['三、原因分析', '字段被截断。']],
  ['推流方式最后怎么定的', ['讨论', '推流方式有两种。'], ['评审结论', '不自研。']],
])('quotes what follows under a usual heading: %s', async (question, [first, subject], [last, answer]) => {
  const files = {
    'a.md': `# 记录\n\n## ${first}\n\n${subject}${FILLER}\n\n## 其他\n\n${FILLER}\n\n## ${last}\n\n${answer}`,
  }
  expect((await questionRig([], { files }).ask(question)).lines[1]).toContain(answer)
})

it('keeps the version of a release that does not speak of features', async () => {
  const files = {
    'CHANGELOG.md': '# 更新日志\n\n## 2.4.0 - 2026-12-16\n\n- 礼品卡',
    'docs/需求.md': '# 需求\n\n## 功能\n\n功能列表见下，功能另行确定。',
  }
  const { places, value } = await questionRig([], { files }).ask('2.4.0 上了哪些功能')
  expect([places[0], value.mode]).toEqual(['CHANGELOG.md', 'all'])
})

it('quotes by its own words where a paragraph has them all, whatever the translation finds', async () => {
  const files = {
    'README.md': '# 商城\n\n## 本地启动\n\n```\nmvn spring-boot:run\n```\n\n启动后访问 http://localhost:8090 。',
  }
  const { lines } = await questionRig([], { files }).ask('本地怎么启动', { variants: ['How do I start it locally?'] })
  expect(lines[1]).toContain('mvn spring-boot:run')
})
