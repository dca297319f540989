import { translations } from '../ui/strings.ts'

export const STRINGS = translations(
  {
    search: 'Search',
    tabs: { conversation: 'This conversation', sessions: 'All sessions' },
    scope: 'Where to search',
    close: 'Close',
    copy: 'Copy as Markdown',
    copied: 'Copied',
    copyFailed: 'The browser refused to copy. Export the results instead.',
    export: 'Export Markdown',
    exportFailed: (cause: string) => `The results could not be gathered. (${cause})`,
  },
  {
    search: '搜索',
    tabs: { conversation: '当前对话', sessions: '全部会话' },
    scope: '搜索范围',
    close: '关闭',
    copy: '复制为 Markdown',
    copied: '已复制',
    copyFailed: '浏览器拒绝了复制，请改用导出。',
    export: '导出 Markdown',
    exportFailed: (cause) => `未能收集结果。（${cause}）`,
  },
)
