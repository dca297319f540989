import { expect, it } from 'vitest'
import { hasIn, namedIn } from '../../src/core/questions/filters.ts'

it.each([
  ['ana', 'Which package manager?', false],
  ['ana', 'Analytics are down', false],
  ['ana', "Ana's turn", true],
  ['@ana', '交给Ana了', true],
  ['ana ruiz', 'Ask Ana Ruiz.', true],
  ['张伟', '交给张伟了', true],
])('from:%s in %j is %s', (name, text, fits) => expect(namedIn([text])(name)).toBe(fits))

it.each([
  ['Here:\npg_dump shop | gzip > out.gz', true],
  ['执行：\nkubectl get pods -n shop', true],
  ['make && make install', true],
  ['retries = 3', true],
  ['print(total)', true],
  ['server {\n  listen 80;\n}', true],
  ['SELECT id FROM orders', true],
  ['npm install', true],
  ['Then run git rebase -i and squash them.', true],
  ['先执行npm install再试', true],
  ['Check with ls -la first.', true],
  ['go test ./...', true],
  ['Start it with python manage.py.', true],
  ['git is slow, and the npm registry is down', false],
  ['go ahead and make tests pass', false],
  ['Select the second option.', false],
  ['it works - thanks (mostly)', false],
  ['the low is -5 tonight, a well-known risk', false],
  ['备份每天一次（凌晨）。', false],
])('has:code in %j is %s', (text, fits) => expect(hasIn([text])('code')).toBe(fits))
