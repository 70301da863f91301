// npm runs this before it packs the project or installs it from git, so that the package holds a fresh build.
import { buildIfStale, installIfStale } from "./set-up.js";

installIfStale();
buildIfStale();
