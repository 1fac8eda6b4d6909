// Runs before each script. It removes what could differ between two runs, and gives the host the
// built-ins that it needs before the script can replace them.
(() => {
  "use strict";
  const { parse, stringify } = JSON;
  const { defineProperty } = Object;
  const { Array, Error, String } = globalThis;

  for (const name of ["Date", "Temporal", "Atomics", "WeakRef", "FinalizationRegistry"]) {
    delete globalThis[name];
  }
  globalThis.scene = {};
  globalThis.console = {};

  // A Weyl sequence, scrambled by two rounds of shift and multiply.
  let step = 0;
  Math.random = () => {
    step = (step + 0x9e3779b9) | 0;
    let bits = Math.imul(step ^ (step >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  return {
    parse,
    arrayWith(json, handle, names) {
      const items = parse(json);
      for (const name of parse(names)) {
        defineProperty(items, name, { value: (...given) => handle[name](...given) });
      }
      return items;
    },
    indicesWhere: (json, test) =>
      stringify(parse(json).flatMap((item, index) => (test(item) ? [index] : []))),
    error: (message) => new Error(message),
    show(value) {
      try {
        const plain = Array.isArray(value) || value?.constructor === Object;
        return plain ? stringify(value) : String(value);
      } catch {
        return "[object]";
      }
    },
  };
})();
