// Sources say in English what they left out, since the model reads that too. The panel may be in Chinese.
import type { SourceReport } from '../../core/questions/protocol.ts'
import { lookUp, type Phrasebook } from '../../core/text/phrasebook.ts'

const REASONS: Phrasebook = {
  'no answer in (\\S+) s': '$1 秒内没有结果',
  'tool calls and their output.*': '工具调用及其输出（可用 from:tool 搜索）',
  'some tool text.*': '部分工具内容（可用 from:tool 搜索）',
  'the output of tools.*': '工具输出（可用 from:tool 搜索）',
  '(\\d+) match(?:es)? with an excluded.*': '$1 个含排除词的结果',
  'all but (\\d+) subagent runs.*': '同一会话中 $1 个以外的子代理（可用关键词搜索）',
  'all but the best (\\d+) .*': '最相关的 $1 个以外的结果',
  'all but the closest (\\d+) .*': '含义最接近的 $1 个以外的会话',
  'all but the newest (\\d+) sessions': '最新的 $1 个以外的会话',
  '(\\d+) sessions that later.*?embed(.*)': '$1 个待索引的会话$2',
  '(\\d+) sessions whose.*?refused(.*)': '$1 个被拒绝的会话$2',
  'parts of long.*': '长会话的部分内容（仅抽样）',
  'other dates.*': '其他日期（去掉日期即可搜索）',
  'what the filters.*': '筛选条件以外的结果（去掉条件即可搜索）',
  'all but its first (\\d+) results': '前 $1 个以外的结果',
  '(\\d+) of its results, for a wrong (.*)': '$1 个格式有误的结果（$2）',
  'text beyond (\\d+) characters.*': '结果中 $1 个字符以后的文本',
  'its search did not return.*': '其搜索未返回数组',
  'the endpoint did not answer in time': '接口未及时响应',
  'the endpoint did not answer with.*': '接口返回的向量数量不对',
  'the environment variable (\\S+) is not set': '未设置环境变量 $1',
  'the endpoint cannot be reached(.*)': '无法连接接口$1',
  'the endpoint gave.*': '向量维度不一致',
  'the settings changed.*': '设置已更改',
  'the endpoint answered (HTTP.*)': '接口返回 $1',

  'all, as there is no.*': '全部（没有工作区）',
  'the deepest folders, beyond the first (\\d+)': '前 $1 个以外的深层文件夹',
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
  'authors and dates that a shallow.*': '浅克隆缺少的作者和日期',
  'authors and dates before the last (\\d+).*': '最近 $1 次提交之前的作者和日期',
  'authors and dates beyond.*': '作者和日期（仓库过多）',
  'further entries.*': '其余匹配的条目，可按日期搜索',
  'those of other.*': '其他工作区的文档',
  unreadable: '无法读取',
}

/** As in "a.pdf, b.pdf and 3 more (over 2 MB)". */
const FILES = /^(?!\d+ sessions)(.+?)(?: and (\d+) more)? \(([^()]+)\)$/

function inChinese(reason: string): string | undefined {
  const [, paths, more, cause = ''] = FILES.exec(reason) ?? []
  const why = lookUp(REASONS, cause)
  return why ? `${paths}${more ? `，另有 ${more} 个` : ''}（${why}）` : lookUp(REASONS, reason)
}

/** Each known reason with its Chinese. An error of the system or of another plugin has none. */
export function reasonsInChinese(sources: readonly SourceReport[]): [english: string, chinese: string][] {
  return sources
    .flatMap(({ reason, skipped }) => (reason === undefined ? skipped : [reason]))
    .flatMap((reason) => {
      const chinese = inChinese(reason)
      return chinese === undefined ? [] : [[reason, chinese]]
    })
}
