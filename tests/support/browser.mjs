import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const onPath = (name) => execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();

/** The machine's own Chromium, headless and with its background traffic off. */
export const launchChromium = (program = process.env.CHROMIUM ?? "chromium") =>
  chromium.launch({
    executablePath: onPath(program),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
