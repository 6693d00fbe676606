// All that the model needs of the world. main.js gives it the browser's, and tests give their own.

/** @import { Send } from "./message.js" */
/** @import { Store } from "./store.js" */

/** @typedef {"player" | "screen"} Role */

/**
 * @typedef {object} Edges
 * @property {{open: (room: string) => void, close: () => void, send: Send}} link
 * @property {() => number} now in milliseconds, from any start
 * @property {() => string} randomToken 32 hex digits
 * @property {Store} tabStore outlives a reload
 * @property {Store} browserStore outlives the tab
 * @property {(name: string, text: string) => void} saveFile
 */

export {};
