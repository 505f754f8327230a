import { setUpCursor } from "./canvas/cursor.js";
import { setUpGestures, tools } from "./canvas/gestures.js";
import { setUpStage } from "./canvas/stage.js";
import { setUpTooltip } from "./canvas/tooltip.js";
import { setUpOpen } from "./dialogs/open.js";
import { setUpPrint } from "./dialogs/print.js";
import { setUpSave } from "./dialogs/save.js";
import { setUpShare } from "./dialogs/share.js";
import { setUpShortcuts } from "./dialogs/shortcuts.js";
import { setUpCode } from "./panels/code.js";
import { setUpCompare } from "./panels/compare.js";
import { setUpEdit } from "./panels/edit.js";
import { setUpFigures } from "./panels/figures.js";
import { setUpMaker } from "./panels/maker.js";
import { setUpPlay } from "./panels/play.js";
import { setUpPreferences } from "./panels/preferences.js";
import { setUpReading } from "./panels/reading.js";
import { setUpSolver } from "./panels/solver.js";
import { setUpStatus } from "./panels/status.js";
import { setUpTabs } from "./panels/tabs.js";
import { setUpTimeline } from "./panels/timeline.js";
import { setUpAddress } from "./work/address.js";
import { endsTool } from "./work/ends.js";
import { setUpOffline } from "./work/offline.js";
import { setUpSolving } from "./work/solving.js";
import { python, setUpTasks } from "./work/tasks.js";

python.start();
tools.solve = endsTool;

for (const setUp of [
  setUpPreferences,
  setUpTasks,
  setUpSolving,
  setUpStage,
  setUpGestures,
  setUpCursor,
  setUpTooltip,
  setUpTabs,
  setUpStatus,
  setUpTimeline,
  setUpMaker,
  setUpSolver,
  setUpFigures,
  setUpReading,
  setUpEdit,
  setUpCompare,
  setUpCode,
  setUpPlay,
  setUpOpen,
  setUpSave,
  setUpPrint,
  setUpShare,
  setUpShortcuts,
  setUpAddress,
  setUpOffline,
]) {
  setUp();
}
