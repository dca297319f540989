// The words of software in a question: names with marks in them, stop words that are code, and pasted errors.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

/** The right session is the older, so that a tie would not put it first. */
const askBetween = (question, right, wrong) =>
  questionRig([chat('right', 9, [right, 'Done.']), chat('wrong', 1, [wrong, 'Done.'])]).ask(question)

describe('a qualified name', () => {
  it.each([
    ['java.lang.NullPointerException', 'A NullPointerException in checkout'],
    ['net::ERR_CONNECTION_RESET', 'ERR_CONNECTION_RESET in Chrome'],
    ['UserService.findByEmail', 'find_by_email returns two rows'],
    ['orders.created_at', 'created_at is null'],
    ['@tanstack/react-query', 'pin react-query'],
    ['services/api/Dockerfile', 'Edit the Dockerfile'],
    ['deploy/ci.yaml', 'Edit ci.yml'],
  ])('is also sought by its last part: %s', async (name, text) =>
    expect((await askBetween(`how did we fix ${name}?`, text, 'Rename the button')).places).toEqual(['right']),
  )

  it('comes first where it is written in full', async () =>
    expect((await askBetween('fs.readFileSync', 'fs.readFileSync blocks', 'readFileSync blocks')).places[0]).toBe(
      'right',
    ))

  it.each(['console.log', 'example.com', 'read/write', 'mySQL/PostgreSQL'])('is not cut to a plain word: %s', (name) =>
    expect(planOf(name).keywords).toEqual([name.toLowerCase()]),
  )
})

describe('joined and split spellings', () => {
  const pairs = [
    ['Next.js', 'nextjs'],
    ['UTF-8', 'utf8'],
    ['GPT-4', 'gpt4'],
    ['HTTP/2', 'http2'],
    ['CI/CD', 'cicd'],
    ['512MB', '512 MB'],
    ['2.5s', '2.5 s'],
    ['e-mail', 'email'],
    ['docker-compose.yaml', 'docker-compose.yml'],
  ]

  it.each(
    pairs.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]),
  )('%s finds %s in full', async (asked, written) => {
    const { places, value } = await askBetween(`what about ${asked}?`, `We need ${written} here`, 'We need a button')
    expect([places, value.mode]).toEqual([['right'], 'all'])
  })

  it.each([
    ['UTF-8', 'utf16'],
    ['PROJ-12', 'proj123'],
    ['512MB', '1512 MB'],
  ])('%s does not find %s', async (asked, written) =>
    expect((await questionRig([chat('other', 1, [written])]).ask(asked)).places).toEqual([]),
  )
})

it('takes a short hash that ends in letters for no quantity', async () =>
  expect((await askBetween('123456a', 'Committed 123456a9f3c2', 'Rename the button')).value).toMatchObject({
    mode: 'all',
    insideWords: [],
    results: [{}],
  }))

describe('a stop word or an intent word', () => {
  it.each([
    ['what did we decide about :has()?', [':has']],
    ['::before 怎么定的', ['::before']],
    ['what did we decide about __all__?', ['__all__']],
    ['is any() slow?', ['any(', 'slow']],
    ['why did we stop using :latest', ['stop', ':latest']],
    ['what does --all do?', ['--all']],
    ['what did we decide about HAVING?', ['having']],
    ['why is the NOT IN query slow?', ['not', 'in', 'query', 'slow']],
    ['who changed the A record?', ['changed', 'a', 'record']],
    ['where is the for loop?', ['for', 'loop']],
    ['why did go get fail?', ['go', 'fail']],
    ['go语言怎么定的', ['go', '语言']],
    ['who sets X-Forwarded-For?', ['sets', 'x-forwarded-for', 'forwarded']],
  ])('is a keyword where it is code: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

  it.each([
    ['why NOT Redis?', ['redis']],
    ['how do I GET the token?', ['token']],
    ['A request failed', ['request', 'failed']],
    ['WHY ARE WE HAVING OUTAGES?', ['outages']],
    ['did we add any type?', ['add', 'type']],
    ['报错:not ready', ['报错']],
    ['redis...what was it?', ['redis']],
    ['why are ALL queries slow?', ['queries', 'slow']],
    ['缓存 make sense 吗', ['缓存', 'sense']],
    ['did we go get lunch?', ['lunch']],
    ['the built-in cache', ['built', 'cache']],
  ])('is none in a sentence: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

  it.each([
    ['what did we decide about :has()?', 'Use a:has(img) on the card', 'It has a :hash'],
    ['what did we decide about HAVING?', 'Count in HAVING', 'We have a count'],
  ])('is then sought as written: %s', async (question, right, wrong) =>
    expect((await askBetween(question, right, wrong)).places).toEqual(['right']),
  )
})

describe('"status" and an opening "search"', () => {
  it.each([
    ['is git status slow?', ['git', 'status', 'slow'], 'factual'],
    ['exit status 137', ['exit', 'status', '137'], 'exploratory'],
    ['why is the order status wrong?', ['order', 'status', 'wrong'], 'factual'],
    ['what did we decide about the order status?', ['order', 'status'], 'decision'],
    ['search is slow', ['search', 'slow'], 'exploratory'],
    ['search page.tsx', ['page.tsx'], 'exploratory'],
    ['搜索功能怎么做的', ['搜索', '功能'], 'factual'],
    ['搜索是怎么做的', ['搜索'], 'factual'],
  ])('are the subject in: %s', (question, keywords, type) =>
    expect(planOf(question)).toMatchObject({ keywords, query: { type } }),
  )

  it.each([
    ['migration status', ['migration']],
    ['how do I see the status of the migration?', ['see', 'migration']],
    ['search for results caching', ['results', 'caching']],
    ['search redis', ['redis']],
    ['帮我搜索接口超时', ['接口', '超时']],
    ['搜索框架', ['框架']],
    ['how do we stand on migration status', ['migration']],
    ["why the migration? What's the status?", ['migration']],
  ])('only frame: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))
})

describe('a minus', () => {
  it.each([
    '-bash: kubectx: command not found',
    '-webkit-line-clamp',
    'build broke, -Werror',
    'why did it crash with -Ofast?',
    'library not found for -lssl',
    'why is the loss -inf?',
    'did we choose -alpine or -slim?',
    '提示 不是内部或外部命令',
  ])('or a "not" excludes nothing in: %s', (question) => expect(planOf(question).without).toEqual([]))

  it.each([
    'what did we fix -docker',
    'what did we talk about -docker',
    'why did the deploy fail -docker',
    'which runtime did we go with -docker',
    'how many bugs did we fix -docker',
    'did the tests pass -docker',
    '构建输出 排除 docker',
  ])('still excludes in: %s', (question) => expect(planOf(question).without).toEqual(['docker']))
})

describe('a value that a pasted error quotes', () => {
  const earlier = "ModuleNotFoundError: No module named 'requests'"

  it.each([
    ["seen this before? ModuleNotFoundError: No module named 'yaml'", earlier],
    ['ERROR: relation "yaml" does not exist', 'ERROR: relation "orders" does not exist'],
    ["KeyError: 'yaml'", "KeyError: 'name'"],
  ])('does not hide the same fault with another value: %s', async (question, text) =>
    expect((await askBetween(question, text, 'Convert it to yaml')).places).toContain('right'),
  )

  it.each(['yaml', 'then', 'status', '<'])('still puts the very same error first: %s', async (value) =>
    expect((await askBetween(`KeyError: '${value}'`, `KeyError: '${value}'`, "KeyError: 'name'")).places[0]).toBe(
      'right',
    ),
  )

  it.each([
    'the error: "ECONNRESET"',
    'error: it says "no such host"',
    '"yaml" error: bad indent',
    'error page: the "404" design',
    'TypeError: x is no function. Where is "zod"?',
  ])('is told from a phrase: %s', (question) => expect(planOf(question).query.wordings[0].phrases).toHaveLength(1))
})

describe('a Chinese term', () => {
  it.each([
    ['一对多怎么定的', '一对多用外键', '多语言用 i18next'],
    ['从节点延迟', '从节点延迟', '主节点延迟'],
    ['后处理怎么修的', '后处理太耗内存', '异常处理不对'],
    ['上采样很慢', '上采样很慢', '下采样很慢'],
    ['向后兼容怎么做', '要向后兼容', '要向前兼容'],
    ['资料页在哪', '资料页在首页', '首页的资料在侧页'],
  ])('keeps the half that is a stop word or an intent word: %s', async (question, right, wrong) =>
    expect((await askBetween(question, right, wrong)).places[0]).toBe('right'),
  )

  it.each([
    ['作用域是怎么定的', ['作用域']],
    ['对数组排序', ['数组', '排序']],
    ['列表中转圈', ['列表', '转圈']],
    ['对端口的限制', ['端口', '限制']],
  ])('is cut where it ends: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

  it.each(['相關性', '版本週期', '最終一致性', '自動修復'])(
    'is sought in traditional characters as typed: %s',
    async (term) => {
      const { places, value } = await askBetween(term, term, '別的')
      expect([places, value.mode]).toEqual([['right'], 'all'])
    },
  )

  it('is found in traditional characters, whose framing words are no keywords', async () => {
    const { places, value } = await askBetween('關於佇列我們討論了什麼', '佇列用 RabbitMQ', '我們討論了什麼，關於別的')
    expect([places, value.mode]).toEqual([['right'], 'all'])
  })

  it('is asked about in traditional characters as in simplified ones', () =>
    expect(planOf('上週誰改了快取？')).toMatchObject({ namedDates: ['上週'], query: { type: 'person' } }))
})

it.each([
  ['PROJ-12', 'PROJ-123 is open', []],
  ['v3.13.1', 'We run v3.13.12', []],
  ['m20261210', 'It ran am20261210093015', ['m20261210']],
  ['gpt-4', 'We call gpt-4o', ['gpt-4']],
  ['sha256', 'It calls hmacSha256', ['sha256']],
])('seeks %s inside a word only where its number ends', async (name, text, insideWords) => {
  const { value } = await questionRig([chat('a', 1, [text])]).ask(name)
  expect(value.insideWords).toEqual(insideWords)
  expect(value.results.some(({ matched }) => matched.includes(name.toLowerCase()))).toBe(insideWords.length > 0)
})

describe('a name with a plus in it', () => {
  const sessions = [
    chat('query', 30, ['The page is slow', 'It is an N+1 query.']),
    chat('spaced', 40, ['Why so many queries?', 'That is the N + 1 problem.']),
    chat('decoy', 1, ['Run head -n 1', 'Step 1 is done, n is 1.']),
  ]

  it.each(['N+1', 'did we have an n+1 before?', 'N+1 怎么解决的'])('is one keyword: %s', async (question) =>
    expect((await questionRig(sessions).ask(question)).places.sort()).toEqual(['query', 'spaced']),
  )

  it.each([
    ['Python+R', ['python', 'r']],
    ['Java+C#', ['java', 'c#']],
    ['UTC+8', ['utc', '8']],
  ])('is not seen in %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))
})
