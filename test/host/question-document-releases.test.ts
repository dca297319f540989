import { describe, expect, it } from 'vitest'
import { questionRig } from '../support/question-rig.ts'

const release = (heading, text) => `## ${heading}\n\n${text}\n\n`
const CHANGELOG =
  '# Changelog\n\n' +
  release('2.1.0 (2026-06-11)', 'Add support for tabs.') +
  release('2.0.0 (2026-01-05)', 'The `firstRow` option skips a preamble.') +
  release('1.9.0 (2025-11-01)', 'Add a static heron property, to support plugins of any Heron version.') +
  release('1.8.0 (2025-10-01)', 'Needs React version 18.') +
  [7, 6, 5, 4, 3, 2, 1].map((at) => release(`1.${at}.0 (2025-0${at}-01)`, `Added the \`mode${at}\` option.`)).join('')
const README =
  '# Heron\n\nHeron reads tables. Create a new Heron for each.\n\nA new Heron runs on the latest version of Node.\n'
const FILES = { 'README.md': README, 'CHANGELOG.md': CHANGELOG }
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))

async function answersTo(question, files) {
  const { results } = (await questionRig([], { files }).ask(question)).value
  return results.map(({ evidence }) => `${evidence.path}: ${evidence.snippet.text}`)
}
const firstFor = async (question, files) => (await answersTo(question, files))[0]
const entryFor = async (question, files) => (await answersTo(question, files)).find((one) => one.includes('CHANGELOG'))

describe('the entry that is quoted', () => {
  it.each([
    ['When was the firstRow option added?', '2.0.0'],
    ['Which version added the firstRow option?', '2.0.0'],
    ['When was the mode3 option added?', '1.3.0'],
    ['When did heron add support for tabs?', '2.1.0'],
    ['When was the heron property added?', '1.9.0'],
  ])('%s', async (question, version) => expect(await entryFor(question, FILES)).toContain(`: ${version} (`))

  it.each(['react-table', 'table'])('takes no part of the name %s, or another name, for the project', async (folder) =>
    expect(
      await entryFor('What is the latest version of React?', inFolder(folder, { 'CHANGELOG.md': CHANGELOG })),
    ).toContain('1.8.0'),
  )
})

describe('a release that is asked for', () => {
  describe.each([
    ['its README', FILES, 'CHANGELOG.md'],
    [
      'its folder',
      inFolder('heron', { ...FILES, 'README.md': README.replace('Heron', 'Read me') }),
      'heron/CHANGELOG.md',
    ],
    ['the README above', { 'README.md': README, 'docs/CHANGELOG.md': CHANGELOG }, 'docs/CHANGELOG.md'],
  ])('of a project that %s names', (_, files, path) => {
    it.each([
      ['What is new in heron 2.1.0?', '2.1.0'],
      ['What changed in Heron v2.0.0?', '2.0.0'],
      ['heron 2.0.0 有什么新功能', '2.0.0'],
      ['What is the latest version of heron?', '2.1.0'],
      ['What is the newest release of heron?', '2.1.0'],
      ['heron 的最新版本是什么', '2.1.0'],
    ])('comes first: %s', async (question, version) =>
      expect(await firstFor(question, files)).toContain(`${path}: ${version} (`),
    )
  })

  it("is not another package's", async () => {
    const files = { ...inFolder('heron', FILES), 'egret/CHANGELOG.md': release('2.1.0 (2026-12-01)', 'New nests.') }
    expect(await firstFor('What is new in heron 2.1.0?', files)).toContain('heron/CHANGELOG.md: 2.1.0')
    expect(await firstFor('What is the latest version of egret?', files)).toContain('egret/CHANGELOG.md: 2.1.0')
  })

  it.each([
    ['What is Heron?', 'README.md', README],
    ['Does heron run on the latest version of Node?', 'README.md', README],
    ['What is new in heron 3.0.0?', 'docs/next.md', '# Next\n\nNew in Heron 3.0.0: streams.'],
    ['How do I upgrade to heron 2.1.0?', 'docs/upgrade.md', '# Upgrade\n\nTo upgrade to Heron 2.1.0, drop the cache.'],
    [
      'How do I release the latest version?',
      'RELEASING.md',
      '# Releasing\n\nTo release a version, tag the latest commit.',
    ],
    [
      'What did we decide about the latest release?',
      'meetings/sync.md',
      '# Sync\n\nDecision: pull the latest release.',
    ],
  ])('does not come first for %s', async (question, path, text) =>
    expect(await firstFor(question, { ...FILES, [path]: text })).toContain(`${path}: `),
  )
})

it.each([
  ['how do I publish the latest release?', 'CONTRIBUTING.md'],
  ['how do I update to the latest version?', 'README.md'],
  ['show me the latest notes', 'notes.md'],
])('keeps the changelog from leading for: %s', async (question, first) => {
  const files = {
    'CHANGELOG.md': '# Changelog\n\n## 2.1.0 (2026-06-11)\n\n- Add dark mode\n',
    'CONTRIBUTING.md': '# Contributing\n\nTo publish a release, tag the commit.\n',
    'README.md': '# Acme\n\nTo update to the latest version, run the installer.\n',
    'notes.md': '# Notes\n\nWe met about prices.\n',
  }
  expect((await questionRig([], { files }).ask(question)).places[0]).toBe(first)
})
