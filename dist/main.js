process.env.UV_THREADPOOL_SIZE ??= "64";
// ssh2 expects this, even in an ES module.
globalThis.__dirname = __dirname;
import("./lib/index.js").then(({ start }) => start("main"));
