// The protocol's grammar: VERB key=value key="a value with spaces".

/** @typedef {Record<string, string>} Fields */
/** @typedef {{verb: string, fields: Fields}} Message */

/** @param {string} payload @returns {Message} */
export function parse(payload) {
  /** @type {Fields} */
  const fields = {};
  for (const [, key, quoted, bare] of payload.matchAll(/ (\w+)=(?:"((?:\\.|[^"\\])*)"|([^ ]*))/gs))
    fields[key] = bare ?? quoted.replace(/\\(.)/g, "$1");
  return { verb: payload.split(" ", 1)[0], fields };
}

/** Leaves out empty fields. @param {string} verb @param {Fields} fields */
export function format(verb, fields) {
  let payload = verb;
  for (const [key, value] of Object.entries(fields))
    if (value) payload += ` ${key}="${value.replace(/["\\]/g, "\\$&")}"`;
  return payload;
}
