import { expect, it } from 'vitest'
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
