// Work on whole pictures, kept off the page's thread.
/** @import {Scene} from "../canvas/scene.js" */
/** @import {Palette} from "../canvas/palette.js" */
import { paintGround } from "../canvas/ground.js";
import { paintOverlay } from "../canvas/overlay.js";

/**
 * @param {number} width
 * @param {number} height
 */
function blankPen(width, height) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  return pen;
}

/**
 * One byte of brightness for each `shrink` × `shrink` pixels.
 * @param {{picture: ImageBitmap, shrink: number}} request
 */
function gray({ picture, shrink }) {
  const { width, height } = picture;
  const [across, down] = [Math.ceil(width / shrink), Math.ceil(height / shrink)];
  const pen = blankPen(across, down);
  const values = new Uint8Array(across * down);
  pen.imageSmoothingQuality = "high";
  // White lines on a transparent ground vanish on white.
  for (const ground of ["#fff", "#000"]) {
    pen.fillStyle = ground;
    pen.fillRect(0, 0, across, down);
    pen.drawImage(picture, 0, 0, across, down);
    const { data } = pen.getImageData(0, 0, across, down);
    for (let at = 0; at < values.length; at++) {
      values[at] = (77 * data[4 * at] + 150 * data[4 * at + 1] + 29 * data[4 * at + 2]) >> 8;
    }
    if (values.some((value) => value < 250)) break;
  }
  return { height, width, shrink, values };
}

/** @param {{scene: Scene, palette: Palette, size: number}} request */
function png({ scene, palette, size }) {
  const { grid } = scene.maze;
  const margin = scene.picture ? 0 : 0.6;
  const scale = size / (Math.max(grid.width, grid.height) + 2 * margin);
  const [width, height] = [grid.width, grid.height].map((length) =>
    Math.max(1, Math.round((length + 2 * margin) * scale)),
  );
  const density = Math.max(1, size / 1000);
  const view = { width, height, scale, left: -margin, top: -margin, density, unhurried: true };
  const pen = blankPen(width, height);
  pen.fillStyle = palette.floor;
  pen.fillRect(0, 0, width, height);
  paintGround(pen, scene, view, palette);
  paintOverlay(pen, scene, view, palette);
  return pen.canvas.convertToBlob();
}

self.onmessage = async ({ data }) => {
  try {
    postMessage(await (data.scene ? png(data) : gray(data)));
  } catch {
    postMessage(null);
  }
};
