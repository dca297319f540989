import { expect, it } from 'vitest'
import { projectNames } from '../../src/core/questions/documents/project-names.ts'
import { planOf } from '../support/question-rig.ts'

it.each([
  ['/projects/shopfront', ['shopfront']],
  ['/projects/shopfront-cli', []],
])('counts a word of %s once, though two keywords are found inside it', (cwd, names) => {
  const { query } = planOf('what is new at the front of the shop?')
  const terms = query.terms.map((term) => ({ ...term, isSoughtInside: true, needles: [{ text: term.text }] }))
  expect(projectNames({ ...query, terms }, cwd, [])('CHANGELOG.md')).toEqual(names)
})
