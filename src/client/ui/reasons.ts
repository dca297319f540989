// The host gives its reasons in English, which the model reads too and the index stores. These are the usual ones.
// Those of a question's sources come translated with its answer, which keeps them out of the bundle.

/** A pattern for a whole English text, without more words than tell it from the others, and its translation. */
const REASONS: Readonly<Record<string, string>> = {
  'the log is cut.*': '日志不完整，末尾已丢失',
  'part of the log.*': '已略过日志的损坏部分',
  'the header of the log.*': '日志头已损坏',
  'DSH cannot open the log: (.*)': 'DSH 无法打开日志：$1',
  'only the first (\\S+) characters.*: (.*)': '只搜索了前 $1 个字符：$2',

  'the index was damaged(.*)': '索引已损坏$1',
  'the index cannot be stored(.*)': '无法保存索引$1',
  'the index was written by a newer.*': '索引来自更新版本的 dsh-seek',

  '.superseded.': '（已被取代）',
  '.rejected.': '（已拒绝）',
  '.proposed.': '（待批准）',
}

function lookUp(reason: string): string | undefined {
  for (const [source, translation] of Object.entries(REASONS)) {
    const pattern = new RegExp(`^${source}$`)
    if (pattern.test(reason)) return reason.replace(pattern, translation)
  }
  return undefined
}

/** Any other reason, such as an error of the system or of another plugin, stays as it is. */
export function reasonInChinese(reason: string, given?: readonly (readonly [string, string])[]): string {
  return new Map(given).get(reason) ?? lookUp(reason) ?? reason
}
