// A frame of the camera, or a photo, made small for Python. Neither is ever mirrored.

import { geometry } from "../cube/geometry.js";
import { refused } from "../lib/python.js";

/** @typedef {{ pixels: string, width: number }} Frame */

/** @param {CanvasImageSource} source @param {number} wide @param {number} high @returns {Frame} */
function small(source, wide, high) {
  const scale = geometry.scanning.side / Math.max(wide, high);
  const [width, height] = [wide, high].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  const bytes = context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 < 3);
  return { pixels: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")), width };
}

/** Null until it has a picture. @param {HTMLVideoElement} video */
export const frameOf = (video) =>
  video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth
    ? small(video, video.videoWidth, video.videoHeight)
    : null;

/** The browser turns it as its file says. @param {File} file */
export async function photoOf(file) {
  if (file.size > geometry.largest_file)
    throw refused(`${file.name} is too large: the limit is ${geometry.largest_file / 1e6} MB`);
  const photo = await createImageBitmap(file).catch(() => {
    throw refused(`${file.name} is not a picture that this browser can read`);
  });
  try {
    return small(photo, photo.width, photo.height);
  } finally {
    photo.close();
  }
}
