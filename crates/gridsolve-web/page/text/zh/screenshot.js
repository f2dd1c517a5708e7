// Simplified Chinese for reading a level from a picture.

/** @type {typeof import("../en/screenshot.js").screenshot} */
export const screenshot = {
  notAPicture: "浏览器打不开这张图片。请另存为 PNG 或 JPEG 后再试。",
  noBoardInPicture: "没有在图片中找到方块棋盘，当前局面保持不变。请尽量使用端正、完整的棋盘截图。",
  onePicture: "截图需要单独打开，一次一张。",
  whichRules: "这是哪个游戏？限几步？",
  emptyOnLeft: "左侧空列数",
  correctCells: "修正格子",
  moveGrid: "调整网格",
  closePicture: "关闭图片",
  howToCorrect: "小方块是识别结果，有错直接涂改即可。白框要与游戏棋盘的左右边界对齐。",
  howToMoveGrid: "拖动网格对准方块，拖动圆点调整大小；也可以用方向键和 +、− 键。",
  gridKeys: "网格。方向键移动，按住 Shift 每次移动一格；加号、减号调整大小。",
};
