import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const bash = (command) => ['tool-call', `bash\ncommand: ${command}\ndescription: Let's see`]
const edit = (path, tool = 'edit') => ['tool-call', `${tool}\nfile_path: ${path}\nnew_string: b`]
const output = (text) => ['tool-result', text]
const ask = (question, ...sessions) => questionRig(sessions).ask(question)

describe('what became of a file', () => {
  const sessions = [
    chat('timeout', 9, ['Requests hang', edit('src/http/client.ts'), 'I added a timeout.']),
    chat('read', 6, ['What does client.ts do?', 'client.ts wraps fetch. We need not change client.ts.']),
    chat('agent', 4, ['Send our user agent', edit('src/http/client.ts'), 'Done.']),
  ]

  it.each([
    'what did we change in client.ts?',
    'what has changed in src/http/client.ts',
    'what changes did we make to client.ts?',
    'which sessions edited client.ts?',
    'have we ever touched client.ts?',
    'client.ts 改了什么',
    'client.ts 里做过哪些修改？',
    '哪些会话改过 client.ts',
  ])('is told by its edits, the latest first: %s', async (question) => {
    const { places, lines } = await ask(question, ...sessions)
    expect(places).toEqual(['agent', 'timeout', 'read'])
    expect(lines[0]).not.toContain('dropped')
  })

  it('is also told by a change that the agent only reports', async () => {
    const told = chat('told', 1, ['Go on', 'I changed the timeout in client.ts to 30 s with sed.'])
    expect((await ask('what did we change in client.ts?', ...sessions, told)).places[0]).toBe('told')
  })

  it.each(['what changed in Plotly.js?', 'what did we change in Next.js?', 'what did we change in users.email?'])(
    'is not what %j asks',
    async (question) => expect((await ask(question, ...sessions)).first).toContain('for change'),
  )
})

describe('whether something was done by a date', () => {
  it('is also answered by what was done after it', async () => {
    const planned = chat('planned', 40, ['We need to ship the importer', 'We could ship the importer after review.'])
    const shipped = chat('shipped', 1, ['Release it', 'Shipped the importer.'])
    expect((await ask('did we ship the importer before last week?', planned, shipped)).places).toContain('shipped')
  })

  it('is not answered by installing the program', async () => {
    const ran = chat('ran', 9, ['Go on', bash('pytest -q'), 'Done.'])
    const installed = chat('installed', 1, ['Go on', bash('pip install pytest'), output('Installed pytest'), 'Done.'])
    const { places, lines } = await ask('did we run the tests yesterday?', ran, installed)
    expect(places).toEqual(['ran'])
    expect(lines[0]).toContain('dropped the dates: yesterday')
  })
})

describe('the last time', () => {
  const old = chat('old', 20, [
    'Run the tests, commit, push, and edit vercel.json. 测试',
    'I ran the tests. I committed and pushed. The commit edited vercel.json.',
  ])

  it.each([
    ['when did we last run the tests?', bash('uv run pytest -m browser')],
    ['when did we last run the tests?', bash('python -m pytest')],
    ['上次跑测试是什么时候', bash('npx vitest run')],
    ['what was the last commit?', bash('git commit -m "Add tar"')],
    ['what did we last commit?', bash('git commit -m "Add tar"')],
    ['when did we last push?', bash(`git commit -m "$(cat <<'EOF'\nIt's done\nEOF\n)" && git push`)],
    ['when did we last push?', bash('git commit -m "Paths\n\nfix: urls" && git push')],
    ['when did we last push?', bash('git -C ../site push')],
    ['when did we last edit vercel.json?', edit('/app/vercel.json')],
    ['when was vercel.json last modified?', edit('/app/vercel.json')],
    ['上次修改 vercel.json 是什么时候', edit('/app/vercel.json')],
  ])('is a later call, which is quoted: %s %j', async (question, call) => {
    const { lines } = await ask(question, old, chat('new', 1, ['Go on', call, 'Done.']))
    expect(lines[1]).toMatch(/^1\. new .*tool-call/)
  })

  it('that a file was edited is no later mention or command', async () => {
    const edited = chat('edited', 9, ['Go on', edit('build.sh'), 'Done.'])
    const ran = chat('ran', 1, ['Run build.sh', bash('./build.sh'), 'build.sh works.'])
    expect((await ask('when did we last edit build.sh?', edited, ran)).places[0]).toBe('edited')
    expect((await ask('when did we last run build.sh?', edited, ran)).places[0]).toBe('ran')
  })

  it.each([
    ['when did we last edit config.js?', edit('/app/config.js'), edit('/app/vite.config.js')],
    [
      'when did we last edit vercel.json?',
      edit('vercel.json'),
      'I updated the README to match the routes in vercel.json.',
    ],
    ['when did we last edit index.ts?', edit('src/index.ts'), edit('src/index.tsx')],
    ['when did we last run the linter?', bash('ruff check .'), bash('ruff format .')],
    ['when did we last run the tests?', bash('pytest'), bash('pytest --version')],
    ['when did we last run the tests?', bash('pytest'), bash('test -f .env || mkdir tests')],
    ['did we run the migration?', 'I ran the migration on staging.', 'I wrote the migration. The migration is in db/.'],
    ['have we run the backfill?', bash('./backfill'), bash('cat backfill.py')],
    ['when did we last update Node.js?', 'Updated Node.js to 22.', 'Node.js has fetch.'],
  ])('is nothing later that is only alike: %s', async (question, deed, other) => {
    const { places } = await ask(question, chat('deed', 9, ['Go on', deed]), chat('other', 1, ['Go on', other]))
    expect(places[0]).toBe('deed')
  })

  it('that a file was changed may be one that the agent only tells of', async () => {
    const told = chat('told', 2, ['Upgrade React', 'Updated package.json to React 19.'])
    const edited = chat('edited', 30, ['Fix package.json', edit('package.json')])
    expect((await ask('when was package.json last changed?', edited, told)).places[0]).toBe('told')
  })

  it('is that of the asking project, though another has a later one', async () => {
    const own = chat('own', 20, ['Go on', bash('git commit -m x'), 'Done.'])
    const other = chat('other', 1, ['Commit it', 'I committed it. The commit is 17015f9.'], { cwd: '/projects/blog' })
    const { places } = await questionRig([own, other]).ask('when did we last commit?', {}, { cwd: own.info.cwd })
    expect(places).toEqual(['own', 'other'])
  })
})

it.each([
  'did we push yesterday?',
  'what did we push yesterday?',
  'how did we run the push?',
  'did we run git push?',
  'what was the commit message of the push?',
])('shows the call beside a reply that has the keywords: %s', async (question) => {
  const lines = ['Commit and push it', bash('git commit -m "Drop base tag" && git push'), 'Ready to push with git!']
  expect((await ask(question, chat('a', 1, lines))).lines[1]).toContain('Drop base tag')
})

describe('the last command', () => {
  const sessions = [
    chat('build', 6, ['Build it', bash('npm run build --verbose'), 'We decided that it works.']),
    chat('release', 2, ['Release it', bash('npm publish'), 'Released.', 'Tag it', bash('git push --tags'), 'Done.']),
    chat('talk', 1, ['What is a monad?', 'A way to chain steps.']),
  ]

  it.each([
    'what was the last command we ran?',
    "what's the last shell command?",
    'which command did we run last?',
    '最后执行的命令是什么',
    '上一条命令是什么？',
  ])('is the last call of the last session that ran one: %s', async (question) => {
    const { places, lines } = await ask(question, ...sessions)
    expect(places).toEqual(['release', 'build', 'talk'])
    expect(lines[1]).toContain('git push --tags')
    expect(lines[1]).not.toContain('npm publish')
  })

  it.each(['what was the last npm command we ran?', '最后一次执行的 npm 命令是什么'])(
    'may be that of one program: %s',
    async (question) => {
      const { first, lines } = await ask(question, ...sessions)
      expect(first).toContain('for npm (')
      expect(lines[1]).toMatch(/^1\. release .*npm publish/)
    },
  )

  it('is the same with a variant', async () => {
    const variants = ['most recent build command executed']
    expect((await questionRig(sessions).ask('what was the last command?', { variants })).places[0]).toBe('release')
  })

  it('is not what "the latest build command" asks', async () => {
    const stated = chat('stated', 1, ['What is the build command?', 'The build command is now `pnpm turbo build`.'])
    expect((await ask('what is the latest build command?', ...sessions, stated)).places[0]).toBe('stated')
  })

  it('keeps to the days that are named', async () => {
    expect((await ask('what was the last command we ran 6 days ago?', ...sessions)).places[0]).toBe('build')
  })

  it('is not what "the last command in the script" asks', async () => {
    expect((await ask('what is the last command in the script?', ...sessions)).first).toContain('command, script')
  })
})

describe('the last failure', () => {
  const sessions = [
    chat('disk', 60, ['The backup failed, the backup job fails', 'The backup failed on a full disk. It works now.']),
    chat('key', 30, ['The backup failed last night', 'The backup failed because its key had expired.']),
    chat('alerts', 9, ['Look at the alerts', 'The backup failed at 02:00.']),
  ]

  it.each(['when did the backup last fail?', 'when was the last time the backup failed?'])(
    'is the latest that is told of: %s',
    async (question) => expect((await ask(question, ...sessions)).places[0]).toBe('alerts'),
  )

  it.each([
    'If the backup failed, cron would mail us.',
    'The backup has not failed since.',
    'I added an alert for a failed backup.',
    'We now retry failed backup uploads.',
    'It mails you when the backup has failed.',
    'It posts "Backup failed" to the channel.',
    'The backup is fine, but the deploy failed.',
  ])('is no later %j', async (reply) => {
    const later = chat('later', 1, ['Go on', reply])
    expect((await ask('when did the backup last fail?', ...sessions, later)).places[0]).not.toBe('later')
  })
})

describe('an error that is asked for', () => {
  const session = chat('a', 1, [
    'Make it installable',
    bash('ls build'),
    output('ls: No such file or directory'),
    bash('uv tool install .'),
    output('ValueError: no files to ship'),
    'Done.',
    'Document it',
    'The README now explains uv tool install.',
  ])

  it('is that of the command, in whichever turn', async () => {
    const { lines } = await ask('what was the error when we ran uv tool install?', session)
    expect(lines[1]).toContain('ValueError: no files to ship')
    expect(lines[1]).not.toContain('No such file')
  })

  it("is that of the passage's turn, though the command failed earlier too", async () => {
    const earlier = ['Go on', bash('npm run build'), output('Error: no entry'), 'Fixed.']
    const later = ['Upgrade vite', bash('npm run build'), output('Error: ESM only'), 'The build gave an error.']
    const { lines } = await ask('what was the build error?', chat('a', 1, [...earlier, ...later]))
    expect(lines[1]).toContain('ESM only')
    expect(lines[1]).not.toContain('no entry')
  })

  it('is none of a turn on something else', async () =>
    expect((await ask('what was the error in the README?', session)).lines[1]).not.toContain('· turn 1 tool-result'))

  it.each([
    ['[exit code: 1]', true],
    ['', false],
  ])('may be indented if the command failed: %j', async (end, isShown) => {
    const built = output(`Building\n    ValueError: no files\n${'more of the log\n'.repeat(40)}${end}`)
    const { lines } = await ask('what error did the wheel give?', chat('a', 1, ['Build the wheel', built, 'No error.']))
    expect(lines[1].includes('ValueError')).toBe(isShown)
  })

  it('may be a test that failed', async () => {
    const lines = ['Add tar support', output('FAILED test_unit.py::test_nested'), 'Tar support is in; no test failed.']
    expect((await ask('which test failed for tar support?', chat('a', 1, lines))).lines[1]).toContain('test_nested')
  })
})

describe('the files that were changed', () => {
  const filesOf = async (...lines) => {
    const answer = await ask('which files did we change for tar support?', chat('a', 1, lines))
    return { files: answer.lines[1].match(/\w+(?=\.py)/g), line: answer.lines[1] }
  }

  it('include those of another matching turn that have a keyword', async () => {
    const first = ['We should support tar archives', edit('tar.py'), edit('typo.py'), 'Done.']
    const { files } = await filesOf(...first, 'Polish the tar support', edit('cli.py'), 'Tar support is polished.')
    expect(files).toEqual(['tar', 'cli'])
  })

  it('are each listed once, and counted where they do not fit', async () => {
    const edits = Array.from({ length: 10 }, (_, at) => [edit(`f${at}.py`, 'write'), edit(`f${at}.py`)]).flat()
    const { files, line } = await filesOf('Add tar support', ...edits, 'Done.')
    expect(new Set(files).size).toBe(7)
    expect(line).toContain('3 more calls not shown')
  })
})

it.each([
  'What is the command to seed the database?',
  'Which command seeds the database?',
  'What command do I use to seed the database?',
  'How was the database seeded with pnpm?',
])('quotes the call for %j', async (question) => {
  const seeded = chat('seeded', 5, [
    'Seed the database',
    bash('ls'),
    bash('pnpm tsx scripts/fill.ts'),
    'Seeded 500 rows.',
  ])
  expect((await questionRig([seeded]).ask(question)).text).toContain('pnpm tsx scripts/fill.ts')
})

it('answers "what is the command to…?" with one that was said, before calls that only have its words', async () => {
  const said = chat('said', 9, ['Which command deploys the app?', 'The command is make ship.'])
  const read = chat('read', 2, ['Fix the deploy log of the app', bash('cat app/deploy.ts'), 'Fixed.'])
  expect((await questionRig([said, read]).ask('What is the command to deploy the app?')).places[0]).toBe('said')
})
