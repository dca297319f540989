// What a source left out, and why. The model and programs read the English; the panel may be in Chinese.

export interface Note {
  readonly english: string
  readonly chinese: string
}

export const note = (english: string, chinese: string): Note => ({ english, chinese })

/** For the words of a server, the system or another plugin. */
export const untranslated = (text: string): Note => note(text, text)

/** With a remark in brackets. */
export function withDetail({ english, chinese }: Note, detail: Note | undefined): Note {
  return detail ? note(`${english} (${detail.english})`, `${chinese}（${detail.chinese}）`) : { english, chinese }
}

const PATHS_NAMED = 5

export function listOf(paths: readonly string[]): Note {
  const named = paths.toSorted().slice(0, PATHS_NAMED).join(', ')
  const more = paths.length - PATHS_NAMED
  return more > 0 ? note(`${named} and ${more} more`, `${named}，另有 ${more} 个`) : note(named, named)
}

const WHY_READING_STOPPED = { filters: 'for these filters', alike: 'which are much alike' }

/** Of the sessions that were `read`, some were `kept` by the filters, and those will make `results` once merged. */
export function whyReadingStopped(read: number, kept: number, results: number): keyof typeof WHY_READING_STOPPED {
  return read - kept > kept - results ? 'filters' : 'alike'
}

/** Of conversations, and of all that is searched as items. */
export const UNSEARCHED = {
  toolText: note('tool calls and their output, which from:tool searches', '工具调用及其输出（可用 from:tool 搜索）'),
  toolOutput: note('the output of tools, which from:tool searches', '工具输出（可用 from:tool 搜索）'),
  someToolText: note(
    'some tool text of sessions whose messages have a keyword, which from:tool searches',
    '部分工具内容（可用 from:tool 搜索）',
  ),
  followUps: note('later talk that may have changed the best result', '可能改变了最佳结果的后续对话'),
  guesses: note('the words of the guesses', '猜测的词'),
  excludedMatches: (count: number): Note =>
    note(`${count} ${count === 1 ? 'match' : 'matches'} with an excluded word`, `${count} 个含排除词的结果`),
  excludedOfDates: (count: number): Note =>
    note(
      `${count} ${count === 1 ? 'session' : 'sessions'} of the asked dates with an excluded word`,
      `所问日期中 ${count} 个含排除词的会话`,
    ),
  furtherRuns: (most: number, hasKeywords: boolean): Note =>
    note(
      `all but ${most} subagent runs of a session, which ${hasKeywords ? 'more ' : ''}keywords search`,
      `同一会话中 ${most} 个以外的子代理（可用关键词搜索）`,
    ),
  beyondBest: (most: number, things: 'sessions' | 'matches', cause: keyof typeof WHY_READING_STOPPED): Note =>
    note(`all but the best ${most} ${things}, ${WHY_READING_STOPPED[cause]}`, `最相关的 ${most} 个以外的结果`),
  beyondClosest: (most: number, cause: keyof typeof WHY_READING_STOPPED): Note =>
    note(`all but the closest ${most} sessions, ${WHY_READING_STOPPED[cause]}`, `含义最接近的 ${most} 个以外的会话`),
  furtherEntries: (paths: readonly string[]): Note =>
    withDetail(
      listOf(paths),
      note('further entries that match, which a narrower date searches', '其余匹配的条目，可按日期搜索'),
    ),
  excludedWorkspace: note('all, as the user excluded this workspace', '全部（工作区已被设置排除）'),
}
