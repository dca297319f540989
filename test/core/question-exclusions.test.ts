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
])('excludes nothing in: %s', (question) => expect(planOf(question).without).toEqual([]))
