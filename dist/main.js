process.env.UV_THREADPOOL_SIZE ??= "64";
require("./lib/index.js").start("main");
