// Opening a maze: from the picker, by drag and drop, or by paste.
/** @import {Message} from "../core/types.js" */
import { boot } from "../core/boot.js";
import { byId, isTyping, onClick, onFilePicked } from "../core/dom.js";
import { notify } from "../core/state.js";
import { message, Refusal } from "../core/words.js";
import { adopt } from "../work/history.js";
import { decodePicture, grayOf } from "../work/pictures.js";
import { attempt } from "../work/tasks.js";
import { closeDialogs, setUpDialog } from "./frame.js";

const NAMED_WALLS = ["dark", "light", "space"];

/** @param {string} wall */
export const wallName = (wall) =>
  message(NAMED_WALLS.includes(wall) ? `wall_${wall}` : "wall_symbol", { wall });

/**
 * @param {Blob} file
 * @param {string | null} [wall]
 * @param {number} [threshold]
 */
export function openFile(file, wall = null, threshold = 0) {
  /** Where the walls can't be told, each candidate is one press away. @param {Message} reason */
  function refuse(reason) {
    const choices = reason.code.startsWith("text_") ? String(reason.values?.choices ?? "") : "";
    /** @type {[Message, () => void][]} */
    const actions = choices
      .split(" ")
      .filter(Boolean)
      .map((choice) => [
        message("wall_choice", { wall: wallName(choice) }),
        () => openFile(file, choice),
      ]);
    notify(reason, { actions });
  }

  return attempt(
    "maze",
    "doing_read",
    async (ask, signal) => {
      if (file.size > boot.maxBytes)
        throw new Refusal(message("file_too_large", { limit: boot.maxBytes / 1e6 }));
      const content = await file.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        () => Promise.reject(new Refusal(message("file_unreadable"))),
      );
      const isPicture = await ask("is_picture", { head: content.slice(0, 4096) });
      const picture = isPicture ? await decodePicture(file) : null;
      const maze = picture
        ? await ask("read_picture", { gray: await grayOf(ask, picture, signal), wall, threshold })
        : await ask("read", { content, wall });
      closeDialogs();
      // A picture is hundreds of thousands of cells, which the fastest solver suits best.
      adopt(
        maze,
        { file, picture, threshold },
        { tab: "solve", ...(picture && { solver: "auto" }) },
      );
    },
    refuse,
  );
}

/** @param {DataTransfer | null} transfer */
function openTransfer(transfer) {
  const text = transfer?.getData("text/plain");
  // A spreadsheet offers a picture of its cells beside their text.
  const file = text?.trim().includes("\n") ? new Blob([text]) : transfer?.files[0];
  if (file ?? text) openFile(file ?? new Blob([text ?? ""]));
}

export function setUpOpen() {
  setUpDialog("open");
  onFilePicked("pick", "file", openFile);
  onClick("read-pasted", () => openFile(new Blob([byId("pasted", HTMLTextAreaElement).value])));

  addEventListener("paste", (event) => {
    const isFile = event.clipboardData?.files.length && !event.clipboardData.getData("text/plain");
    if (isFile || !isTyping(event)) openTransfer(event.clipboardData);
  });
  /** @param {DragEvent} event */
  const isOurs = (event) =>
    !event.defaultPrevented && (event.dataTransfer?.types.includes("Files") || !isTyping(event));
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!isOurs(event)) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
}
