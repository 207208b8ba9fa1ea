// Keeps the smart cube connected, and its colors right.

import { CHOOSER } from "../bluetooth/brands.js";
import { connect, MacError } from "../bluetooth/connect.js";
import { geometry, permute, PLACES } from "../cube/geometry.js";
import { makeTurn } from "../cube/turns.js";
import { forGood } from "../lib/memory.js";
import { notify } from "../lib/notices.js";
import { smart } from "./cube.js";

/** @import { Device } from "../bluetooth/types.js" */

const RETRIES = [0, 1, 2, 4, 8, 15, 30]; // seconds before each
const SOLVED = geometry.faces.map(({ name }) => name.repeat(9)).join("");
const PIECES = PLACES.map((at) => geometry.nodes.filter(({ places }) => places.includes(at))[0]);

const link = {
  /** @type {Device | null} */
  device: null,
  /** @type {{ disconnect(): void } | null} */
  connection: null,
  /** As the cube itself believes them to be. */
  facelets: SOLVED,
  /** Changes when the user connects or disconnects, which ends any retrying. */
  round: 0,
};

/** @param {number} millis */
const unix = (millis) => performance.timeOrigin + millis;

/** A name for each sticker, wherever it is. @param {string} facelets */
const stickers = (facelets) =>
  PLACES.map((at) => facelets[at] + PIECES[at].places.map((one) => facelets[one]).sort());

/** A cube that has missed turns stays wrong by them. So what it believed when it was really solved
 * is remembered, and every state is read against that.
 * @param {number} at
 */
function showState(at) {
  const homes = stickers(forGood.get(`solved ${smart.name}`) ?? SOLVED);
  const colors = stickers(link.facelets).map((one) => geometry.solved[homes.indexOf(one)]);
  if (colors.every(Boolean)) smart.jump(colors.join(""), at);
}

export function markSolved() {
  forGood.set(`solved ${smart.name}`, link.facelets);
  showState(unix(performance.now()));
}

/** @param {Device} device @param {string} [mac] */
async function open(device, mac) {
  const { round } = link;
  let isFirst = true;
  const connection = await connect(device, {
    mac,
    onMove(move, millis) {
      const turn = geometry.turns[move];
      link.facelets = permute([...link.facelets], turn).join("");
      smart.turned(turn, permute([...smart.colors], turn).join(""));
      makeTurn(turn, unix(millis), true);
    },
    onState(facelets, millis) {
      if (isFirst && facelets === SOLVED) forGood.remove(`solved ${smart.name}`); // reset elsewhere
      [link.facelets, isFirst] = [facelets, false];
      showState(unix(millis));
    },
    onBattery: (battery) => battery !== smart.battery && smart.set({ battery }),
    onDisconnect: () => reconnect(device),
  });
  if (round !== link.round) return connection.disconnect();
  link.connection = connection;
  if (connection.mac !== (knownMac() ?? connection.mac)) {
    forGood.remove(`solved ${smart.name}`); // that was another cube of the same name
    showState(unix(performance.now()));
  }
  if (connection.mac) forGood.set(`mac ${smart.name}`, connection.mac);
  notify("cube", "");
  return smart.set({ status: "on", trouble: { text: "", needsMac: false } });
}

const knownMac = () => forGood.get(`mac ${smart.name}`) ?? undefined;

/** @param {Device} device */
async function reconnect(device) {
  const { round } = link;
  smart.set({ status: "lost" });
  notify("cube", "The cube has disconnected. Turn a face to wake it, and it connects again.");
  for (const seconds of RETRIES) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    if (round === link.round) await open(device, knownMac()).catch(() => null);
    if (round !== link.round || smart.status !== "lost") return;
  }
  disconnect();
  notify("cube", "The cube has disconnected.");
}

/** Let the user choose a cube; with an address, try the last one again. @param {string} [mac] */
export async function choose(mac) {
  disconnect();
  const { round } = link;
  try {
    const { bluetooth } = /** @type {any} */ (navigator);
    /** @type {Device} */
    const device = (mac && link.device) || (await bluetooth.requestDevice(CHOOSER));
    link.device = device;
    smart.set({ status: "connecting", name: device.name?.trim() ?? "", battery: null });
    await open(device, mac || knownMac()).catch((error) => {
      if (!(error instanceof MacError) || mac || !knownMac()) throw error;
      return open(device); // it may be another cube of the same name
    });
  } catch (error) {
    if (round !== link.round) return;
    const { name, message } = /** @type {Error} */ (error);
    const isCancelled = name === "NotFoundError" && /cancel/i.test(message);
    const trouble = { text: isCancelled ? "" : message, needsMac: error instanceof MacError };
    smart.set({ status: "off", trouble });
  }
}

export function disconnect() {
  link.round += 1;
  if (link.connection) link.connection.disconnect();
  else link.device?.gatt.disconnect(); // this ends a try that is under way
  link.connection = null;
  notify("cube", "");
  smart.set({ status: "off" });
}
