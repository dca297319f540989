// Injected into the client bundle. One shared factory makes JSX far smaller than the automatic runtime does.
import { createElement, Fragment } from 'react'

export const jsxElement = createElement
export const jsxFragment = Fragment
