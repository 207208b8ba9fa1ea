// What the drivers share, and as much of Web Bluetooth as they use.

export interface Characteristic extends EventTarget {
  value: DataView;
  startNotifications(): Promise<unknown>;
  readValue(): Promise<DataView>;
  writeValue(bytes: Uint8Array): Promise<void>;
}
export interface Service {
  uuid: string;
  getCharacteristic(uuid: string): Promise<Characteristic>;
}
export interface Server {
  getPrimaryServices(): Promise<Service[]>;
}
export interface Device extends EventTarget {
  name?: string;
  gatt: { connect(): Promise<Server>; disconnect(): void };
  watchAdvertisements?(options: { signal: AbortSignal }): Promise<void>;
}
/** A service, and one of its characteristics. */
export type Channel = [string, string];
export type Bytes = Uint8Array<ArrayBuffer>;

/** A driver's way to its cube, and to whoever listens. */
export interface Port {
  name: string;
  /** Its bytes, the last first, as the cubes want them. */
  mac: number[];
  write(bytes: Bytes): Promise<void>;
  /** Read the first channel, as if it had notified. */
  read(): Promise<void>;
  /** `clock` is the cube's own, in milliseconds. */
  move(move: string, clock?: number): void;
  /** Facelets, after all the moves so far; null for what is no cube. */
  state(facelets: string | null): void;
  battery(percent: number): void;
}
export interface Session {
  receive(bytes: Bytes, channel: number): unknown;
  askState(): Promise<void>;
  askBattery?(): Promise<void>;
  greet?(): Promise<void>;
  close?(): void;
}
export interface Driver {
  notify: Channel[];
  write: Channel;
  /** For a cube that needs its address: those that its name and its advertisement suggest. */
  macs?(name: string, advertised: number[][]): number[][];
  open(port: Port): Session | Promise<Session>;
}
