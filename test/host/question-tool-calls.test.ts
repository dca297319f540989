import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

it('takes the answer to a form that a program put for the conclusion', async () => {
  const session = chat('a', 1, [
    'Set up a mail provider',
    ['tool-call', 'ask_user_question\nquestion: Which mail provider?\nlabel: SendGrid\nlabel: Postmark'],
    ['tool-result', '{"answers":[{"id":"q1","selected":["Postmark"]}]}'],
    'Done.',
  ])
  const fragments = session.fragments.map((one) => (one.source === 'tool-result' ? { ...one, seq: one.seq - 1 } : one))
  const { value, text } = await questionRig([{ ...session, fragments }]).ask('Which mail provider did we choose?')
  expect(value.results[0]).toMatchObject({ standing: 'conclusion' })
  expect(text).toContain('"selected":["Postmark"]')
})

it('lists the files of a patch, and none that a written text only names', async () => {
  const patch =
    '*** Begin Patch\n*** Update File: src/a.ts\n*** Move to: src/b.ts\n@@\n+src/x.ts\n*** Add File: src/c.ts'
  const calls = [
    `apply_patch\ninput: ${patch}`,
    'write\nfile_path: src/d.ts\ncontent: apply_patch\n*** Add File: src/y.ts',
  ]
  const session = chat('a', 1, ['Go', ...calls.map((call) => ['tool-call', call] as const), 'Done.'])
  const { text } = await questionRig([session]).ask('which files did we change yesterday?')
  expect(text.match(/(?<=src\/)\w/g)).toEqual([...'abcd'])
})

it.each([
  ['when did we last deploy?', true],
  ['when was the last time we deployed?', true],
  ['上次 deploy 是什么时候', true],
  ['when did we last talk about the deploy?', false],
])('finds the last deed in a call, though an older message names it: %s', async (question, isFound) => {
  const sessions = [
    chat('howto', 80, ['How do we deploy to staging?', 'Run fly deploy.']),
    chat('prod', 1, ['Ship the hotfix.', ['tool-call', 'bash\ncommand: fly deploy'], 'It is live.']),
    chat('read', 0, ['Bump lodash', ['tool-result', 'deploy.sh'], 'Bumped.']),
  ]
  expect((await questionRig(sessions).ask(question)).places.toSorted()).toEqual(isFound ? ['howto', 'prod'] : ['howto'])
})

it('puts the last deed first, before many older sessions that say more about it and a later plan', async () => {
  const older = Array.from({ length: 30 }, (_, at) =>
    chat(`old${at}`, 20 + at, [`Deploy build ${at}, the deploy is late`, `Deployed ${at}.`], { title: 'Deploy' }),
  )
  const last = chat('last', 2, [
    'Ship the hotfix',
    'The tests pass, the tag is made, and I deployed it, so you can try it.',
  ])
  const plan = chat('plan', 1, ['Add a banner', 'Added. We will deploy it on Monday.'])
  expect((await questionRig([...older, last, plan]).ask('when did we last deploy?')).places[0]).toBe('last')
})

it.each([
  ['when did we last deploy?', ['tool-call', 'bash\ncommand: git add scripts/deploy.sh']],
  ['when did we last deploy?', ['tool-call', 'bash\ncommand: kubectl get deploy']],
  ['when did we last deploy?', ['tool-call', 'bash\ncommand: ./deploy.sh --dry-run']],
  ['when did we last deploy?', ['tool-call', 'bash\ncommand: cat > a.md <<EOF\ndeploy it\nEOF']],
  ['when did we last deploy?', 'The deployed bundle has a 1x image.'],
  ['when did we last deploy?', 'Nothing was deployed.'],
  ['上次部署是什么时候', '你可以通过 Docker 部署。'],
  ['上次部署是什么时候', '加了一节部署说明。'],
])('takes no later talk or look for the last deed: %s %j', async (question, line) => {
  const real = chat('real', 9, ['Deploy it, 部署吧', 'Deployed v3. 已部署。'], { title: 'Deploy 部署' })
  expect((await questionRig([real, chat('other', 1, ['Go on', line])]).ask(question)).places[0]).toBe('real')
})

describe('a later attempt', () => {
  const call = (command) => ['tool-call', `bash\ncommand: ${command}`]
  const firstOf = async (question, command, ...later) => {
    const done = chat('done', 9, ['Deploy and test it, 部署吧', call(command), 'Deployed v3, tests pass. 已部署。'], {
      title: 'Deploy, tests, 部署',
    })
    const attempt = chat('attempt', 1, ['Ship it', call(command), ...later])
    return (await questionRig([done, attempt]).ask(question)).places
  }

  it.each([
    ['when did we last deploy?', 'The deploy failed: the token has expired.'],
    ['when did we last deploy?', 'That failed, as the token has expired.'],
    ['when did we last deploy?', 'You declined the command, so I stopped.'],
    ['when did we last deploy?', "I couldn't deploy without a token."],
    ['when did we last deploy?', 'The build succeeded, but the deploy failed.'],
    ['上次部署是什么时候', '部署失败，令牌过期了。'],
    ['上次部署是什么时候', '命令被拒绝了。'],
  ])('follows the last deed if it came to nothing: %s %s', async (question, reply) => {
    expect(await firstOf(question, 'fly deploy', reply)).toEqual(['done', 'attempt'])
  })

  it.each([
    ['when did we last deploy?', 'fly deploy', ['The deploy is live, but one smoke check failed.']],
    [
      'when did we last deploy?',
      'fly deploy',
      ['The deploy failed.', call('fly deploy --now'), ['assistant', 'Live.']],
    ],
    ['when did we last deploy?', 'fly deploy', ['The deploy did not need a migration.']],
    ['when did we last deploy?', 'fly deploy', ['The first deploy failed on a token, so I set it and retried.']],
    ['when did we last deploy?', 'fly deploy', ['The deploy ended with 0 failed checks.']],
    ['when did we last deploy?', 'fly deploy', ["You didn't name a region, so I used iad."]],
    ['when did we last deploy?', 'fly deploy', ['Done. This deploy fixes the failed logins.']],
    ['when did we last try to deploy?', 'fly deploy', ['The deploy failed: no token.']],
    ['when did we last run the tests?', 'npm test', ['Three tests failed.']],
  ])('is the last deed otherwise: %s %s %j', async (question, command, later) => {
    expect((await firstOf(question, command, ...later))[0]).toBe('attempt')
  })
})

describe('something that was run', () => {
  const old = chat('old', 9, ['Run the tests and the migration', 'I ran the tests and the migration. 执行了迁移。'], {
    title: 'Run the tests, 执行迁移',
  })

  it.each([
    ['when did we last run the tests?', ['tool-call', 'bash\ncommand: npm test']],
    ['when did we last run npm test?', ['tool-call', 'bash\ncommand: npm test']],
    ['did we run the tests yesterday?', ['tool-call', 'bash\ncommand: npm test']],
    ['when was the last time we ran the migration?', ['tool-call', 'bash\ncommand: npx prisma migrate deploy']],
    ['when was the migration last run?', ['tool-call', 'bash\ncommand: npx prisma migrate deploy']],
    ['上次执行迁移是什么时候', ['tool-call', 'bash\ncommand: npx prisma migrate deploy']],
    ['when did we last run the migration?', 'The schema is in order, and I ran the migration, so you can go on.'],
    ['上次执行迁移是什么时候', '表结构正常，我跑了迁移，你可以继续。'],
  ])('is found without that verb: %s %j', async (question, line) => {
    expect((await questionRig([old, chat('last', 1, ['Go on', line])]).ask(question)).places[0]).toBe('last')
  })

  it.each([
    ['did we run out of disk?', 'run, disk'],
    ['why does the run hang?', 'run, hang'],
    ['上次执行计划变慢是什么时候', '执行, 计划, 变慢'],
  ])('keeps the word elsewhere: %s', async (question, keywords) => {
    expect((await questionRig([]).ask(question)).first).toContain(`for ${keywords} (`)
  })
})

it('quotes the command that did what is asked', async () => {
  const session = chat('a', 1, [
    'Restore the staging database',
    ['tool-call', 'bash\ncommand: pg_restore --clean -j 4 shop.dump'],
    'All 48 tables are there.',
  ])
  const { text } = await questionRig([session]).ask('Which command restored the staging database?')
  expect(text).toContain('pg_restore --clean')
})

it('does not point to from:tool once that was tried and dropped', async () => {
  const rig = questionRig([chat('a', 1, ['The deploy failed', 'Node was too old.'])])
  expect((await rig.ask('Why did the deploy fail?')).text).toContain('which from:tool searches')
  const { first, text } = await rig.ask('Why did the deploy fail? from:tool')
  expect(first).toContain('dropped the filters: from:tool')
  expect(text).not.toContain('which from:tool searches')
})

it('reads the one result with a keyword, though many have another', async () => {
  const results = (state) => [1, 2, 3, 4, 5].map((worker) => ['tool-result', `ledgerd worker ${worker} ${state}`])
  const lines = [
    'Run the job',
    ...results('started'),
    ['tool-result', 'ECONNRESET'],
    ...results('stopped'),
    'It stopped.',
  ]
  const others = [1, 2, 3].map((age) =>
    chat(`other${age}`, age, ['Fetch it', ['tool-result', 'ECONNRESET'], 'No luck.']),
  )
  const { places, value } = await questionRig([chat('job', 5, lines), ...others]).ask('ledgerd ECONNRESET')
  expect([places[0], value.mode]).toEqual(['job', 'all'])
})

it.each(['from:all', 'from:user from:reasoning'])(
  'searches reasoning for %s, though prose has the words',
  async (filter) => {
    const rig = questionRig([
      chat('said', 3, ['What about the puffin cache?', 'Fine.']),
      chat('thought', 2, ['Speed it up', ['reasoning', 'The puffin cache must be flushed.'], 'Done.']),
    ])
    expect((await rig.ask(`puffin cache ${filter}`)).places).toEqual(['said', 'thought'])
  },
)

it('quotes a call that was repeated once, and so has room for the others', async () => {
  const retried = ['tool-call', 'bash\ncommand: terraform apply -auto-approve'] as const
  const calls = [retried, retried, retried, ['tool-call', 'bash\ncommand: terraform import vpc'] as const]
  const { text } = await questionRig([chat('a', 1, ['Set up the network peering', ...calls, 'It is up.'])]).ask(
    'network peering terraform',
  )
  expect(text.match(/terraform (?:apply|import)/g)).toEqual(['terraform apply', 'terraform import'])
})
