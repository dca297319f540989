/* eslint-disable no-restricted-imports -- the fakes of DSH stand on its real plugin framework */
export { Context, Service } from '@deepseek-ai/cordis'
export { default as Loader } from '@deepseek-ai/cordis-plugin-loader'
