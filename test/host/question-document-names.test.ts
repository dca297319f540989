import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const MORE = 'Other suites keep their own fixtures, which the team reviews before each release.\n\n'.repeat(40)

describe('a file that the question names', () => {
  const packages = Array.from({ length: 30 }, (_, at) => [
    `packages/p${at}/README.md`,
    `# Part ${at}\n\nThis README adds to the [root README](../../README.md) and docs/architecture.md.`,
  ])
  const files = {
    ...Object.fromEntries(packages),
    'README.md': `# Shop\n\nA store for hats, with a cart.\n\n${MORE}Keep README.md short.\n\nRefresh snapshots weekly.`,
    'README.zh.md': '# 商店\n\n译自 README.md。',
    'packages/cart/README.md': `# Basket\n\nIt holds coupons.\n\n${MORE}`,
    'packages/kit/README.md': '# Fixtures\n\nShared fixtures.',
    'docs/architecture.md': `# Layers\n\nThree of them.\n\n${MORE}`,
    '.github/architecture.md': `# Workflows\n\nTwo of them.\n\n${MORE}`,
    'docs/testing.md': '# Snapshots\n\nREADME.md has more on snapshots. See README.md for snapshots.',
    'docs/releasing.md': '# Generating the changelog\n\nGenerate the changelog with make log.',
    'CHANGELOG.md': `# Changes\n\n${MORE}Generate invoices.`,
  }
  const talk = chat('talk', 1, [
    'Is README.md in the package?',
    'Yes, README.md is packed. So is docs/architecture.md.',
  ])

  it.each([
    ['what does README.md say?', 'README.md', 'A store for hats'],
    ['summarize the README', 'README.md', 'A store for hats'],
    ['who wrote README.md?', 'README.md', 'A store for hats'],
    ['README.md 里写了什么？', 'README.md', 'A store for hats'],
    ['what does README.md say about snapshots?', 'README.md', 'Refresh snapshots weekly'],
    ['what does the README say about fixtures?', 'README.md', 'fixtures'],
    ['what does README.md say about the cart?', 'README.md', 'with a cart'],
    ['summarize the cart README', 'packages/cart/README.md', 'coupons'],
    ['which README explains coupons?', 'packages/cart/README.md', 'coupons'],
    ['summarize packages/cart/README.md', 'packages/cart/README.md', 'coupons'],
    ['summarize docs/architecture.md', 'docs/architecture.md', 'Three of them'],
    ['summarize .\\docs\\architecture.md', 'docs/architecture.md', 'Three of them'],
    ['summarize CWD/docs/architecture.md', 'docs/architecture.md', 'Three of them'],
    ['summarize .github/architecture.md', '.github/architecture.md', 'Two of them'],
    ['when was docs/architecture.md last changed?', 'docs/architecture.md', 'Three of them'],
    ['summarize the changelog', 'CHANGELOG.md', 'Changes'],
    ['how do we generate the changelog?', 'docs/releasing.md', 'make log'],
  ])('comes first: %s', async (question, path, quote) => {
    const rig = questionRig([talk], { files })
    const { places, lines } = await rig.ask(question.replace('CWD', rig.workspace))
    expect(places[0]).toBe(path)
    expect(lines[1]).toContain(quote)
  })

  it('leaves those that mention it among the results', async () => {
    const { places } = await questionRig([], { files }).ask('what does README.md say about snapshots?')
    expect(places.slice(0, 2)).toEqual(['README.md', 'docs/testing.md'])
  })

  const keys = {
    'README.md': `# Shop\n\nRotate photos.\n\n${MORE}Each has a key.`,
    'ops.md': 'Rotate the signing key.',
  }

  it('is none that only a variant names', async () => {
    const { places } = await questionRig([], { files: keys }).ask('how do I rotate the key?', {
      variants: ['rotate key README'],
    })
    expect(places[0]).toBe('ops.md')
  })

  it('does not hide an answer that never mentions it', async () => {
    const { places } = await questionRig([], { files: keys }).ask('how do I rotate the key? The README does not say')
    expect(places).toContain('ops.md')
  })

  it('gives way to a session where it lacks what is asked about', async () => {
    const session = chat('typo', 1, ['Proofread it', 'README.md had a typo: "recieve".'])
    expect((await questionRig([session], { files: keys }).ask('which typo was in README.md?')).places[0]).toBe('typo')
  })

  it.each(['why did we change README.md?', 'did we update the README?', 'what did we decide about README.md?'])(
    'does not displace the session that is asked about: %s',
    async (question) => {
      const session = chat('intro', 1, ['Please change README.md', 'I updated README.md with the new intro.'])
      const rig = questionRig([session], { files: { 'README.md': `# Shop\n\n${MORE}`, 'a.md': 'See README.md.' } })
      expect((await rig.ask(question)).places[0]).toBe('intro')
    },
  )
})

describe('a link in the workspace', () => {
  it.each(['what does CLAUDE.md say?', 'comments in:CLAUDE.md', 'comments'])(
    'names its document: %s',
    async (question) => {
      const rig = questionRig([], { files: { 'AGENTS.md': '# Rules\n\nComments are full sentences.' } })
      symlinkSync('AGENTS.md', join(rig.workspace, 'CLAUDE.md'))
      const { places, value, text } = await rig.ask(question)
      expect([places, value.relaxed]).toEqual([['AGENTS.md'], []])
      expect(text).not.toMatch(/Skipped|also in/)
    },
  )

  it('does not take its document out with its folder', async () => {
    const rig = questionRig([], { files: { 'AGENTS.md': 'heron', 'archive/a.md': 'heron' } })
    symlinkSync('../AGENTS.md', join(rig.workspace, 'archive', 'old.md'))
    expect((await rig.ask('heron -in:archive')).places).toEqual(['AGENTS.md'])
  })

  it('opens nothing that is not searched, and is named instead', async () => {
    const hidden = ['draft.md', 'hr/pay.md', 'node_modules/x/README.md', '.env', '.git/notes.md']
    const files = { '.gitignore': 'draft.md', ...Object.fromEntries(hidden.map((name) => [name, 'heron'])) }
    const rig = questionRig([], { files })
    rig.changeSettings({ excludedWorkspaces: [join(rig.workspace, 'hr')] })
    hidden.forEach((target, at) => symlinkSync(target, join(rig.workspace, `${at}.md`)))
    symlinkSync('hr', join(rig.workspace, 'people'))
    const { places, text } = await rig.ask('heron')
    expect(places).toEqual([])
    expect(text).toContain('0.md, 1.md, 2.md, 3.md, 4.md (link to a file that is not searched)')
  })
})
