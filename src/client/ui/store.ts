import { useSyncExternalStore } from 'react'
import type { Observable } from '../ports.ts'

export interface Store<State> extends Observable<State> {
  /** Changes several fields and notifies once, or not at all if none of them changed. */
  readonly update: (change: Partial<State>) => void
}

export function createStore<State extends object>(initial: State): Store<State> {
  let state = initial
  const listeners = new Set<() => void>()
  return {
    get: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    update(change) {
      if (Object.entries(change).every(([field, value]) => Object.is(state[field as keyof State], value))) return
      state = { ...state, ...change }
      for (const listener of [...listeners]) listener()
    },
  }
}

export function nextChange({ subscribe }: Observable<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = subscribe(() => {
      unsubscribe()
      resolve()
    })
  })
}

export function useObservable<Value>({ subscribe, get }: Observable<Value>): Value {
  return useSyncExternalStore(subscribe, get)
}
