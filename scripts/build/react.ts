// What the client bundle takes from React. An import that is missing here fails the build.
import type * as React from 'react'

/** The `require` of DSH's module loader. */
declare const require: (id: 'react') => typeof React

export const {
  Component,
  createElement,
  Fragment,
  memo,
  useCallback,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
} = require('react')

// One shared factory makes JSX far smaller than the automatic runtime does.
export { createElement as jsxElement, Fragment as jsxFragment }
