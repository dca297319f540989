const PREFIX = 'dsh-seek:'
const VERSION = 1

/** The stored fields, which the caller must check. Damaged, foreign or blocked storage gives none. */
export function loadFields(name: string): Readonly<Record<string, unknown>> {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + name) ?? '{}') as Record<string, unknown>
    return stored.version === VERSION ? stored : {}
  } catch {
    return {}
  }
}

export function saveFields(name: string, fields: object): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ ...fields, version: VERSION }))
  } catch {
    // Storage is blocked or full; the preferences then last until the page is closed.
  }
}
