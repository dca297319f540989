import { fold } from '../../text/fold.ts'

/** In the form of the `aliases` setting. Words with a common second meaning, such as `go`, are left out. */
const DEVELOPER_ALIASES = [
  'kubernetes, k8s',
  'postgres, postgresql, psql',
  'mongodb, mongo',
  'elasticsearch, elastic search',
  'javascript, js',
  'typescript, ts',
  'node.js, nodejs',
  'websocket, web socket',
  'email, e-mail',
  'ci/cd, cicd',
  'yaml, yml',
  'database, db, 数据库',
  'repository, repo',
  'configuration, config, 配置',
  'environment, env',
  'argument, arg',
  'parameter, param',
  'message, msg',
  'button, btn',
  'authentication, auth, authn, 认证',
  'authorization, authorisation, authz, 鉴权',
  'dependency, deps, 依赖',
  'production, prod, 生产环境',
  'pull request, pr, merge request',
  'continuous integration, ci',
  'internationalization, internationalisation, i18n, 国际化',
  'localization, localisation, l10n',
  'accessibility, a11y, 无障碍',
  'observability, o11y',
  'regular expression, regex, regexp, 正则',
  'out of memory, oom, 内存溢出',
  'single sign-on, sso, 单点登录',
  'two-factor, 2fa, mfa',
  'end-to-end, e2e, 端到端',
  'certificate, cert, 证书',
  'login, log in, log into, sign-in, sign into, signin, 登录',
  'logout, log out, logged out, logging out, sign out, signed out, signing out, signout',
  'timeout, time out, timed out, times out, timing out, 超时',
  'rollback, roll back, rolled back, rolls back, rolling back, 回滚',
  'backup, 备份',
  'rate limit, 限流',
  'cache, 缓存',
  'migration, 迁移',
  'deploy, 部署',
  'not found, 找不到, 未找到',
  'deadlock, 死锁',
  'memory leak, leaks memory, leaking memory, 内存泄漏, 内存泄露',
  'connection pool, 连接池',
  'middleware, 中间件',
  'cors, 跨域',
  'changelog, 更新日志, 变更日志',
  'frontend, front-end, 前端',
  'backend, back-end, 后端',
]

/** Verbs and their nouns that the stemmer keeps apart. */
const DERIVED_FORMS = [
  'analyze, analyse, analysis',
  'classify, classification',
  'compare, comparison',
  'convert, conversion',
  'deliver, delivery',
  'expire, expiry',
  'fail, failure',
  'lose, loss',
  'maintain, maintenance',
  'modify, modification',
  'notify, notification',
  'recover, recovery',
  'reduce, reduction',
  'respond, response',
  'submit, submission',
  'subscribe, subscription',
  'succeed, success',
  'verify, verification',
]

/** Sought for 会议, 开会 would find 打开会话. And Max may be a name. */
const ONE_WAY: ReadonlyMap<string, string[]> = new Map([
  ['开会', ['会议']],
  ['maximum', ['max']],
  ['postgres', ['pg']],
  ['postgresql', ['pg']],
  ['oncall', ['on call']],
  ['mq', ['message queue', '消息队列']],
  ['多少钱', ['价格', '费用', '收费', '售价']],
])

export function oneWayAliases(word: string): string[] {
  return ONE_WAY.get(word) ?? []
}

function groupsOf(entries: readonly string[]): string[][] {
  return entries
    .map((entry) => entry.split(/[,，、]/).map((alias) => fold(alias).trim()))
    .map((group) => group.filter((alias) => alias !== ''))
    .filter((group) => group.length > 1)
}

const BUILT_IN = groupsOf([...DEVELOPER_ALIASES, ...DERIVED_FORMS])

/** Groups of folded words that mean the same: the user's own, each with the built-in ones that it meets, then those. */
export function aliasGroups(userAliases: readonly string[]): string[][] {
  const own = groupsOf(userAliases).map((group) => {
    const met = BUILT_IN.filter((builtIn) => builtIn.some((alias) => group.includes(alias)))
    return [...new Set([group, ...met].flat())]
  })
  return [...own, ...BUILT_IN]
}
