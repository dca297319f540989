import { describe, expect, it } from 'vitest'
import { holdsAny } from '../../src/core/questions/reading/needles.ts'
import { wordForms } from '../../src/core/questions/words/word-forms.ts'
import { planOf } from '../support/question-rig.ts'

const finds = (word, text) => holdsAny(text, wordForms(word))
const keywords = (question) => planOf(question).keywords

describe('the forms of a word', () => {
  it.each([
    'add adds added adding',
    'operator operators',
    'iterate iterates iterated iterating',
    'initialize initializes initialized initializing',
    'utility utilities',
    'business businesses',
    'alias aliases',
    'pdf pdfs',
    'llm llms',
    'pr prs',
    'gpu gpus',
  ])('all find each other: %s', (family) => {
    const forms = family.split(' ')
    for (const word of forms) expect([word, forms.filter((form) => finds(word, form))]).toEqual([word, forms])
  })

  it.each([
    ['added', 'ads'],
    ['http', 'https'],
    ['https', 'http'],
    ['sms', 'sm'],
    ['css', 'cs'],
    ['hope', 'hopping'],
  ])('of %s do not include %s', (word, other) => expect(finds(word, other)).toBe(false))
})

describe('a word with the root of an intent word', () => {
  it.each(['response', 'responsive', 'reminders', 'resolver', 'finalizer', 'assignment', 'readiness', 'summarization'])(
    'is a keyword if it is no form of that word: %s',
    (word) => expect(keywords(`why is the ${word} wrong?`)).toEqual([word, 'wrong']),
  )

  it.each(['who is responsible for', 'who owned', 'what was resolved in', 'what are the decisions on', 'who chose'])(
    'is none if it is one: %s',
    (opening) => expect(keywords(`${opening} billing?`)).toEqual(['billing']),
  )
})
