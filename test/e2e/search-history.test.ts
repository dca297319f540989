import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { ROOT } from '../../scripts/paths.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import {
  callTool,
  callTools,
  daysAgo,
  inOrder,
  openSession,
  sendMessage,
  sessionId,
  sharedHome,
  testHome,
  sharedWeb,
} from '../support/e2e.ts'
import { git } from '../support/git.ts'
import { writeFiles } from '../support/question-rig.ts'

// The second plugin is the example in the docs, to the letter.
const folder = makeTempDir('example')
const example = join(folder, 'handbook.mts')
writeFileSync(example, /```ts\r?\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs', 'other-sources.md'), 'utf8'))![1])
afterAll(() => removeTempDir(folder))

const todos = [{ content: 'Backfill the puffin index', status: 'in_progress' }]
const sessions = [
  { label: 'login', at: daysAgo(800), turns: [{ user: 'login hangs', assistant: 'raised the **pool size**' }] },
  { label: '登录', at: daysAgo(700), turns: [{ user: '登录卡住了', assistant: '调大了连接池' }] },
  {
    label: 'quota',
    at: daysAgo(6),
    turns: [
      { user: 'Set the upload quota', assistant: 'The upload quota is 100.' },
      { user: 'Rename the helper', assistant: 'Renamed.' },
      { user: 'Raise the upload quota for teams', assistant: 'Their upload quota is 600.' },
    ],
  },
  {
    label: 'cutover',
    at: daysAgo(50),
    turns: [{ user: 'Set the cutover', assistant: 'We decided that the cutover is on 15 February.' }],
  },
  {
    label: 'delay',
    at: daysAgo(8),
    turns: [
      { user: 'The SDK is late. Should the cutover be in March or April?', assistant: 'April leaves more room.' },
      { user: 'April it is.', assistant: 'Noted.' },
      { user: 'sales hates easter week', assistant: 'The 20th, then.' },
    ],
  },
  { label: 'style', at: daysAgo(1), turns: [{ user: 'restyle the login page, 登录页也改', assistant: 'done' }] },
  {
    label: 'blog',
    workspace: 'blog',
    at: daysAgo(9),
    turns: [
      { user: 'Pick a font', assistant: 'Inter it is.' },
      { user: 'Separately, add a feed', assistant: 'See feed.xml.' },
    ],
  },
  {
    label: 'referrals',
    title: 'Fix the footer',
    at: daysAgo(4),
    turns: [
      { user: 'Fix the footer', assistant: 'Padded.' },
      {
        user: 'Now build the referral programme',
        assistant: 'On it.',
        events: [{ type: 'todo/write', data: { todos: [{ content: 'Send the reward email', status: 'pending' }] } }],
      },
    ],
  },
  {
    label: 'push',
    at: daysAgo(60),
    turns: [{ user: 'Add push notifications', assistant: 'They go through OneSignal, with an id per handset.' }],
  },
  {
    label: 'audit',
    at: daysAgo(20),
    turns: [{ user: 'Can we lose OneSignal?', assistant: 'Each handset now registers with Firebase.' }],
  },
  {
    label: 'bastion',
    at: daysAgo(30),
    turns: [
      { user: 'Open the bastion', assistant: 'What is the password?' },
      { user: 'Wint3r-Sun-88', assistant: 'The bastion took Wint3r-Sun-88.' },
    ],
  },
  {
    label: 'tasks',
    at: daysAgo(3),
    turns: [{ user: 'go on', assistant: 'ok', events: [{ type: 'todo/write', data: { todos } }] }],
  },
]
const firstResult = (text: string) => text.split('\n')[1]

describe('search_history in a headless DSH', async () => {
  const home = await sharedHome({ sessions, plugins: [example] })
  const questions = {
    english: 'how did we fix the login hang?',
    chinese: '登录卡住是怎么修的',
    changed: 'What is the upload quota?',
    replaced: 'What did we decide about the cutover?',
    outdated: 'What are we using for push notifications?',
    secret: 'How did we open the bastion?',
    guessed: 'Why were customers locked out?',
    task: 'What is the status of the puffin index?',
    request: 'What is left on the referral programme?',
    order: 'List open tasks in a table, and keep it short.',
    chineseOrder: '列出最近的会话，简短点',
    document: 'Which doc describes the failover?',
    plugin: 'How long is parental leave?',
    project: 'Where did we leave off on the blog?',
    asking: 'What about the kumquat?',
    empty: ' ',
  }
  let answers: Record<string, string>
  beforeAll(async () => {
    writeFiles(home.workspace(), {
      'docs/ops.md': '# Ops\n\nFailover promotes the replica.',
      'tmp.md': 'failover',
      '.gitignore': 'tmp.md',
    })
    const guessesFor = (question) => (question === questions.guessed ? { guesses: ['login hangs'] } : {})
    const calls = Object.values(questions).map((question) => ({
      name: 'search_history',
      args: { question, ...guessesFor(question) },
    }))
    const texts = await callTools(home, calls, { prompt: questions.asking })
    answers = Object.fromEntries(Object.keys(questions).map((name, at) => [name, texts[at]]))
  })

  it('finds words that are spread over several messages, with the reply, in both languages', () => {
    expect(firstResult(answers.english)).toMatch(new RegExp(`^1\\. ${sessionId('login')} .*raised the pool size`))
    expect(firstResult(answers.chinese)).toMatch(new RegExp(`^1\\. ${sessionId('登录')} .*调大了连接池`))
  })

  it('quotes a later turn that matches too', () =>
    expect(firstResult(answers.changed)).toMatch(/is 100.*also turn 3 assistant: “Their upload quota is 600/))

  it("takes the person's pick for a later decision, and shows what was said next", () => {
    expect(answers.replaced).toMatch(/15 February.*is a later decision/)
    expect(answers.replaced).toMatch(/April it is.*then turn 3 assistant: “The 20th, then/)
  })

  it('follows an answer with a later session that has its words, and none of the question', () =>
    expect(answers.outdated).toMatch(/\n2\. .*registers with Firebase.*later than result 1 and shares onesignal/))

  it('finds a session by a guess at its words', () =>
    expect(firstResult(answers.guessed)).toMatch(
      /raised the pool size.*found by a guess, which may be wrong; has login, hangs/,
    ))

  it('masks a password that the agent asked for', () =>
    expect(firstResult(answers.secret)).toMatch(/user: “\[redacted\]”.*took \[redacted\]/))

  it('finds where a project was left, by its folder', () =>
    expect(firstResult(answers.project)).toMatch(
      new RegExp(`^1\\. ${sessionId('blog')} .*turn 2 assistant: “See feed`),
    ))

  it('finds a task and a document', () => {
    expect(firstResult(answers.task)).toContain('todo, in-progress: “Backfill the puffin index”')
    expect(firstResult(answers.document)).toMatch(/^1\. docs\/ops\.md .*line 3/)
    expect(answers.document).not.toContain('tmp.md')
  })

  it('finds a to-do by the request that it was written for', () =>
    expect(answers.request).toContain('todo, pending: “Send the reward email”'))

  it('follows an order that says how to answer', () => {
    expect(firstResult(answers.order)).toContain('“Backfill the puffin index”')
    expect(firstResult(answers.chineseOrder)).toMatch(new RegExp(`^1\\. ${sessionId('style')} `))
  })

  it("asks the source of the docs' example plugin", () =>
    expect(firstResult(answers.plugin)).toMatch(/^1\. handbook:hr\/leave .*sixteen weeks/))

  it('does not find the turn that asks', () => expect(answers.asking).toMatch(/^No results/))

  it('refuses an empty question', () => expect(answers.empty).toMatch(/^Error.*The question is empty/))

  it('offers the skill', async () =>
    expect(await callTool(home, 'skill', { name: 'search-connectors' })).toContain('Run the sub-queries side by side'))
})

describe('what an answer leaves out, in a headless DSH', async () => {
  const steps = 'Then I compared the next size with its original. '.repeat(20)
  const reply = `The thumbnails were blurry. ${steps}The **quality flag** was 40. ${steps}`
  const builds = Array.from({ length: 20 }, (_, at) => ({
    label: `build ${at}`,
    title: `Part ${at} of 20`,
    at: daysAgo(2),
    turns: [{ user: `Build part ${at}`, assistant: at < 3 ? 'Built in Docker.' : 'Built.' }],
  }))
  const blurry = { label: 'blurry', at: daysAgo(40), turns: [{ user: 'Blurry thumbnails', assistant: reply }] }
  const home = await sharedHome({ sessions: [blurry, ...builds] })
  const questions = ['Why were the thumbnails blurry?', 'What did we do in the last 5 days, not about Docker?']
  let answers: string[]
  beforeAll(async () => {
    answers = await callTools(
      home,
      questions.map((question) => ({ name: 'search_history', args: { question } })),
    )
  })

  it("is not the middle of the first result's reply", () =>
    expect(firstResult(answers[0])).toContain('The quality flag was 40.'))

  it('is counted in a recap', () => {
    expect(answers[1]).toContain('cut off at least 7 results')
    expect(answers[1]).toContain('3 sessions of the asked dates with an excluded word')
  })

  it('is named by its title in a recap', () => {
    expect(answers[1]).toContain('Further sessions by title alone (7;')
    const named = Array.from(answers[1].matchAll(/Part (\d+) of 20/g), ([, part]) => Number(part))
    expect(named.sort((a, b) => a - b)).toEqual(Array.from({ length: 17 }, (_, at) => at + 3))
  })
})

describe('what was said in passing, in a headless DSH', async () => {
  const session = (label, age, ...exchanges) => ({
    label,
    at: daysAgo(age),
    turns: exchanges.map(([user, assistant]) => ({ user, assistant })),
  })
  const home = await sharedHome({
    sessions: [
      session('planned', 90, ['When is the rollout?', 'We decided to do the rollout by 3 March.']),
      session(
        'moved',
        20,
        ['The rollout is slipping. Can we move it?', 'I suggest May 12.'],
        ['go with that', 'Done.'],
      ),
      session('export', 20, ['Large exports fail with 502', 'Streamed the rows.']),
      session('colour', 2, ['Make the export button green', 'Done.']),
    ],
  })

  it('comes first', async () => {
    const questions = ['What is the final decision on the rollout?', 'How did we fix the export bug?']
    const answers = await callTools(
      home,
      questions.map((question) => ({ name: 'search_history', args: { question } })),
    )
    expect(answers.map((answer) => firstResult(answer).split(' ')[1])).toEqual(['moved', 'export'].map(sessionId))
  })
})

it('words the skill with the name that the settings give the tool', async () => {
  const home = await testHome({ settings: { 'dsh-seek': { toolNames: { search_history: 'ask_past' } } } })
  const skill = await callTool(home, 'skill', { name: 'search-connectors' })
  expect(skill).toContain('`ask_past`')
  expect(skill).not.toContain('search_history')
})

describe('the words of software, in a headless DSH', async () => {
  const asked = {
    'how did we fix java.lang.NullPointerException?': 'A NullPointerException in checkout',
    'what did we decide about :has()?': 'Style the card with div:has(img)',
    'what about the response?': 'Compress responses',
    'what did we add?': 'Added a footer',
    nextjs: 'Upgrade Next.js',
    一对多怎么定的: '一对多用外键',
  }
  const chats = Object.values(asked).map((user) => ({
    label: user,
    at: daysAgo(5),
    turns: [{ user, assistant: 'ok' }],
  }))
  const preface = 'The server has only two workers, so I am keeping the number of connections low for this first round.'
  const tools = [{ name: 'bash', args: { command: 'autocannon -c 200' }, result: '850', preface }]
  const load = {
    label: 'load',
    at: daysAgo(5),
    turns: [{ user: 'Run a load test', tools, assistant: 'It is fast. '.repeat(6) }],
  }
  const home = await sharedHome({ sessions: [...chats, load, sessions.at(-1)] })

  it('quote the command that a turn ran, and what the agent said before it', async () =>
    expect(await callTool(home, 'search_history', { question: 'which command ran the load test?' })).toContain(
      `“${preface}” · turn 1 tool-call: “bash command: autocannon -c 200”`,
    ))

  it('find their one session, and the open work of earlier days is on the agenda for today', async () => {
    const questions = [...Object.keys(asked), 'what do I need to do today?']
    const answers = await callTools(
      home,
      questions.map((question) => ({ name: 'search_history', args: { question } })),
    )
    expect(answers.slice(0, -1).map((text) => text.match(/(?<=^\d+\. )\S+/gm))).toEqual(
      chats.map(({ label }) => [sessionId(label)]),
    )
    expect(firstResult(answers.at(-1))).toContain('Backfill the puffin index')
  })
})

const said = (label: string, user: string) => ({ label, at: daysAgo(5), turns: [{ user, assistant: 'ok' }] })

it('shows the one long session that has every keyword, behind many short ones with one', async () => {
  const short = ['webhook', 'retries'].flatMap((word) =>
    Array.from({ length: 12 }, (_, at) => said(`${word}${at}`, `Check ${word} ${at}. Checked ${word} ${at}.`)),
  )
  const long = said('long', `Plan the webhook.\n\n${'The other steps ran as usual. '.repeat(1500)}\n\nAdd retries.`)
  const home = await testHome({ sessions: [...short, long] })
  const answer = await callTool(home, 'search_history', { question: 'how are webhook retries implemented?', limit: 3 })
  expect(answer).toMatch(/^3 results for webhook, retries \(/)
  expect(answer).not.toMatch(/\bOR\b/)
  expect(answer).toContain(`\n3. ${sessionId('long')} `)
})

it('shows the session that tells of the fix, behind many short ones on the subject', async () => {
  const short = Array.from({ length: 30 }, (_, at) => said(`seen${at}`, `Open outbox ${at}. Opened outbox ${at}.`))
  const fix = said('fix', `${'The other steps ran as usual. '.repeat(40)}\n\nThe outbox was fixed with a lock.`)
  const home = await testHome({ sessions: [...short, fix] })
  expect(await callTool(home, 'search_history', { question: 'how did we fix the outbox?' })).toContain('with a lock')
})

describe('in a session that was compacted', async () => {
  const turns = [
    { user: 'staging port is 6543', assistant: 'noted' },
    { compaction: 'We set up staging.', user: 'carry on', assistant: 'ok' },
  ]
  const dsh = await sharedWeb(
    await sharedHome({ sessions: [{ label: 'long', title: 'Setup', at: daysAgo(2), turns }] }),
  )

  it('finds the turn that the summary left out', async () => {
    dsh.model.script = inOrder(
      { toolCalls: [{ name: 'search_history', args: { question: '6543' } }] },
      { text: 'Found.' },
    )
    const { page } = await dsh.open({ session: sessionId('long') })
    await sendMessage(page, 'What was 6543?')
    const answer = () =>
      dsh.model.requests.flatMap(({ messages }) => messages).findLast(({ role }) => role === 'tool')?.content
    await expect.poll(answer, { timeout: 60_000 }).toContain('turn 1 user: “staging port is 6543”')
    expect(firstResult(answer()!)).toContain(sessionId('long'))
    expect(answer()).not.toContain('What was 6543')
  })

  it('finds what was compacted of the very turn that asks', async () => {
    const step = (text) => ({
      text: text + ' More to come.'.repeat(300),
      toolCalls: [{ name: 'bash', args: { command: 'true', description: 'Go on' } }],
    })
    const steps = [step('The quokka batch size is 750.'), step('Next.'), step('Last.')]
    const search = { toolCalls: [{ name: 'search_history', args: { question: 'quokka batch size' } }] }
    const afterwards = inOrder({ text: 'Work goes on.' }, search, { text: 'Found.' })
    let isFull = false
    dsh.model.script = (request) => {
      if (isFull) return afterwards(request)
      if (steps.length > 0) return steps.shift()
      isFull = true
      throw new Error("This model's maximum context length is 1000 tokens")
    }
    const { page } = await dsh.open({ session: sessionId('long') })
    await sendMessage(page, 'Migrate the exporter')
    const mentions = () => dsh.model.requests.at(-1).messages.filter(({ content }) => content.includes('size is 750'))
    await expect
      .poll(mentions, { timeout: 60_000 })
      .toEqual([{ role: 'tool', content: expect.stringMatching(/^1\. .*turn \d assistant: .*size is 750/m) }])
  })
})

describe("after a choice in DSH's own form", async () => {
  const turns = [{ user: 'hello', assistant: 'hi' }]
  const dsh = await sharedWeb(
    await sharedHome({
      sessions: ['mail', 'relay'].map((label) => ({ label, title: 'Setup', at: daysAgo(2), turns })),
    }),
  )

  it('quotes what the person chose', async () => {
    const options = [{ label: 'SendGrid' }, { label: 'Postmark' }]
    const questions = [{ id: 'q1', question: 'Which mail provider should I use?', options }]
    dsh.model.script = inOrder(
      { toolCalls: [{ name: 'ask_user_question', args: { questions } }] },
      { text: 'The client is written.' },
      { toolCalls: [{ name: 'search_history', args: { question: 'Which mail provider did we choose?' } }] },
      { text: 'Found.' },
    )
    const { page } = await dsh.open({ session: sessionId('mail') })
    await sendMessage(page, 'Set up a mail provider')
    await page.getByText('Postmark', { exact: true }).last().click()
    await page.getByRole('button', { name: /^Submit/ }).click()
    await page.getByText('The client is written.').waitFor()
    await sendMessage(page, 'Remind me')
    const answer = () =>
      dsh.model.requests.flatMap(({ messages }) => messages).findLast(({ role }) => role === 'tool')?.content
    await expect.poll(answer, { timeout: 60_000 }).toMatch(/^1\. .*"selected":\["Postmark"\].*reaches a conclusion/m)
  })

  it('masks a password that the person typed', async () => {
    const questions = [{ id: 'q1', question: 'Enter the relay password to continue.' }]
    const todos = [{ content: 'Replace Wint3r-Sun-88 on the relay', status: 'pending' }]
    dsh.model.script = inOrder(
      { toolCalls: [{ name: 'ask_user_question', args: { questions } }] },
      { toolCalls: [{ name: 'todo_write', args: { todos } }] },
      { text: 'The relay took Wint3r-Sun-88.' },
    )
    const { page } = await dsh.open({ session: sessionId('relay') })
    await sendMessage(page, 'Connect to the relay')
    await page.getByPlaceholder('Type your answer').fill('Wint3r-Sun-88')
    await page.getByRole('button', { name: /^Submit/ }).click()
    await page.getByText('The relay took Wint3r-Sun-88.').waitFor()

    const toolCalls = [
      { name: 'session_summary', args: { sessionId: sessionId('relay'), turn: 2, includeToolText: true } },
      { name: 'search_history', args: { question: 'What is left to do on the relay?' } },
    ]
    dsh.model.script = inOrder({ toolCalls }, { text: 'Looked it up.' })
    await openSession(page, sessionId('mail'))
    await sendMessage(page, 'Remind me')
    await page.getByText('Looked it up.').waitFor({ timeout: 60_000 })
    const [summary, answer] = dsh.model.requests.findLast(({ toolResults }) => toolResults.length > 0)!.toolResults
    expect(JSON.parse(summary).sessions[0].excerpt.join()).toMatch(/"custom":"\[redacted\]".*took \[redacted\]/s)
    expect(answer).toContain('Replace [redacted] on the relay')
    expect(summary + answer).not.toContain('Wint3r')
  })
})

describe('across git worktrees and dates', async () => {
  const decides = (label, age, workspace, choice) => ({
    label,
    workspace,
    at: daysAgo(age),
    turns: [{ user: 'Which database?', assistant: `We decided on ${choice}.` }],
  })
  const home = await sharedHome({
    sessions: [decides('main', 50, undefined, 'Postgres'), decides('branch', 3, 'feature', 'MySQL')],
  })

  it('sees a later decision in a sibling worktree, unless its days are ruled out', async () => {
    git(home.workspace(), 'init')
    git(home.workspace(), 'commit', '--allow-empty', '-m', 'Start')
    git(home.workspace(), 'worktree', 'add', '--detach', home.workspace('feature'))
    const [all, older] = await callTools(
      home,
      ['?', ', not from the last 2 wks?'].map((end) => ({
        name: 'search_history',
        args: { question: `What did we decide about the database${end}` },
      })),
    )
    expect(all).toMatch(/1\. .*MySQL.*\n2\. .*Postgres.*result 1 is a later decision/)
    expect(older).toMatch(/^1 result .*without last 2 wks = \d{4}-.*\n1\. .*Postgres/)
  })
})
