// What a guest takes home: the evening's table, and the last race's record.

/** @import { Edges } from "./edges.js" */
/** @import { Fields, Message } from "./message.js" */
/** @import { Notice } from "./notice.js" */

/**
 * A file that the server sends in parts, each a list of lines.
 * @typedef {object} Kind
 * @property {string} what its name in a sentence, and the tag of its commands
 * @property {string} command asks for a part
 * @property {string} answer heads a part
 * @property {string} editionKey its value changes when the file does
 * @property {string} endKey its value is the last part's `next`
 * @property {string} opening comes before the first line
 * @property {string} lineEnd
 */

/** @type {Kind} */
export const RECORD = {
  what: "record",
  command: "RECORD",
  answer: "PART",
  editionKey: "name",
  endKey: "size",
  opening: "",
  lineEnd: "\n",
};

/** @type {Kind} */
export const TABLE = {
  what: "table",
  command: "CSV",
  answer: "CSV",
  editionKey: "edition",
  endKey: "people",
  // Without the byte order mark, Excel does not read the names as UTF-8.
  opening: "\ufeff",
  lineEnd: "\r\n",
};

/** Fetches a file part by part, and saves it once it is whole. */
export class Download {
  #kind;
  #edges;
  #notice;
  #name = "";
  #edition = "";
  #text = "";

  active = false;

  /** @param {Kind} kind @param {Edges} edges @param {Notice} notice */
  constructor(kind, edges, notice) {
    this.#kind = kind;
    this.#edges = edges;
    this.#notice = notice;
  }

  /** @param {string} [name] for a file that the server does not name */
  start(name = this.#name) {
    this.active = true;
    this.#name = name;
    this.#edition = "";
    this.#text = this.#kind.opening;
    this.#askFrom("0");
  }

  /** @param {Message} message */
  hear({ verb, fields, rows }) {
    if (!this.active) return;
    const { what, answer } = this.#kind;
    if (verb === "WELCOME") this.start();
    else if (verb === "ERR" && fields.tag === what) this.#fail(fields.text);
    else if (verb === answer && fields.error) this.#fail(fields.error);
    else if (verb === answer) this.#hearPart(fields, rows);
  }

  /** @param {string} from */
  #askFrom(from) {
    this.#edges.link.send(this.#kind.command, { from, tag: this.#kind.what });
  }

  /** @param {string} why */
  #fail(why) {
    this.active = false;
    this.#notice.say(`The ${this.#kind.what} could not be fetched. ${why}.`);
  }

  /** @param {Fields} part @param {Fields[]} lines */
  #hearPart(part, lines) {
    const { editionKey, endKey, lineEnd } = this.#kind;
    if (this.#edition && part[editionKey] !== this.#edition) {
      // A race has ended meanwhile, say, and this part does not go with those before it.
      this.start();
      return;
    }
    this.#edition = part[editionKey];
    for (const { text } of lines) this.#text += text + lineEnd;
    if (part.next === part[endKey]) {
      this.active = false;
      this.#edges.saveFile(part.name ?? this.#name, this.#text);
    } else {
      this.#askFrom(part.next);
    }
  }
}
