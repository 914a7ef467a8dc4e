import { replayEachVersion } from "./replay.js";

replayEachVersion();
