// Installs each thing that the build gives in an empty folder outside the checkout, as a user would.
// Each must run Life and solve Lights Out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { preview } from "vite";
import { findChromium, QUIET_FLAGS } from "./browser.mjs";
import { root } from "./run.mjs";
import { toolchain } from "./toolchain.mjs";

function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

async function play(url) {
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: QUIET_FLAGS,
  });
  try {
    const page = await browser.newPage({ locale: "en" });
    const shows = (id, value) =>
      expect(page.getByTestId(id)).toHaveAttribute("data-value", value, { timeout: 30_000 });
    await page.goto(`${url}#/life?rle=b2o$2o$bo!&generation=1103`);
    await shows("population", "116");
    await page.goto(`${url}#/lights?board=11111/11111/11111/11111/11111`);
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    await shows("remaining", "15");
  } finally {
    await browser.close();
  }
}

const SCRIPT = `import { readFileSync } from "node:fs";
import { initSync, Life, LightsOut } from "lampglider";
initSync({ module: readFileSync("node_modules/lampglider/lampglider_bg.wasm") });
const life = Life.open("b2o$2o$bo!");
life.advance(1103n);
console.log(life.population, LightsOut.open("11111/".repeat(5)).solve().pressCount);`;

const installs = {
  async "the archive, served under a sub-path"(folder) {
    const files = unzipSync(readFileSync(join(root, "target/lampglider-site.zip")));
    for (const [name, bytes] of Object.entries(files))
      write(join(folder, "school/games", name), bytes);
    const server = await preview({
      configFile: false,
      root: folder,
      appType: "mpa",
      build: { outDir: folder },
      preview: { port: 0 },
      logLevel: "silent",
    });
    await play(`${server.resolvedUrls.local[0]}school/games/`).finally(server.close);
  },
  async "the single file"(folder) {
    const file = join(folder, "My games.html");
    copyFileSync(join(root, "dist/lampglider.html"), file);
    await play(pathToFileURL(file).href);
  },
  "the packed wasm package"(folder) {
    const inFolder = (command, ...args) =>
      execFileSync(command, args, {
        cwd: folder,
        encoding: "utf8",
        shell: process.platform === "win32",
      }).trim();
    write(join(folder, "package.json"), "{}");
    inFolder(
      "npm",
      "install",
      "--offline",
      "--silent",
      inFolder("npm", "pack", "--silent", join(root, "crate/pkg")),
    );
    write(join(folder, "main.mjs"), SCRIPT);
    assert.equal(inFolder("node", "main.mjs"), "116n 15");
  },
  "the crate, by its git address, with the example in the docs"(folder) {
    const cargo = (...args) =>
      execFileSync("cargo", [...args, "--quiet"], {
        cwd: folder,
        env: toolchain(),
        stdio: "inherit",
      });
    cargo("init", "--name", "elsewhere", "--vcs", "none");
    // A repository of its own, so that this tests the files as they are, committed or not.
    const repository = join(folder, "repository");
    const git = (...args) => execFileSync("git", ["-C", repository, ...args]);
    for (const path of ["Cargo.toml", "crate/Cargo.toml", "crate/src", "crate/examples"])
      cpSync(join(root, path), join(repository, path), { recursive: true });
    git("init", "--quiet");
    git("add", ".");
    git(
      "-c",
      "user.name=Lampglider",
      "-c",
      "user.email=",
      "commit",
      "--quiet",
      "--no-gpg-sign",
      "--message=Copy",
    );
    cargo("add", "lampglider", "--git", pathToFileURL(repository).href);
    write(
      join(folder, "src/main.rs"),
      readFileSync(join(root, "docs/api.md"), "utf8").match(/```rust\n(.*?)```/s)[1],
    );
    cargo("run");
  },
};

for (const [name, install] of Object.entries(installs)) {
  const folder = mkdtempSync(join(tmpdir(), "lampglider-"));
  try {
    await install(folder);
    console.log(`Works: ${name}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
