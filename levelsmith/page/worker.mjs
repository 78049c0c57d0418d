// The other end of background.mjs. The first message brings the core, and each later one a call to it.

import { load } from "../sdk/js/levelsmith.mjs";

/** @type {Promise<any>} */
let loaded;

onmessage = async ({ data: { module, options, name, args } }) => {
  if (module) {
    loaded = load(module, options);
    return;
  }
  try {
    postMessage({ result: (await loaded)[name](...args) });
  } catch (error) {
    postMessage({ failure: /** @type {Error} */ (error).message });
  }
};
