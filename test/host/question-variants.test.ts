import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const SESSIONS = [
  chat('redis', 8, ['Redis timeout in checkout', 'Fixed by a larger pool.'], { tasks: [['Test refunds', 'pending']] }),
  chat('docker', 9, ['Redis timeout inside the container', 'Fixed the DNS.']),
  chat('blog', 2, ['Fix the comments widget', 'Done.'], { cwd: '/projects/blog' }),
  chat('badge', 10, ['Add a summary and highlights to the README', 'Added.']),
]
const placesOf = async (question, ...variants) => (await questionRig(SESSIONS).ask(question, { variants })).places

it.each([
  ['上周做了什么？', 'last week summary'],
  ['what did we do last week?', 'last week highlights'],
  ['where did we leave off?', '我们上次停在哪里？'],
  ['还有什么没做完？', 'pending items'],
  ['what happened in:blog', '博客发生了什么'],
])('answers %j the same with the variant %j', async (question, variant) => {
  const alone = await placesOf(question)
  expect(alone).not.toEqual([])
  expect(await placesOf(question, variant)).toEqual(alone)
})

it.each(['how did we do it last week?', 'any progress on this?', '这块进展如何', '上周怎么修的'])(
  'lets a variant say what %j is about',
  async (question) => expect(new Set(await placesOf(question, 'checkout'))).toEqual(new Set(['redis'])),
)

it('takes no folder for a subject that a translation has', async () => {
  const rig = questionRig([
    chat('answer', 10, ['接口超时时间设多少', '接口超时设为 30 秒']),
    chat('lint', 1, ['Change the timeout for lint', 'Lint timeout is 5 min'], { cwd: '/projects/api' }),
  ])
  expect((await rig.ask('接口超时是多少？', { variants: ['what is the timeout for the API?'] })).places[0]).toBe(
    'answer',
  )
})

it('knows a project that only the translation names', async () =>
  expect(await placesOf('博客项目做了什么', 'what did we do in the blog project?')).toEqual(['blog']))

it('takes "without" for the translation of an exclusion', async () =>
  expect(await placesOf('Redis 超时，不包括容器', 'Redis timeout without containers')).toEqual(['redis']))

it.each(['没有容器时 Redis 超时，不包括评论', 'Redis timeout -widget'])(
  'takes "without" for a symptom beside %j',
  async (question) => expect(await placesOf(question, 'Redis timeout without containers')).toContain('docker'),
)

const bash = (command) => ['tool-call', `bash\ncommand: ${command}`]
const askOf = (sessions, question, ...variants) => questionRig(sessions).ask(question, { variants })

it.each([
  ['Give me a recap', 'summary of recent work'],
  ['What decisions did we make?', 'main decisions'],
  ['Which files did we change?', '修改过的文件列表'],
])('keeps the whole of %j beside %j', async (question, variant) =>
  expect(await placesOf(question, variant)).toEqual(await placesOf(question)),
)

it.each(['What did we decide in the end?', 'What was the fix?', 'Where were we?'])(
  'lets a variant give %j its subject',
  async (question) => expect(await placesOf(question, 'comments widget')).toEqual(['blog']),
)

it('says that it dropped the subject of a variant that finds nothing', async () => {
  const { first, places } = await askOf(SESSIONS, 'what did we do last week?', 'walrus last week')
  expect(first).toContain('dropped lesser keywords: walrus')
  expect(places).toEqual(await placesOf('what did we do last week?'))
})

describe('a variant that leaves out keywords', () => {
  it.each(['cache decision', '缓存的决定'])('makes no later decision of another subject: %s', async (variant) => {
    const sessions = [
      chat('pages', 32, ['How long for product pages?', 'We decided to cache product pages for 10 minutes.']),
      chat('avatars', 21, ['Cache the avatars', 'We decided to cache avatars for a week.']),
    ]
    const { places, text } = await askOf(sessions, 'How long do we cache product pages now?', variant)
    expect(places[0]).toBe('pages')
    expect(text).not.toContain('later decision')
  })

  it.each(['last deploy', '上次部署是什么时候？'])('makes no answer of another deed: %s', async (variant) => {
    const sessions = [
      chat('production', 10, ['Ship it', 'I deployed v2.3 to production.']),
      chat('staging', 2, ['Ship it', 'I deployed v2.4 to staging.']),
    ]
    expect((await askOf(sessions, 'When did we last deploy to production?', variant)).places[0]).toBe('production')
  })

  const logins = [
    chat('css', 8, ['Fix the login bug with the logo', 'Fixed the login bug: a negative margin.']),
    chat('firefox', 25, ['Login loops forever on Firefox', 'The cause was the cookie. I fixed it.']),
  ]

  it.each([
    ['How did we fix the Safari login bug?', ['登录 bug']],
    ['Safari 登录缺陷是怎么修的？', ['How did we fix the Safari login bug?', 'login bug']],
  ])('does not hide that nothing has the name in %j', async (question, variants) =>
    expect((await askOf(logins, question, ...variants)).first).toMatch(/dropped .*safari.*OR/),
  )

  it('still marks a later decision where no decision has those', async () => {
    const sessions = [
      chat('old', 40, ['Free shipping?', 'We decided on a shipping threshold of 50.']),
      chat('new', 10, ['Margins are thin', 'We decided on a shipping threshold of 80.']),
    ]
    const { text } = await askOf(
      sessions,
      'Can you check what we decided on the shipping threshold?',
      'shipping threshold',
    )
    expect(text).toContain('is a later decision')
  })

  it('does not let the asked decision replace one on another subject', async () => {
    const sessions = [
      chat('email', 40, ['Move the email?', 'We decided on the email migration in May.']),
      chat('image', 10, ['Move the images?', 'We decided on the image migration in June.']),
    ]
    const { text } = await askOf(sessions, 'What did we decide about the image migration?', 'migration decision')
    expect(text).not.toContain('later decision')
  })

  it('counts in full where those are chatter', async () => {
    const sessions = [
      chat('old', 40, ['Renew the certificate', 'I renewed the certificate. The certificate is valid for a year.']),
      chat('new', 10, ['It expires soon', 'I renewed the certificate.']),
      chat('audit', 1, ['The auditor is nagging about the slides', 'I told the auditor.']),
    ]
    const question = 'Our auditor keeps nagging me, when did we last renew the certificate?'
    const { places, value } = await askOf(sessions, question, 'When did we last renew the certificate?')
    expect([places[0], value.mode]).toEqual(['new', 'all'])
  })
})

describe("a variant's own words", () => {
  it('do not hide the replacement of a product that they name', async () => {
    const sessions = [
      chat('chosen', 85, ['Which ORM?', 'We decided to use Prisma as the ORM.']),
      chat('replaced', 17, ['Cold starts are slow', 'I replaced Prisma with Drizzle.']),
    ]
    expect((await askOf(sessions, 'Which ORM do we use?', 'Prisma ORM')).places).toContain('replaced')
  })

  it.each(['CI deploy', 'deployed the fix'])('do not change what counts as done: %s', async (variant) => {
    const sessions = [
      chat('old', 40, ['Deploy it', 'I deployed v2.3. The deploy took a minute.']),
      chat('done', 10, ['Ship', bash('./deploy.sh'), 'Done.']),
      chat('failed', 1, ['Ship it', bash('./deploy.sh'), 'That failed.']),
    ]
    expect((await askOf(sessions, 'When did we last deploy?', variant)).places[0]).toBe('done')
  })

  it('do not make a question broad', async () => {
    const many = Array.from('abcdefghijklmnopqrst', (name, at) => chat(name, at, [`Add ${name}x to the API`, 'Done.']))
    const sessions = [...many, chat('one', 60, ['Look at graphql']), chat('two', 50, ['Is graphql slow?'])]
    expect((await askOf(sessions, 'graphql', 'API')).text).not.toContain('very broad')
  })
})

describe('a translation', () => {
  it('may leave out a word that only frames the question', async () => {
    const sessions = [chat('a', 9, ['The worker has a memory leak', 'Fixed.'])]
    expect((await askOf(sessions, '之前遇到过内存泄漏吗？', 'Have we seen a memory leak before?')).value.mode).toBe(
      'all',
    )
  })

  it('tells what is asked for', async () => {
    const sessions = [chat('a', 26, ['Restore the backup', bash('pg_restore shop.dump'), 'I restored the backup.'])]
    const { lines } = await askOf(sessions, '恢复备份的命令是什么？', 'Which command did we use to restore the backup?')
    expect(lines[1]).toContain('pg_restore')
  })

  it('tells that the present choice is wanted', async () => {
    const sessions = [
      chat('old', 80, ['Payment provider: which payment provider?', 'We decided on Stripe as the payment provider.']),
      chat('new', 15, ['Stripe keeps rejecting our customers.', 'We decided to switch the payment provider to Adyen.']),
    ]
    expect((await askOf(sessions, '支付渠道用的是哪家？', 'Which payment provider do we use?')).places[0]).toBe('new')
  })

  it('that matches a message does not keep tool output from being searched', async () => {
    const sessions = [
      chat('real', 5, ['The sync died', ['tool-result', 'Error: connection refused'], 'I restarted the proxy.']),
      chat('term', 40, ['连接被拒绝是什么意思？', '一般是端口没有监听。']),
    ]
    expect((await askOf(sessions, 'connection refused', '连接被拒绝')).places).toContain('real')
  })
})

it('puts a match in the language of the question above an equal one in that of its translation', async () => {
  const sessions = [
    chat('english', 5, ['The menu flickers', 'Looked at it.']),
    chat('chinese', 5, ['菜单闪烁', '看过了。']),
  ]
  const { value, places } = await questionRig(sessions).ask('menu flickers', { variants: ['菜单闪烁'] })
  expect(places).toEqual(['english', 'chinese'])
  expect(value.results[1].factors.keyword).toBeLessThan(0.85)
})
