// What a guest takes home: the evening's table, and the last race's record.

/** @import { Edges } from "./edges.js" */
/** @import { Fields, Message } from "./message.js" */
/** @import { Notice } from "./notice.js" */

/** @param {string} text */
function csvText(text) {
  // A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
  const inert = /^[=+\-@]/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}

/** @param {Fields[]} tally */
export function tallyCsv(tally) {
  const lines = ["name,races,wins,points,best_time,best_score"];
  for (const { name, races, wins, points, best_ms, best } of tally) {
    const seconds = best_ms ? Number(best_ms) / 1000 : "";
    lines.push([csvText(name), races, wins, points, seconds, best].join(","));
  }
  // Without the byte order mark, Excel does not read the names as UTF-8.
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

/** Fetches the last finished race's record part by part, and saves it once it is whole. */
export class RecordDownload {
  #edges;
  #notice;
  #name = "";
  #text = "";

  active = false;

  /** @param {Edges} edges @param {Notice} notice */
  constructor(edges, notice) {
    this.#edges = edges;
    this.#notice = notice;
  }

  start() {
    this.active = true;
    this.#name = "";
    this.#text = "";
    this.#askFrom("0");
  }

  /** @param {Message} message */
  hear({ verb, fields, rows }) {
    if (!this.active) return;
    if (verb === "WELCOME") this.start();
    else if (verb === "ERR" && fields.tag === "record") this.#fail(fields.text);
    else if (verb === "PART" && fields.error) this.#fail(fields.error);
    else if (verb === "PART") this.#hearPart(fields, rows);
  }

  /** @param {string} from */
  #askFrom(from) {
    this.#edges.link.send("RECORD", { from, tag: "record" });
  }

  /** @param {string} why */
  #fail(why) {
    this.active = false;
    this.#notice.say(`The record could not be fetched. ${why}.`);
  }

  /** @param {Fields} part @param {Fields[]} lines */
  #hearPart({ name, size, next }, lines) {
    if (this.#name && name !== this.#name) {
      // Another race has ended meanwhile, and this part is of its record.
      this.start();
      return;
    }
    this.#name = name;
    for (const { text } of lines) this.#text += `${text}\n`;
    if (next === size) {
      this.active = false;
      this.#edges.saveFile(name, this.#text);
    } else {
      this.#askFrom(next);
    }
  }
}
