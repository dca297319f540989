import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseQuery } from '../../src/core/query/parse.ts'
import { quoteIfNeeded } from '../../src/core/query/tokens.ts'
import { TOPIC_OPERATORS } from '../../src/core/query/vocabulary.ts'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { parseTopicQuery } from '../../src/core/topics/query.ts'
import { CLOCK } from '../support/transcripts.ts'

const parse = (text) => parseTopicQuery(text, CLOCK)

describe('keywords', () => {
  it.each([
    ['a b,c，d;e；f、g\u3000h ', [...'abcdefgh']],
    ['"signing key" rotate', ['signing key', 'rotate']],
    ['“signing key”', ['signing key']],
    ['轮换「签名 密钥」失败', ['轮换', '签名 密钥', '失败']],
    ["don't 'it's fine'", ["don't", "it's fine"]],
    ['foo-bar C++ TODO: a.b C:\\new --force -1', ['foo-bar', 'C++', 'TODO:', 'a.b', 'C:\\new', '--force', '-1']],
    ['git push -f', ['git', 'push', '-f']],
    ['"', ['"']],
    ['"open ended', ['"open', 'ended']],
    ['"from:me" "-x" in:', ['from:me', '-x', 'in:']],
    ['Redis ＲＥＤＩＳ redis', ['Redis']],
    ['cache OR redis', ['cache', 'redis']],
  ])('reads %j', (text, keywords) => expect(parse(text).keywords).toEqual(keywords))

  it('reads back whatever it quotes', () => {
    const value = fc
      .string({ unit: fc.constantFrom(...'a缓 -:",\'\\'), minLength: 1 })
      .filter((text) => text === text.trim())
    const property = fc.property(value, (text) => {
      const tokens = parseQuery(`${quoteIfNeeded(text)} in:${quoteIfNeeded(text)}`, TOPIC_OPERATORS)
      expect(tokens.map((token) => [token.operator, token.text])).toEqual([
        [undefined, text],
        ['in', text],
      ])
    })
    return fc.assert(property, { seed: 4 })
  })
})

describe('a minus', () => {
  const excluded = (text) => [parse(text).without, planQuestion({ question: text, aliases: [], clock: CLOCK }).without]

  it.each([
    'rm -rf',
    'rm -rf node_modules',
    'git push -f',
    'git push --force-with-lease',
    'git commit -am',
    'git clean -fdx',
    'ls -la',
    'll -lah',
    'tar -xzf',
    'mytool -q -xvzf',
    'curl -sSL',
    'kill -9',
    'ps -auxww',
    'netstat -tuplan',
    'lsof -nP -iTCP',
    'set -euo pipefail',
    'curl -fsSL -XPOST',
    'docker run -itd',
    'kubectl exec web -it',
    'make -j4',
    'java -Xmx2g -Dserver.port=1 -jar',
    'java -version',
    'find . -type f -name',
    'ffmpeg -i in.mp4 -vcodec',
    'go test -race',
    'cmake .. -DCMAKE_BUILD_TYPE',
    'terraform apply -auto-approve',
    'Remove-Item -Force',
    'clamp -webkit-line-clamp',
    '误用rm -rf删了目录',
  ])('starts a flag in %j, for keywords and questions alike', (text) => {
    expect(parse(text).keywords).toEqual(text.split(' '))
    expect(excluded(text)).toEqual([[], []])
  })

  it.each([
    ...['deploy -docker', 'git push -f -docker', 'ssh timeout -docker', 'git merge -GitHub', 'docker compose -k8s'],
    ...['install -npm', 'cache -db', 'upload -s3', 'build -ts-node', 'review -PM', 'backup -zfs', 'queue -sqs'],
    ...['install -uv', 'logs -all', 'python -pip', 'node -rxjs', 'git -tag', 'docker -macOS', 'openssl error -windows'],
  ])('in %j excludes the last word, for keywords and questions alike', (text) => {
    const word = text.split(' -').at(-1)
    expect(excluded(text)).toEqual([[word], [word]])
  })

  it.each([
    ...['rm -rf -docker', 'find sessions about rm -rf -docker', 'java -spring', 'java -jdk8', 'ssh -key', 'set -up'],
    ...['rsync -windows', 'grep -ripgrep', 'docker run -linux', 'ffmpeg -docker', 'gcc -clang', 'find -test'],
    ...['go test -docker', 'ls -测试'],
  ])('in %j, right after a command, excludes the last word only among keywords', (text) =>
    expect(excluded(text)).toEqual([[text.split(' -').at(-1)], []]),
  )

  it('before quotes excludes even after a command', () => expect(excluded('rm -"rf"')).toEqual([['rf'], ['rf']]))

  it('negates a filter after a command too', () => expect(parse('ls -is:archived').archived).toBe(false))
})

describe('requests', () => {
  it.each([
    ['找关于缓存 失效 策略 的会话，最近 45 天', ['缓存', '失效', '策略'], { days: 45 }],
    ['find sessions about puffin, last 7 days', ['puffin'], { days: 7 }],
    [
      'Can you find my conversations that mention the login bug from the past two weeks?',
      ['login', 'bug'],
      { days: 14 },
    ],
    ['find top 3 sessions about redis in this workspace', ['redis'], { limit: 3, scope: 'workspace' }],
    ['find sessions about puffin, limit 5, all time', ['puffin'], { limit: 5, days: 0 }],
    ['show me 5 sessions on vite', ['vite'], { limit: 5 }],
    ['帮我找一下 redis 会话', ['redis'], {}],
    ['搜一下 redis 对话', ['redis'], {}],
    ['找3天前关于 redis 的会话', ['redis'], { days: 4 }],
    ['找前天关于 redis 的会话', ['redis'], { days: 3 }],
    ['找去年关于 redis 的会话', ['redis'], { days: 730 }],
    ['find sessions from the last month where we discussed otters', ['otters'], { days: 30 }],
    ['which sessions mention "last 7 days"?', ['last 7 days'], {}],
    ['find sessions about session cache', ['session', 'cache'], {}],
    ['find sessions about rate limit 60', ['rate', 'limit', '60'], {}],
    ...[
      'connection limit 100',
      'pool max 20',
      'pool size max 20',
      'rate-limit 60',
      '内存 limit 2',
      'query returns 5 results',
      'retries at most three',
      'query returns 0 results',
      'gh --limit 5',
    ].map((topic) => [`find sessions about ${topic}`, topic.split(' '), {}]),
    ['find sessions about connection limit 100, limit 5', ['connection', 'limit', '100'], { limit: 5 }],
    ['connection limit 100, last 7 days', ['connection', 'limit', '100'], { days: 7 }],
    ['找关于连接 限制 100 个的会话', ['连接', '限制', '100', '个'], {}],
    ['找关于缓存的前5个会话', ['缓存'], { limit: 5 }],
    ['找关于缓存的会话 最多3个', ['缓存'], { limit: 3 }],
    ...['limit 5', 'top 5', 'max 5', '5 results', 'only 5 results', 'show the first five'].map((clause) => [
      `find sessions about redis ${clause}`,
      ['redis'],
      { limit: 5 },
    ]),
    ...['(limit 5)', '- max 5', ', limit 5', 'limit=5', 'top 5', 'limit 5 results', '5 results'].map((clause) => [
      `find sessions about memory ${clause}`,
      ['memory'],
      { limit: 5 },
    ]),
    ['找关于缓存 前5个', ['缓存'], { limit: 5 }],
    ['找关于缓存 最多5个的会话', ['缓存'], { limit: 5 }],
    ['找关于重试 最多3个', ['重试', '最多3个'], {}],
    ['找关于查询 返回0条结果的会话', ['查询', '返回0条结果'], {}],
    ['find sessions about liverpool limit 5', ['liverpool'], { limit: 5 }],
    ['find sessions about memory last 7 days limit 5', ['memory'], { days: 7, limit: 5 }],
    ['find top 3 sessions about OWASP top 10', ['OWASP', 'top', '10'], { limit: 3 }],
    ['find sessions about OWASP top 10, limit 5', ['OWASP', 'top', '10'], { limit: 5 }],
    ['find sessions about OWASP top 10 limit 5', ['OWASP', 'top', '10'], { limit: 5 }],
    ['find top 3 sessions about redis, limit 3', ['redis'], { limit: 3 }],
    ['find sessions about redis last 7 days limit 5', ['redis'], { days: 7, limit: 5 }],
    ['find sessions about redis today limit 5', ['redis'], { days: 1, limit: 5 }],
    ['find redis top 5 sessions', ['redis'], { limit: 5 }],
    ['找关于rm -rf的会话', ['rm', '-rf'], {}],
    ['find sessions about git log --since yesterday', ['git', 'log', '--since'], { days: 2 }],
    ['find redis sessions limit 5', ['redis'], { limit: 5 }],
    ['show me the top 5 sessions about redis', ['redis'], { limit: 5 }],
    ['find sessions about top 10 lists', ['top', '10', 'lists'], {}],
    ['find puffin sessions', ['puffin'], {}],
    ['search for ibis', ['ibis'], {}],
    ['sessions about .env', ['.env'], {}],
    ['find sessions about puffin in the last forty-five days', ['puffin'], { days: 45 }],
    ['找关于缓存的会话，最近一百二十天', ['缓存'], { days: 120 }],
    ['puffin last 7 days', ['puffin'], { days: 7 }],
    ['帮我找一下最近两周内和登录超时相关的对话', ['登录超时'], { days: 14 }],
    ['在当前工作区查找关于 Redis 的会话，最多 3 个', ['Redis'], { scope: 'workspace', limit: 3 }],
    ['搜索提到「签名 密钥」的聊天记录，前五条', ['签名 密钥'], { limit: 5 }],
    ['找关于会话 缓存的会话', ['会话', '缓存'], {}],
    ['哪些会话提到了灰度发布？', ['灰度发布'], {}],
    ['找最近半年的关于找回密码的会话', ['找回密码'], { days: 183 }],
    ['找缓存的会话', ['缓存'], {}],
    ['find sessions about redis (last 7 days)', ['redis'], { days: 7 }],
    ['redis, top 3, last 7 days.', ['redis'], { days: 7, limit: 3 }],
    ['find  sessions  about:  redis. Last  24 hours, thanks!', ['redis'], { days: 2 }],
    ["Hi, I'm looking for the chat in which I asked about redis", ['redis'], {}],
    ['do you have any sessions about a leak in the parser?', ['leak', 'parser'], {}],
    ['search for redis in my past conversations', ['redis'], {}],
    ['search my history for redis', ['redis'], {}],
    ['find the three most recent sessions with the keyword redis', ['redis'], { limit: 3 }],
    ['find sessions about redis from 3 days ago, workspace only', ['redis'], { days: 4, scope: 'workspace' }],
    ["find sessions about yesterday's outage", ["yesterday's", 'outage'], {}],
    ['find sessions about any time zone', ['any', 'time', 'zone'], {}],
    ['find sessions about today', ['today'], {}],
    ['find sessions on-call', ['on-call'], {}],
    ['find sessions about cd ..', ['cd', '..'], {}],
    ['find sessions about for loops in C++.', ['for', 'loops', 'C++'], {}],
    ['find sessions about vitamin A', ['vitamin', 'A'], {}],
    ['你能帮我找关于Redis和饱和度的会话吗？', ['Redis', '饱和度'], {}],
    ['找关于缓存的会话（最近7天），只看当前工作区', ['缓存'], { days: 7, scope: 'workspace' }],
    ['找3个关于缓存的会话', ['缓存'], { limit: 3 }],
    ['找一个最近关于缓存方面的对话', ['缓存'], {}],
    ['找最近7天的缓存会话', ['缓存'], { days: 7 }],
    ['在历史会话中搜索缓存', ['缓存'], {}],
    ['找上周关于缓存的会话', ['缓存'], { days: 14 }],
    ['最近7天内存泄漏', ['内存泄漏'], { days: 7 }],
    ['最近7天下单失败', ['下单失败'], { days: 7 }],
    ...['版本周期', '线上周报', '日本项目', '7天内退款', '最近邻'].map((topic) => [
      `找关于${topic}的会话`,
      [topic],
      {},
    ]),
  ])('reads %j', (text, keywords, options) => {
    const { days, limit, scope, ...query } = parse(text)
    expect(query.keywords).toEqual(keywords)
    expect({ days, limit, scope }).toEqual(options)
  })

  it.each([
    'session cache',
    'find command',
    'search index',
    'about page',
    'the sessions table',
    'top 5',
    'today',
    'last 7 days',
    'list sessions',
    'get session for user',
    'show history for file',
    '附近3天',
    '会话 缓存',
    '找回密码',
    '搜索 引擎',
    '关于 页面',
  ])('keeps every word of %j', (text) => expect(parse(text).keywords).toEqual(text.split(' ')))
})

describe('filters', () => {
  it('reads them all', () =>
    expect(
      parse('发布 -docker -"dry run" in:"my shop" FROM:me from:tool -is:archived after:2026-03-10 before:2026/4/1'),
    ).toEqual({
      keywords: ['发布'],
      without: ['docker', 'dry run'],
      workspaces: ['my shop'],
      sources: ['user', 'tool-call', 'tool-result'],
      archived: false,
      period: { since: Date.parse('2026-03-10T00:00+08:00'), until: Date.parse('2026-04-01T00:00+08:00') },
    }))

  it('takes a source away', () => expect(parse('x -from:me').sources).toEqual(['assistant']))

  it.each([
    ['x after:03/10/2026', /after:03\/10\/2026 is not a valid filter. Use a date such as 2026-03-10/],
    ['x before:2026-02-30', /before:2026-02-30/],
    ['x from:nobody', /one of user, assistant/],
    ['x is:open', /is:archived/],
    ['x '.repeat(1001), /at most 2000/],
    [Array.from({ length: 33 }, (_, n) => `k${n}`).join(' '), /33 keywords; at most 32/],
  ])('refuses %#', (text, message) => expect(() => parse(text)).toThrow(message))
})
