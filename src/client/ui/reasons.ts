// The host gives its reasons in English, which the model reads too and the index stores. These are the usual ones.

/** A pattern for the whole reason, without more words than tell it from the others, and its Chinese. */
const REASONS: Readonly<Record<string, string>> = {
  'the log is cut.*': '日志不完整，末尾已丢失',
  'part of the log.*': '已略过日志的损坏部分',
  'the header of the log.*': '日志头已损坏',
  'DSH cannot open the log: (.*)': 'DSH 无法打开日志：$1',
  'only the first (\\S+) characters.*: (.*)': '只搜索了前 $1 个字符：$2',

  'the index was damaged(.*)': '索引已损坏$1',
  'the index cannot be stored(.*)': '无法保存索引$1',
  'the index was written by a newer.*': '索引来自更新版本的 dsh-seek',

  'no answer in (\\S+) s': '$1 秒内没有结果',
  'tool calls and their output.*': '工具调用及其输出（可用 from:tool 搜索）',
  'some tool text.*': '部分工具内容（可用 from:tool 搜索）',
  'the output of tools.*': '工具输出（可用 from:tool 搜索）',
  'all but (\\d+) subagent runs.*': '同一会话中 $1 个以外的子代理（可用关键词搜索）',
  'all but the best (\\d+) .*': '最相关的 $1 个以外的结果',
  'all but the newest (\\d+) sessions': '最新的 $1 个以外的会话',
  '(\\d+) sessions that later.*?embed(.*)': '$1 个待索引的会话$2',
  '(\\d+) sessions whose.*?refused(.*)': '$1 个被拒绝的会话$2',
  'parts of long.*': '长会话的部分内容（仅抽样）',
  'other dates.*': '其他日期（去掉日期即可搜索）',
  'what the filters.*': '筛选条件以外的结果（去掉条件即可搜索）',
  'the environment variable (\\S+) is not set': '未设置环境变量 $1',
  'the endpoint cannot be reached(.*)': '无法连接接口$1',
  'the endpoint gave.*': '向量维度不一致',
  'the settings changed.*': '设置已更改',
  'the endpoint answered (HTTP.*)': '接口返回 $1',

  'all, as the workspace.*': '全部（找不到工作区）',
  'all, as the user.*': '全部（工作区已被设置排除）',
  'folders that the user.*': '已被设置排除的文件夹',
  'what .gitignore.*': '.gitignore 忽略的文件',
  'installed packages': '依赖包',
  'not Markdown.*': '不是 Markdown 或纯文本',
  'not text in.*': '无法按文本读取',
  'over (\\d+ MB)': '超过 $1',
  'beyond (\\d+) files or (\\d+ MB).*': '总量超过 $1 个文件或 $2',
  'link out of.*': '工作区以外的链接',
  'link to a file.*': '链接的文件未搜索',
  'broken link': '链接已失效',
  'authors and dates from git.*': '作者和日期（无法读取 git）',
  unreadable: '无法读取',
}

/** As in "a.pdf, b.pdf and 3 more (over 2 MB)". */
const FILES = /^(?!\d+ sessions)(.+?)(?: and (\d+) more)? \(([^()]+)\)$/

function known(reason: string): string | undefined {
  for (const [source, chinese] of Object.entries(REASONS)) {
    const pattern = new RegExp(`^${source}$`)
    if (pattern.test(reason)) return reason.replace(pattern, chinese)
  }
  return undefined
}

/** Any other reason, such as an error of the system or of another plugin, stays as it is. */
export function reasonInChinese(reason: string): string {
  const [, paths, more, cause = ''] = FILES.exec(reason) ?? []
  const why = known(cause)
  return why ? `${paths}${more ? `，另有 ${more} 个` : ''}（${why}）` : (known(reason) ?? reason)
}
