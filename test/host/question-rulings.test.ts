// Once a choice is open, people settle it in a word or two, and seldom in the same ones.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const QUESTION = 'What did we decide about the linter?'
const EITHER = ['ESLint or Biome for the linter?', 'Biome is faster. ESLint has more plugins.']
const WHETHER = ['Should we replace the linter?', 'Biome would halve the time.']
const WAYS = ['The linter is too slow', 'Options: cache it, shard it, move to Biome.']
const QUESTION_IN_CHINESE = '包管理器是怎么定的'
const EITHER_IN_CHINESE = ['包管理器用 npm 还是 pnpm', 'pnpm 省磁盘。']
const WHETHER_IN_CHINESE = ['包管理器要不要换', 'pnpm 省磁盘。']

async function resultOf(lines) {
  const question = lines[0].includes('包') ? QUESTION_IN_CHINESE : QUESTION
  return (await questionRig([chat('only', 5, lines)]).ask(question)).value.results[0]
}

it.each([
  [EITHER, 'Biome', 'OK.'],
  [EITHER, 'the latter', 'OK.'],
  [EITHER, "we're short of time, ESLint", 'OK.'],
  [EITHER, 'whichever ends the yak shaving', 'Installing Biome.'],
  [WHETHER, 'yep', 'OK.'],
  [WHETHER, 'Not worth the churn. Leave it.', 'OK.'],
  [WAYS, '2', 'OK.'],
  [EITHER_IN_CHINESE, '同意', '好的。'],
  [EITHER_IN_CHINESE, 'pnpm 吧', '好的。'],
  [EITHER_IN_CHINESE, '不折腾了，还是继续用 npm', '好的。'],
  [WHETHER_IN_CHINESE, '换吧，单独开个分支', '好的。'],
  [WHETHER_IN_CHINESE, '先不换了', '好的。'],
])('%j is settled by %j, which is quoted', async (choice, ruling, answer) => {
  const { standing, evidence } = await resultOf([...choice, ruling, answer])
  expect(standing).toBe('conclusion')
  expect(evidence.quotes.map(({ snippet }) => snippet.text)).toContain(ruling)
})

it.each([
  [EITHER, 'Does Biome check types?'],
  [EITHER, 'Try Biome on one package'],
  [EITHER, 'Thanks, that helps'],
  [EITHER, 'Biome, maybe. I will ask Ana'],
  [EITHER, 'no opinion'],
  [EITHER, 'never used Biome'],
  [EITHER, "let's talk on Monday"],
  [WHETHER, 'ok'],
  [['Should I restart the linter?', 'It would not hurt.'], 'yes'],
  [['Set up the linter in VS Code', 'I added its settings.'], 'linter works'],
  [['Turn on the cache of the linter', 'Added it to the options.'], 'yep'],
  [['包管理器要不要清一下', '清了也没影响。'], '行'],
  [['包管理器还是卡死', '换了镜像。'], '可以了'],
  [EITHER_IN_CHINESE, '行，我明天跟团队讨论'],
  [['Should we replace the linter?', 'Perhaps. Want me to list the plugins?'], 'no'],
  [['Is the linter ESLint or Biome?', 'Biome.'], 'yep, Biome'],
  [['Why is the linter slow?', 'Either the cache or the plugins.'], 'the cache'],
  [EITHER_IN_CHINESE, '我问下运维再说'],
  [EITHER_IN_CHINESE, '明白了，pnpm 省磁盘'],
  [EITHER_IN_CHINESE, '先别急着下结论'],
  [['包管理器还是连不上', '换个镜像。'], '可以'],
  [['包管理器是 npm 还是 pnpm', 'pnpm。'], 'pnpm 啊'],
])('%j is not settled by %j', async (choice, next) =>
  expect((await resultOf([...choice, next, 'OK.'])).standing).not.toBe('conclusion'),
)

describe('a ruling', () => {
  it('goes ahead of later chat on the subject', async () => {
    const sessions = [
      chat('ruling', 40, [...EITHER_IN_CHINESE, '可以', '好的。'], { title: '包管理器' }),
      chat('chat', 2, ['包管理器的缓存目录在哪', '在用户目录下。'], { title: '包管理器缓存' }),
    ]
    expect((await questionRig(sessions).ask(QUESTION_IN_CHINESE)).places).toEqual(['ruling', 'chat'])
  })

  it.each([
    ['What did we decide about the linter?', [...EITHER, 'Biome', 'OK.'], 'I replaced Biome with Oxlint.'],
    [
      '短信最后选了哪家',
      ['短信用阿里云还是腾讯云', '腾讯云便宜。', '腾讯吧', '好的。'],
      '短信服务商从腾讯云改为阿里云。',
    ],
    ['短信用的哪家', ['短信用阿里云还是腾讯云', '腾讯云便宜。', '腾讯吧', '好的。'], '短信服务商从腾讯云改为阿里云。'],
  ])('is shown with what replaced it: %s', async (question, ruling, change) => {
    const sessions = [chat('ruling', 40, ruling), chat('change', 2, ['Go on', change])]
    expect((await questionRig(sessions).ask(question)).text).toMatch(/replaces biome|result 1 is a later decision/)
  })

  it('is none if it may hold a password', async () => {
    const { standing } = await resultOf([...EITHER, 'Biome, registry Tr0ub4dor', 'OK.'])
    expect(standing).toBe('chat')
  })
})
