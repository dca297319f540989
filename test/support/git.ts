import { execFileSync } from 'node:child_process'

/** Runs git as an invented person, without the settings of whoever runs the tests. */
export function git(cwd: string, ...args: string[]): void {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', HOME: cwd }
  execFileSync('git', ['-c', 'user.name=Ana Ruiz', '-c', 'user.email=ana@example.test', ...args], {
    cwd,
    env,
    stdio: 'ignore',
  })
}
