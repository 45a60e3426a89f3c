import { render } from "preact";
import { App } from "./App";
import { start } from "./engine/binding";
import { moduleBytes } from "./engine/module";
import { arrive } from "./game/arrival";
import { dropEchoes } from "./parts/echoes";
import { keepFocus } from "./parts/focus";

async function launch(root: HTMLElement) {
  try {
    await start(await moduleBytes());
    const arrival = await arrive();
    root.replaceChildren();
    dropEchoes();
    keepFocus(root);
    render(<App arrival={arrival} />, root);
  } catch (cause) {
    root.role = "alert";
    root.textContent = `Scorpion could not start. It needs a browser from 2024 or later, with WebAssembly. (${String(cause)})`;
  }
}

const root = document.getElementById("app");
if (root) void launch(root);
