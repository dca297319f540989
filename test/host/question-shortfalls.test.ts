import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const safari = chat('safari', 3, ['Users on Safari get a login bug', 'The login bug is fixed.'])

describe('a near miss', () => {
  it('lacks a name that the translation leaves out', async () => {
    const rig = questionRig([chat('pay', 3, ['The payment callback signature is wrong on iOS', 'New key.'])])
    const { value } = await rig.ask('Android 支付回调为什么失败', { variants: ['payment callback signature error'] })
    expect(value.relaxed[0].dropped).toContain('android')
  })

  it('in the other language lacks only what it lacks of the translation', async () => {
    const { value } = await questionRig([chat('pay', 3, ['支付回调失败', '换了密钥。'])]).ask(
      'how did we fix the payment callback on Android?',
      { variants: ['安卓上支付回调怎么修的'] },
    )
    expect(value.relaxed).toEqual([{ step: 'lesser-keywords', dropped: ['安卓'] }])
  })

  it.each([[[]], [['login bug']], [['Firefox 登录问题', 'login bug']]])(
    'names what it lacks, with variants %j',
    async (variants) => {
      const { value, text } = await questionRig([safari]).ask('did we fix the login bug on Firefox?', { variants })
      expect(value).toMatchObject({ mode: 'any', relaxed: [{ dropped: ['firefox'] }], absentKeywords: ['firefox'] })
      expect(text).toContain('Nothing searched has "firefox".')
    },
  )

  it('is none where a translation matches in full', async () => {
    const { value } = await questionRig([safari]).ask('用户那边的登录故障', {
      variants: ['login bug', 'login bug outage'],
    })
    expect(value).toMatchObject({ mode: 'all', relaxed: [], absentKeywords: undefined })
  })

  it('does not call a word absent that another session has', async () => {
    const firefox = chat('firefox', 9, ['Install Firefox', 'Done.'])
    const { value } = await questionRig([safari, firefox]).ask('the login bug on Firefox')
    expect(value).toMatchObject({ mode: 'any', absentKeywords: undefined })
  })

  it('is none where a variant leaves out a plain word', async () => {
    const { value } = await questionRig([safari]).ask('the annoying login bug', { variants: ['login bug'] })
    expect(value).toMatchObject({ mode: 'all', absentKeywords: undefined })
  })

  it('calls no word absent from some dates alone', async () => {
    const { value } = await questionRig([safari]).ask('the login bug on Firefox after:30d')
    expect(value).toMatchObject({ mode: 'any', absentKeywords: undefined })
  })

  it('calls no word absent while sessions wait to be indexed', async () => {
    const { value } = await questionRig([safari], { gaps: { pending: 5 } }).ask('the login bug on Firefox')
    expect(value).toMatchObject({ mode: 'any', absentKeywords: undefined })
  })

  it('is none where tool text has what a broader variant leaves out', async () => {
    const crash = chat('crash', 3, ['The build fails', ['tool-result', 'segfault in libvips'], 'I see.'])
    const { value } = await questionRig([crash]).ask('why does the build fail with segfault?', {
      variants: ['build fails'],
    })
    expect(value).toMatchObject({ mode: 'all', absentKeywords: undefined })
  })

  it('in Chinese is no full match for a longer noun', async () => {
    const wechat = chat('wechat', 3, ['微信支付回调失败', '支付回调已经修好。'])
    expect((await questionRig([wechat]).ask('支付宝回调失败')).value.absentKeywords).toEqual(['支付宝'])
  })
})

describe('dates and filters', () => {
  it('say that a day has nothing, and ask for no more of other days', async () => {
    const sessions = Array.from({ length: 20 }, (_, at) => chat(`s${at}`, 5 + at, [`Build report ${at}`, 'Built.']))
    const { value, text } = await questionRig(sessions).ask('what did we do yesterday?')
    expect(text).toContain('No result is of the dates in the question.')
    expect(value.beyondLimit).toBeUndefined()
    expect((await questionRig(sessions).ask('what did we do on:2026-01-05')).value.tooBroad).toBeUndefined()
  })

  it('are not called dropped where every result meets them', async () => {
    const { value } = await questionRig([safari]).ask('login in:blog after:2026-12-01')
    expect(value.relaxed).toEqual([{ step: 'filters', dropped: ['in:blog'] }])
  })

  it('are called dropped where nothing is found without them either', async () => {
    const { first } = await questionRig([safari]).ask('Kafka in:blog after:2026-12-01')
    expect(first).toMatch(/^No results .* 1 session searched.*dropped the dates: .*dropped the filters: in:blog/)
  })
})

it('does not cut a long query that it suggests', async () => {
  const words = 'internationalization containerization observability parallelization'
  expect((await questionRig().ask(words)).text).toContain(`${words} from:all`)
})
