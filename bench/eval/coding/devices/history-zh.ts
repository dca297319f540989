// The Chinese history of Xinglin (a hospital laboratory system) and Heron. All of it is invented.
import type { SessionSpec } from '../../../../scripts/sandbox/session-log.ts'
import { ran, say, session, todos } from '../script.ts'

export const CHINESE_SESSIONS: readonly SessionSpec[] = [
  session(
    'hl7-encoding',
    '01-15',
    '生化仪联调',
    say(
      '生化仪传回来的患者姓名全是问号。',
      '仪器发的是 GBK，MSH-18 却留空，解析器就按 UTF-8 读了。我在 MllpDecoder.java 里加了按设备配置的字符集。',
      ran('tail logs/mllp.log', 'MalformedInputException: Input length = 1 at PID-5'),
    ),
    say(
      '别的正常吗？',
      '结果都能入库。日志里偶尔有同一条消息来两遍，量很小，先没管。仪器接口的事可以问周岚，这块归她。',
    ),
    say(
      '没有真机的时候怎么测？',
      '我写了个模拟器 tools/fake-analyzer，可以回放脱敏后的消息。样例里有中文姓名、空结果和被拆成两个包的报文。CI 每次提交都会跑一遍。',
      ran('mvn -pl mllp test', 'Tests run: 34, Failures: 0'),
    ),
  ),
  session(
    'hl7-duplicate',
    '03-11',
    '报告上多了一行',
    say(
      '血常规报告里同一个项目出现两次。',
      '我们写完库才回 ACK，早高峰要六秒，仪器等五秒就重发。两条消息的控制号相同，都入了库。',
      ran('grep -c RETRANSMIT logs/mllp.log', '214'),
    ),
    say(
      '先止血。',
      '已给设备号加 MSH-10 建唯一索引，重发的直接丢弃，并清理了旧数据。ACK 慢的根子还在，以后要改成异步。',
    ),
    say(
      '已经发出去的报告怎么办？',
      '受影响的有 96 份，数值没错，只是多一行。我重新生成了 PDF 并把版本号加一，自助机再打印就是新的。名单已导出给检验科。',
    ),
  ),
  session(
    'hl7-ack',
    '06-24',
    '仪器接入改造',
    say(
      '新的免疫分析仪一到早上就断线。',
      '它连续三次等不到 ACK 就主动断开。可以调大仪器的超时，也可以先把原文落盘、立即应答，再由后台解析。',
      ran('tail logs/mllp.log', 'ACK_TIMEOUT x3, peer closed'),
    ),
    say(
      '厂家不让改参数，用后一种。',
      '已改为写入 inbox 表就回 ACK，耗时降到 15 毫秒。去重索引保留，解析失败的消息可以在后台重放。',
    ),
    say(
      '异步以后顺序会不会乱？',
      '同一台设备的消息按接收顺序串行处理，复查结果不会被初测覆盖。不同设备之间并行。积压超过一分钟会告警，免得耽误危急值。',
    ),
    say(
      '压一下早高峰的量。',
      '按三倍峰值回放了半小时，没有断线，也没有重发。inbox 表每天约增加四万行，我加了九十天后归档的定时任务。',
      ran('fake-analyzer --rate 90/s', 'sent=162000 ack_p99=22ms lost=0'),
    ),
  ),
  session(
    'critical-sms',
    '02-03',
    '危急值提醒',
    say(
      '危急值怎么通知医生？',
      '可选短信、工作站弹窗或自动语音电话。弹窗要求人在电脑前，语音要另外采购线路。短信最快能上线。',
    ),
    say('那就短信。', '定为给开单医生发短信，内容只含床号和项目，不带姓名。阈值由检验科的邵主任审定，我们不能自己改。'),
    say(
      '测试短信没收到。',
      '短信平台要求模板先报备，正文里的项目名也得写成变量。我重新提交了模板，审核通过后已能收到。发送失败会重试三次，记录在 notify_log 表。',
      ran('lisctl notify test', 'SMS_TEMPLATE_ILLEGAL'),
    ),
  ),
  session(
    'critical-call',
    '04-15',
    '夜班漏报复盘',
    say(
      '昨晚一个血钾 6.8 过了五十分钟才有人处理。',
      '短信发送成功，但开单医生已经下班。系统只记录送达，不知道有没有人看。',
      ran('lisctl notify trace 77310', '02:14 SMS DELIVRD; 03:05 viewed'),
    ),
    say(
      '医务科要求必须闭环。',
      '那就不再用短信，改成护士站弹窗并刷工牌确认。五分钟无人确认就自动打电话给值班医生，十五分钟升级到总值班。语音线路由马骁去谈。',
    ),
    say(
      '怎么知道当晚谁值班？',
      '从排班系统每十分钟同步一次，查不到就打科室座机。每一步的时间和确认人都写进 critical_ack 表。先在心内科和 ICU 试两周，再谈其他科室。',
      todos({ 护士站弹窗: 'in_progress', 排班同步: 'pending', 语音外呼: 'pending' }),
    ),
  ),
  session(
    'critical-now',
    '08-06',
    '闭环上线情况',
    say(
      '危急值闭环铺到哪些科了？',
      '住院部 23 个病区和急诊都已启用，确认时间中位数三分钟。门诊还没上，因为患者离院后找不到接收人。',
    ),
    say(
      '把剩下的记一下。',
      '门诊流程等医务科答复。月度统计报表写了一半，还缺按科室汇总。',
      todos({ 病区和急诊上线: 'completed', 门诊通知流程: 'pending', 月度统计: 'in_progress' }),
    ),
  ),
  session(
    'pdf-compare',
    '01-29',
    '报告单生成',
    say(
      '检验报告单用什么生成 PDF？',
      'JasperReports 的模板难维护，Typst 快但没人用过。无头 Chromium 能直接复用网页预览的样式。',
    ),
    say('先用 Chromium。', '好，按 Chromium 实现了 ReportRenderer，A5 横版。单份约 1.2 秒，还没做并发压测。'),
  ),
  session(
    'pdf-typst',
    '03-03',
    '自助机排队',
    say(
      '早上自助机取报告要等半分钟。',
      '四十个 Chromium 进程把内存吃满了。我用 Typst 重写了同一张报告单，单份 60 毫秒，版式一致。',
      ran('lisctl bench render -c 40', 'chromium p95=31s\ntypst p95=0.2s'),
    ),
    say(
      '那就换掉。',
      'PDF 已全部改由 Typst 生成，模板在 templates/report.typ。镜像里去掉了浏览器，字体只留了一个常用字子集。',
    ),
    say(
      '审核医生的电子签名还在吗？',
      '在，签章是 PDF 生成之后单独加的，与渲染引擎无关。只是签名图片的位置偏了两毫米，已经调好。项目多到跨页时，表头和条码会在每页重复。',
    ),
  ),
  session(
    'pdf-glyph',
    '05-19',
    '姓名显示不全',
    say(
      '有位患者的名字打出来是个方框，又是编码问题？',
      '不是，库里存的“䶮”是对的。它在 CJK 扩展 A 区，报告单的字体子集里没有。',
      ran('typst compile templates/report.typ', 'warning: no glyph for U+4DAE'),
    ),
    say('别的生僻字也要能打。', '换成完整的思源宋体，并用花园明朝兜底。我把库里所有姓名渲染了一遍，没有缺字。'),
  ),
  session(
    'barcode-shift',
    '02-25',
    '试管标签扫不出',
    say(
      '三楼采血窗口的标签经常扫不上。',
      '那台打印机换成了 300 dpi，ZPL 模板还按 203 dpi 算，条码缩小后线条太细。现在按分辨率换算宽度。',
      ran('lisctl printer info 3F-02', 'ZD421 dpi=300'),
    ),
    say('条码本身要改吗？', '暂时不用，仍是十位 Code 128。不过流水号只有四位，标本量涨上去可能不够。'),
  ),
  session(
    'barcode-length',
    '07-02',
    '体检高峰撞号',
    say(
      '今天下午标本登记报错了。',
      '当天标本过万，四位流水号绕回了 0001。可以换二维码，也可以加长，但老血凝仪只认一维码。',
      ran('tail logs/app.log', 'ORA-00001: unique constraint (LIS.UK_SPECIMEN_NO) violated'),
    ),
    say(
      '那就加长，给东院区也留个位置。',
      '条码定为十二位：院区一位、日期六位、流水五位，码制不变。今晚生效，旧的十位标签仍可识别。',
    ),
    say(
      '哪些地方写死了十位？',
      '有三处：登记页的校验、标签模板和仪器查询消息的解析。都改成同时接受两种长度。标签宽度刚好够，在各采血窗口试打后都能扫上。',
      ran('rg -l BARCODE_LEN', 'SpecimenForm.vue\ntube.zpl\nQueryHandler.java'),
    ),
    say('撞号的那些标本呢？', '唯一约束挡住了写入，所以没有串到别的患者。有 41 管登记失败，体检中心已重新贴签。'),
  ),
  session(
    'audit-gaps',
    '04-27',
    '等保差距',
    say(
      '看看等保三级初测的意见。',
      '高风险有三项：身份证号明文存储、管理员没有双因素认证、查看报告不留审计日志。复测安排在八月。',
    ),
    say(
      '排一下。',
      '先做加密，再做日志和认证。测评机构由信息科的韩雪对接，材料都交给她。',
      todos({ 身份证号加密: 'pending', 审计日志: 'pending', 双因素认证: 'pending' }),
    ),
  ),
  session(
    'audit-progress',
    '06-03',
    '敏感字段加密',
    say(
      '身份证号加密后还得能查。',
      '用 SM4 存密文，另存一列 HMAC 做精确匹配。模糊查询不再支持。存量数据今天已迁完。',
      ran('lisctl migrate id-card', '1860422 rows, 0 failed'),
    ),
    say(
      '等保整改还差什么？',
      '审计日志正在接入。双因素认证要等 UKey 到货，还没开始。',
      todos({ 身份证号加密: 'completed', 审计日志: 'in_progress', 双因素认证: 'pending' }),
    ),
    say(
      '密钥放在哪？',
      '主密钥在医院的密码机里，应用启动时只取数据密钥，不落盘。密文带版本前缀，方便以后轮换。另外接口日志里也打印过证件号，我一并做了脱敏。',
    ),
  ),
  session(
    'audit-passed',
    '08-20',
    '复测结果',
    say(
      '复测报告来了，整理一下。',
      '等保复测通过，86 分，三项高风险全部关闭。只剩一条中风险：没有做过异地备份的恢复演练。',
    ),
    say(
      '什么时候要补？',
      '年底前提交演练记录即可。步骤已有文档，只差约停机窗口。',
      todos({ 审计日志: 'completed', 双因素认证: 'completed', 恢复演练: 'pending' }),
    ),
  ),
  session(
    'lis-handover',
    '07-15',
    '更新值班表',
    say(
      '周岚下周调去东院区，改一下告警接收人。',
      '她名下有仪器接口和标签打印两组告警。免疫分析仪的厂家联系人也只有她认识。',
      ran('grep -n zhoulan ops/alerts.yml', '12: mllp: zhoulan\n27: label: zhoulan'),
    ),
    say('接口给彭越，打印给马骁。', '已改好。以后仪器断线和新设备联调都找彭越，周岚再带他两周。'),
  ),
  session(
    'glucose-units',
    '05-08',
    '历史曲线异常',
    say(
      '有个病人的血糖趋势图突然高了十几倍。',
      '床旁血糖仪上报的是 mg/dL，生化仪是 mmol/L，画图时没看 OBX-6。还因此误触发了两次危急值。',
    ),
    say('统一一下。', '入库时一律换算成 mmol/L，原始值另存。单位不认识的结果会挂起，等人工审核。'),
    say(
      '旧数据也修一下。',
      '共有 3120 条床旁结果需要除以 18，我先备份再更新。已审核的报告单不重出，只改趋势图用的数值。肌酐和胆红素也查过，没有混用。',
      ran('lisctl fix-units GLU --apply', 'updated=3120 skipped=0'),
    ),
  ),
  session(
    'gateway-band',
    '03-30',
    '宁夏试点',
    say(
      'Heron 节点到了宁夏葡萄园，一个都入不了网。',
      '节点固件是 CN470 的 96 信道随机跳，网关只听其中 8 个。我把信道掩码固定到 80 至 87，今天 60 个节点全部上线。',
      ran('heronctl join-stats nx-01', 'requests=912 accepted=0'),
    ),
    say('现场以后找谁？', '当地的安装和维护由经销商的杜海负责。网关用的是他提供的物联网卡，套餐多大还不清楚。'),
  ),
  session(
    'gateway-sim',
    '06-12',
    '网关掉线',
    say(
      '宁夏的网关连续两个月，一到十来号就失联。',
      '不是信号问题。调试日志一直在上传，300 MB 的流量十天就用光，运营商随即停卡。',
      ran('vnstat -m', '2026-06 tx 301 MiB'),
    ),
    say(
      '处理掉，断网时的数据也别丢。',
      '日志改成只传告警，每月约 40 MB。本地缓存七天的读数已经写完，恢复后自动补传还没做。',
      todos({ 本地缓存: 'completed', 断网补传: 'pending' }),
    ),
    say(
      '下次掉线我们能先知道吗？',
      '现在网关每五分钟发一次心跳，连丢三次就告警。原来只有节点的低电量告警，整站离线反而没有动静。流量用到八成也会提醒。',
    ),
  ),
  session(
    'moisture-calibration',
    '04-09',
    '湿度读数偏高',
    say(
      '地都干裂了，探头还显示含水率 35%。',
      '那块地是盐碱土，电导率高，电容式探头会读高。出厂曲线是按壤土标定的，与烘干法差了 14 个百分点。',
    ),
    say(
      '在固件里修还是服务端修？',
      '放在服务端，按地块保存校准曲线，节点只报原始值。这样调整不必升级固件，历史数据也能重算。就按这个做了。',
    ),
    say(
      '曲线怎么拟合？',
      '每块地从干到湿取五个土样，用二次多项式拟合，代码在 ingest/calibrate.py。没有土样的地块仍用出厂曲线，页面上会标注未校准。灌溉阈值也跟着重算了。',
      ran('python -m ingest.calibrate plot-07', 'n=5 rmse=1.8'),
    ),
  ),
  session(
    'valve-clock',
    '07-24',
    '阀门半夜自己开',
    say(
      'Mateo 之前说的阀门乱开，宁夏也出现了。',
      '节点被看门狗复位后 RTC 归零，还没对时就执行了灌溉计划。所以总是在重启六小时后开阀。',
      ran('heronctl bootlog n-0977', 'reset=WDT rtc=1970-01-01T00:00:00'),
    ),
    say('怎么防？', 'schedule.c 现在要等 DeviceTimeAns 对时成功才运行，之前保持关阀。修复随固件 1.9.2 今天发出。'),
  ),
]

export const CHINESE_DOCUMENTS: Readonly<Record<string, string>> = {
  'xinglin/docs/仪器接入.md':
    '# 仪器接入指南\n\n1. 向厂家索取 HL7 通讯手册，确认字符集。\n2. 在 devices.yml 登记设备号和 MLLP 端口。\n3. 配置项目代码与单位的对照表。\n4. 用二十份标本比对，检验科签字后启用。\n',
  'xinglin/docs/应急预案.md':
    '# 停机应急预案\n\n系统中断超过三十分钟即转手工：使用预印条码，报告手写并双人核对，危急值电话通知。恢复后四小时内补录。\n\n## 备份恢复\n\n从异地机房取最近的 RMAN 全备，应用归档日志，再核对当日标本数。\n',
  'heron/docs/探头安装.md':
    '# 探头安装\n\n探头埋在 20、40、60 厘米三个深度，距滴头 15 厘米。用原土泥浆回填，不留空隙。天线须高出冠层半米。静置两天后再取土样校准。\n',
}
