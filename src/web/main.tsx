import "@fontsource/alegreya/latin-400-italic.css";
import "@fontsource/alegreya/latin-700.css";
import "@fontsource/alegreya-sans/latin-400.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/frame.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { applySettings } from "./settings.ts";
import { watchInput } from "./ui/input.ts";

applySettings();
watchInput();
createRoot(document.getElementById("app") as HTMLElement).render(<App />);

// Plain HTTP has no service workers, and some browsers refuse them: the page then simply needs its network.
if (import.meta.env.PROD) {
  addEventListener("load", () => navigator.serviceWorker?.register("./sw.js").catch(() => undefined));
}
