import { describe, expect, it } from 'vitest'
import { git } from '../support/git.ts'
import { chat, questionRig, writeFiles } from '../support/question-rig.ts'

const LONG_HASH = '4be81d07c55a1f0e9d3b2a6c7e8f901234abcd56'
const sessions = [
  chat('2.3', 35, ['cut v2.3.0', 'Tagged v2.3.0. The release has CSV export.'], { title: 'release' }),
  chat('2.4', 10, ['prepare release 2.4', 'Release 2.4 is tagged. 412 tests pass.']),
  chat('upstream', 20, ['and #4120?', 'Issue #4120 is about watch mode.']),
  chat('pin', 40, ['ok do it', ['tool-call', 'git commit -am "Pin Stripe (#412)"'], 'Committed as 9f3c2ab.']),
  chat('long', 30, ['commit', `Committed ${LONG_HASH}.`]),
  chat('python', 30, ['upgrade', 'Upgraded Python to 3.12.']),
  chat('ruby', 30, ['which one?', 'It runs ruby3.3 on Node 22.']),
  chat('review', 30, ['review https://github.com/acme/shop/pull/877', 'The retry loop never backs off.']),
  chat('merged', 30, ['合并PR901', '已合并。']),
  chat('memory', 30, ['how much?', 'It takes 256 MB.']),
  chat('accents', 5, ['Zoë asked about the café menu', 'Noted.']),
  chat('plain', 5, ['Rene Dubois wants the invoice', 'Sent.']),
]
const ask = (question) => questionRig(sessions).ask(question)

describe('versions, tickets and hashes', () => {
  it.each([
    ['what was in v2.4?', '2.4'],
    ['what was in release v2.4?', '2.4'],
    ['v2.4 里有什么？', '2.4'],
    ['what was in 2.3.0?', '2.3'],
    ['python3.12', 'python'],
    ['ruby 3.3', 'ruby'],
    ['ruby3.3', 'ruby'],
    ['node22', 'ruby'],
    ['what about PR877?', 'review'],
    ['what did you say about PR #877?', 'review'],
    ['PR877是什么？', 'review'],
    ['PR901', 'merged'],
    ['#901', 'merged'],
    ['what was #412 about?', 'pin'],
    ['#412是什么问题？', 'pin'],
    ['issue 412', 'pin'],
    ['what is 9f3c2ab41d7e?', 'pin'],
    [`what is 9f3c2ab${LONG_HASH.slice(7)}?`, 'pin'],
    ['4be81d0是什么？', 'long'],
  ])('finds another spelling in full: %s', async (question, session) => {
    const { places, value } = await ask(question)
    expect([places[0], value.mode, value.insideWords]).toEqual([session, 'all', []])
  })

  it.each(['sha256', '#41', '4be81d07ffff'])('takes no other number for %s', async (question) =>
    expect((await ask(question)).places).toEqual([]),
  )

  it.each(['2.4 s', '2.4 GB', '2.4%', '2.4 秒'])('takes %s for 2.4, but not for v2.4', async (amount) => {
    const files = { 'a.md': `It takes ${amount}.` }
    const rig = questionRig([chat('amount', 1, [`We saw ${amount}`]), chat('version', 1, ['2.4 ships'])], { files })
    expect((await rig.ask('v2.4')).places).toEqual(['version'])
    expect((await rig.ask('2.4')).places).toHaveLength(3)
  })

  it.each(['2.4天气组件', '2.4 万能搜索', '2.4 秒杀模块'])('takes no start of a word for a unit: %s', async (text) =>
    expect((await questionRig([chat('version', 1, [text])]).ask('v2.4')).places).toEqual(['version']),
  )

  it('seeks a long list of tickets only as written', async () => {
    const list = (count) => Array.from({ length: count }, (_, at) => `#${901 + at}`).join(' ')
    expect((await ask(list(8))).places).toEqual(['merged'])
    expect((await ask(list(300))).places).toEqual([])
  })

  it("gives connectors a ticket's bare number", async () => expect((await ask('PR877')).lines).toContain('chat: 877'))

  it("falls back on a ticket's bare number, and says so", async () => {
    const { places, first } = await ask('#256')
    expect(places).toEqual(['memory'])
    expect(first).toContain('dropped lesser keywords: #256')
  })
})

describe('exclusions', () => {
  it.each([
    ['-#45', 'PR 45', '45 tests and #456'],
    ['-#45?', 'pull/45', '45 tests'],
    ['-PR45', '#45', 'PR 46'],
    [', not about PR #45', 'issue 45', 'PR 46'],
    [', not about issue 45', '#45', 'issue 46'],
    ['，不包括 #45', '#45', '#46'],
    ['-PROJ-12', 'PROJ-12', 'PROJ-123'],
    ['-v2.4', 'release 2.4', 'v2.45'],
    ['-2.4.1', 'v2.4.1', 'v2.4.2'],
    ['-python3.12', 'Python 3.12', 'Python 3.11'],
    ['-4be81d0', LONG_HASH, '9f3c2ab'],
    [`-${LONG_HASH}`, '4be81d0', '9f3c2ab'],
    ['-retryBudget', 'retry_budget', 'a retry'],
    ['-`retry budget`', 'the retry budget', 'a retry'],
    ['-.env', '.env', 'env'],
    ['-@types/node', '@types/node', 'node'],
    ['-/api/users.', '/api/users', 'users'],
    ['-café', 'cafe', 'tea'],
  ])('%s leaves out %j and keeps %j', async (exclusion, excluded, kept) => {
    const rig = questionRig([chat('out', 1, [`crash with ${excluded}`]), chat('kept', 1, [`crash with ${kept}`])])
    const { places, value } = await rig.ask(`crash ${exclusion}`)
    expect([places, value.relaxed]).toEqual([['kept'], []])
  })
})

describe('a keyword that nothing holds', () => {
  const history = [
    chat('cluster', 3, ['Do we move to k8s?', 'We decided to.']),
    chat('schema', 2, ['run the migration on PostgreSQL', 'The migration is done.']),
    chat('share', 2, ['screen sharing', 'It is staring at a docket.']),
    chat('image', 1, ['Docker image', 'Built.']),
    chat('volume', 1, ['Docker volume', 'Mounted.']),
  ]
  const ask = (question, args?) => questionRig(history).ask(question, args)

  it.each([
    ['what did we decide about kuberentes?', 'what did we decide about kubernetes?', 'cluster'],
    ['Postgress migraton -docker', 'postgres migration -docker', 'schema'],
    ['migratiom做完了吗', 'migration做完了吗', 'schema'],
    ['dockez image', 'docker image', 'image'],
  ])('is offered in the spelling that most sessions have: %s', async (question, suggestion, session) => {
    expect((await ask(question)).value.suggestions[0]).toBe(suggestion)
    expect((await ask(suggestion)).places[0]).toBe(session)
  })

  it('is not replaced, since it may be meant', async () => {
    const { places, lines } = await ask('did we discuss sharding?')
    expect(places).toEqual([])
    expect(lines[1]).toBe('Nothing searched has "sharding". If it is a typo for "sharing", ask again with that.')
  })

  it.each(['"migraton"', 'image -migraton', 'migRaton', 'src/migraton.ts', 'migraton_id', 'imge', 'zeppelin'])(
    'gets no other spelling in %s',
    async (question) => expect((await ask(question)).value.respellings).toEqual([]),
  )

  it('gets none where a variant is answered', async () =>
    expect((await ask('migraton', { variants: ['migration'] })).value.suggestions).toEqual([]))

  it('gets none from a secret, or from a workspace that is out of scope', async () => {
    const secret = questionRig([chat('secret', 1, ['postgres://app:swordfish@db.example.test/shop'])])
    expect((await secret.ask('swordfisk')).value.respellings).toEqual([])
    expect((await ask('migraton', { scope: 'workspace' })).value.respellings).toEqual([])
  })
})

describe('accents', () => {
  it.each([
    ['what does René want?', 'plain'],
    ['invoice from:rené', 'plain'],
    ['what did Zoe ask?', 'accents'],
    ['cafe 的 menu', 'accents'],
    ['menu from:zoe', 'accents'],
  ])('may be on one side only: %s', async (question, session) => {
    const { places, value } = await ask(question)
    expect([places, value.relaxed, value.insideWords]).toEqual([[session], [], []])
  })

  it.each(['what did Jose Muller write?', 'what did José Müller write?', 'Jose 写了什么？', 'failover from:jose'])(
    "are no part of an author's name: %s",
    async (question) => {
      const rig = questionRig()
      writeFiles(rig.workspace, { 'runbook.md': '# Runbook\n\nFailover: promote the replica.\n' })
      git(rig.workspace, 'init')
      git(rig.workspace, 'add', '-A')
      git(rig.workspace, 'commit', '-m', 'Add', '--author', 'José Müller <a@example.test>')
      const { places, value } = await rig.ask(question)
      expect([places, value.relaxed]).toEqual([['runbook.md'], []])
    },
  )

  it("are no part of the name of another plugin's author", async () => {
    const rig = questionRig()
    const page = (author) => ({ location: author, text: `failover ${author.length}`, author })
    rig.api.registerSource({ name: 'wiki', search: () => [page('Søren Łukasz'), page('Ana Ruiz')] })
    expect((await rig.ask('failover from:soren')).places).toEqual(['Søren Łukasz'])
  })
})
