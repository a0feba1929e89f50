// The part of fflate that a download needs, as a module of its own so that it loads only then.

export { strToU8, unzipSync, zipSync } from "fflate";
