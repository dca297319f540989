import { describe, expect, it } from 'vitest'
import { DAY } from '../../src/core/query/calendar.ts'
import { findSessionsTool } from '../../src/host/tools/find-sessions.ts'
import { callOver } from '../support/tool-calls.ts'
import { CLOCK, transcript } from '../support/transcripts.ts'

async function find(transcripts, args, options) {
  const { text, value } = await callOver(
    findSessionsTool,
    transcripts,
    typeof args === 'string' ? { query: args } : args,
    options,
  )
  return { text, value, first: text.split('\n')[0], ids: [...text.matchAll(/^\d+\. (\S+)/gm)].map(([, id]) => id) }
}

describe('find_sessions', () => {
  it('answers a request as typed, in the promised form', async () => {
    const sessions = [
      transcript('redis', ['缓存怎么办', '写入后删除缓存，失效策略改为主动失效'], {
        title: 'Redis 缓存改造',
        daysAgo: 40,
      }),
      transcript('partial', ['缓存 失效']),
    ]
    const { text, value } = await find(sessions, '找关于缓存 失效 策略 的会话，最近 45 天')
    expect(text.split('\n').slice(0, 2)).toEqual([
      '1 session matches all of 缓存, 失效, 策略 (last 45 days, 2 sessions searched)',
      '1. redis · Redis 缓存改造 · 2026-11-15 · 缓存×3 失效×2 策略×1 · “写入后删除缓存，失效策略改为主动失效” · turn 1',
    ])
    expect(value.slices).toEqual([
      { offsetDays: 0, days: 30 },
      { offsetDays: 30, days: 15 },
    ])
  })

  it.each([
    'from:user find sessions about redis',
    '-docker Which sessions mention redis?',
    'which sessions mention redis -docker?',
    'find sessions about redis and -docker',
    '-docker 哪些对话提到了 redis 呢？',
  ])('knows the request in %j', async (query) => {
    const { value } = await find(
      [transcript('cache', ['redis']), transcript('other', ['find sessions and more'])],
      query,
    )
    expect([value.keywords, value.mode, value.total]).toEqual([['redis'], 'all', 1])
  })

  it("finds a fork by the words that it added to its parent's title", async () => {
    const fork = (id, title) => transcript(id, ['hello'], { title, kind: 'fork', parentId: 'parent' })
    const sessions = [
      transcript('parent', ['hello'], { title: 'Cache' }),
      fork('a', 'Cache: Valkey trial'),
      fork('b', 'Cache: Valkey cluster'),
    ]
    expect([(await find(sessions, 'valkey')).value.total, (await find(sessions, 'cache')).ids]).toEqual([2, ['parent']])
  })

  it('says that a session was found by its id', async () =>
    expect((await find([transcript('session-3f9c1a2b', ['ibis'])], 'session-3f9c1a2b')).text).toContain('· by its id'))

  it('ranks by hits plus a bonus that halves in 14 days', async () => {
    const sessions = [
      transcript('one-today', ['ibis']), // 1 + 3
      transcript('three-at-28', ['ibis ibis ibis'], { daysAgo: 28 }), // 3 + 0.75
      transcript('three-at-14', ['ibis ibis ibis'], { daysAgo: 14 }), // 3 + 1.5
      transcript('title-at-14', ['nothing'], { title: 'Ibis', daysAgo: 14 }), // 1 + 1.5
    ]
    expect((await find(sessions, 'ibis')).ids).toEqual(['three-at-14', 'one-today', 'three-at-28', 'title-at-14'])
  })

  it('counts the window in calendar days of the user’s zone, and lets arguments win', async () => {
    const edge = Date.parse('2026-12-19T00:00+08:00')
    const sessions = [
      transcript('in', [{ text: 'ibis', time: edge }]),
      transcript('out', [{ text: 'ibis', time: edge - 1 }]),
    ]
    const week = await find(sessions, 'find sessions about ibis, last 7 days')
    expect(week.ids).toEqual(['in'])
    expect(week.text).toContain('1 matching session older than this window')
    expect((await find(sessions, { query: 'find sessions about ibis, last 7 days', days: 0 })).ids).toEqual([
      'in',
      'out',
    ])
  })

  it('widens a slice at a time before it relaxes', async () => {
    const sessions = [
      transcript('half', ['ibis']),
      transcript('at-50', ['ibis', 'heron'], { daysAgo: 50 }),
      transcript('at-80', ['ibis heron'], { daysAgo: 80 }),
    ]
    const { first, ids } = await find(sessions, 'ibis heron')
    expect(first).toBe(
      '1 session matches all of ibis, heron (widened from 30 to the last 60 days, 2 sessions searched)',
    )
    expect(ids).toEqual(['at-50'])
  })

  it('then relaxes to OR, where more keywords beat more hits', async () => {
    const sessions = [transcript('many', ['ibis '.repeat(50)]), transcript('two', ['ibis heron'], { daysAgo: 80 })]
    const { first, ids } = await find(sessions, 'ibis heron otter')
    expect(first).toMatch(/\bOR\b/)
    expect(ids).toEqual(['two', 'many'])
  })

  it('takes a typed OR at its word, though a session has both', async () => {
    const sessions = [transcript('one', ['heron']), transcript('both', ['ibis heron'])]
    const { first, ids } = await find(sessions, 'ibis OR heron')
    expect(first).toBe('2 sessions match any of ibis, heron (last 30 days, 2 sessions searched)')
    expect(ids).toEqual(['both', 'one'])
    expect((await find(sessions, 'ibis AND heron')).ids).toEqual(['both'])
  })

  it('relaxes nothing for a typed OR where no session has both', async () => {
    const { first, ids } = await find([transcript('one', ['heron'])], 'ibis OR heron')
    expect(first).toBe('1 session matches any of ibis, heron (last 30 days, 1 session searched)')
    expect(ids).toEqual(['one'])
  })

  it.each([
    ['redis timeout OR valkey', 'any of redis and timeout, valkey', 'both redis valkey'],
    ['redis latency OR valkey AND cluster', 'any of redis and latency, valkey and cluster', 'latency valkey'],
    ['timeout, (redis OR valkey)', 'all of timeout, (redis or valkey)', 'both redis valkey'],
    ['timeout (redis OR valkey)', 'all of timeout, (redis or valkey)', 'both redis valkey'],
    [
      '(redis OR "valkey cluster") (timeout OR latency)',
      'all of (redis or valkey cluster), (timeout or latency)',
      'both latency redis valkey',
    ],
    ['(redis latency OR cluster) timeout', 'any of redis and latency, cluster and timeout', 'latency valkey'],
    ['(redis latency) OR cluster', 'any of redis and latency, cluster', 'latency valkey'],
    ['find sessions about latency, cluster or nothing', 'any of latency, cluster, nothing', 'latency valkey'],
    ['找关于latency、cluster或库存的会话', 'any of latency, cluster, 库存', 'latency valkey'],
    ['找关于 retry 逻辑或valkey的会话', 'any of retry and 逻辑, valkey', 'both valkey'],
    ['找关于登录逻辑或操作日志或valkey的会话', 'any of 登录逻辑, 操作日志, valkey', 'both valkey'],
    ['找关于登录逻辑或valkey的会话', 'any of 登录逻辑, valkey', 'both valkey'],
    ['redis, timeout after:7d OR after:9d', 'all of redis, timeout', 'both redis'],
    ['latency OR valkey -cluster', 'any of latency, valkey', 'both latency'],
    ['redis after:7d OR after:9d timeout', 'all of redis, timeout', 'both redis'],
    ['latency after:7d OR cluster', 'any of latency, cluster', 'latency valkey'],
    ['valkey AND after:7d', 'valkey', 'both valkey'],
    ['find sessions about latency or cluster, last 7 days', 'any of latency, cluster', 'latency valkey'],
    ['找关于latency或者cluster的会话', 'any of latency, cluster', 'latency valkey'],
  ])('reads the alternatives of %j', async (query, wanted, expected) => {
    const sessions = [
      transcript('both', ['redis and valkey timeout']),
      transcript('redis', ['redis timeout']),
      transcript('valkey', ['valkey cluster timeout']),
      transcript('latency', ['redis latency']),
      transcript('neither', ['a timeout']),
    ]
    const { first, ids } = await find(sessions, query)
    expect(first).toContain(`match ${wanted} (`)
    expect(ids.toSorted().join(' ')).toBe(expected)
  })

  it.each([
    ['otter (ibis OR heron)', 'all of otter, (ibis or heron)'],
    ['otter heron OR ibis', 'any of otter and heron, ibis'],
  ])('falls back to any keyword when no session has what %j asks for', async (query, wanted) => {
    const { first, ids } = await find([transcript('one', ['heron'])], query)
    expect(first).toContain(`No session has ${wanted}; relaxed to OR, 1 session matches some`)
    expect(ids).toEqual(['one'])
  })

  it.each([
    ['find sessions about no such file or directory', 'no such file or directory'],
    ['找关于异或运算的会话', '异或运算'],
    ['找关于逻辑或运算的会话', '逻辑或运算'],
    ['找关于逻辑或短路的会话', '逻辑或短路'],
    ['找关于逻辑或和空值合并的会话', '逻辑或与空值合并'],
    ['找关于JS逻辑或赋值的会话', 'JS逻辑或赋值'],
    ['运算（异或 OR 同或）', '异或运算'],
  ])('finds only what %j names', async (query, text) => {
    const sessions = [transcript('a', [text]), transcript('b', ['a directory, 运算']), transcript('c', ['JS逻辑'])]
    expect((await find(sessions, query)).ids).toEqual(['a'])
  })

  it('keeps the brackets of a phrase', async () =>
    expect(
      (await find([transcript('a', ['if (x OR y) z']), transcript('b', ['if x or y z'])], '"if (x OR y) z"')).ids,
    ).toEqual(['a']))

  describe('with a subagent run', () => {
    const RUN = 'session-3f9c1a2b-0000-4000-8000-000000000000'
    const family = (id) => [
      transcript(id, ['deploy to staging']),
      transcript(RUN, ['deploy ok, quota left'], { kind: 'subagent', parentId: id }),
    ]

    it.each([
      ['quota is:archived', ['archived']],
      ['deploy -is:archived', []],
    ])('takes it for archived with its session: %s', async (query, expected) =>
      expect((await find(family('archived'), query, { archivedIds: ['archived'] })).ids).toEqual(expected),
    )

    it('takes its own run for archived too', async () => {
      const sessions = [...family('archived'), transcript('nested', ['licences'], { kind: 'subagent', parentId: RUN })]
      const found = async (query) => (await find(sessions, query, { archivedIds: ['archived'] })).ids
      expect([await found('licences is:archived'), await found('licences -is:archived')]).toEqual([['archived'], []])
    })

    it('lists no session that has an excluded word in its place', async () =>
      expect((await find(family('parent'), 'deploy -staging')).ids).toEqual([RUN]))

    it('says that it was found by its id', async () =>
      expect((await find(family('parent'), RUN)).text).toContain(`by its id · in its subagent run ${RUN}`))
  })

  it('searches no title for other sources than prose', async () =>
    expect(
      (await find([transcript('a', ['hi'], { title: 'Heron' })], { query: 'heron', sources: ['tool-result'] })).ids,
    ).toEqual([]))

  it.each(['路径/etc/nginx', '安装@types/node', '改$HOME', '看#412'])(
    'finds %j where a space follows the Chinese',
    async (query) =>
      expect(
        (await find([transcript('a', ['路径 /etc/nginx，安装 @types/node，改 $HOME，看 #412'])], query)).ids,
      ).toEqual(['a']),
  )

  it.each(['CREATE OR REPLACE', 'WHERE paid OR free'])('takes the OR of %j for SQL', async (query) =>
    expect(
      (await find([transcript('sql', [query]), transcript('other', ['replace the free logo'])], query)).ids,
    ).toEqual(['sql']),
  )

  it('finds Chinese beside Latin letters with or without a space, in text and titles', async () => {
    const sessions = [
      transcript('text', ['使用 Redis 缓存，不用Redis缓存']),
      transcript('title', ['hello'], { title: 'Redis 缓存改造' }),
      transcript('other', ['hello']),
    ]
    const { value, ids } = await find(sessions, 'Redis缓存')
    expect(ids).toEqual(['text', 'title'])
    expect(value.rows.map(({ counts }) => counts)).toEqual([[2], [1]])
    expect(value.rows[0].passage.snippet.marks).toHaveLength(2)
    expect((await find(sessions, 'hello -Redis缓存')).ids).toEqual(['other'])
  })

  it.each([
    ['Unable to open socket', 'Error: Unable to open socket'],
    ['Failed to connect to server', 'Failed to connect to server'],
    ['server, connect failed', 'Now connect failed (server)'],
  ])('leads to where the words of %j stand in a row', async (query, error) => {
    const scattered = `The server failed as it was unable to keep a socket open or connect.`
    const reply = `${'Go to the directory. '.repeat(60)}\n${error}`
    const { value } = await find([transcript('a', [scattered, reply])], query)
    const { place } = value.rows[0].passage
    expect(place.source).toBe('assistant')
    expect(reply.slice(place.start)).toMatch(/^(?:Unable|Failed|connect)/)
  })

  it('takes in:~/ for a folder below the home', async () => {
    const sessions = ['/home/ana/work/shop', '/home/ana/work/blog'].map((cwd) =>
      transcript(cwd.slice(-4), ['ibis'], { cwd }),
    )
    expect((await find(sessions, 'ibis in:~/work/shop')).ids).toEqual(['shop'])
  })

  it('says OR for no other reason', async () => {
    expect((await find([transcript('a', ['this or that'])], '"this OR that"')).first).not.toMatch(/\bOR\b/)
    expect((await find([], 'ibis heron')).first).not.toMatch(/\bOR\b/)
  })

  it('with nothing found, says where else to look', async () => {
    const sessions = [
      transcript('old', ['ibis'], { daysAgo: 200 }),
      transcript('tool', [{ source: 'tool-result', text: 'ibis' }]),
    ]
    const { text, ids } = await find(sessions, 'ibis')
    expect(ids).toEqual([])
    expect(text).toMatch(/^No session matches ibis \(widened from 30 to the last 90 days/)
    expect(text).toMatch(
      /1 matching session older.*\n1 session would match in other text.*\nAsk the user for other keywords or a longer window/,
    )
    expect((await find(sessions, { query: 'ibis', sources: ['tool-result'] })).ids).toEqual(['tool'])
  })

  it('never matches the caller or our own calls, nor injected context unless asked', async () => {
    const sessions = [
      transcript('caller', ['postgres'], { title: 'postgres' }),
      transcript('searched', [{ source: 'tool-call', text: 'postgres', own: true }]),
      transcript('notes', ['hello', { source: 'system', text: 'we use postgres' }]),
      transcript('asked', ['postgres?']),
    ]
    expect((await find(sessions, 'postgres')).ids).toEqual(['asked'])
    expect((await find(sessions, { query: 'postgres', sources: ['all'] })).ids).toEqual(['asked', 'notes'])
  })

  it('says when sources replaces a from: that asks for other text', async () => {
    const ask = (sources) => find([transcript('s', ['hello', 'an ibis'])], { query: 'ibis from:user', sources })
    expect(await ask(['prose'])).toMatchObject({ ids: ['s'], first: expect.stringContaining('from: replaced') })
    for (const sources of [['user'], undefined]) expect((await ask(sources)).first).not.toContain('replaced')
  })

  it('gives a parent and its runs one row', async () => {
    const run = (n, text) => transcript(`run-${n}`, ['go', text], { kind: 'subagent', parentId: 'parent' })
    const runs = Array.from({ length: 400 }, (_, n) => run(n, n === 7 ? 'deploy ok, quota 429' : 'deploy ok'))
    const sessions = [
      transcript('parent', ['ship it']),
      transcript('asked', ['why did deploy break'], { daysAgo: 1 }),
      ...runs,
    ]
    expect((await find(sessions, 'deploy')).ids).toEqual(['parent', 'asked'])
    expect((await find(sessions, 'quota 429')).text).toMatch(/^1\. parent .*quota 429.* in its subagent run run-7$/m)
    expect((await find(runs, 'deploy')).ids).toHaveLength(1)
  })

  describe('with forks', () => {
    const parent = transcript('parent', ['ibis'], { title: 'Birds', daysAgo: 2 })
    const fork = (id, text) =>
      transcript(id, ['ibis', text], { kind: 'fork', parentId: 'parent', inheritedBefore: 1, title: 'Birds (1)' })
    const forks = [fork('fork-a', 'heron'), fork('fork-b', 'otter')]

    it.each([
      ['ibis', ['parent']],
      ['birds', ['parent']],
      ['heron', ['fork-a']],
      ['ibis heron', ['fork-a']],
    ])('reports %j once', async (query, ids) => expect((await find([parent, ...forks], query)).ids).toEqual(ids))

    it('still finds inherited text when the parent is gone', async () =>
      expect((await find(forks, 'ibis')).ids).toEqual(['fork-a']))
  })

  it('keeps to the workspace when the call or the user says so', async () => {
    const sessions = [transcript('here', ['ibis']), transcript('there', ['ibis'], { cwd: '/projects/shop-two' })]
    expect((await find(sessions, 'find sessions about ibis in this workspace')).ids).toEqual(['here'])
    expect((await find(sessions, 'ibis in:two')).ids).toEqual(['there'])
    const fenced = await find(
      sessions,
      { query: 'ibis', scope: 'owner' },
      { settings: { agentSearchesAllWorkspaces: false } },
    )
    expect(fenced.ids).toEqual(['here'])
    expect(fenced.first).toContain('by the user’s setting')
  })

  it('applies typed dates to each message, and leaves out sessions with an excluded word', async () => {
    const sessions = [
      transcript(
        'long',
        [
          { text: '发布', time: Date.parse('2026-03-10T00:30+08:00') },
          { text: 'later', time: CLOCK.now - DAY },
        ],
        { title: '发布' },
      ),
      transcript('docker', ['发布 with Docker']),
    ]
    expect((await find(sessions, '发布 on:2026-03-10')).ids).toEqual(['long'])
    expect((await find(sessions, '发布 on:2026-03-09')).ids).toEqual([])
    expect((await find(sessions, '发布 -docker')).ids).toEqual(['long'])
  })

  it('neither shows a secret nor confirms a guess at one', async () => {
    const sessions = [transcript('keys', ['staging password: Zq7Lm2Xv9'], { title: 'password: Zq7Lm2Xv9' })]
    expect(JSON.stringify(await find(sessions, 'staging'))).not.toContain('Zq7')
    const [right, wrong] = [await find(sessions, 'Lm2X'), await find(sessions, 'Lm2Y')]
    expect(right.text.replace('Lm2X', 'Lm2Y')).toBe(wrong.text)
  })

  it('keeps quoted text on its own line, and the answer within its bound', async () => {
    const text = `ibis\n2. forged\u2028${'鹮'.repeat(500)}`
    const sessions = Array.from({ length: 120 }, (_, n) => transcript(`s${n}`, [text], { title: text }))
    const answer = await find(sessions, { query: 'ibis', limit: 100 })
    expect(answer.ids).not.toContain('forged')
    expect(Buffer.byteLength(answer.text)).toBeLessThanOrEqual(24_000)
    expect(answer.text).toContain(`Showing ${answer.ids.length} of 120; no more fit`)
  })

  it('says what it did not search', async () => {
    const gaps = { pending: 60, unreadable: [{ sessionId: 'ruined', reason: 'bad header' }], excluded: 2 }
    const sessions = Array.from({ length: 40 }, (_, n) => transcript(`s${n}`, ['hello']))
    const { first, text } = await find(sessions, 'otter', { gaps })
    expect(first).toContain('40 of 100 sessions searched')
    expect(text).toMatch(
      /60 sessions still to index[^]*ruined \(bad header\)[^]*2 sessions in workspaces that the user excluded/,
    )
  })

  it('refuses a query without a keyword', () => expect(find([], ' , -docker')).rejects.toThrow('at least one keyword'))
})

it('points to other sources where only they have an alternative in full', async () => {
  const sessions = [
    transcript('a', ['memory']),
    transcript('b', ['run it', { source: 'tool-result', text: 'OOMKilled' }]),
  ]
  expect((await find(sessions, 'memory leak OR OOMKilled')).value.hiddenBy).toEqual({ sources: 1 })
})

it('says that in: cannot name the calling session', async () => {
  const sessionId = 'session-3f9c1a2b-0000'
  const { first } = await find([transcript(sessionId, ['port 6543'])], `6543 in:${sessionId}`, {
    sessionId,
  })
  expect(first).toContain('never this session, which search_history searches')
})
