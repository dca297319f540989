// Word lists in order of frequency: real words at the head, and invented ones in the long tail.
import { Random, times } from './random.ts'

const words = (text: string): string[] => text.trim().split(/\s+/)

const ENGLISH_HEAD = words(`
  the to a and of is in it that for this with on be not we you can if as so are from will when or have test file error
  now but at should an by use run then all one new function change add code build value type fix call return data need
  check config server request set only each first after before because still does was there which what how why cache
  user session module version update path default list name string line case read write time index query result log
  client response method package import option field state key database connection timeout retry token service deploy
  branch commit merge schema migration table worker thread memory queue event handler route component render style
  layout script install dependency docker container cluster network socket stream buffer parser compiler lock pool
  permission login password certificate release rollback metric latency throughput benchmark profile redis postgres
  kubernetes invalidation strategy signing budget flaky pipeline snapshot transaction replica shard payload webhook`)

const CHINESE_HEAD = words(`
  的 了 是 在 我 这个 可以 需要 一个 不 和 有 就 我们 问题 文件 测试 代码 如果 使用 已经 没有 修改 配置 错误 现在 然后
  因为 所以 但是 数据 函数 运行 返回 检查 添加 请求 服务 接口 用户 版本 缓存 构建 失败 成功 方法 参数 类型 依赖 日志
  更新 删除 默认 路径 模块 结果 查询 数据库 连接 超时 重试 部署 分支 提交 合并 迁移 线程 内存 队列 事件 组件 页面
  样式 脚本 安装 容器 集群 网络 权限 登录 密码 证书 发布 回滚 性能 延迟 索引 事务 策略 失效 签名 密钥 加锁 并发 优化`)

const ONSETS = words('t s r c d m p l n b f h g v w st pr tr ch sh th cl gr sp br pl fl k j qu y z')
const VOWELS = words('e a i o u ea ou io ee ai')
const CODAS = ['', '', ...words('n r t s l d m nt st c p ck ng x')]
const ENDINGS = ['', '', ...words('s ed ing er ly tion able ment')]

function distinct(head: readonly string[], count: number, invent: (rank: number) => string): string[] {
  const all = new Set(head)
  while (all.size < count) all.add(invent(all.size))
  return [...all]
}

function englishWords(random: Random): string[] {
  const syllable = (): string => random.zipf(ONSETS) + random.zipf(VOWELS) + random.zipf(CODAS)
  const invent = (rank: number): string =>
    times(random.between(1, rank < 3_000 ? 2 : 3), syllable).join('') + random.zipf(ENDINGS)
  return distinct(ENGLISH_HEAD, 60_000, invent)
}

function chineseWords(random: Random): string[] {
  // The first level of GB 2312 holds the 3,755 most common characters.
  const codes = times(3_755, (index) => [0xb0 + Math.floor(index / 94), 0xa1 + (index % 94)])
  const common = [...new TextDecoder('gb2312').decode(Uint8Array.from(codes.flat()))]
  const characters = distinct([...CHINESE_HEAD.join('')], common.length, () => random.pick(common))
  return distinct(CHINESE_HEAD, 30_000, () =>
    times(random.pick([2, 2, 2, 3, 4]), () => random.zipf(characters)).join(''),
  )
}

export const ENGLISH: readonly string[] = englishWords(new Random(1))
export const CHINESE: readonly string[] = chineseWords(new Random(2))
/** The words that name things in code: all but the little ones of grammar. */
export const NOUNS: readonly string[] = ENGLISH.slice(ENGLISH.indexOf('test'), 12_000).filter(
  ({ length }) => length > 3,
)
export const TECHNOLOGIES: readonly string[] = words(
  'Node.js TypeScript Python C++ Go Rust C# HTTP/2 UTF-8 .NET gRPC C',
)
