import { expect, it } from 'vitest'
import { planOf } from '../support/question-rig.ts'

it.each([
  'deploy NOT Docker',
  'deploy failures AND NOT docker',
  'deploy, anything but Docker',
  'deploy failures, leave Docker out',
  'deploy failures, filter out Docker',
  '部署失败，除了Docker',
  '除了 Docker 的部署失败',
])('excludes Docker in: %s', (question) => {
  const { without, keywords } = planOf(question)
  expect([without.map((word) => word.toLowerCase()), keywords.includes('docker')]).toEqual([['docker'], false])
})

it.each([
  'the build is NOT green',
  'do NOT retry',
  'cookie NOT set',
  'bitwise NOT operator',
  'how do I serialize the user, leave the password out?',
  'why NOT docker',
  'email NOT NULL',
  'sessions NOT loading',
  'module NOT found',
  'should we leave Docker out?',
  'how do we filter out duplicates?',
  'the parser accepts anything but numbers',
  '除了 Docker 还试过什么',
  '都正常，除了 Windows',
  'ffmpeg errors but not on Railway',
  'why are ffmpeg errors not on Sentry?',
  'tests fail outside of Docker',
])('excludes nothing in: %s', (question) => expect(planOf(question).without).toEqual([]))

it.each([
  ['docs not written by Bob', 'Bob', []],
  ["which documents weren't written by Ana Ruiz?", 'Ana Ruiz', []],
  ['What did everyone except Bob say about the budget?', 'Bob', ['budget']],
  ['不是 Bob 写的文档', 'Bob', []],
  ['不是张伟写的文档', '张伟', []],
])('leaves out a person in: %s', (question, value, keywords) => {
  const plan = planOf(question)
  expect(plan.query.filters).toMatchObject([{ operator: 'from', value, negated: true }])
  expect(plan.keywords).toEqual(keywords)
})

it.each([
  'why was the guide not written by Bob?',
  'why are files not written by Webpack?',
  'everyone except Bob can log in',
])('leaves out no author in: %s', (question) => expect(planOf(question).query.filters).toEqual([]))

it.each([
  ['ffmpeg errors outside of Railway', 'ffmpeg errors railway'],
  ['Supabase 以外的数据库方案', 'supabase 数据库 方案'],
  ['click outside Modal', 'click outside modal'],
  ['login errors outside business hours', 'login errors outside business hours'],
  ['以外键关联', '外键 关联'],
])('has the keywords of %j as %j', (question, keywords) => expect(planOf(question).keywords.join(' ')).toBe(keywords))
