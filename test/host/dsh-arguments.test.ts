import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { InputError } from '../../src/core/limits.ts'
import { describeParameters, parseArguments } from '../../src/host/dsh/tools/arguments.ts'

const PARAMETERS = z.object({
  query: z.string().min(1).max(50).describe('Keywords.'),
  days: z.int().min(0).default(30).describe('How far back.'),
  scope: z.enum(['owner', 'workspace']).optional(),
  sources: z
    .array(z.enum(['user', 'assistant']))
    .min(1)
    .optional(),
  exact: z.boolean().optional(),
})

describe('parameters', () => {
  it('use only the keywords that DSH knows, with bounds in words', () => {
    expect(describeParameters(PARAMETERS)).toEqual({
      type: 'object',
      additionalProperties: false,
      required: ['query'],
      properties: {
        query: { type: 'string', description: 'Keywords.' },
        days: { type: 'integer', default: 30, description: 'How far back. Allowed: at least 0.' },
        scope: { type: 'string', enum: ['owner', 'workspace'] },
        sources: { type: 'array', items: { type: 'string', enum: ['user', 'assistant'] } },
        exact: { type: 'boolean' },
      },
    })
  })
})

describe('arguments', () => {
  it('get their defaults, also in place of null', () => {
    expect(parseArguments(PARAMETERS, { query: 'a', days: null, scope: null })).toEqual({ query: 'a', days: 30 })
  })

  it.each(['user', '["user"]'])('are taken as meant when only their type is off, with sources %j', (sources) => {
    const meant = { query: '429', days: 7, exact: false, sources: ['user'] }
    expect(parseArguments(PARAMETERS, { query: 429, days: '7', exact: 'false', sources })).toEqual(meant)
  })

  it.each([
    [{}, 'query is required: non-empty text (at most 50 characters).'],
    [{ query: 'a', days: 1.5 }, 'days must be a whole number (at least 0); got 1.5.'],
    [{ query: 'a', scope: 'all' }, 'scope must be one of "owner", "workspace"; got "all".'],
    [
      { query: 'a', sources: ['x', 'y'] },
      'sources must be a list (at least 1), each one of "user", "assistant"; got ["x","y"].',
    ],
    [{ query: 'a', day: 3 }, 'Unknown argument "day". The arguments are query, days, scope, sources, exact.'],
    [
      { query: 'a', days: '3d', exact: 1 },
      'days must be a whole number (at least 0); got "3d". exact must be true or false; got 1.',
    ],
    ['{"query', 'Expected a JSON object. The arguments are query, days, scope, sources, exact.'],
  ])('%j are refused with what is allowed', (args, message) => {
    expect(() => parseArguments(PARAMETERS, args)).toThrow(new InputError(message))
  })

  it('are not quoted at length', () => {
    expect(() => parseArguments(PARAMETERS, { query: 'x'.repeat(10_000) })).toThrow(/^.{1,150}$/)
  })
})
