// The protocol's grammar: VERB key=value key="a value with spaces".

/** @typedef {Record<string, string>} Fields */
/** @typedef {{verb: string, fields: Fields, rows: Fields[]}} Message */
/** @typedef {(verb: string, fields?: Fields) => void} Send */

export const MESSAGE_BYTES_MAX = 1024;

const FIELD = / (\w+)=(?:"((?:\\.|[^"\\])*)"|([^ ]*))/gs;

/**
 * The messages that head a list, each with the key that says how many rows follow.
 * @type {Fields}
 */
const LIST_LENGTH_KEYS = {
  SCORES: "rows",
  RESULT: "rows",
  TALLY: "rows",
  CSV: "rows",
  PART: "count",
};

/** @param {string} line @returns {Message} */
export function parse(line) {
  /** @type {Fields} */
  const fields = {};
  for (const [, key, quoted, bare] of line.matchAll(FIELD)) {
    fields[key] = bare ?? quoted.replace(/\\(.)/g, "$1");
  }
  return { verb: line.split(" ", 1)[0], fields, rows: [] };
}

/**
 * Leaves out empty fields.
 * @param {string} verb @param {Fields} fields
 */
export function format(verb, fields) {
  let line = verb;
  for (const [key, value] of Object.entries(fields)) {
    if (!value) continue;
    // A pasted tab would make the server refuse the whole message, and the tag with it.
    const escaped = value.replace(/\p{Cc}/gu, " ").replace(/["\\]/g, "\\$&");
    line += ` ${key}="${escaped}"`;
  }
  return line;
}

/** Makes messages of lines. A list is one message with its rows, so nobody sees half of one. */
export class Reader {
  /** @type {Message | undefined} */
  #list;

  /** @param {string} line @returns {Message | undefined} nothing while a list is incomplete */
  read(line) {
    let message = parse(line);
    if (this.#list) {
      this.#list.rows.push(message.fields);
      message = this.#list;
    }
    const length = Number(message.fields[LIST_LENGTH_KEYS[message.verb]] ?? 0);
    this.#list = message.rows.length < length ? message : undefined;
    return this.#list ? undefined : message;
  }
}
