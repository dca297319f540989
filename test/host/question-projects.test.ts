// A session seldom names its own project, nor who says what in it.
import { describe, expect, it } from 'vitest'
import { answerRow } from '../../src/core/sessions/answer-rows.ts'
import { chat, daysAgo, planOf, questionRig, resumed } from '../support/question-rig.ts'

const inFolder = (name) => ({ cwd: `/projects/${name}` })
const databases = [
  chat('blog', 20, ['Which database? 用什么数据库？', 'We decided on SQLite.'], inFolder('blog')),
  chat('shop', 2, ['Which database? 用什么数据库？', 'We decided on Postgres.'], inFolder('shop')),
  chat('billing', 30, ['Which database? 用什么数据库？', 'We decided on MySQL.'], inFolder('billing-api')),
  chat('ledger', 40, ['Which database? 用什么数据库？', 'We decided on DuckDB.'], inFolder('记账本')),
]
const ask = (sessions, question, args) => questionRig(sessions).ask(question, args, inFolder('shop'))

describe('a project that is named in words', () => {
  it.each([
    ['which database did we pick for the blog?', 'blog'],
    ['which database did we choose in billing-api last year?', 'billing'],
    ['which database did we choose for the billing API?', 'billing'],
    ['which database does the blog repo use?', 'blog'],
    ['which database does billing-api use?', 'billing'],
    ['which database does the blog use?', 'blog'],
    ["what is the blog's database?", 'blog'],
    ['blog 用的什么数据库', 'blog'],
    ['blog 项目用的什么数据库', 'blog'],
    ['我们在记账本项目里用的什么数据库', 'ledger'],
  ])('is found by its folder in: %s', async (question, place) => {
    const { places, value } = await ask(databases, question)
    expect(places[0]).toBe(place)
    expect(value.mode).toBe('all')
  })

  it.each(['what did we decide about the blog?', 'what did we write for the blog footer?', 'what is in projects?'])(
    'is not read into: %s',
    async (question) => expect((await ask(databases, question)).places).toEqual([]),
  )

  it('hides no session of another project that speaks of it', async () => {
    const other = chat('other', 1, ['Which database for the blog?', 'We agreed on Redis.'], inFolder('shop'))
    const { places } = await ask([...databases, other], 'which database did we pick for the blog?')
    expect(places.slice(0, 2).toSorted()).toEqual(['blog', 'other'])
  })

  it('comes before another project that has the very words of the question', async () => {
    const sessions = [
      chat('blog', 20, ['Postgres or SQLite for the database?', 'Decided: SQLite.'], inFolder('blog')),
      chat(
        'shop',
        9,
        ['Which database should we pick?', 'We decided to pick Postgres as the database.'],
        inFolder('shop'),
      ),
    ]
    expect((await ask(sessions, 'which database did we pick for the blog?')).places[0]).toBe('blog')
  })

  it('is outlined where it is all that is asked, and its row leads to where it was left', async () => {
    const lines = [
      'hi',
      'Hello!',
      'Add a dark mode',
      'It follows the system.',
      'Separately, add a feed',
      'See feed.xml.',
    ]
    const sessions = [chat('blog', 2, lines, inFolder('blog'))]
    const { text } = await ask(sessions, 'what did we do in the blog project?')
    expect(lines.filter((line) => text.includes(`“${line}”`))).toEqual(lines.slice(2))

    const question = 'where did we leave off on the blog?'
    const [result] = (await ask(sessions, question)).value.results
    const { excerpts } = answerRow(planOf(question).query, result, { archivedIds: [] })
    expect(excerpts.map(({ snippet }) => snippet.text)).toEqual(lines.slice(-2))
  })

  it('counts for less than the same word in the text', async () => {
    const sessions = [
      chat('said', 9, ['Which port for the frontend?', 'The frontend runs on port 5173.'], inFolder('shop')),
      chat('folder', 2, ['Which port does the mock use?', 'We decided on port 5433.'], inFolder('shop/frontend')),
    ]
    expect((await ask(sessions, 'which port did we pick for the frontend?')).places[0]).toBe('said')
  })

  it('does not make one subject of all that was decided there', async () => {
    const unrelated = Array.from({ length: 30 }, (_, at) =>
      chat(`u${at}`, 1 + at, [`Which tool ${at}?`, `We decided on tool ${at}.`], inFolder('billing')),
    )
    const said = chat('said', 9, ['Who does our billing?', 'We decided on Stripe for billing.'], inFolder('shop'))
    const { places, text } = await ask([...unrelated, said], 'what did we decide for billing?')
    expect(places[0]).toBe('said')
    expect(text).not.toContain('later decision')
  })

  it.each(['did we use kafka in the blog?', 'blog 项目用了 kafka 吗'])(
    'is no match by itself in: %s',
    async (question) =>
      expect((await ask([chat('blog', 2, ['Add a feed', 'Added.'], inFolder('blog'))], question)).places).toEqual([]),
  )

  it('takes in the folders below it', async () => {
    const below = chat('below', 1, ['Change the database', 'We decided on a switch to MariaDB.'], {
      ...inFolder('blog/backend'),
      tasks: [['Move the rows', 'pending']],
    })
    const sessions = [...databases, below]
    const { places, text } = await ask(sessions, 'which database did we pick for the blog?')
    expect(places.slice(0, 2)).toEqual(['blog', 'below'])
    expect(text).toContain('result 2 is a later decision')
    expect((await ask(sessions, 'what did we do in the blog project?')).places).toEqual(['below', 'blog'])
    expect((await ask(sessions, 'what is left to do in the blog project?')).text).toContain('Move the rows')
  })

  it('is told from the project that holds it', async () => {
    const decided = (folder, age) =>
      chat(folder, age, ['Which database?', `We decided on no. ${age}.`], inFolder(folder))
    const sessions = [chat('top', 40, ['Hello'], inFolder('shop')), decided('shop/api', 10), decided('shop/web', 2)]
    expect((await ask(sessions, 'which database did we pick for the api in the shop repo?')).places[0]).toBe('shop/api')
  })

  it('is not a folder that only holds projects', async () => {
    const sessions = [
      chat('top', 50, ['Hello'], inFolder('dev')),
      chat('meant', 20, ['Which database in dev?', 'We decided on SQLite in dev.'], inFolder('notes')),
      chat('other', 2, ['Which database for production?', 'We decided on Postgres.'], inFolder('dev/shop')),
    ]
    expect((await ask(sessions, 'which database did we pick for dev?')).text).not.toContain('later decision')
  })

  it('does not hide later work of its name in another folder', async () => {
    const old = Array.from({ length: 12 }, (_, at) =>
      chat(`o${at}`, 50 + at, [`Bump ${at}`, 'Bumped.'], inFolder('api')),
    )
    const own = chat('own', 1, ['Add orders to the API', 'Pagination is still missing.'], inFolder('shop'))
    expect((await ask([...old, own], 'where did we leave off with the API?')).places[0]).toBe('own')
  })

  it('does not keep tool output from being searched', async () => {
    const sessions = [
      chat('ran', 2, ['Build it', ['tool-result', 'segfault at render.c:88'], 'It failed.'], inFolder('blog')),
      chat('said', 30, ['What is a segfault?', 'A bad memory access.'], inFolder('blog')),
    ]
    expect((await ask(sessions, 'where was the segfault in the blog?')).text).toContain('render.c:88')
  })

  it('is quoted where its outline would stop short of its name', async () => {
    const facts = ['The blog needs a token.', 'The blog limit is 300.', 'The blog returns 410.']
    const lines = facts.flatMap((fact, at) => [`Separately, part ${at}`, `${'I read the code. '.repeat(20)}${fact}`])
    const { text } = await ask([chat('blog', 1, lines, inFolder('blog'))], 'what happened in the blog this week?')
    expect(facts.filter((fact) => !text.includes(fact))).toEqual([])
  })

  it('gives way to a typed in:', async () =>
    expect((await ask(databases, 'which database for the blog in:shop')).places).toEqual(['shop']))

  it.each(['when did I last work on the blog?', 'when did we last touch blog?'])(
    'is dated by its last words for: %s',
    async (question) => {
      const sessions = [
        chat('earlier', 3, ['Pick a font', 'We decided on Inter.'], inFolder('blog')),
        resumed(chat('later', 5, ['Add a feed', 'Added.', 'And a sitemap', 'Added.'], inFolder('blog')), 2, 2),
      ]
      const { places, value } = await ask(sessions, question)
      expect([places[0], value.results[0].time]).toEqual(['later', daysAgo(2)])
    },
  )

  it('keeps to the scope', async () =>
    expect((await ask(databases, 'what did we do in the blog project?', { scope: 'workspace' })).places).toEqual([]))

  it('was left where its last session ends, however long that is', async () => {
    const short = Array.from({ length: 30 }, (_, at) =>
      chat(`s${at}`, 2 + at, [`Part ${at}?`, 'Agreed.'], inFolder('blog')),
    )
    const long = chat('long', 1, ['Start', 'Text. '.repeat(900), 'Now the feed', 'Half done.'], inFolder('blog'))
    const { places, lines } = await ask([...databases, ...short, long], 'where did we leave off on the blog?')
    expect(places[0]).toBe('long')
    expect(lines[1]).toContain('Half done.')
  })

  it('has its open tasks listed', async () => {
    const withTasks = (name, tasks) => chat(name, 3, ['List it', 'Listed.'], { ...inFolder(name), tasks })
    const sessions = [
      withTasks('blog', [
        ['Write the feed', 'pending'],
        ['Pick a theme', 'completed'],
      ]),
      withTasks('shop', [['Fix the cart', 'pending']]),
    ]
    const { value } = await ask(sessions, 'what is left to do in the blog project?')
    expect(value.results.flatMap(({ evidence }) => evidence.task?.text ?? [])).toEqual(['Write the feed'])
  })

  it('counts for the documents of the asking workspace', async () => {
    const rig = questionRig([], { files: { 'README.md': '# Limits\n\nThe rate limit is 50 a second.\n' } })
    expect((await rig.ask('what is the rate limit in the workspace repo?')).value.mode).toBe('all')
  })

  it.each(['what have we done in this repo?', 'what did we do in this project last week?', '这个项目都做了什么'])(
    'is no keyword in: %s',
    async (question) => expect((await ask(databases, question)).places[0]).toBe('shop'),
  )
})

it.each([
  ['what did I say about tabs?', 'mine'],
  ['我之前怎么说 tabs 的', 'mine'],
  ['what did you suggest about tabs?', 'yours'],
])('favours the words of whoever is asked for in: %s', async (question, place) => {
  const sessions = [
    chat('mine', place === 'mine' ? 9 : 1, ['I prefer tabs over spaces', 'Noted.']),
    chat('yours', place === 'yours' ? 9 : 1, [
      'Format it',
      place === 'mine' ? 'Tabs render unevenly, and tabs are rare.' : 'Use tabs.',
    ]),
  ]
  expect((await ask(sessions, question)).places).toEqual([place, place === 'mine' ? 'yours' : 'mine'])
})

it('favours no speaker where a reply is asked for', () =>
  expect(planOf('what did you say when I asked about tabs?').query.speaker).toBeUndefined())

it.each([
  'what did we do on the blog last week?',
  "what's left on the blog?",
  'what is the status of the blog?',
  '上周 blog 做了什么',
  'blog 的进展如何',
])('takes the subject of a recap or a status for a project: %s', async (question) => {
  const sessions = [
    chat('feed', 7, ['Add a feed to the blog', 'Added.'], inFolder('blog')),
    chat('comments', 6, ['Which comment system?', 'Giscus.'], inFolder('blog')),
    chat('tax', 6, ['Fix tax rounding', 'Fixed.']),
  ]
  expect((await ask(sessions, question)).places.toSorted()).toEqual(['comments', 'feed'])
})

describe('a recap of the asking project', () => {
  const files = { 'README.md': '# Workspace\n\nThe workspace project sells shoes.', 'docs/cart.md': '# Cart\n\nRows.' }
  function askThere(question) {
    const sessions = []
    const rig = questionRig(sessions, { files })
    sessions.push(chat('tax', 6, ['Fix tax rounding', 'Fixed.'], { cwd: rig.workspace }))
    return rig.ask(question)
  }

  it.each([
    'what did we do in the workspace project?',
    'what happened in the workspace repo?',
    'where did we leave off on the workspace project?',
    'workspace 项目做了什么',
    'what did we do in:workspace',
    'what did we do last week -in:blog',
  ])('has its sessions and not its files: %s', async (question) =>
    expect((await askThere(question)).places).toEqual(['tax']),
  )

  it.each(['what is the workspace project?', 'what did we do in:README.md', 'summarize the project'])(
    'is not asked for by: %s',
    async (question) => expect((await askThere(question)).places[0]).toBe('README.md'),
  )
})

describe('a project that is excluded', () => {
  const sessions = [
    chat('feed', 7, ['The feed failed', 'Fixed.'], { ...inFolder('blog'), tasks: [['Add Atom', 'pending']] }),
    chat('theme', 7, ['The theme failed', 'Fixed.'], inFolder('blog/theme')),
    chat('admin', 7, ['The form failed', 'Fixed.'], inFolder('blog-admin')),
    chat('tax', 6, ['The tax run failed', 'Fixed.'], { tasks: [['Add VAT', 'pending']] }),
  ]
  const placesFor = async (question) => [...new Set((await ask(sessions, question)).places)].sort()

  it.each([
    'what did we do last week, excluding the blog?',
    'what did we do last week, not in the blog project?',
    '上周做了什么，不包括 blog 项目',
    'what failed, excluding the blog project?',
    'what did we do last week -blog',
    'what is left to do, excluding the blog repo?',
  ])('takes its sessions and tasks with it: %s', async (question) =>
    expect(await placesFor(question)).toEqual(['admin', 'tax']),
  )

  it.each(['what failed, not caused by the blog?', 'the tax run failed, not in the blog repo'])(
    'is only a word in: %s',
    async (question) => expect(await placesFor(question)).toContain('feed'),
  )
})

describe("a project's work", () => {
  const sessions = [
    chat('feed', 7, ['Add a feed', 'Added.'], { ...inFolder('blog'), tasks: [['Add Atom', 'pending']] }),
    chat('backup', 17, ['The backup failed last night', 'The disk was full.'], inFolder('blog')),
    chat('fonts', 20, ['Fonts', 'Begun.'], { ...inFolder('blog'), tasks: [['Subset the fonts', 'pending']] }),
    chat('subset', 19, ['Go on', 'Done.'], { ...inFolder('blog'), tasks: [['Subset the fonts', 'completed']] }),
    ...Array.from({ length: 10 }, (_, at) => chat(`s${at}`, 30 + at, [`Tidy ${at}`, 'Tidied.'], inFolder('blog'))),
  ]
  const rig = () => questionRig(sessions, { files: { 'README.md': '# Shop\n\nSee our blog for news.' } })

  it('is led by the named days, and not by a stray word', async () =>
    expect((await rig().ask('what did we do in the blog project last week?')).places).toEqual(['feed']))

  it.each([
    ['what is left to do on the blog?', []],
    ['博客还有什么没做？', ['what is left to do on the blog?']],
  ])('has its open tasks first, and none that was finished since: %s', async (question, variants) => {
    const { lines, text } = await rig().ask(question, { variants })
    expect(lines[1]).toContain('Add Atom')
    expect(text).not.toContain('Subset the fonts')
  })
})

it('keeps to the subject where other sessions speak of what a folder is called', async () => {
  const sessions = [
    chat('lint', 2, ['Set up lint', 'Done.'], inFolder('api')),
    chat('orders', 3, ['Extend the orders API', 'The API takes a cursor.']),
  ]
  expect((await ask(sessions, 'what did we do on the API?')).places).toEqual(['orders', 'lint'])
})
