import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import { builtinModules } from 'node:module'
import tseslint from 'typescript-eslint'

const DSH = { regex: '^@deepseek-ai/', message: 'Only the two dsh/ folders know DSH.' }
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This code also runs in the browser.' }
const REACT = { regex: '^react(-dom)?(/|$)', message: 'Only the client half uses React.' }
const HOST = { regex: '^\\.(.*/host/|\\.(/\\.\\.)+/index\\.ts$)', message: 'Move what is shared to src/core.' }
const CLIENT = { regex: '^\\.(.*/client/|\\.(/\\.\\.)+/client\\.ts$)', message: 'Move what is shared to src/core.' }

const forbidImports = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })

export default defineConfig(
  globalIgnores(['lib', '.dev']),
  js.configs.recommended,
  // Rules that need type information would make a run several times slower; `npm run typecheck` has the types.
  tseslint.configs.strict,
  {
    plugins: { 'react-hooks': reactHooks },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-undef': 'off',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    // A wrong guess in a test fails that test, which is the point of it.
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },

  forbidImports(['**/*.{js,mjs,ts,tsx}'], [DSH]),
  forbidImports(['src/core/**'], [DSH, NODE, REACT, HOST, CLIENT]),
  forbidImports(['index.ts', 'src/host/**'], [DSH, REACT, CLIENT]),
  forbidImports(['src/host/dsh/**'], [REACT, CLIENT]),
  forbidImports(['client.ts', 'src/client/**'], [DSH, NODE, HOST]),
  forbidImports(['src/client/dsh/**'], [NODE, HOST]),
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer'] },
  },
)
