import { note, type Note } from '../../core/questions/notes.ts'

export const OF_PLUGIN = {
  noArray: note('its search did not return an array', '其搜索未返回数组'),
  malformed: (count: number, fields: string): Note =>
    note(`${count} of its results, for a wrong ${fields}`, `${count} 个格式有误的结果（${fields}）`),
  furtherResults: (most: number): Note => note(`all but its first ${most} results`, `前 ${most} 个以外的结果`),
  longText: (most: number): Note =>
    note(`text beyond ${most} characters of a result`, `结果中 ${most} 个字符以后的文本`),
  withoutPhrase: (count: number): Note =>
    note(
      `${count} of its results whose text, perhaps an excerpt, lacks the phrase, which a question without quotes searches`,
      `${count} 个不含该短语的结果（可能只是摘录，去掉引号即可搜索）`,
    ),
  byNamedAuthors: (count: number): Note =>
    note(
      `${count} of its results by named authors, among whom from:me has it look for the user`,
      `${count} 个署名的结果（可用 from:me 让它查找用户本人）`,
    ),
  otherDates: note('other dates, which a question without a date searches', '其他日期（去掉日期即可搜索）'),
  filtered: note(
    'what the filters leave out, which a question without them searches',
    '筛选条件以外的结果（去掉条件即可搜索）',
  ),
}
