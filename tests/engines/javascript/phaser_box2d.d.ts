// It comes without types.
declare module "phaser-box2d/dist/PhaserBox2D.js";
