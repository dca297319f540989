import { useEffect, useState } from 'react'
import { createLatest } from './signals.ts'

/** Gives signals of which only the newest is live, and none once the component is gone. */
export function useLatest(): () => AbortSignal {
  const [latest] = useState(createLatest)
  useEffect(() => latest.cancel, [latest])
  return latest.next
}
