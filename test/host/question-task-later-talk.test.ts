// A later session often finishes or calls off a task without touching its list.
import { describe, expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const withTodo = (text, title = '', state = 'pending') =>
  chat('list', 20, ['Get started', 'Half of it is there.'], { title, tasks: [[text, state]] })
const smoothing = withTodo('Add elevation smoothing')
const done = chat('done', 5, ['The climb is too high', 'Noise was summed. I added elevation smoothing.'])

async function saidSince(sessions, question = 'List open tasks', ...more) {
  const { results } = (await questionRig(sessions).ask(question, ...more)).value
  const { laterTalk } = results.find(({ evidence }) => evidence.kind === 'task').evidence
  return laterTalk && [laterTalk.session.id, ...laterTalk.quotes.map(({ snippet }) => snippet.text)]
}

describe('an open task is shown with', () => {
  it('the last that was said of it, and its place', async () => {
    const earlier = chat('earlier', 9, ['Is it in?', 'Elevation smoothing is still missing.'])
    const { lines } = await questionRig([smoothing, earlier, done]).ask("What's left to do?")
    expect(lines[1]).toContain(
      'pending: “Add elevation smoothing” · said since, in done on 2026-12-20, turn 1 assistant: “Noise was summed. I added elevation smoothing.”',
    )
  })

  it('the last mention, though an older one is in a session that was resumed since', async () => {
    const lines = ['Is it in?', 'Elevation smoothing is still missing.', 'Enlarge the logo', 'Done.']
    expect((await saidSince([smoothing, resumed(chat('earlier', 9, lines), 2, 1), done]))[0]).toBe('done')
  })

  it('a request and its reply', async () => {
    const later = chat('later', 5, ['把退款接口弄完', '联调通过了。'])
    expect(await saidSince([withTodo('实现退款接口'), later], '还有什么没做？')).toEqual([
      'later',
      '把退款接口弄完',
      '联调通过了。',
    ])
  })

  it.each([
    ['GraphQL API', 'Drop GraphQL, nobody asked for it'],
    ['gRPC 改造', 'gRPC 不搞了'],
  ])('the calling off of all of "%s"', async (title, request) => {
    const later = chat('later', 5, [request, 'I deleted the branch.'])
    expect(await saidSince([withTodo('Write the invoice resolvers', title), later])).toContain(request)
  })

  it.each([
    ['Get GPU quota raised', 'They approved the GPU quota'],
    ['Port geofence DAG to pod operator', 'The geofence DAG ran green'],
    ['个人中心迁移到 Riverpod', '个人中心也迁完了'],
  ])('a mention that has only some words of "%s"', async (todo, news) => {
    expect(await saidSince([withTodo(todo), chat('later', 5, [news, 'Good.'])])).toContain(news)
  })

  it('its mention where the question asks whether it was done', async () => {
    expect((await saidSince([smoothing, done], 'Did we add elevation smoothing?'))[0]).toBe('done')
  })

  it('its mention where the question keeps to its workspace', async () => {
    expect((await saidSince([smoothing, done], 'List open tasks in:shop'))[0]).toBe('done')
  })

  it('a warning, since there may be no mention of its end', async () => {
    const textOf = async (state) => (await questionRig([withTodo('Add smoothing', '', state)]).ask('type:todo')).text
    expect(await textOf('pending')).toContain('may have been finished since')
    expect(await textOf('completed')).not.toContain('may have been finished since')
  })

  it('a later turn of its own session', async () => {
    const lines = ['Get started', 'Elevation smoothing is next.', 'Go on', 'Elevation smoothing is in.']
    const session = resumed(chat('list', 20, lines, { tasks: [['Add elevation smoothing', 'pending']] }), 2, 19)
    expect(await saidSince([session])).toEqual(['list', 'Elevation smoothing is in.'])
  })

  it('the work, however often it was retold since', async () => {
    const retellings = [1, 2, 3, 4].map((age) =>
      chat(`asked${age}`, age, ['What is left?', 'Elevation smoothing.'], { recallTurns: [1] }),
    )
    expect((await saidSince([smoothing, done, ...retellings]))[0]).toBe('done')
  })

  it('its place alone, rather than that another task is left out', async () => {
    const names = Array.from(
      { length: 50 },
      (_, at) => `widget${String.fromCharCode(97 + (at % 25), 97 + Math.floor(at / 25))}x`,
    )
    const list = chat('list', 20, ['Go', 'Listed.'], { tasks: names.map((name) => [name, 'pending']) })
    const later = chat(
      'later',
      5,
      names.flatMap((name) => [`${name} ${'请处理一下这个。'.repeat(40)}`, '好的。'.repeat(60)]),
    )
    const { text } = await questionRig([list, later]).ask('List open tasks', { limit: 50 })
    expect(text.match(/todo, pending.*said since, in later/g)).toHaveLength(50)
  })

  it.each([
    [['Go on', 'What is the password?', 'For the SMTP relay use Tr0ub4dor&3xQ', 'Done.']],
    [['The SMTP relay accepts mailer / Tr0ub4dor&3xQ', 'Done.']],
  ])('one word alone of a message that may hold a password: %j', async (lines) => {
    expect(await saidSince([withTodo('Configure the SMTP relay'), chat('later', 5, lines)])).toEqual([
      'later',
      '…SMTP…',
      'Done.',
    ])
  })

  it('no secret', async () => {
    const later = chat('later', 5, ['Go', 'Elevation smoothing is in, with API_KEY=hunter2hunter2'])
    expect(await saidSince([smoothing, later])).toEqual(['later', 'Elevation smoothing is in, with API_KEY=[redacted]'])
  })
})

describe('nothing is shown', () => {
  const saying = (age, details) => chat('other', age, ['Well?', 'I added elevation smoothing.'], details)

  it.each([
    ['from before the task', saying(30)],
    ['of another project', saying(5, { cwd: '/projects/blog' })],
    ['that only retells history', saying(5, { recallTurns: [1] })],
    ['from the turn that asks', chat('caller', 0, ['Is elevation smoothing open?'])],
    [
      'whose words lie apart',
      chat('other', 5, ['Go', `The elevation is read. ${'Then more. '.repeat(9)}Font smoothing is on.`]),
    ],
  ])('%s', async (_, other) => expect(await saidSince([smoothing, other])).toBeUndefined())

  it.each(['Add drag and drop to the dashboard', "Don't drop the dashboard"])('for "%s"', async (request) => {
    const later = chat('later', 5, [request, 'Done.'])
    expect(await saidSince([withTodo('Add a CSV export', 'Dashboard'), later])).toBeUndefined()
  })

  it.each([
    ['Add pagination to customer orders', 'Cancel the test customer orders'],
    ['Migrate Redis', 'Redis timed out once'],
  ])('of "%s" in "%s"', async (todo, request) => {
    expect(await saidSince([withTodo(todo), chat('later', 5, [request, 'Done.'])])).toBeUndefined()
  })

  it('for a step that every feature has', async () => {
    const later = chat('later', 5, ['Run the unit tests', 'The unit tests pass.'])
    expect(await saidSince([withTodo('Run the unit tests'), later])).toBeUndefined()
  })

  it('of an archived session, if those are ruled out', async () => {
    const archived = chat('archived', 5, ['Well?', 'I added elevation smoothing.'])
    expect(await saidSince([smoothing, archived], 'List open tasks -is:archived')).toBeUndefined()
  })

  it('for a finished task', async () => {
    const finished = withTodo('Add elevation smoothing', '', 'completed')
    expect(await saidSince([finished, done], 'Which tasks are done?')).toBeUndefined()
  })

  it.each(['List open tasks -noise', 'open tasks in:tasks', 'open tasks before:2026-12-10'])(
    'that the question rules out: %s',
    async (question) => expect(await saidSince([smoothing, done], question)).toBeUndefined(),
  )
})
