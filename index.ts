export const name = 'dsh-seek'

export function apply(): void {}
