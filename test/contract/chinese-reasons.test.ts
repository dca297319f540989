// The panel gives the host's reasons in Chinese. These take them from the code that gives them.
import { once } from 'node:events'
import { mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { reasonInChinese } from '../../src/client/ui/reasons.ts'
import { messageOf } from '../../src/core/errors.ts'
import { readLogFile } from '../../src/host/dsh/logs/log-file.ts'
import { indexPath } from '../../src/host/index/files.ts'
import { FAULTS, UNEMBEDDED } from '../../src/host/questions/embeddings/notes.ts'
import { SourceError } from '../../src/host/questions/source.ts'
import { AS_USUAL, start } from '../support/embeddings-rig.ts'
import { findWords } from '../support/find-words.ts'
import { MemoryHost } from '../support/history.ts'
import { transcript } from '../support/index-samples.ts'
import { chat, questionRig } from '../support/question-rig.ts'

/** The session that is open behind the panel gives the workspace. */
function rigWith(files) {
  const sessions = []
  const rig = questionRig(sessions, { files })
  sessions.push(chat('caller', 0, ['Hello'], { cwd: rig.workspace }))
  return rig
}

/** As the panel shows them. */
async function reasonsOf(rig, source, question = 'heron', sessionId = 'caller') {
  const request = { question, removedChips: [], timeZone: 'UTC', limit: 10, sessionId }
  const { sources, inChinese } = await rig.endpoint.serve(request, new AbortController().signal)
  const { reason, skipped } = sources.find(({ name }) => name === source)
  return (reason ? [reason] : skipped).map((english) => reasonInChinese(english, inChinese))
}

it('says which documents were skipped, and keeps their names', async () => {
  const slides = Object.fromEntries([...'abcdefg'].map((name) => [`${name}.pdf`, '']))
  const files = {
    ...slides,
    '.gitignore': 'draft.md',
    'draft.md': '',
    'hr/pay.md': '',
    'node_modules/x/README.md': '',
    'not Markdown (old).txt': 'heron '.repeat(400_000),
    'blob.txt': Buffer.from([1, 0, 0, 2]),
  }
  const rig = rigWith(files)
  rig.changeSettings({ excludedWorkspaces: [join(rig.workspace, 'hr')] })
  symlinkSync(rig.dataDirectory, join(rig.workspace, 'out'))
  symlinkSync(join(rig.workspace, 'nothing'), join(rig.workspace, 'gone.md'))
  symlinkSync('draft.md', join(rig.workspace, 'plan.md'))
  expect(await reasonsOf(rig, 'documents')).toEqual([
    'a.pdf, b.pdf, c.pdf, d.pdf, e.pdf，另有 2 个（不是 Markdown 或纯文本）',
    'blob.txt（无法按文本读取）',
    '已被设置排除的文件夹',
    'gone.md（链接已失效）',
    'node_modules（依赖包）',
    'not Markdown (old).txt（超过 2 MB）',
    'out（工作区以外的链接）',
    'plan.md（链接的文件未搜索）',
    '.gitignore 忽略的文件',
  ])

  rmSync(rig.workspace, { recursive: true })
  expect(await reasonsOf(rig, 'documents')).toEqual(['全部（找不到工作区）'])
})

it("says what an exclusion and another workspace's name leave out", async () => {
  const rig = rigWith({ 'a.md': 'heron in Docker' })
  expect(await reasonsOf(rig, 'documents', 'heron -docker')).toEqual(['1 个含排除词的结果'])
  expect(await reasonsOf(rig, 'documents', 'heron in:blog')).toEqual(['其他工作区的文档'])
})

it('says that there is no workspace', async () => {
  expect(await reasonsOf(questionRig(), 'documents', 'heron', 'unknown')).toEqual(['全部（没有工作区）'])
})

it('says that the workspace is excluded', async () => {
  const sessions = []
  const rig = questionRig(sessions, { files: { 'a.md': 'heron' } })
  // The panel knows no session that is itself in an excluded folder.
  const link = join(rig.dataDirectory, 'link')
  mkdirSync(rig.dataDirectory, { recursive: true })
  symlinkSync(rig.workspace, link)
  sessions.push(chat('caller', 0, ['Hello'], { cwd: link }))
  rig.changeSettings({ excludedWorkspaces: [rig.workspace] })
  expect(await reasonsOf(rig, 'documents')).toEqual(['全部（工作区已被设置排除）'])
})

it('says that git did not answer', async () => {
  const rig = rigWith({ 'a.md': 'heron', '.git/HEAD': 'damaged' })
  expect(await reasonsOf(rig, 'documents')).toEqual(['作者和日期（无法读取 git）'])
})

it('says why embeddings were not searched', async () => {
  const server = createServer((_, response) => response.writeHead(500).end()).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  const embeddings = { url: `http://127.0.0.1:${server.address().port}/v1/`, model: 'toy', apiKeyEnv: '' }
  const rig = questionRig([], { settings: { embeddings } })
  expect(await reasonsOf(rig, 'embeddings')).toEqual(['接口返回 HTTP 500'])
  rig.changeSettings({ embeddings: { ...embeddings, apiKeyEnv: 'SEEK_UNSET_KEY' } })
  expect(await reasonsOf(rig, 'embeddings')).toEqual(['未设置环境变量 SEEK_UNSET_KEY'])
})

it('says what embeddings and another plugin left out', async () => {
  const { rig, endpoint } = await start([chat('long', 1, Array(30).fill('words')), chat('odd', 2, ['unwelcome'])])
  endpoint.respond = (response, texts) => (texts.includes('unwelcome') ? response.writeHead(400).end() : AS_USUAL)
  expect(await reasonsOf(rig, 'embeddings')).toEqual([
    '1 个被拒绝的会话（接口返回 HTTP 400）',
    '长会话的部分内容（仅抽样）',
  ])
  rig.api.registerSource({ name: 'wiki', search: () => [] })
  expect(await reasonsOf(rig, 'wiki', 'heron from:bob')).toEqual(['筛选条件以外的结果（去掉条件即可搜索）'])
})

const HEADER = `${JSON.stringify({ type: 'session', version: 0, id: 'one', createdAt: 1 })}\n`

it.each([
  [`${HEADER}{"type":`, '日志不完整，末尾已丢失'],
  [`${HEADER}noise\n`, '已略过日志的损坏部分'],
  ['noise\n', '日志头已损坏'],
])('says what is wrong with the log %j', async (text, chinese) => {
  const path = join(questionRig().workspace, 'session.jsonl')
  writeFileSync(path, text)
  utimesSync(path, 1_000, 1_000)
  expect(reasonInChinese(await readLogFile(path).then(({ damage }) => damage, messageOf))).toBe(chinese)
})

it("says that the index was damaged, and keeps SQLite's words", async () => {
  const host = new MemoryHost([transcript('a', ['ibis'])])
  const path = indexPath(host.dataDirectory)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, 'not a database, '.repeat(999))
  const { gaps } = await findWords(host.open(), 'ibis')
  expect(reasonInChinese(gaps.notice.reason)).toBe('索引已损坏 (file is not a database)')
})

it.each([
  ['', undefined],
  ['（接口返回 HTTP 400: too long）', new SourceError(FAULTS.status(400, 'too long'))],
  ['（无法连接接口（ECONNREFUSED））', new SourceError(FAULTS.unreachable('ECONNREFUSED'))],
])('keeps what stopped the embedding of sessions: %j', (cause, obstacle) =>
  expect(UNEMBEDDED.waiting(12, obstacle).chinese).toBe(`12 个待索引的会话${cause}`),
)

it.each(['unreadable answer from the wiki', 'login failed (HTTP 401)'])(
  'leaves a plugin’s %j as it is',
  async (reason) => {
    const rig = questionRig()
    rig.api.registerSource({ name: 'wiki', search: () => Promise.reject(new Error(reason)) })
    expect(await reasonsOf(rig, 'wiki')).toEqual([reason])
  },
)
