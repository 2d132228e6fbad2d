// The page speaks the language of whoever opens it.

const english = {
    language: "en",
    slice: "Slice",
    throw: "Throw",
    blast: "Blast",
    dig: "Dig",
    power: "Power",
    pause: "Pause",
    reset: "Reset",
    hints: {
        slice: "Drag a line right across a body.",
        throw: "Drag the way the ball should fly. Further is faster.",
        blast: "Click to set off a blast.",
        dig: "Click for a crater, or drag for a tunnel.",
    },
    viewHint: "Scroll to zoom, and right-drag to pan.",
    counts: (/** @type {number} */ bodies, /** @type {number} */ bonds) => `Bodies ${bodies} · Broken bonds ${bonds}`,
    failure: (/** @type {string} */ cause) => `The level stopped: ${cause}`,
};

/** @type {typeof english} */
const chinese = {
    language: "zh-CN",
    slice: "切割",
    throw: "投掷",
    blast: "爆炸",
    dig: "挖掘",
    power: "威力",
    pause: "暂停",
    reset: "重置",
    hints: {
        slice: "拖出一条完全穿过刚体的线。",
        throw: "朝球飞行的方向拖动，拖得越远球越快。",
        blast: "单击以引爆。",
        dig: "单击挖出一个坑，拖动挖出一条隧道。",
    },
    viewHint: "滚动以缩放，按住右键拖动以平移。",
    counts: (bodies, bonds) => `刚体数 ${bodies} · 断开的连接 ${bonds}`,
    failure: (cause) => `关卡已停止：${cause}`,
};

export const words = navigator.language.startsWith("zh") ? chinese : english;
