import { describe, expect, it } from 'vitest'
import { countInText } from '../../src/core/history/scan.ts'
import { maskSecrets } from '../../src/core/secrets/mask.ts'
import { fold } from '../../src/core/text/fold.ts'

// Invented, and put together here so that no scanner takes this file for a leak.
const BODY = 'Zq7Lm2Xv9Rt4Kp8Wn3Hd6Bc1'
const pem = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`

describe('masking', () => {
  it.each([
    ...[
      'sk-',
      'sk-ant-api03-',
      'ghp_',
      'github_pat_',
      'glpat-',
      'xoxb-',
      'AKIA',
      'LTAI',
      'AIza',
      'npm_',
      'hf_',
      'sk_live_',
    ].map((prefix) => `用这个⟦${prefix}${BODY}⟧试试`),
    `jwt ⟦eyJ${BODY}.eyJ${BODY}.${BODY}⟧ expired`,
    `key:\n⟦${pem('BEGIN')}\n${BODY}\nab==\n${pem('END')}⟧\ndone`,
    `⟦${pem('BEGIN')}\n${BODY}\n${BODY}⟧\n[output cut]`,
    'postgres://app:⟦hunter2⟧@db.example.test:5432/shop',
    'redis://:⟦p@ss⟧@cache.example.test',
    `https://⟦${BODY}⟧@git.example.test/a.git`,
    `https://example.test/cb?access_token=⟦${BODY}⟧`,
    `Authorization: Bearer ⟦${BODY}⟧`,
    'DB_PASSWORD=⟦swordfish⟧\nDB_PORT=5432',
    `export AWS_SECRET_ACCESS_KEY=⟦${BODY}/+x⟧`,
    `aws_secret_access_key = ⟦/${BODY}+x/${BODY}⟧`,
    'password: ⟦swordfish⟧',
    'password: ⟦a,b;c(1)⟧ next',
    '{"password": "⟦correct horse⟧", "user": "app"}',
    '{\\"client_secret\\":\\"⟦abc def⟧\\"}',
    "const apiKey = '⟦abcdef⟧'",
    'the password is ⟦Tr0ub4dor⟧ for now',
    '数据库密码是⟦Abc12345⟧，别外传',
    '密码：⟦swordfish⟧',
    'mysql -u root -p⟦hunter2⟧ shop',
    'curl -u app:⟦hunter2⟧ localhost',
    'login --password ⟦hunter2⟧',
    '<password>⟦hunter2⟧</password>',
    ...[
      'OPENAI_KEY=',
      'API_KEY_PROD=',
      '/a?sig=',
      'ENV API_KEY ',
      'my key is ',
      'my api key:\n',
      'Authorization: ',
    ].map((name) => `${name}⟦${BODY}⟧`),
    ...['密码是：', '密码改成', '**Password:** ', 'password\t', 'the password for staging is ', 'sshpass -p '].map(
      (name) => `${name}⟦Abc12345⟧`,
    ),
    '- name: DB_PASSWORD\n  value: ⟦Abc12345⟧',
    'password: str = "⟦swordfish⟧"',
    "CREATE USER app IDENTIFIED BY '⟦swordfish⟧'",
    'password: ⟦null#123⟧',
    'password: ⟦pässword1⟧',
    'postgres://app:⟦ab/c12+x⟧@db.example.test',
    'app:⟦hunter2⟧@tcp(db:3306)/shop',
    `line\\n⟦sk-${BODY}⟧`,
    `Cookie: ⟦sid=${BODY}; theme=dark⟧\nAccept: */*`,
    'curl https://example.test \\\n  -u admin:⟦Hunter2x9⟧',
    'mysql -h db \\\r\n-p⟦Hunter2x9⟧ shop',
    ...[
      '密码改成了',
      '密码修改为',
      '密码已改为',
      '密码重置为',
      '密码就是',
      '密码还是',
      '密码（测试环境）：',
      '密碼是',
    ].map((said) => `${said}⟦Hunter2x9⟧`),
    ...['is now', 'is set to', 'changed to', 'was reset to', '(staging):', 'for admin@example.test is'].map(
      (said) => `password ${said} ⟦Hunter2x9⟧`,
    ),
    'The admin password is ⟦SuperSecret!⟧',
    '数据库密码是 ⟦changeMeNow⟧',
    'Password:\n```text\n⟦Xk29fjq0ZZ1⟧\n```',
    'POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:⟦-Hunter2x9⟧}',
    'password: ${DB_PASS:⟦Hunter2x9⟧}',
    `{"Cookie": "⟦sessionid=${BODY}⟧"}`,
    `curl -b '⟦sessionid=${BODY}⟧' https://example.test`,
    '| user | password | role |\n|---|---|---|\n| ana | ⟦opensesame⟧ | admin |\n| bob | NULL | guest |\n\nplain text',
    '+----+----------+\n| id | password |\n+----+----------+\n|  1 | ⟦hunter⟧   |\n+----+----------+',
    '+----------+\n| password |\n+----------+\n| ⟦Xk29fjq0⟧ |\n+----------+',
    '| user | PWD |\n|---|---|\n| ana | ⟦Xk29fjq0⟧ |\n| bob | /home/bob |',
    '| user | password |\n|---|---|\n| ana | ⟦/Xk29fjq0⟧ |',
    '| id | shop |\n+---+---+\n+---+---+\n| user | password |\n+---+---+\n| - | - |\n| ana | ⟦hunter⟧ |',
    'secret: ${JWT_SECRET:⟦mysecretkey⟧} ${API_TOKEN:=⟦devtoken⟧}',
    'Password:\n```\n⟦Xk29fjq0ZZ1⟧  # prod\n```',
    `Token:\n\`\`\`\n⟦${BODY.repeat(20)}⟧`,
    '默认密码为 ⟦adminPass⟧，口令改成了 ⟦openSesame⟧',
    'The password has been reset to ⟦changeMe⟧',
    '| user | pwd |\n|---|---|\n| admin | ⟦123456⟧ |\n| bob | ⟦qwerty⟧ |\n| eve | ⟦p4ss(w0rd)⟧ |',
    "--password='⟦$TR0NG_P4SS⟧'",
    'id\t用户名\tpwd\n1\tadmin\t⟦888888⟧',
    '| user | pwd | password |\n|---|---|---|\n| ana | /home/ana2 | ⟦hunterTwo⟧ |',
    '| 密码 | 口令 |\n|---|---|\n| ⟦hunter⟧ | ⟦sesame⟧ |',
    `Here is the key:\nAZURE_SPEECH_KEY="⟦${BODY}⟧"`,
    `auth:\n  openweathermap_key: ⟦${BODY}⟧`,
    `- key: AZURE_SPEECH_KEY\n  value: ⟦${BODY}⟧`,
    `# 高德密钥：\nVITE_AMAP_WEB_KEY = '⟦${BODY}⟧'`,
    'HASH=${ADMIN_PASSWORD:⟦-$$2y$$10$$abcdefghijk123456⟧} ${DB_PASSWORD:⟦-$ecr3tPass⟧}',
    'Cookie: ⟦{"id":1,"sid":"YWJjZGVmZw==ccccccccccccc⟧"}',
    '账号\t密码\nadmin\t⟦qwerty⟧\nroot\t⟦letmein⟧',
    'password\tuser\n⟦qwerty⟧\tadmin',
    'Log in with your password (default password ⟦admin123⟧ for now) then change it',
    '请修改密码（默认密码 ⟦admin123⟧） https://x.example',
    'Set the password:\n```yaml\ndb_password_prod: ⟦Xy12345z⟧',
  ])('masks %j', (marked) =>
    expect(maskSecrets(marked.replace(/[⟦⟧]/g, ''))).toBe(marked.replace(/⟦[^]*?⟧/g, '[redacted]')),
  )

  it.each([
    'the password is wrong, and the token is expired',
    'rotate the signing key: it leaked',
    'max_tokens: 4096, tokens=12000',
    'password: string; token = getToken(user)',
    'const token = config.auth.token',
    'if (token === other) return',
    'API_KEY=${API_KEY} SECRET=$SECRET token: <your token>',
    'PWD=/home/app/shop2',
    'commit 3f9c2ab7d41e0c55aa90b1c2d3e4f5a6b7c8d9e0 task-1234567890123 sk-fading-circle',
    'ssh://git@example.test:22/a and http://localhost:3000/@scope',
    'Unexpected token: identifier',
    '密码是否正确',
    'mysql --port 3306 -h db-prod',
    'token = args[1]; password = await hash(x); connect(token=token)',
    'the token is base64-encoded, 密钥是AES-256',
    "credentials: 'include', max_token=4096",
    'https://example.test:8080?email=a@b.test',
    'cache key: user_profile_cache_v2',
    'The password is now stored in Vault, and the token is set to expire',
    '密码就是登录时输入的那个',
    'password: ${DB_PASSWORD} ${MAX_TOKENS:-4096} ${TOKENIZER:-cl100k_base} ${JWT_SECRET_FILE:-/run/secrets/jwt}',
    'password: ${DB_PASSWORD:?missing} ${DB_PASSWORD:-${PGPASSWORD}} ${API_KEY:0:4}',
    '${DB_PASSWORD:-$PGPASSWORD} ${API_TOKEN:-$(cat token)}',
    '1\tls | grep x\n2\tpwd\n3\tmake\n4\t./deploy.sh\n5\tdone',
    'pwd || exit 1\nmake || exit 1',
    'pwd\tprint directory\nmkdir\tmake directory',
    '| user | PWD |\n|---|---|\n| ana | D:/work/app2 |\n| bob | /home/b/@scope/x2 |',
    '{"cookie":"","url":"https://example.test/?q=three+plain+words"}',
    'Add the password to GitHub secrets, 把密码改成 useState 管理，密钥换成了 Ed25519',
    '重置密码：\n```bash\npython3 manage.py changepassword\n```',
    '| Field | Type |\n+---+---+\n| password | text |\n+---+---+\n| last_login | date |',
    '| name | string \\| null |\n| password | string |\n| email | string |',
    'deploy:\n\tpassword\n\tmake',
    '| field | type |\n|---|---|\n| password | string |\n| email | string |',
    'cat password | grep root\ncat hosts | grep local',
  ])('leaves %j', (text) => expect(maskSecrets(text)).toBe(text))

  it.each(['sk-', 'Bearer ', 'Cookie: a=', 'password=', '|password|', 'pwd\t\n', '${pass', '-eyJ', pem('BEGIN')])(
    'gets through megabytes after %j',
    (start) => expect(maskSecrets(`${start}${'aZ9'.repeat(3e6)} end`)).toMatch(/ end$/),
  )

  it('changes nothing the second time', () => {
    const once = maskSecrets(`password: hunter2 token="${BODY}" db://a:bcd@e`)
    expect(maskSecrets(once)).toBe(once)
  })

  it('counts no hit that touches a secret for the agent, and every hit for the person', () => {
    const needles = ['Lm2X', 'key sk-Z', 'c1 works', 'redacted', 'works'].map((keyword) => ({ text: fold(keyword) }))
    const text = `key sk-${BODY} works`
    expect(countInText(text, needles, 'agent')).toEqual([0, 0, 0, 0, 1])
    expect(countInText(text, needles, 'person')).toEqual([1, 1, 1, 0, 1])
  })
})
