import { expect, it } from 'vitest'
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
  async (question) => expect(await placesOf(question, 'checkout')).toEqual(['redis']),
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
