// What a device advertises, which for some has their MAC address.

import { bytesOf } from "./bytes.js";

/** @import { Device } from "./types.js" */

const ADVERTISING = 10_000; // ms; a cube at rest sends its maker's data seldom

/** Bluefy has one view, which starts with the maker's number. @param {Map<number, DataView> | DataView} data */
const makersData = (data) =>
  data instanceof DataView
    ? [[...bytesOf(data)].slice(2)]
    : [...data.values()].map((view) => [...bytesOf(view)]);

/** Its maker's data, where the browser lets a page see that. @param {Device} device @returns {Promise<number[][]>} */
export function advertised(device) {
  const stop = new AbortController();
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve([]), ADVERTISING);
    stop.signal.addEventListener("abort", () => clearTimeout(timer));
    /** @param {any} event */
    const hear = ({ manufacturerData }) => {
      const found = makersData(manufacturerData ?? new Map());
      if (found.some(({ length }) => length >= 6)) resolve(found);
    };
    if (!device.watchAdvertisements) return resolve([]);
    device.addEventListener("advertisementreceived", hear, { signal: stop.signal });
    return device.watchAdvertisements({ signal: stop.signal }).catch(() => resolve([]));
  }).finally(() => stop.abort());
}
