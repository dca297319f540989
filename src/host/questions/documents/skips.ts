// What was left out of the documents, by its cause.
import { listOf, note, withDetail, type Note } from '../../../core/questions/notes.ts'

/** Takes the cause, and the path from the workspace's folder if it may be named. */
export type Skip = (cause: Note, path?: string) => void

export const SKIPPED = {
  noWorkspace: note('all, as there is no workspace', '全部（没有工作区）'),
  lostWorkspace: note("all, as the workspace's folder cannot be found", '全部（找不到工作区）'),
  otherWorkspaces: note('those of other workspaces', '其他工作区的文档'),
  excludedFolders: note('folders that the user excluded', '已被设置排除的文件夹'),
  ignored: note('what .gitignore ignores', '.gitignore 忽略的文件'),
  packages: note('installed packages', '依赖包'),
  otherFormat: note('not Markdown or plain text', '不是 Markdown 或纯文本'),
  otherEncoding: note('not text in UTF-8, UTF-16, GBK, Big5 or Windows-1252', '无法按文本读取'),
  unreadable: note('unreadable', '无法读取'),
  brokenLink: note('broken link', '链接已失效'),
  outwardLink: note('link out of the workspace', '工作区以外的链接'),
  linkToSkipped: note('link to a file that is not searched', '链接的文件未搜索'),
  tooLarge: (megabytes: number): Note => note(`over ${megabytes} MB`, `超过 ${megabytes} MB`),
  tooMany: (files: number, megabytes: number): Note =>
    note(`beyond ${files} files or ${megabytes} MB in all`, `总量超过 ${files} 个文件或 ${megabytes} MB`),
  deepFolders: (most: number): Note =>
    note(`the deepest folders, beyond the first ${most}`, `前 ${most} 个以外的深层文件夹`),
  silentGit: note('authors and dates from git, which did not answer', '作者和日期（无法读取 git）'),
  shallowClone: note('authors and dates that a shallow clone lacks', '浅克隆缺少的作者和日期'),
  oldCommits: (most: number): Note =>
    note(`authors and dates before the last ${most} commits`, `最近 ${most} 次提交之前的作者和日期`),
  manyRepositories: (most: number, seconds: number): Note =>
    note(`authors and dates beyond ${most} repositories or ${seconds} s`, '作者和日期（仓库过多）'),
}

export function createSkipList(): { skip: Skip; notes(): Note[] } {
  const byCause = new Map<string, { cause: Note; paths: string[] }>()
  return {
    skip(cause, path) {
      const entry = byCause.get(cause.english) ?? { cause, paths: [] }
      if (path !== undefined) entry.paths.push(path)
      byCause.set(cause.english, entry)
    },
    notes: () =>
      [...byCause.values()]
        .map(({ cause, paths }) => (paths.length === 0 ? cause : withDetail(listOf(paths), cause)))
        .sort((a, b) => (a.english < b.english ? -1 : 1)),
  }
}
