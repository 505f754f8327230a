/** @import {Maze} from "../core/types.js" */
/** @import {Ask} from "../work/tasks.js" */
import { cellName } from "../canvas/geometry.js";
import { button, byId } from "../core/dom.js";
import { notify, state, watch } from "../core/state.js";
import { message, Refusal } from "../core/words.js";
import { menuItem } from "../panels/parts.js";
import { describe, LONGEST_LINK } from "../work/address.js";
import { attempt } from "../work/tasks.js";
import { closeDialogs, setUpDialog } from "./frame.js";
import { hasSquareCells, save, written } from "./save.js";

/** @param {(ask: Ask, maze: Maze) => Promise<string>} compose */
function copy(compose) {
  const { maze } = state;
  if (!maze) return;
  attempt(
    "copy",
    "doing_save",
    async (ask) => {
      const text = await compose(ask, maze);
      /** @param {() => void} refused */
      const write = async (refused) => {
        try {
          await navigator.clipboard.writeText(text);
          closeDialogs();
          notify(message("copied"));
        } catch {
          refused();
        }
      };
      // A browser may allow copying only in the instant of a click, so the notice offers one.
      const again = () => write(() => notify(message("copy_refused")));
      await write(() => notify(message("copy_ready"), { actions: [[message("copy"), again]] }));
    },
    (reason) => {
      const offersFile = reason.code === "link_too_long";
      notify(reason, {
        actions: offersFile ? [[message("save_instead"), () => save("json")]] : [],
      });
    },
  );
}

/** @param {string} tab */
export function copyLink(tab) {
  copy(async (ask, maze) => {
    const address = await describe(ask, maze, tab);
    if (address.length > LONGEST_LINK) throw new Refusal(message("link_too_long"));
    return `${location.origin}${location.pathname}#${address}`;
  });
}

function copyPath() {
  copy(
    async (_, { grid }) =>
      `[${Array.from(state.solution?.path ?? [], (cell) => cellName(grid, cell)).join(", ")}]`,
  );
}

function copySnippet() {
  copy((ask, maze) => ask("snippet", { maze, solver: state.solver, diagonal: state.diagonal }));
}

export function setUpShare() {
  setUpDialog("share");
  byId("copies").append(
    menuItem("copy_link", () => copyLink(state.tab)),
    menuItem("copy_challenge", () => copyLink("play")),
    menuItem("copy_list", () => copy((ask) => written(ask, "py", null))),
    menuItem("copy_path", copyPath),
    menuItem("copy_python", copySnippet),
  );
  watch(["maze", "solution"], () => {
    button("copy-list").disabled = !hasSquareCells();
    button("copy-path").disabled = !state.solution?.path.length;
  });
}
