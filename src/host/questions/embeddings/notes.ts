import { note, untranslated, withDetail, type Note } from '../../../core/questions/notes.ts'
import { SourceError } from '../source.ts'

/** The server's own words, if it gave any. */
const saying = (explanation: string): string => explanation && `: ${explanation}`

export const FAULTS = {
  unsetKey: (name: string): Note => note(`the environment variable ${name} is not set`, `未设置环境变量 ${name}`),
  unreachable: (code: string | undefined): Note =>
    withDetail(
      note('the endpoint cannot be reached', '无法连接接口'),
      code ? untranslated(code) : note('no connection', '无连接'),
    ),
  status: (status: number, explanation: string): Note =>
    note(`the endpoint answered HTTP ${status}${saying(explanation)}`, `接口返回 HTTP ${status}${saying(explanation)}`),
  rateLimited: (seconds: number | undefined, explanation: string): Note =>
    note(
      `the endpoint is rate-limited${seconds === undefined ? '' : ` for ${seconds} s`}${saying(explanation)}`,
      `接口被限流${seconds === undefined ? '' : ` ${seconds} 秒`}${saying(explanation)}`,
    ),
  late: note('the endpoint did not answer in time', '接口未及时响应'),
  wrongCount: note('the endpoint did not answer with one embedding for each text', '接口返回的向量数量不对'),
  wrongSize: note('the endpoint gave vectors of different sizes', '向量维度不一致'),
  changedSettings: note('the settings changed during the question', '设置已更改'),
}

const causeOf = (error: Error | undefined): Note | undefined =>
  error instanceof SourceError ? error.note : error && untranslated(error.message)

export const UNEMBEDDED = {
  waiting: (count: number, obstacle: Error | undefined): Note =>
    withDetail(note(`${count} sessions that later questions will embed`, `${count} 个待索引的会话`), causeOf(obstacle)),
  refused: (count: number, refusal: Error): Note =>
    withDetail(note(`${count} sessions whose text is refused`, `${count} 个被拒绝的会话`), causeOf(refusal)),
  sampled: note('parts of long sessions, of which only a sample is searched by meaning', '长会话的部分内容（仅抽样）'),
  older: (most: number): Note => note(`all but the newest ${most} sessions`, `最新的 ${most} 个以外的会话`),
}
