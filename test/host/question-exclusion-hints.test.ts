import { expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

it('says that a negated word was searched for, and how to exclude it', async () => {
  const rig = questionRig([chat('docker', 1, ['deploy with Docker', 'Done.']), chat('bare', 2, ['deploy it', 'Done.'])])
  const { text, value } = await rig.ask('deploy not docker')
  expect(value.notExcluded).toEqual(['docker'])
  expect(text).toContain('Searched for, and not left out: docker. If you meant to exclude, write -docker')
  const excluding = await rig.ask('deploy -docker')
  expect([excluding.places, excluding.value.notExcluded]).toEqual([['bare'], undefined])
})

it.each([
  ['deploy NOT docker', ['docker']],
  ['deploy, no Docker', ['Docker']],
  ['deploy, no docker or helm', ['docker', 'helm']],
  ['how did we deploy, no Docker please?', ['Docker']],
  ['deploy failures without Docker', ['Docker']],
  ['not from Bob', ['Bob']],
  ['budget notes not by Ana Ruiz', ['Ana Ruiz']],
  ['deploy not docker last week', ['docker']],
  ['ffmpeg errors not in Railway', ['Railway']],
  ['ffmpeg errors not on railway', ['railway']],
  ['ffmpeg errors outside of Railway', ['Railway']],
  ['works locally but not on Railway', ['Railway']],
  ['ffmpeg errors not on Railway', ['Railway']],
  ['iOS crashes, not on Android', ['Android']],
  ['which outages did we have outside of Docker?', ['Docker']],
  ['non-Docker deploys', ['Docker']],
  ['How do we deploy without Docker?', ['Docker']],
  ['deploys that do not use Docker', ['Docker']],
  ['非 Docker 的部署方式', ['Docker']],
  ['不用 Docker 的部署', ['Docker']],
  ['Supabase 以外的数据库方案', ['Supabase']],
  ['database options other than Supabase', ['Supabase']],
])('takes %j for a likely exclusion', (question, words) => expect(planOf(question).notExcluded).toEqual(words))

it.each([
  'file not found',
  'why did it not start?',
  'why does the server not start?',
  'did the build not finish?',
  'the build is not green',
  'cookie not set',
  'server not responding',
  'email NOT NULL',
  'no results',
  'curl no response',
  'query returns no rows',
  'build fails, no error',
  'error: no space',
  'no space left on device',
  'fatal: not a git repository',
  'there is no Docker',
  'tests fail without Docker',
  'why Postgres not MySQL?',
  '"deploy not docker"',
  'deploy, not docker',
  'deploy not docker -docker',
  'ffmpeg not in PATH',
  'the file is not in Git',
  'why does it work locally but not on Railway?',
  'click outside Modal',
  'non-blocking deploys',
  'non-Admin users cannot log in',
  'build is slow without Turbo',
  'does it work without Docker?',
  'Docker 以外的部署失败',
])('sees none in %j', (question) => expect(planOf(question).notExcluded).toEqual([]))

it('still shows what lacks that word', async () => {
  const fillers = Array.from({ length: 12 }, (_, at) => chat(`s${at}`, 30, [`Rename helper ${at}`, 'Renamed.']))
  const sessions = [
    chat('supabase', 1, ['数据库方案用 Supabase', '好，数据库方案是 Supabase。'], { title: 'Supabase 数据库' }),
    chat('chroma', 2, ['数据库方案用 Chroma', '好。']),
  ]
  const { places, value } = await questionRig([...sessions, ...fillers]).ask('Supabase 以外的数据库方案')
  expect([places, value.notExcluded]).toEqual([['supabase', 'chroma'], ['Supabase']])
})
