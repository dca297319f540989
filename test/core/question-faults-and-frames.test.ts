// Questions about the software's own behaviour, in words that elsewhere ask for a document, a decision or a time.
import { expect, it } from 'vitest'
import { planOf } from '../support/question-rig.ts'

it.each([
  ['文档列表的字数不对', 'exploratory', ['列表', '字数', '文档']],
  ['别的项目能看到文档，是怎么修的？', 'factual', ['项目', '看到', '文档']],
  ['默认取几段文档？', 'factual', ['默认', '文档']],
  ['哪份文档里写了超时是怎么解决的？', 'document', ['超时']],
  ['How long can the system instructions be?', 'factual', ['system', 'instructions']],
  ['How long were captions allowed to be?', 'factual', ['captions', 'allowed']],
  ['Why did the page show a spinner instead of the list?', 'factual', ['page', 'spinner', 'list']],
  ['Why does the API use gRPC instead of REST?', 'decision', ['api', 'grpc', 'rest']],
  ['Why did you pick Render instead of Fly?', 'decision', ['render', 'fly']],
  [
    'Why server-side rendering instead of static pages?',
    'decision',
    ['server', 'side', 'rendering', 'static', 'pages'],
  ],
  ['Where are the slides in the repo?', 'document', ['slides', 'repo']],
  ['会议记录放哪了', 'document', ['会议', '记录']],
  ['文档管理规范在哪', 'document', ['管理', '规范']],
  ['How long ago did we say what the limits are?', 'temporal', ['ago', 'limits']],
  ['How is each time series stored?', 'factual', ['time', 'series', 'stored']],
  ['What is behind the load balancer?', 'factual', ['behind', 'load', 'balancer']],
  ['Why am I getting 404 instead of 200?', 'factual', ['404', '200']],
  ['为什么页面显示乱码而不是中文？', 'factual', ['页面', '显示', '乱码', '中文']],
  ['Is the login crash fixed?', 'status', ['login', 'crash']],
  ['Did the login crash get resolved?', 'status', ['login', 'crash']],
  ['Is the port fixed or random?', 'factual', ['port', 'random']],
  ['What was wrong with the deploy script?', 'factual', ['deploy', 'script']],
  ['What was behind the outage?', 'factual', ['outage']],
  ['What did we put in place against spam?', 'factual', ['spam']],
  [
    'When a row was removed the rest stayed put. Was that fixed?',
    'factual',
    ['row', 'removed', 'rest', 'stayed', 'put'],
  ],
  ['In what order does the loader read paths?', 'factual', ['order', 'loader', 'read', 'paths']],
  ['The list showed an example from the doc. How was that fixed?', 'factual', ['list', 'example']],
  ['The card never opened. Root cause?', 'factual', ['card', 'never', 'opened']],
  ['系统放哪儿访问最快？', 'factual', ['系统', '访问', '最快']],
  ['模板放哪了？', 'document', ['模板']],
  ['选项还得手动维护吗', 'factual', ['选项', '手动', '维护']],
  ['那个错咋修的', 'factual', ['错']],
  ['Where did we leave the importer?', 'status', ['importer']],
  ['Why does the build fail each time?', 'factual', ['build', 'fail']],
])('%s', (question, type, keywords) => {
  const { query, keywords: found } = planOf(question)
  expect([query.type, found]).toEqual([type, keywords])
})
