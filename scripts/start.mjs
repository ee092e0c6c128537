// Builds the site and serves it on localhost. Arguments, such as `--port 8000`, go to the server.

import "./build.mjs";
import { runPackage } from "./packages.mjs";

runPackage("vite", ["preview", ...process.argv.slice(2)]);
