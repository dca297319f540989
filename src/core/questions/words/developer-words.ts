// Words of software that the platform's Chinese dictionary lacks, and so splits.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** A half of each would be lost as a stop word or an intent word. */
export const DEVELOPER_WORDS = setOf(`
上传 上链 上锁 上下游 下发 下单 下架 下拉 下钻 中台 中控 前缀 前置 后端 后缀 后置 去重 去抖 对账 对接 对齐 在线
时长 时区 时延 耗时 定时 实时 延时 用时 复用 调用 弃用 等保 等价 幂等 所有权 并发 并集 过拟合 从库 主从 有状态 能耗
异地 会签 热更 为空 端到端 再平衡 不兼容 不匹配 不生效 构建 链接 字段 插件 组件 控件 埋点 打点 断点 单点 锚点 回调
回源 回放 回退 写入 发版 提测 带宽 换行 多租户 多语言 大模型 微服务 作用域 一对一 一对多 多对一 多对多 预处理 流处理
重写 双写 上界 下界 不可用 不变量 有向图 有损 异或 求和 前驱 后继 去噪 去中心化 文档库 原因码 一次性 周会 站会 例会
晨会 工作流 工作区 前后端 文件夹 绑定 勾选 多选 单选 全选 下一步 权重 时间表
支付宝 安卓 小程序 第三方 区块链 数据源 优惠码 优惠券`)

/** In a long run of single characters, these would be paired with the wrong neighbour: 页图 and 标太小. */
export const EVERYDAY_WORDS = setOf(`
页面 主页 首屏 白屏 顶部 图标 头像 截图 图层 像素 边距 间距 圆角 层级 表单 弹窗 浮窗 光标 点击 悬停 拖拽 选中 缩放
跳转 预览 路由 加载 防抖 节流 音频 模块 数组 字节 线程 协程 闭包 泛型 单例 递归 遍历
嵌套 封装 类名 包名 源码 重构 调试 转义 转码 解压 解密 哈希 阈值 流式 端口 域名 网关 子网 跨域 报文 链路 丢包
重连 轮询 镜像 挂载 沙箱 克隆 拉取 变基 重启 重置 重试 清空 主键 外键 分页 分表 分库 分片 分区 建表 锁表 读取 预热
击穿 熔断 扩容 缩容 灰度 兜底 账号 密钥 公钥 私钥 验签 校验 脱敏 注销 租户 配额 计费 工单 监控 巡检 运维 压测 单测
联调 排查 报错 卡顿 闪退 宕机 优化 适配 复盘 排期`)
